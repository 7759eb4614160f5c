"""The concrete successor relation: the states that a choice can lead to, and the dice that lead to each."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from functools import cache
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


class _ListingDice(DiceEnumerator):
    """Dice that take every branch, and charge the budget for each."""

    def __init__(self, tuning: Tuning) -> None:
        super().__init__()
        self._tuning = tuning
        self.forked = False

    def pick(self, options: Sequence[T]) -> T:
        self.forked |= len(options) > 1
        return options[self.fork(len(options))]

    def roll(self, spec: DiceSpec) -> DiceResult:
        listed = possible_results(spec, self._tuning)
        if listed is None:
            raise TooManyOutcomes
        values = self.pick(listed)
        self.throws.append((spec, values))
        return DiceResult(values)

    def each_branch(self, budget: Budget, cost: float) -> Iterator[None]:
        while True:
            budget.spend(cost)
            self.forked = False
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

    def __init__(self, successors: Successors, state: State, dice: _ListingDice) -> None:
        super().__init__(successors.adventure, state, dice)
        self._successors = successors
        self._dice = dice

    def decide(self, test: Test) -> int:
        decisions = self._successors.decisions(test, self)
        decision = self._dice.pick(decisions)
        self._dice.throws += decision.throws
        self.test_variables, self.pools = {}, {}
        for test_input, value in zip(self._successors.access.outliving(test), decision.figures, strict=True):
            self.restore_test_input(test_input, value)
        return decision.position

    def reading(self, atom: Input) -> int:
        return self.holds(atom) if isinstance(atom, (terms.At, terms.Visited)) else self.value(atom)


class Successors:
    """Computes the offers of a state and the outcomes of a choice, charging the budget."""

    def __init__(self, adventure: Adventure, budget: Budget, tuning: Tuning) -> None:
        self.tuning = tuning
        self.adventure = adventure
        self.access = AccessIndex(adventure)
        self._budget = budget
        # Copying and comparing a state is most of the work when there are many numbers.
        self._cost = 1.5 + len(adventure.numbers) / 300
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
            for (before, pause), rolled in waiting.items():
                dice = _ListingDice(self.tuning)
                for _ in dice.each_branch(self._budget, self._cost):
                    step = _DecisionStep(self, before, dice)
                    stage = start(step, choice) if pause is None else step.resume(pause)
                    while stage is not None and not dice.forked:
                        stage = step.advance(stage)
                    if stage is None:
                        finished.setdefault(step.state(), (*rolled, *dice.throws))
                    else:
                        paused.setdefault((step.state(), step.suspend(stage)), (*rolled, *dice.throws))
                    if len(finished) + len(paused) > self.tuning.max_outcomes:
                        raise TooManyOutcomes
        return finished

    def decisions(self, test: Test, step: _DecisionStep) -> list[_Decision]:
        """Return the distinct decisions of a test, cached by the values that it reads."""
        if id(test) not in self._tests:
            self._tests[id(test)] = (self.access.deciding(test), {})
        atoms, known = self._tests[id(test)]
        key = tuple(map(step.reading, atoms))
        if key not in known:
            found: dict[tuple[int, SlotValues], Throws] = {}
            outliving = self.access.outliving(test)
            dice = _ListingDice(self.tuning)
            outer, step.dice_source = step.dice_source, dice
            for _ in dice.each_branch(self._budget, 1):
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
