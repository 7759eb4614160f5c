"""The concrete successor relation: the states that a choice can lead to, and the dice that lead to each."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache
from random import Random
from typing import NamedTuple, TypeAlias, TypeVar

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.proof.tuning import Tuning
from fatum_tui.engine.actions import ActionRules, Offer
from fatum_tui.engine.state import State
from fatum_tui.engine.step import Continuation, Stage, Step
from fatum_tui.model import terms
from fatum_tui.model.access import AccessIndex, Input
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.paths import Test
from fatum_tui.probability import TooManyResults, distribution
from fatum_tui.probability.dice_source import DiceResult, DiceSpec, aggregate_value
from fatum_tui.probability.enumerate import DiceEnumerator

T = TypeVar("T")
SlotValues: TypeAlias = tuple[int, ...]
Throws: TypeAlias = tuple[tuple[DiceSpec, SlotValues], ...]
# An action, the slots of a character to create, or None for the beginning of a run.
ConcreteChoice: TypeAlias = Offer | tuple[int, ...] | None


class TraceNode(NamedTuple):
    """A state that a real run reaches, linked to the one before by the choice and the dice between them."""

    state: State
    before: TraceNode | None
    choice: ConcreteChoice
    throws: Throws

    def run(self) -> list[TraceNode]:
        """Return the whole trace, from the start of the run to here."""
        traces = [self]
        while traces[-1].before is not None:
            traces.append(traces[-1].before)
        return traces[::-1]


@cache
def extremes(spec: DiceSpec) -> tuple[SlotValues, SlotValues]:
    """Return a roll's aggregates with every die at its lowest, and at its highest. They bound all its results."""
    largest = max(spec.faces)
    totals = [largest * (spec.explode + 1)]
    totals += [largest * times + face for face in spec.faces if face != largest for times in (0, spec.explode)]
    low, high = ([total] * spec.dice for total in (min(totals), max(totals)))
    return tuple(aggregate_value(low, each) for each in spec.aggregates), tuple(
        aggregate_value(high, each) for each in spec.aggregates
    )


@cache
def possible_results(spec: DiceSpec, tuning: Tuning) -> Sequence[SlotValues] | None:
    """Return every result that a roll can give, or None if there are too many to list."""
    low, high = extremes(spec)
    pooled = any(reading.kind.startswith("keep") for reading in spec.aggregates)
    if abs(high[0] - low[0]) > tuning.max_dice_results or (pooled and spec.dice > tuning.max_pooled_dice):
        return None
    try:
        return distribution(spec).results
    except TooManyResults:
        return None


class TooManyOutcomes(Exception):
    """There are too many results or states to try them all."""


