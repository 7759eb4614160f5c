"""A lower bound on the best play, where that is out of reach: a policy learnt by REINFORCE, a policy gradient method.

The policy is a softmax over a linear score of each choice's features. After each batch of runs, a feature's weight
moves by the t-statistic of its gradient, so that steps are as large as the evidence is strong. The policy is then
evaluated on fresh runs.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from math import exp, sqrt
from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.core.scenario import Scenario
from fatum_tui.analysis.odds.chain.cached_step import PlayerChoice
from fatum_tui.analysis.odds.estimates import SEED, Method, simulated
from fatum_tui.analysis.odds.solve.guide import ActionIdentity, WitnessGuide, action_identity
from fatum_tui.analysis.odds.witness import WitnessRun
from fatum_tui.analysis.simulation.random_play import CountingStep, RandomBot
from fatum_tui.engine.actions import Offer

_BATCHES = 40
_MOST_RUNS_IN_A_BATCH = 400
_MOST_EVALUATION_RUNS = 5000
_LEARNING_RATE = 0.35
_LARGEST_T_STATISTIC = 3.0
_MOST_RESOURCES = 3
_CHARACTERS_OFFERED = 4
# Once trained, the bot has less need to explore.
_INVERSE_TEMPERATURE = 2.0
# Each time that it makes a choice outside a fight, that choice's score falls by this much for the rest of the run.
_REPEAT_PENALTY = 0.5
# In a fight, where repeating is normal, it falls by so many times less.
_FIGHT_REPEAT_DISCOUNT = 20
# A run this long is rewarded half as well as a short one.
_LONG_RUN = 1000
# The features of a choice that a guide suggests, and the weights with which they and its character start.
_SUGGESTED, _SUGGESTED_IN_A_FIGHT = "suggested", "suggested in a fight"
_GUIDED_WEIGHTS = {_SUGGESTED: 5.0, _SUGGESTED_IN_A_FIGHT: 2.0}
_GUIDED_CHARACTER_WEIGHT = 1.5

# One thing that could be picked: its features, each with a weight, and how often it has been picked in this run.
PolicyOption: TypeAlias = tuple[Sequence[Hashable], float]


class ChoiceFrequency(NamedTuple):
    """The share of the successful runs in which a choice is made. A class or a trait has no `scene`."""

    scene: str | None
    choice: PlayerChoice
    share: float


class LearnedPolicy(NamedTuple):
    """How many evaluation runs `reached` the ending, and their choices in the order in which they come to them."""

    method: Method
    reached: int
    frequencies: list[ChoiceFrequency]


class PolicyGradientBot(RandomBot):
    """A bot that picks by a softmax policy, and learns its weights. With a `guide`, it starts by trusting that."""

    def __init__(self, scenario: Scenario, guide: WitnessGuide | None = None) -> None:
        super().__init__(scenario, SEED)
        numbers = scenario.adventure.numbers
        resources = [(number.slot, number.max_slot) for number in numbers if number.max_slot is not None]
        self._resources = resources[:_MOST_RESOURCES]
        self.weights: dict[Hashable, float] = defaultdict(float)
        self.inverse_temperature = 1.0
        self.favourite: list[int] = []
        self._guide = guide
        if guide:
            self.favourite = sorted(guide.character)
            self.weights.update(
                [*_GUIDED_WEIGHTS.items(), *((slot, _GUIDED_CHARACTER_WEIGHT) for slot in self.favourite)]
            )
        # For the run under way: the gradient of its log-probability by feature, and the choices made.
        self.gradient: dict[Hashable, float] = defaultdict(float)
        self.choices_made: dict[Hashable, tuple[str | None, PlayerChoice]] = {}
        self.steps_taken = 0

    def _sample(self, options: list[PolicyOption]) -> int:
        """Draw an option from the softmax, and add that pick to the gradient."""
        scores = [sum(map(self.weights.__getitem__, features)) - _REPEAT_PENALTY * times for features, times in options]
        top = max(scores)
        preferences = [exp(self.inverse_temperature * (score - top)) for score in scores]
        total = sum(preferences)
        [picked] = self.dice.source.choices(range(len(options)), preferences)
        for position, (features, _) in enumerate(options):
            gradient = (1 if position == picked else 0) - preferences[position] / total
            for feature in features:
                self.gradient[feature] += gradient
        self.steps_taken += 4 + 4 * len(options)
        return picked

    def random_character(self) -> list[int]:
        """Pick among a few random characters and the best so far, as there may be too many to list."""
        characters = [sorted(super(PolicyGradientBot, self).random_character()) for _ in range(_CHARACTERS_OFFERED)]
        characters.append(self.favourite or characters[0])
        chosen = characters[self._sample([(slots, 0) for slots in characters])]
        self.favourite = max(characters, key=lambda slots: sum(self.weights[slot] for slot in slots))
        self.choices_made.update({slot: (None, (slot,)) for slot in chosen})
        self.steps_taken += 10 * _CHARACTERS_OFFERED
        return chosen

    def _options(
        self,
        step: CountingStep,
        offers: list[Offer],
        times: Counter[Hashable],
        suggested: ActionIdentity | None,
        due: bool,
    ) -> list[PolicyOption]:
        """Give each offer its features: the choice here, the action anywhere, and in a fight the resources' levels.

        Repeating the `suggested` action costs nothing while it is `due`: the witness repeated it too.
        """
        numbers = step.numbers
        levels = [(slot, 3 * numbers[slot] // (numbers[most] + 1)) for slot, most in self._resources]
        options: list[PolicyOption] = []
        for action, target in offers:
            name = action_identity(action)
            key = (step.scene, name, target)
            features: list[Hashable] = [(key, key in times), (name, action.kind)]
            if step.combat is not None or action.kind == "use":
                features += [(action.id, action.owner, level) for level in levels]
            repeats = times.get(key, 0) / (1 if step.combat is None else _FIGHT_REPEAT_DISCOUNT)
            if name == suggested:
                features += [_SUGGESTED if step.combat is None else _SUGGESTED_IN_A_FIGHT, (_SUGGESTED, key)]
                repeats = 0 if due else repeats
            options.append((features, repeats))
        return options

    def play_episode(self, run: int, ending: str) -> float:
        """Play one run, and return its reward: 0 unless it reaches the ending."""
        self.gradient, self.choices_made, self.steps_taken = defaultdict(float), {}, 0
        step = self.open(run)
        times: Counter[Hashable] = Counter()
        choices, guide = 0, self._guide
        if guide:
            guide.restart()
        while choices < self.longest and (offers := self.filter_offers(step.offers())):
            choices += 1
            offer, scene = offers[0], step.scene
            suggested, position = guide.suggest(scene, offers) if guide else (None, None)
            if len(offers) > 1:
                offer = offers[self._sample(self._options(step, offers, times, suggested, position is not None))]
                key = (step.scene, action_identity(offer.action), offer.target)
                self.choices_made[key] = step.scene, offer
                times[key] += 1
            step.take(offer, len(offers))
            if guide and position is not None and action_identity(offer.action) == suggested:
                guide.note(scene, position, step)
        self.steps_taken += step.steps
        return _LONG_RUN / (_LONG_RUN + choices) if step.ending == ending else 0

    def learn(self, runs: list[tuple[float, dict[Hashable, float]]]) -> None:
        """Update the weights from a batch of runs' rewards and gradients, with the mean reward as the baseline."""
        baseline = sum(reward for reward, _ in runs) / len(runs)
        totals: dict[Hashable, float] = defaultdict(float)
        squares: dict[Hashable, float] = defaultdict(float)
        for reward, gradients in runs:
            for feature, gradient in gradients.items():
                term = (reward - baseline) * gradient
                totals[feature] += term
                squares[feature] += term * term
        for feature, total in totals.items():
            t_statistic = total / sqrt(squares[feature] + 0.25)
            self.weights[feature] += _LEARNING_RATE * min(max(t_statistic, -_LARGEST_T_STATISTIC), _LARGEST_T_STATISTIC)


