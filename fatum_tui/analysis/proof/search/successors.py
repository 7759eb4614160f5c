"""Real play: where an action can lead from a real state, and with which dice."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache
from random import Random
from typing import NamedTuple, TypeAlias, TypeVar

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.core.enumerate import DiceEnumerator
from fatum_tui.engine.actions import ActionRules, Offer
from fatum_tui.engine.dice_source import DiceResult, DiceSpec, read
from fatum_tui.engine.state import State
from fatum_tui.engine.step import Continuation, Stage, Step
from fatum_tui.model import terms
from fatum_tui.model.access import AccessIndex, Input
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.paths import Test
from fatum_tui.probability import TooManyResults, distribution

T = TypeVar("T")
SlotValues: TypeAlias = tuple[int, ...]
Throws: TypeAlias = tuple[tuple[DiceSpec, SlotValues], ...]
# An action, the slots of a character to create, or None for the beginning of a run.
ConcreteChoice: TypeAlias = Offer | tuple[int, ...] | None

_MOST_RESULTS = 2_000
_MOST_POOLED_DICE = 12
_MOST_OUTCOMES = 20_000
# When sampling: about how many ways are tried through one stage, and through one test.
_STAGE_WAYS = 8
_TEST_WAYS = 450
_STATES_KEPT = 5


class TraceNode(NamedTuple):
    """A state that a run really reaches, and the last step of that run."""

    state: State
    before: TraceNode | None
    choice: ConcreteChoice
    throws: Throws

    def run(self) -> list[TraceNode]:
        visits = [self]
        while visits[-1].before is not None:
            visits.append(visits[-1].before)
        return visits[::-1]


@cache
def extremes(throw: DiceSpec) -> tuple[SlotValues, SlotValues]:
    """A throw's readings with every die at its lowest, and at its highest. No reading goes beyond the two."""
    largest = max(throw.faces)
    totals = [largest * (throw.explode + 1)]
    totals += [largest * times + face for face in throw.faces if face != largest for times in (0, throw.explode)]
    low, high = ([total] * throw.dice for total in (min(totals), max(totals)))
    return tuple(read(low, way) for way in throw.readings), tuple(read(high, way) for way in throw.readings)


@cache
def results(throw: DiceSpec) -> Sequence[SlotValues] | None:
    """All that a throw can give, unless that is too much to list."""
    low, high = extremes(throw)
    pooled = any(reading.kind.startswith("keep") for reading in throw.readings)
    if abs(high[0] - low[0]) > _MOST_RESULTS or (pooled and throw.dice > _MOST_POOLED_DICE):
        return None
    try:
        return distribution(throw).results
    except TooManyResults:
        return None


class Incomplete(Exception):
    """There are too many results or states to try them all."""


