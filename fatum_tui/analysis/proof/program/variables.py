"""Number the variables of the proof's expressions: first those of a state, then dice and unknowns as they are met."""

from collections.abc import Hashable
from typing import TypeAlias

from fatum_tui.analysis.proof.program.expressions import (
    Expression,
    Expressions,
    Interval,
    Value,
    as_set,
    bounds_of,
    reads_of,
)
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.terms import BILLION

# The slots of the call stack that are not 0, with their numbers.
CallStack: TypeAlias = tuple[tuple[int, int], ...]
_MARK_BOUNDS = (0, 3)
_MOST_SUMS = 6
_VOLATILE_KINDS = ("resource", "maximum", "timer", "round")


class Variables:
    """The variables of one adventure.

    A state has `size` variables: the engine's `slots`; `marks`, which say what the action under way has done to each
    status that ticks; and `sums`, each of which equals its expression during a fight.
    `limits` are their declared bounds, and `inputs` their expressions.
    The `volatile` ones change all the time, as in a fight, and the `frames` hold the call stack.
    A lucky player may pick any value for the `dice`. An unknown stands for something too costly to work out, so a proof
    must allow for each of its values: `rolled_unknowns` depend on dice, and `state_unknowns` on the state alone.
    `made` has values that symbolic steps share.
    """

    def __init__(self, adventure: Adventure) -> None:
        self.adventure, self.make = adventure, Expressions()
        # Every number is 0 before the run begins.
        self.limits: list[Interval] = [(min(number.low, 0), max(number.high, 0)) for number in adventure.numbers]
        self.limits += [(-BILLION, BILLION)] * adventure.enemy_slots
        self.slots = len(self.limits)
        ticking = [slot for slot, status in adventure.statuses.items() if status.each or status.duration is not None]
        self.marks = {slot: self.slots + position for position, slot in enumerate(ticking)}
        self.limits += [_MARK_BOUNDS] * len(ticking)
        spare = _MOST_SUMS if adventure.enemy_slots else 0
        self.sums: dict[int, Value] = {self.add((0, 0)): 0 for _ in range(spare)}
        self.size = len(self.limits)
        self.inputs = [self.make.variable(index, limits) for index, limits in enumerate(self.limits)]
        self.frames = [slot for frame in adventure.flow.frames for slot in frame]
        self.of_state = (1 << self.size) - 1
        steady = [number.slot for number in adventure.numbers if number.kind not in _VOLATILE_KINDS]
        self.volatile = self.of_state & ~as_set(steady) | as_set(ticking)
        self.dice = self.rolled_unknowns = self.state_unknowns = 0
        self.made: dict[Hashable, Value] = {}
        self._dice: dict[tuple[int, Interval, bool], int] = {}

    @property
    def has_unknowns(self) -> bool:
        return bool(self.rolled_unknowns or self.state_unknowns)

    def frame_values(self, calls: CallStack | None) -> dict[int, int | None]:
        """Return the number in each slot of the call stack, or None for each if the calls may be anything."""
        return {slot: None if calls is None else dict(calls).get(slot, 0) for slot in self.frames}

    def change(self, slot: int, new: Value) -> Value:
        """Return what an update adds to a slot. A resource is never above its maximum, so a refill is no loss."""
        make, numbers, old = self.make, self.adventure.numbers, self.inputs[slot]
        limit = numbers[slot].max_slot if slot < len(numbers) else None
        if limit is not None and reads_of(new) >> limit & 1 and isinstance(maximum := self.inputs[limit], Expression):
            new = make.replaced(new, {maximum: make.most(maximum, old)})
        return make.change(new, old)

    def add(self, limits: Interval) -> int:
        self.limits.append(limits)
        return len(self.limits) - 1

    def any_value_of(self, value: Value) -> Value:
        """Return a new variable with the bounds of an expression."""
        return self.make.variable(self.add(bounds_of(value)), bounds_of(value))

    def hold_sum(self, slot: int, total: Value) -> Value:
        """Put one of the `sums` to use, and return its variable."""
        low, high = bounds_of(total)
        self.sums[slot], self.limits[slot] = total, (min(low, 0), max(high, 0))
        self.inputs[slot] = self.make.variable(slot, self.limits[slot])
        return self.inputs[slot]

    def die(self, position: int, limits: Interval, chosen: bool) -> Value:
        """Return the variable for the throw at a position in a command. Unless it is `chosen`, it is an unknown."""
        key = (position, limits, chosen)
        if key not in self._dice:
            self._dice[key] = self.add(limits)
            if chosen:
                self.dice |= 1 << self._dice[key]
            else:
                self.rolled_unknowns |= 1 << self._dice[key]
        return self.make.variable(self._dice[key], limits)

    def unknown(self, reads: int) -> int:
        """Return the index of a new unknown, 0 or 1, that stands for a condition on these variables."""
        index = self.add((0, 1))
        if reads & ~self.of_state:
            self.rolled_unknowns |= 1 << index
        else:
            self.state_unknowns |= 1 << index
        return index