class _SamplingDice(DiceEnumerator):
    """Dice that take every branch or, given `most`, about that many: the lowest, the highest and some between."""

    def __init__(self, most: int | None, rng: Random, tuning: Tuning) -> None:
        super().__init__()
        self._most = most
        self._rng = rng
        self._tuning = tuning
        self._samples: dict[tuple[int, int], list[int]] = {}
        self.branches = 1

    def pick(self, options: Sequence[T], fewest: int = 2) -> T:
        count = len(options)
        room = count if self._most is None else max(self._most // self.branches, fewest)
        if count > room:
            if self._most is not None and self.branches > 8 * self._most:
                room = 1
            if (count, self.branches) not in self._samples:
                between = self._rng.sample(range(1, count - 1), max(room - 2, 0))
                self._samples[count, self.branches] = [count - 1, 0, *between][:room]
            options = [options[position] for position in self._samples[count, self.branches]]
        self.branches *= len(options)
        return options[self.fork(len(options))]

    def roll(self, spec: DiceSpec) -> DiceResult:
        listed = possible_results(spec, self._tuning)
        if listed is None and self._most is None:
            raise TooManyOutcomes
        values = self.pick(listed or extremes(spec), fewest=3 if self.branches == 1 else 2)
        self.throws.append((spec, values))
        return DiceResult(values)

    def each_branch(self, budget: Budget, cost: float) -> Iterator[None]:
        while True:
            budget.spend(cost)
            self.branches = 1
            yield
            if not self.advance():
                return


class _Decision(NamedTuple):
    """One distinct result of a test: its outcome, the variables read afterwards, and dice that give it."""

    position: int
    figures: SlotValues
    throws: Throws


class _DecisionStep(Step):
    """A step that forks once for each distinct decision of a test, rather than for each roll."""

    def __init__(self, successors: Successors, state: State, dice: _SamplingDice) -> None:
        super().__init__(successors.adventure, state, dice)
        self._successors = successors
        self._dice = dice

    def decide(self, test: Test) -> int:
        decisions = self._successors.decisions(test, self)
        decision = self._dice.pick(decisions, fewest=min(len(decisions), 6))
        self._dice.throws += decision.throws
        self.test_variables, self.pools = {}, {}
        for test_input, value in zip(self._successors.access.outliving(test), decision.figures, strict=True):
            self.restore_test_input(test_input, value)
        return decision.position

    def reading(self, atom: Input) -> int:
        return self.holds(atom) if isinstance(atom, (terms.At, terms.Visited)) else self.value(atom)


class Successors:
    """Computes the offers of a state and the outcomes of a choice, charging the budget.

    With `sampling` it tries only some of the dice, lucky and unlucky ones among them.
    """

    def __init__(
        self, adventure: Adventure, access: AccessIndex, budget: Budget, tuning: Tuning, sampling: bool
    ) -> None:
        self.tuning = tuning
        self.adventure = adventure
        self.access = access
        self.rng = Random(0)
        self._budget = budget
        self._sampling = sampling
        # Copying and comparing a state is most of the work when there are many numbers.
        self._cost = 0.5 + len(adventure.numbers) / 600
        self.bytes_per_state = 8 * (len(adventure.numbers) + adventure.enemy_slots) + 600
        self._tests: dict[int, tuple[tuple[Input, ...], dict[Hashable, list[_Decision]]]] = {}

    def offers(self, state: State) -> list[Offer]:
        self._budget.spend(self._cost)
        return ActionRules(self.adventure, state).offers()

    def outcomes(self, state: State, choice: ConcreteChoice) -> dict[State, Throws]:
        """Return each state that a choice can lead to, with dice that lead there.

        Equal states are merged between the stages of an action, or a round's dice would multiply.
        """
        finished: dict[State, Throws] = {}
        paused: dict[tuple[State, Continuation | None], Throws] = {(state, None): ()}
        while paused:
            waiting, paused = paused, {}
            for (before, pause), rolled in self._sample_states(waiting, lambda key: key[0]).items():
                dice = _SamplingDice(self.tuning.stage_samples if self._sampling else None, self.rng, self.tuning)
                for _ in dice.each_branch(self._budget, self._cost):
                    step = _DecisionStep(self, before, dice)
                    stage = start(step, choice) if pause is None else step.resume(pause)
                    while stage is not None and (dice.branches == 1 or (self._sampling and stage.kind != "turn")):
                        stage = step.advance(stage)
                    if stage is None:
                        finished.setdefault(step.state(), (*rolled, *dice.throws))
                    else:
                        paused.setdefault((step.state(), step.suspend(stage)), (*rolled, *dice.throws))
                    if len(finished) + len(paused) > self.tuning.max_outcomes:
                        raise TooManyOutcomes
        return finished

    def _sample_states(self, branches: dict[T, Throws], state_of: Callable[[T], State]) -> dict[T, Throws]:
        """When sampling, keep only the best state, the worst and a few others."""
        if not self._sampling or len(branches) <= self.tuning.states_between_stages:
            return branches
        best, *others, worst = sorted(branches, key=lambda branch: self.combat_score(state_of(branch)))
        return {
            branch: branches[branch]
            for branch in (best, worst, *self.rng.sample(others, self.tuning.states_between_stages - 2))
        }

    def combat_score(self, state: State) -> tuple[int, int]:
        """Rank a state in a fight, lower being better: by the enemies' health, and then by the character's wounds."""
        combat = self.adventure.scenes[state.scene].combat
        if combat is None:
            return 0, 0
        first = len(self.adventure.numbers)
        health = sum(state.numbers[first + enemy.offsets[terms.HEALTH]] for enemy in combat.enemies)
        return health, -state.numbers[combat.health]

    def decisions(self, test: Test, step: _DecisionStep) -> list[_Decision]:
        """Return the distinct decisions of a test, cached by the values that it reads."""
        if id(test) not in self._tests:
            self._tests[id(test)] = (self.access.deciding(test), {})
        atoms, known = self._tests[id(test)]
        key = tuple(map(step.reading, atoms))
        if key not in known:
            found: dict[tuple[int, SlotValues], Throws] = {}
            outliving = self.access.outliving(test)
            dice = _SamplingDice(self.tuning.test_samples if self._sampling else None, self.rng, self.tuning)
            outer, step.dice_source = step.dice_source, dice
            for _ in dice.each_branch(self._budget, 0.25):
                position = Step.decide(step, test)
                found.setdefault((position, tuple(map(step.value, outliving))), tuple(dice.throws))
            step.dice_source = outer
            known[key] = [_Decision(*decision, found[decision]) for decision in sorted(found)]
        return known[key]


def start(step: Step, choice: ConcreteChoice) -> Stage | None:
    """Begin the step for a choice, and return its next stage."""
    if choice is None:
        return step.begin()
    return step.act(choice) if isinstance(choice, Offer) else step.create(choice)
