"""The odds of each test that a scene can roll, with the numbers as they stand when the player arrives."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.core.budget import Budget, BudgetExceeded
from fatum_tui.analysis.core.read_cache import PackedReadSetCache
from fatum_tui.analysis.core.scenario import Scenario
from fatum_tui.analysis.odds.chain.graph import StateGraph
from fatum_tui.analysis.odds.chain.packed_step import PackedStep
from fatum_tui.analysis.odds.chain.transitions import TransitionModel
from fatum_tui.analysis.odds.estimates import SEED, Method, simulated, solved
from fatum_tui.analysis.odds.solve.absorption import absorption_probabilities
from fatum_tui.analysis.simulation.random_play import RandomBot
from fatum_tui.engine.actions import Offer
from fatum_tui.engine.step import Stage, Step
from fatum_tui.model.paths import Action, Path, Test, TestWithPaths
from fatum_tui.model.walk import paths_within
from fatum_tui.probability import Distribution, TooManyResults
from fatum_tui.probability.enumerate import every_branch, merge_branches

_MOST_SAMPLES = 20_000
# A test, by its identity and how often the same path has rolled it before; and its outcome's position or its total.
RolledTest: TypeAlias = tuple[tuple[int, int], int]
# Whether the action was on offer, and what it rolled.
SiteOutcome: TypeAlias = tuple[bool, tuple[RolledTest, ...]]


class TestSite(NamedTuple):
    """A place where tests are rolled: an action with the `enemy` that it is aimed at, or with no action, its turn."""

    action: Action | None
    enemy: int | None
    path: Path


class TestOdds(NamedTuple):
    """The odds of one test at one site.

    `chances` is by outcome's position or, for a plain roll, by total, given that the test is rolled. `rolled` is the
    probability that the site comes to this test, and `offered` that its action is on offer. The other figures are for
    the players who are offered it or, if none is, for all. Where players differ, `chances` is their average, and
    `between` has the least and the greatest probability that any of them has of the first outcome.
    """

    site: TestSite
    test: Test
    method: Method
    chances: dict[int, Fraction]
    rolled: Fraction
    offered: Fraction
    between: tuple[Fraction, Fraction] | None = None


class _TestRecorder(Step):
    """A step that records the result of each test that it rolls."""

    rolled: tuple[RolledTest, ...] = ()

    def decide(self, test: Test) -> int:
        position = super().decide(test)
        before = sum(1 for (test_id, _), _ in self.rolled if test_id == id(test))
        self.rolled += (((id(test), before), position if test.outcomes else self.test_variables["total"]),)
        return position

    def play_site(self, site: TestSite) -> SiteOutcome:
        if site.action is None:
            # A lone enemy is the one that the player aims at.
            self.target = site.enemy if len(self.enemies) == 1 else None
            self.advance(Stage("turn", site.enemy or 0))
            return True, self.rolled
        # An answer counts as offered if it would be once its conversation is open.
        offered = self.unavailable_reason(site.action._replace(guard=None), site.enemy) is None
        self.act(Offer(site.action, site.enemy))
        return offered, self.rolled


class _TestRecordingStep(_TestRecorder, PackedStep):
    """A `_TestRecorder` on a packed state."""


def scene_tests(model: TransitionModel, budget: Budget) -> list[TestOdds]:
    """Return the odds of the tests in a one-scene model: solved where the budget allows, and otherwise simulated."""
    sites = [site for site in _sites(model.scenario) if _tests_on(site.path)]
    if not sites:
        return []
    graph = StateGraph(model, stop=lambda point: point.phase == "playing")
    arrivals = absorption_probabilities(
        graph, lambda node: None if graph.point(node).result else graph.states[node], budget
    )
    found: list[TestOdds] = []
    for site in sites:
        try:
            if arrivals is None:
                raise BudgetExceeded
            found += _solve_site(model, site, arrivals.chances, solved(arrivals.error))
        except (BudgetExceeded, TooManyResults):
            share = Budget(budget.steps // len(sites))
            found += _odds_by_test(site, _sample_site(model.scenario, site, share), Method("simulated"))
    return found


def _sites(scenario: Scenario) -> Iterator[TestSite]:
    adventure = scenario.adventure
    scene = adventure.scenes[scenario.scene or ""]
    enemies = scene.combat.enemies if scene.combat else ()
    for action in scene.actions + (adventure.fight_uses if enemies else adventure.scene_uses):
        for enemy in range(len(enemies)) if action.aimed else [None]:
            yield TestSite(action, enemy, action.path)
    for position, fighter in enumerate(enemies):
        if fighter.turn is not None:
            yield TestSite(None, position, fighter.turn)


def _tests_on(path: Path) -> dict[int, Test]:
    return {id(each.then.test): each.then.test for each in paths_within(path) if type(each.then) is TestWithPaths}


def _solve_site(
    model: TransitionModel, site: TestSite, arrivals: dict[int | None, Fraction], method: Method
) -> list[TestOdds]:
    """Average a site's exact odds over the distribution of the states in which the player arrives."""
    cache = PackedReadSetCache(partial(_enumerate_site, model, site))
    chance_by_distribution: dict[Distribution[SiteOutcome], Fraction] = defaultdict(Fraction)
    for state, chance in arrivals.items():
        if state is not None:
            model.budget.spend(3)
            chance_by_distribution[cache.lookup(state)] += chance
    outcomes: dict[SiteOutcome, Fraction] = defaultdict(Fraction)
    first_outcome_chances: dict[tuple[int, bool], set[Fraction]] = defaultdict(set)
    for distribution, chance in chance_by_distribution.items():
        own = {
            outcome: Fraction(weight, distribution.out_of)
            for outcome, weight in zip(distribution.results, distribution.weights, strict=True)
        }
        for outcome, share in own.items():
            outcomes[outcome] += chance * share
        for test, odds in {id(odds.test): odds for odds in _odds_by_test(site, own, method)}.items():
            first_outcome_chances[test, odds.offered > 0].add(odds.chances.get(0, Fraction()))
    found = []
    for odds in _odds_by_test(site, outcomes, method):
        each = first_outcome_chances[id(odds.test), odds.offered > 0]
        found.append(odds._replace(between=(min(each), max(each))) if len(each) > 1 and odds.test.outcomes else odds)
    return found


