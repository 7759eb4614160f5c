"""Apply effects, clamp numbers to their bounds, and tick statuses."""

from typing import Literal, TypeAlias, assert_never

from fatum_tui.engine.evaluate import Evaluator
from fatum_tui.engine.state import State
from fatum_tui.model import terms
from fatum_tui.model.adventure import Adventure, Number
from fatum_tui.model.terms import BILLION, HEALTH, HEALTH_MAX, Effects, Target, Text, Verb
from fatum_tui.probability.dice_source import NO_DICE, DiceSource

# What the action under way has done to a status, which decides how it ticks in that action.
StatusChange: TypeAlias = Literal["new", "restarted", "lost"]


class EffectRules(Evaluator):
    """Applies effects to a working copy of a state."""

    def __init__(self, adventure: Adventure, state: State, dice_source: DiceSource = NO_DICE) -> None:
        super().__init__(adventure, state, dice_source)
        self.status_changes: dict[int, StatusChange] = {}

    def emit_text(self, text: Text) -> None:
        """Narrate a text. The bare rules pass over it."""

    def store(self, slot: int, number: int) -> None:
        """Write a number. Every change to a number that a player could be told of passes through here."""
        self.numbers[slot] = number

    def apply(self, effects: Effects) -> None:
        for effect in effects:
            if type(effect) is terms.NumberChange:
                self.apply_change(effect)
            elif type(effect) is terms.EffectsIf:
                self.apply(effect.then if self.holds(effect.when) else effect.otherwise)
            elif type(effect) is terms.Do:
                self.apply(effect.effects)
            elif type(effect) is terms.Say:
                self.emit_text(effect.text)
            elif type(effect) is terms.EachFoe:
                outer_foe = self.foe
                for position in self.living_enemies():
                    self.foe = position
                    self.apply(effect.effects)
                self.foe = outer_foe
            else:
                assert_never(effect)

    def apply_change(self, change: terms.NumberChange) -> None:
        self.change(change.verb, change.target, self.value(change.amount))

    def change(self, verb: Verb, target: Target, amount: int) -> None:
        """Change a number, within its bounds."""
        slot = self.slot_of(target)
        if verb == "set":
            wanted = amount
        else:
            amount = self.max(amount, 0)
            wanted = self.numbers[slot] + amount if verb == "gain" else self.numbers[slot] - amount
        if type(target) is terms.Foe:
            self._change_foe(target.key, slot, wanted)
            return
        number = self.adventure.numbers[slot]
        if number.kind == "status":
            self._change_status(number, wanted, gained=verb != "lose" and amount >= 1)
        else:
            self.store(slot, self.clamp(wanted, number.low, self.ceiling(number)))
        if number.resource_slot is not None:
            self._keep_under(number.resource_slot, slot)
        if number.caps:
            self.keep_under_maxima(number.caps)

    def keep_under_maxima(self, slots: tuple[int, ...]) -> None:
        """Lower each of these values to its `max`, which is a formula and may have fallen."""
        for slot in slots:
            self.store(slot, self.min(self.numbers[slot], self.ceiling(self.adventure.numbers[slot])))

    def ceiling(self, number: Number) -> int:
        """The most that a number can be now."""
        if number.max_formula is not None:
            return self.value(number.max_formula)
        return self.numbers[number.max_slot] if number.max_slot is not None else number.high

    def _keep_under(self, slot: int, maximum: int) -> None:
        self.store(slot, self.min(self.numbers[slot], self.numbers[maximum]))

    def _change_foe(self, key: str, slot: int, wanted: int) -> None:
        if key == HEALTH:
            self.store(slot, self.clamp(wanted, 0, self.numbers[self.foe_slot(HEALTH_MAX)]))
        elif key == HEALTH_MAX:
            self.store(slot, self.clamp(wanted, 0, BILLION))
            self._keep_under(self.foe_slot(HEALTH), slot)
        else:
            self.store(slot, self.clamp(wanted, -BILLION, BILLION))

    def _change_status(self, number: Number, wanted: int, gained: bool) -> None:
        slot = number.slot
        status = self.adventure.statuses[slot]
        if not status.each and status.duration is None:
            # Its ticks do nothing, so states need not differ by how it was come by.
            self.store(slot, self.clamp(wanted, 0, 1))
            return
        earlier_change = self.status_changes.get(slot)
        if gained:
            held_at_first = self.numbers[slot] >= 1 if earlier_change is None else earlier_change != "new"
            self.status_changes[slot] = "restarted" if held_at_first else "new"
            self._set_status(number, 1, status.duration or 0)
        elif wanted <= 0:
            if earlier_change is None and self.numbers[slot] >= 1:
                self.status_changes[slot] = "lost"
            self._set_status(number, 0, 0)

    def _set_status(self, number: Number, held: int, ticks_left: int) -> None:
        self.store(number.slot, held)
        if number.timer_slot is not None:
            self.numbers[number.timer_slot] = ticks_left

    def tick(self, moment: Literal["arrival", "round"]) -> None:
        """Tick each status that ticks at this moment."""
        for slot, status in self.adventure.statuses.items():
            if status.ticks == moment and (status.each or status.duration):
                self.tick_status(slot)

    def tick_status(self, slot: int) -> None:
        """Apply a held status's `each` and count it down, unless this action gave it."""
        if self.status_changes.get(slot) == "new" or self.numbers[slot] <= 0:
            return
        self.apply(self.adventure.statuses[slot].each)
        timer = self.adventure.numbers[slot].timer_slot
        if timer is not None and slot not in self.status_changes:
            if self.numbers[timer] <= 1:
                self.change("set", terms.Read(slot), 0)
            else:
                self.numbers[timer] -= 1

    def lose_fight_statuses(self) -> None:
        """Clear the statuses that tick by rounds."""
        for slot, status in self.adventure.statuses.items():
            if status.ticks == "round":
                self.change("set", terms.Read(slot), 0)
