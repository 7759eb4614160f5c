"""The odds of each test that a scene can roll, as things stand when the reader arrives."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.core.budget import Budget, BudgetExceeded
from fatum_tui.analysis.core.enumerate import every_branch
from fatum_tui.analysis.core.read_cache import PackedReadSetCache
from fatum_tui.analysis.core.scenario import Scenario, paths_within
from fatum_tui.analysis.odds.chain.graph import StateGraph
from fatum_tui.analysis.odds.chain.packed_step import PackedStep, merged
from fatum_tui.analysis.odds.chain.transitions import TransitionModel
from fatum_tui.analysis.odds.estimates import SEED, Method, simulated, solved
from fatum_tui.analysis.odds.solve.absorption import absorption_probabilities
from fatum_tui.analysis.simulation.random_play import RandomBot
from fatum_tui.engine.actions import Offer
from fatum_tui.engine.step import Stage, Step
from fatum_tui.model.paths import Action, Path, Test, TestWithPaths
from fatum_tui.probability import Distribution, TooManyResults

_MOST_SAMPLES = 20_000
# A test, by its identity and how often the same path has rolled it before; and its outcome's position or its total.
Rolled: TypeAlias = tuple[tuple[int, int], int]
# Whether the action was on offer, and what it rolled.
Attempt: TypeAlias = tuple[bool, tuple[Rolled, ...]]


class TestSite(NamedTuple):
    """An action, with the `enemy` that it is aimed at; or with no action, that enemy's turn."""

    action: Action | None
    enemy: int | None
    path: Path


class TestOdds(NamedTuple):
    """`chances` is by outcome's position or, for a plain roll, by total, and holds once the test is rolled.

    `rolled` is the chance that the occasion comes to this test, and `offered` that its action is on offer. The other
    figures are for those who are offered it or, if nobody is, for all. Where readers differ, `chances` is
    their average, and `between` has the least and the most chance that any of them has of the first outcome.
    """

    occasion: TestSite
    test: Test
    method: Method
    chances: dict[int, Fraction]
    rolled: Fraction
    offered: Fraction
    between: tuple[Fraction, Fraction] | None = None


class _TestRecorder(Step):
    rolled: tuple[Rolled, ...] = ()

    def decide(self, test: Test) -> int:
        position = super().decide(test)
        before = sum(key[0] == id(test) for key, _ in self.rolled)
        self.rolled += (((id(test), before), position if test.outcomes else self.figures["total"]),)
        return position

    def try_out(self, occasion: TestSite) -> Attempt:
        if occasion.action is None:
            # A lone enemy is the one that the reader aims at.
            self.target = occasion.enemy if len(self.enemies) == 1 else None
            self.advance(Stage("turn", occasion.enemy or 0))
            return True, self.rolled
        offered = self.unavailable_reason(occasion.action, occasion.enemy) is None
        self.act(Offer(occasion.action, occasion.enemy))
        return offered, self.rolled


class _TestRecordingStep(_TestRecorder, PackedStep):
    pass