def learn_to_reach(scenario: Scenario, ending: str, budget: Budget, witness: WitnessRun | None = None) -> LearnedPolicy:
    """Train a policy to reach an ending for as long as the budget lasts, and evaluate it.

    A `witness` may count on luck and so teach bad habits. A second policy starts from it, and the better one is kept.
    """
    learner = PolicyGradientBot(scenario)
    run, success = _train(learner, ending, budget.fresh("Learning by trial"), gives_up=witness is not None)
    if witness is not None:
        guided = PolicyGradientBot(scenario, WitnessGuide(witness))
        steps = budget.steps // 2 + 1 if success else budget.steps
        guided_run, guided_success = _train(guided, ending, budget.fresh("Learning from one way there", steps))
        if guided_success >= success:
            learner, run = guided, guided_run
    learner.inverse_temperature = _INVERSE_TEMPERATURE
    return _evaluate(learner, ending, run, budget.fresh("Judging what was learnt", budget.steps // 5 + 1))


def _train(learner: PolicyGradientBot, ending: str, budget: Budget, gives_up: bool = False) -> tuple[int, float]:
    """Return the number of the next run, and the share of the last quarter of the runs that reached the ending.

    If it `gives_up`, it stops after a quarter of the budget without a success.
    """
    run = 0
    rewards: list[float] = []
    while budget.left:
        if run >= _BATCHES * _MOST_RUNS_IN_A_BATCH:
            # A run's number is its seed: skipping this one keeps the figures that earlier releases gave.
            run += 1
            break
        if gives_up and 4 * budget.spent > budget.steps and not any(rewards):
            break
        batch: list[tuple[float, dict[Hashable, float]]] = []
        until = budget.spent + budget.steps // _BATCHES
        while len(batch) < _MOST_RUNS_IN_A_BATCH and budget.spent <= until:
            rewards.append(learner.play_episode(run, ending))
            batch.append((rewards[-1], learner.gradient))
            budget.try_spend(learner.steps_taken)
            run += 1
        learner.learn(batch)
    latest = rewards[3 * len(rewards) // 4 :]
    return run, sum(map(bool, latest)) / max(len(latest), 1)


def _evaluate(learner: PolicyGradientBot, ending: str, first_run: int, budget: Budget) -> LearnedPolicy:
    times: Counter[Hashable] = Counter()
    position_totals: Counter[Hashable] = Counter()
    choices: dict[Hashable, tuple[str | None, PlayerChoice]] = {}
    reached = runs = 0
    while runs < _MOST_EVALUATION_RUNS and budget.try_spend(learner.steps_taken if runs else 0):
        if learner.play_episode(first_run + runs, ending):
            reached += 1
            choices.update(learner.choices_made)
            times.update(learner.choices_made.keys())
            position_totals.update({key: position for position, key in enumerate(learner.choices_made)})
        runs += 1
    order = sorted(times, key=lambda key: position_totals[key] / times[key])
    frequencies = [ChoiceFrequency(*choices[key], times[key] / reached) for key in order]
    return LearnedPolicy(simulated({ending: reached}, runs).method, reached, frequencies)