def _enumerate_site(model: TransitionModel, site: TestSite, state: int) -> tuple[Distribution[SiteOutcome], int]:
    branches, bits_read = [], 0
    for branch in every_branch():
        step = model.replay(state, branch, _TestRecordingStep)
        assert isinstance(step, _TestRecorder)
        branches.append((step.play_site(site), branch.weight, branch.out_of))
        bits_read |= step.lazy_numbers.bits_read
    return merge_branches(branches), bits_read


def _sample_site(scenario: Scenario, site: TestSite, budget: Budget) -> dict[SiteOutcome, Fraction]:
    """Simulate a site, and return how many times each outcome came up."""
    bot = RandomBot(scenario, SEED)
    outcomes: dict[SiteOutcome, Fraction] = defaultdict(Fraction)
    for run in range(_MOST_SAMPLES):
        arrived = bot.open(run)
        if arrived.state().place == scenario.scene:
            outcomes[_TestRecorder(scenario.adventure, arrived.state(), bot.dice).play_site(site)] += 1
        if not budget.try_spend(2 * arrived.steps):
            break
    return outcomes


def _odds_by_test(site: TestSite, outcomes: dict[SiteOutcome, Fraction], method: Method) -> Iterator[TestOdds]:
    """Yield each test's odds, from the probabilities or the counts of a site's outcomes."""
    everyone = sum(outcomes.values(), Fraction())
    offered = sum((chance for (on_offer, _), chance in outcomes.items() if on_offer), Fraction())
    if not offered and site.action and site.action.kind == "use":
        return
    results: dict[tuple[int, int], dict[int, Fraction]] = defaultdict(lambda: defaultdict(Fraction))
    for (on_offer, rolled), chance in outcomes.items():
        if on_offer or not offered:
            for key, result in rolled:
                results[key][result] += chance
    tests = _tests_on(site.path)
    order = list(tests)
    # A return or an interrupt may roll tests that are not this site's.
    for key in sorted((key for key in results if key[0] in tests), key=lambda key: (key[1], order.index(key[0]))):
        total = sum(results[key].values(), Fraction())
        if method.name == "simulated":
            test_method = simulated({result: int(count) for result, count in results[key].items()}, int(total)).method
        else:
            # Conditioning on the test being rolled divides the error too by that probability.
            test_method = method if method.exact else method._replace(error=min(1.0, float(method.error / total)))
        chances = {result: chance / total for result, chance in sorted(results[key].items())}
        yield TestOdds(site, tests[key[0]], test_method, chances, total / (offered or everyone), offered / everyone)