def scene_tests(machine: TransitionModel, budget: Budget) -> list[TestOdds]:
    """The machine is one for a single scene."""
    occasions = [occasion for occasion in _occasions(machine.setting) if _tests_on(occasion.path)]
    if not occasions:
        return []
    graph = StateGraph(machine, stop=lambda point: point.phase == "playing")
    arrivals = absorption_probabilities(
        graph, lambda node: None if graph.point(node).result else graph.states[node], budget
    )
    found: list[TestOdds] = []
    for occasion in occasions:
        try:
            if arrivals is None:
                raise BudgetExceeded
            found += _worked_out(machine, occasion, arrivals.chances, solved(arrivals.error))
        except (BudgetExceeded, TooManyResults):
            share = Budget(budget.steps // len(occasions))
            found += _gathered(occasion, _sampled_attempts(machine.setting, occasion, share), Method("simulated"))
    return found


def _occasions(setting: Scenario) -> Iterator[TestSite]:
    adventure = setting.adventure
    scene = adventure.scenes[setting.scene or ""]
    enemies = scene.combat.enemies if scene.combat else ()
    for action in scene.actions + (adventure.fight_uses if enemies else adventure.scene_uses):
        for enemy in range(len(enemies)) if action.aimed else [None]:
            yield TestSite(action, enemy, action.path)
    for position, fighter in enumerate(enemies):
        if fighter.turn is not None:
            yield TestSite(None, position, fighter.turn)


def _tests_on(path: Path) -> dict[int, Test]:
    return {id(each.then.test): each.then.test for each in paths_within(path) if type(each.then) is TestWithPaths}


def _worked_out(
    machine: TransitionModel, occasion: TestSite, arrivals: dict[int | None, Fraction], method: Method
) -> list[TestOdds]:
    memory = PackedReadSetCache(partial(_attempts_from, machine, occasion))
    alike: dict[Distribution[Attempt], Fraction] = defaultdict(Fraction)
    for state, chance in arrivals.items():
        if state is not None:
            machine.budget.spend(3)
            alike[memory.lookup(state)] += chance
    attempts: dict[Attempt, Fraction] = defaultdict(Fraction)
    firsts: dict[tuple[int, bool], set[Fraction]] = defaultdict(set)
    for spread, chance in alike.items():
        own = {attempt: Fraction(weight, spread.out_of) for attempt, weight in zip(*spread[:2], strict=True)}
        for attempt, share in own.items():
            attempts[attempt] += chance * share
        for test, odds in {id(odds.test): odds for odds in _gathered(occasion, own, method)}.items():
            firsts[test, odds.offered > 0].add(odds.chances.get(0, Fraction()))
    found = []
    for odds in _gathered(occasion, attempts, method):
        each = firsts[id(odds.test), odds.offered > 0]
        found.append(odds._replace(between=(min(each), max(each))) if len(each) > 1 and odds.test.outcomes else odds)
    return found


def _attempts_from(machine: TransitionModel, occasion: TestSite, state: int) -> tuple[Distribution[Attempt], int]:
    ways, read = [], 0
    for branch in every_branch():
        step = machine.replay(state, branch, _TestRecordingStep)
        assert isinstance(step, _TestRecorder)
        ways.append((step.try_out(occasion), branch.weight, branch.out_of))
        read |= step.unpacking.read
    return merged(ways), read


def _sampled_attempts(setting: Scenario, occasion: TestSite, budget: Budget) -> dict[Attempt, Fraction]:
    """Counts, rather than chances."""
    reader = RandomBot(setting, SEED)
    attempts: dict[Attempt, Fraction] = defaultdict(Fraction)
    for run in range(_MOST_SAMPLES):
        arrived = reader.open(run)
        if arrived.ending is None:
            attempts[_TestRecorder(setting.adventure, arrived.state(), reader.dice).try_out(occasion)] += 1
        if not budget.try_spend(2 * arrived.steps):
            break
    return attempts


def _gathered(occasion: TestSite, attempts: dict[Attempt, Fraction], method: Method) -> Iterator[TestOdds]:
    everyone = sum(attempts.values(), Fraction())
    offered = sum((chance for (on_offer, _), chance in attempts.items() if on_offer), Fraction())
    if not offered and occasion.action and occasion.action.kind == "use":
        return
    results: dict[tuple[int, int], dict[int, Fraction]] = defaultdict(lambda: defaultdict(Fraction))
    for (on_offer, rolled), chance in attempts.items():
        for key, result in rolled if on_offer or not offered else ():
            results[key][result] += chance
    tests = _tests_on(occasion.path)
    order = list(tests)
    for key in sorted(results, key=lambda key: (key[1], order.index(key[0]))):
        total = sum(results[key].values(), Fraction())
        if method.name == "simulated":
            its_method = simulated({result: int(count) for result, count in results[key].items()}, int(total)).method
        else:
            # A share of what is only roughly known is the rougher, the less of it there is.
            its_method = method if method.exact else method._replace(error=min(1.0, float(method.error / total)))
        chances = {result: chance / total for result, chance in sorted(results[key].items())}
        yield TestOdds(occasion, tests[key[0]], its_method, chances, total / (offered or everyone), offered / everyone)