class _Dice(DiceEnumerator):
    """Takes every way or, given `most`, about that many: the lowest, the highest and some between."""

    def __init__(self, most: int | None, luck: Random) -> None:
        super().__init__()
        self._most = most
        self._luck = luck
        self._samples: dict[tuple[int, int], list[int]] = {}
        self.ways = 1

    def pick(self, options: Sequence[T], fewest: int = 2) -> T:
        count = len(options)
        room = count if self._most is None else max(self._most // self.ways, fewest)
        if count > room:
            if self._most is not None and self.ways > 8 * self._most:
                room = 1
            if (count, self.ways) not in self._samples:
                between = self._luck.sample(range(1, count - 1), max(room - 2, 0))
                self._samples[count, self.ways] = [count - 1, 0, *between][:room]
            options = [options[position] for position in self._samples[count, self.ways]]
        self.ways *= len(options)
        return options[self.fork(len(options))]

    def roll(self, throw: DiceSpec) -> DiceResult:
        listed = results(throw)
        if listed is None and self._most is None:
            raise Incomplete
        values = self.pick(listed or extremes(throw), fewest=3 if self.ways == 1 else 2)
        self.throws.append((throw, values))
        return DiceResult(values)

    def each_way(self, budget: Budget, cost: float) -> Iterator[None]:
        while True:
            budget.spend(cost)
            self.ways = 1
            yield
            if not self.advance():
                return


class _Decision(NamedTuple):
    position: int
    figures: SlotValues
    throws: Throws


class _Step(Step):
    """Takes one way through each distinct decision of a test, rather than through each roll."""

    def __init__(self, player: Successors, state: State, dice: _Dice) -> None:
        super().__init__(player.adventure, state, dice)
        self._player = player
        self._dice = dice

    def decide(self, test: Test) -> int:
        decisions = self._player.decisions(test, self)
        decision = self._dice.pick(decisions, fewest=min(len(decisions), 6))
        self._dice.throws += decision.throws
        self.figures, self.pools = {}, {}
        for figure, value in zip(self._player.access.outliving(test), decision.figures, strict=True):
            self.restore_test_input(figure, value)
        return decision.position

    def reading(self, atom: Input) -> int:
        return self.holds(atom) if isinstance(atom, (terms.At, terms.Visited)) else self.value(atom)


class Successors:
    """With `sampling` it tries only some of the dice, lucky and unlucky ones among them."""

    def __init__(self, adventure: Adventure, access: AccessIndex, budget: Budget, sampling: bool) -> None:
        self.adventure = adventure
        self.access = access
        self.luck = Random(0)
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
        """Equal states are merged between the stages of an action, or a round's dice would multiply."""
        finished: dict[State, Throws] = {}
        paused: dict[tuple[State, Continuation | None], Throws] = {(state, None): ()}
        while paused:
            waiting, paused = paused, {}
            for (before, pause), rolled in self._thinned(waiting, lambda key: key[0]).items():
                dice = _Dice(_STAGE_WAYS if self._sampling else None, self.luck)
                for _ in dice.each_way(self._budget, self._cost):
                    step = _Step(self, before, dice)
                    stage = start(step, choice) if pause is None else step.resume(pause)
                    while stage is not None and (dice.ways == 1 or (self._sampling and stage.kind != "turn")):
                        stage = step.advance(stage)
                    if stage is None:
                        finished.setdefault(step.state(), (*rolled, *dice.throws))
                    else:
                        paused.setdefault((step.state(), step.pause(stage)), (*rolled, *dice.throws))
                    if len(finished) + len(paused) > _MOST_OUTCOMES:
                        raise Incomplete
        return finished

    def _thinned(self, ways: dict[T, Throws], state_of: Callable[[T], State]) -> dict[T, Throws]:
        if not self._sampling or len(ways) <= _STATES_KEPT:
            return ways
        best, *others, worst = sorted(ways, key=lambda way: self.fortune(state_of(way)))
        return {way: ways[way] for way in (best, worst, *self.luck.sample(others, _STATES_KEPT - 2))}

    def fortune(self, state: State) -> tuple[int, int]:
        """Lower is better: the enemies' health, and then the character's wounds."""
        combat = self.adventure.scenes[state.scene].combat
        if combat is None:
            return 0, 0
        first = len(self.adventure.numbers)
        health = sum(state.numbers[first + enemy.offsets[terms.HEALTH]] for enemy in combat.enemies)
        return health, -state.numbers[combat.health]

    def decisions(self, test: Test, step: _Step) -> list[_Decision]:
        if id(test) not in self._tests:
            self._tests[id(test)] = (self.access.deciding(test), {})
        atoms, known = self._tests[id(test)]
        key = tuple(map(step.reading, atoms))
        if key not in known:
            found: dict[tuple[int, SlotValues], Throws] = {}
            outliving = self.access.outliving(test)
            dice = _Dice(_TEST_WAYS if self._sampling else None, self.luck)
            outer, step.dice_source = step.dice_source, dice
            for _ in dice.each_way(self._budget, 0.25):
                position = Step.decide(step, test)
                found.setdefault((position, tuple(map(step.value, outliving))), tuple(dice.throws))
            step.dice_source = outer
            known[key] = [_Decision(*decision, found[decision]) for decision in sorted(found)]
        return known[key]


def start(step: Step, choice: ConcreteChoice) -> Stage | None:
    if choice is None:
        return step.begin()
    return step.act(choice) if isinstance(choice, Offer) else step.create(choice)
