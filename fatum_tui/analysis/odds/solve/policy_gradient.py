"""Where the best play is out of reach: a reader who learns by trial. What it achieves, the best play does at least.

The reader leans towards or away from each choice in each of a few circumstances. After each batch of runs it leans
further towards what went with reaching the ending (a policy gradient, in steps as large as the evidence is strong).
It is then judged on fresh runs.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from itertools import count
from math import exp, sqrt
from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.core.scenario import Scenario
from fatum_tui.analysis.odds.chain.cached_step import ForkChoice
from fatum_tui.analysis.odds.estimates import SEED, Method, simulated
from fatum_tui.analysis.simulation.random_play import CountingStep, RandomBot
from fatum_tui.engine.actions import Offer

_BATCHES = 40
_MOST_RUNS_IN_A_BATCH = 400
_MOST_RUNS_JUDGED = 5000
_LEARNING_RATE = 0.35
_STRONGEST_EVIDENCE = 3.0
_MOST_RESOURCES = 3
_CHARACTERS_OFFERED = 4
# Once it has learnt, the reader has less need to try things out.
_INVERSE_TEMPERATURE = 2.0
# Each time that it makes a choice outside a fight, it leans this far away from it for the rest of the run.
_REPEAT_PENALTY = 0.5
# A run this long is rewarded half as well as a short one.
_LONG_RUN = 1000

# One thing that could be picked: its traits, each with a leaning of its own, and how often it has been already.
PolicyOption: TypeAlias = tuple[Sequence[Hashable], float]


class ChoiceFrequency(NamedTuple):
    """In what share of the runs that reach the ending a choice is made. A class or a trait has no `scene`."""

    scene: str | None
    choice: ForkChoice
    share: float


class LearnedPolicy(NamedTuple):
    """`habits` are in the order in which runs come to them."""

    method: Method
    reached: int
    habits: list[ChoiceFrequency]


class PolicyGradientBot(RandomBot):
    def __init__(self, setting: Scenario) -> None:
        super().__init__(setting, SEED)
        numbers = setting.adventure.numbers
        resources = [(number.slot, number.max_slot) for number in numbers if number.kind == "resource"]
        self._resources = [(slot, most) for slot, most in resources if most is not None][:_MOST_RESOURCES]
        self.leanings: dict[Hashable, float] = defaultdict(float)
        self.sureness = 1.0
        self.favourite: list[int] = []
        # For the run under way: how much more each trait was picked than was to be expected, and the choices made.
        self.surprise: dict[Hashable, float] = defaultdict(float)
        self.made: dict[Hashable, tuple[str | None, ForkChoice]] = {}
        self.work = 0

    def _lean(self, options: list[PolicyOption]) -> int:
        scores = [sum(map(self.leanings.__getitem__, traits)) - _REPEAT_PENALTY * times for traits, times in options]
        top = max(scores)
        weights = [exp(self.sureness * (score - top)) for score in scores]
        total = sum(weights)
        [picked] = self.dice.source.choices(range(len(options)), weights)
        for position, (traits, _) in enumerate(options):
            surprise = (position == picked) - weights[position] / total
            for trait in traits:
                self.surprise[trait] += surprise
        self.work += 4 + 4 * len(options)
        return picked

    def random_character(self) -> list[int]:
        """Each is drawn from a few, as there may be too many to list. In the end the favourite is among them."""
        characters = [sorted(super(PolicyGradientBot, self).random_character()) for _ in range(_CHARACTERS_OFFERED)]
        characters.append(self.favourite or characters[0])
        chosen = characters[self._lean([(slots, 0) for slots in characters])]
        self.favourite = max(characters, key=lambda slots: sum(self.leanings[slot] for slot in slots))
        self.made.update({slot: (None, (slot,)) for slot in chosen})
        self.work += 10 * _CHARACTERS_OFFERED
        return chosen

    def _options(self, step: CountingStep, offers: list[Offer], times: Counter[Hashable]) -> list[PolicyOption]:
        numbers = step.numbers
        levels = [(slot, 3 * numbers[slot] // (numbers[most] + 1)) for slot, most in self._resources]
        options: list[PolicyOption] = []
        for action, target in offers:
            key = (step.scene, action.id, target)
            traits: list[Hashable] = [(key, key in times), (action.id, action.kind)]
            if step.combat is not None or action.kind == "use":
                traits += [(action.id, action.owner, level) for level in levels]
            options.append((traits, times.get(key, 0) / (1 if step.combat is None else 20)))
        return options

    def attempt(self, run: int, ending: str) -> float:
        """Play one run, and give its reward: nothing unless it reaches the ending."""
        self.surprise, self.made, self.work = defaultdict(float), {}, 0
        step = self.open(run)
        times: Counter[Hashable] = Counter()
        choices = 0
        while choices < self.longest and (offers := self.sift(step.offers())):
            choices += 1
            offer = offers[0]
            if len(offers) > 1:
                offer = offers[self._lean(self._options(step, offers, times))]
                key = (step.scene, offer.action.id, offer.target)
                self.made[key] = step.scene, offer
                times[key] += 1
            step.take(offer, len(offers))
        self.work += step.steps
        return _LONG_RUN / (_LONG_RUN + choices) if step.ending == ending else 0

    def learn(self, runs: list[tuple[float, dict[Hashable, float]]]) -> None:
        usual = sum(reward for reward, _ in runs) / len(runs)
        pull: dict[Hashable, float] = defaultdict(float)
        noise: dict[Hashable, float] = defaultdict(float)
        for reward, surprises in runs:
            for trait, surprise in surprises.items():
                evidence = (reward - usual) * surprise
                pull[trait] += evidence
                noise[trait] += evidence * evidence
        for trait, evidence in pull.items():
            strength = evidence / sqrt(noise[trait] + 0.25)
            self.leanings[trait] += _LEARNING_RATE * min(max(strength, -_STRONGEST_EVIDENCE), _STRONGEST_EVIDENCE)


def learn_to_reach(setting: Scenario, ending: str, budget: Budget) -> LearnedPolicy:
    learner, numbers = PolicyGradientBot(setting), count()
    learning = budget.fresh("Learning by trial")
    while learning.spent < learning.steps and (first := next(numbers)) < _BATCHES * _MOST_RUNS_IN_A_BATCH:
        runs: list[tuple[float, dict[Hashable, float]]] = []
        until = learning.spent + learning.steps // _BATCHES
        while len(runs) < _MOST_RUNS_IN_A_BATCH and learning.spent <= until:
            runs.append((learner.attempt(next(numbers) if runs else first, ending), learner.surprise))
            learning.try_spend(learner.work)
        learner.learn(runs)
    learner.sureness = _INVERSE_TEMPERATURE
    return _judged(learner, ending, next(numbers), budget.fresh("Judging what was learnt", budget.steps // 5 + 1))


def _judged(learner: PolicyGradientBot, ending: str, first_run: int, budget: Budget) -> LearnedPolicy:
    times: Counter[Hashable] = Counter()
    lateness: Counter[Hashable] = Counter()
    choices: dict[Hashable, tuple[str | None, ForkChoice]] = {}
    reached = runs = 0
    while runs < _MOST_RUNS_JUDGED and budget.try_spend(learner.work if runs else 0):
        if learner.attempt(first_run + runs, ending):
            reached += 1
            choices.update(learner.made)
            times.update(learner.made.keys())
            lateness.update({key: position for position, key in enumerate(learner.made)})
        runs += 1
    order = sorted(times, key=lambda key: lateness[key] / times[key])
    habits = [ChoiceFrequency(*choices[key], times[key] / reached) for key in order]
    return LearnedPolicy(simulated({ending: reached}, runs).method, reached, habits)
