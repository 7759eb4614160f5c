"""Run the rules on only what the player can see, with `UNKNOWN` in place of every hidden number.

Arithmetic on `UNKNOWN` gives `UNKNOWN`, and a decision that turns on it raises `DependsOnHidden`. So whatever comes out
is the same for any two states that look the same.
"""

from collections.abc import Iterable
from typing import NoReturn, Self, cast

from fatum_tui.engine.evaluate import Evaluator
from fatum_tui.engine.state import State, combat_under_way
from fatum_tui.engine.step import Step
from fatum_tui.model import terms
from fatum_tui.model.access import AccessIndex, Write, writes_of
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.terms import HEALTH, HEALTH_MAX, ROUND_SLOT, Effects, Formula, Target, Verb
from fatum_tui.probability.dice_source import DiceResult, DiceSource, DiceSpec


class DependsOnHidden(Exception):
    """What the rules do next turns on something that the player cannot know."""


class _Unknown:
    def _unknown(self, *_: object) -> Self:
        return cast(Self, UNKNOWN)

    def _refuse(self, *_: object) -> NoReturn:
        raise DependsOnHidden

    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __floordiv__ = __neg__ = _unknown
    __lt__ = __le__ = __gt__ = __ge__ = __eq__ = __ne__ = __hash__ = __bool__ = _refuse


UNKNOWN = cast(int, _Unknown())
# The hidden health of an enemy that is seen to be standing.
_STANDING = cast(int, _Unknown())


def is_unknown(number: int) -> bool:
    return number is UNKNOWN or number is _STANDING


class UnrolledDice:
    """A dice source whose results are not known yet."""

    def roll(self, spec: DiceSpec) -> DiceResult:
        raise DependsOnHidden


class MaskedState:
    """A state as the player sees it. It notes in `read` each slot that is asked for."""

    def __init__(self, adventure: Adventure, state: State) -> None:
        self.adventure, self._state = adventure, state
        self.without_numbers = state._replace(numbers=())
        self.read: dict[int, None] = {}
        self._enemy_numbers = self._shown_of_enemies()

    def number(self, slot: int) -> int:
        self.read[slot] = None
        if slot >= len(self.adventure.numbers):
            return self._enemy_numbers.get(slot, UNKNOWN)
        number = self.adventure.numbers[slot]
        if not number.visible and slot != ROUND_SLOT:
            return UNKNOWN
        if number.formula is not None:
            return Evaluator(self.adventure, self._state).number(slot)
        return self._state.numbers[slot]

    def key(self, slots: Iterable[int]) -> tuple[int | str, ...]:
        """Those numbers in a form that can be hashed."""
        numbers = map(self.number, slots)
        return tuple(["standing" if each is _STANDING else "unknown" if each is UNKNOWN else each for each in numbers])

    def _shown_of_enemies(self) -> dict[int, int]:
        combat = combat_under_way(self.adventure, self._state)
        if combat is None:
            return {}
        first, numbers = len(self.adventure.numbers), self._state.numbers
        keys = [stat for stat, _ in combat.show_stats]
        if combat.enemies_show == "exact":
            keys += [HEALTH, HEALTH_MAX]
        shown = {}
        for enemy in combat.enemies:
            health = first + enemy.offsets[HEALTH]
            shown[health] = _STANDING if numbers[health] >= 1 else 0
            slots = [first + enemy.offsets[key] for key in keys if key in enemy.offsets]
            shown.update({slot: numbers[slot] for slot in slots})
        return shown


class _MaskedNumbers:
    """A step's own writes, over a masked state."""

    def __init__(self, masked: MaskedState) -> None:
        self._masked = masked
        self.written: dict[int, int] = {}

    def __getitem__(self, slot: int, /) -> int:
        return self.written[slot] if slot in self.written else self._masked.number(slot)

    def __setitem__(self, slot: int, number: int, /) -> None:
        self.written[slot] = number


class MaskedStep(Step):
    """A step on a masked state. An effect that turns on something hidden makes all that it might write unknown."""

    def __init__(self, masked: MaskedState, access: AccessIndex, dice_source: DiceSource) -> None:
        super().__init__(masked.adventure, masked.without_numbers, dice_source)
        self._masked, self._access = masked, access
        self.numbers = numbers = _MaskedNumbers(masked)
        self.written = numbers.written

    def max(self, one: int, other: int, /) -> int:
        return UNKNOWN if is_unknown(one) or is_unknown(other) else max(one, other)

    def min(self, one: int, other: int, /) -> int:
        return UNKNOWN if is_unknown(one) or is_unknown(other) else min(one, other)

    def is_alive(self, position: int) -> bool:
        return self.numbers[self.enemy_slot(position)] is _STANDING or super().is_alive(position)

    def value(self, formula: Formula) -> int:
        if type(formula) is terms.Named and formula.slot is not None and self._is_as_on_sheet(formula, formula.slot):
            return self._masked.number(formula.slot)
        return super().value(formula)

    def _is_as_on_sheet(self, formula: terms.Named, slot: int) -> bool:
        """A visible derived value is known, whatever it is made from, until the action changes one of those."""
        if not self.adventure.numbers[slot].visible or self.scene != self._masked.without_numbers.scene:
            return False
        return all(
            type(read) is terms.At or (isinstance(read, terms.Read | terms.Visited) and read.slot not in self.written)
            for read in self._access.inputs(formula)
        )

    def apply(self, effects: Effects) -> None:
        foe = self.foe
        for effect in effects:
            try:
                super().apply((effect,))
            except DependsOnHidden:
                self.foe = foe
                self._forget(self._access.writes(effect))

    def change(self, verb: Verb, target: Target, amount: int) -> None:
        try:
            super().change(verb, target, amount)
        except DependsOnHidden:
            self._forget(writes_of(verb, target, self.adventure.numbers))

    def tick_status(self, slot: int) -> None:
        held = self.numbers[slot]
        try:
            super().tick_status(slot)
        except DependsOnHidden:
            # If it is known to be held, its effects have been applied, and only its hidden timer was in doubt.
            if is_unknown(held):
                self._forget(self._access.writes(self.adventure.statuses[slot].each))
            self._forget(writes_of("set", terms.Read(slot), self.adventure.numbers))

    def _forget(self, writes: Iterable[Write]) -> None:
        for target, _ in writes:
            if isinstance(target, terms.Read):
                self.numbers[target.slot] = UNKNOWN
                self.status_changes.pop(target.slot, None)
                continue
            for position, enemy in enumerate(self.enemies):
                if target.key in enemy.offsets:
                    self.numbers[self.enemy_slot(position, target.key)] = UNKNOWN
