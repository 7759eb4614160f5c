"""Record the events of an action, stage by stage, for `round_report` to filter."""

from collections.abc import Collection
from typing import Literal

from fatum_tui.engine import render_text
from fatum_tui.engine.actions import Offer
from fatum_tui.engine.formula_trace import TracingStep
from fatum_tui.engine.results import Change, Event, Handful, Narration, Roll, Start, Working, Wound, handfuls
from fatum_tui.engine.round_report import StageEvents
from fatum_tui.engine.state import State
from fatum_tui.engine.step import Stage
from fatum_tui.model import terms
from fatum_tui.model.adventure import Adventure, Number
from fatum_tui.model.errors import PlayError
from fatum_tui.model.paths import Action, Test
from fatum_tui.model.sanitize import clean_line
from fatum_tui.model.terms import Formula, Text
from fatum_tui.probability.dice_source import DiceSource
from fatum_tui.text.labels import enemy_name, maximum_name, outcome_name

_PARTINGS: dict[str, Literal["sold", "dropped"]] = {"sell": "sold", "drop": "dropped"}


class RecordingStep(TracingStep):
    """A step that records its events.

    Hidden numbers and hidden tests are never recorded. `outcome` forces the action's first test.
    """

    def __init__(
        self, adventure: Adventure, state: State, dice_source: DiceSource, character: str, outcome: str | None = None
    ) -> None:
        super().__init__(adventure, state, dice_source)
        self.character = character
        self.stages = [StageEvents("action")]
        self.scenes_left: list[str] = []
        self._joiner = render_text.ParagraphJoiner(self, character)
        self._in_fight = self.combat is not None
        self._outcome = outcome
        self._starting = False
        self._paying = False
        self._parting: dict[int | None, Literal["sold", "dropped"] | None] = {}
        self._change_working: Working | None = None
        self._change_verb = "set"

    def _note(self, event: Event) -> None:
        self.stages[-1].events.append(event)

    def act(self, offer: Offer) -> Stage | None:
        self._parting = {offer.action.subject: _PARTINGS.get(offer.action.kind)}
        return self._with_outcome_spent(super().act(offer))

    def create(self, chosen: Collection[int]) -> Stage | None:
        return self._with_outcome_spent(super().create(chosen))

    def _with_outcome_spent(self, stage: Stage | None) -> Stage | None:
        if self._outcome is not None:
            raise PlayError("this action rolls no test, so it has no outcome to force.")
        return stage

    def advance(self, stage: Stage) -> Stage | None:
        self.stages.append(StageEvents(stage.kind, stage.enemy))
        return super().advance(stage)

    def count_visit(self) -> None:
        self.scenes_left.append(self.scene)
        if self.adventure.counts_visits:
            so_far = self.times_left or {}
            self.times_left = {**so_far, self.scene: so_far.get(self.scene, 0) + 1}
        super().count_visit()

    def clear_fight(self) -> None:
        self.stages[-1].ends_fight = True
        super().clear_fight()

    def emit_text(self, text: Text) -> None:
        events = next((stage.events for stage in reversed(self.stages) if stage.events), [])
        # In a fight, each turn is reported by itself, and may be left out.
        adjoins = events and (events is self.stages[-1].events or not self._in_fight)
        last = events[-1] if adjoins and isinstance(events[-1], Narration) else None
        earlier = list(last.text) if last else []
        told = self._joiner.add(text, earlier)
        if last:
            events[-1] = Narration(text=tuple(earlier))
        if told:
            self._note(Narration(text=tuple(told)))

    def start_number(self, slot: int, formula: Formula) -> None:
        self._starting = True
        super().start_number(slot, formula)
        self._starting = False
        number = self.adventure.numbers[slot]
        if number.visible and handfuls(self.working):
            # A resource that starts full is told once, by its own name.
            is_start = number.kind != "maximum" or (number.resource_slot, terms.Read(slot)) in self.adventure.starts
            name = self._name(number) if is_start else maximum_name(self._name(number))
            value, working = self.numbers[slot], self.working
            counted = number.counted_name(value)
            counted = maximum_name(counted) if counted and not is_start else counted
            self._note(Start(name=name, value=value, working=working, counted_name=counted, shown_as=self._words(slot)))

    def pay(self, action: Action) -> None:
        # What is sold is parted with, not paid.
        self._paying = action.kind != "sell"
        super().pay(action)
        self._paying = False

    def apply_change(self, change: terms.NumberChange) -> None:
        amount = self.value(change.amount)
        self._change_working = self.working if handfuls(self.working) else None
        self._change_verb = change.verb
        self.change(change.verb, change.target, amount)
        self._change_working = None

    def store(self, slot: int, number: int) -> None:
        amount = number - self.numbers[slot]
        words_before = "" if self._starting else self._words(slot)
        super().store(slot, number)
        # Only the first number stored is the one that the dice were rolled for.
        working, self._change_working = self._change_working, None
        if amount == 0 or self._starting:
            return
        counted = {"gain": amount, "lose": -amount, "set": number}[self._change_verb]
        limited_to = counted if working and counted != working.value else None
        stage_events = self.stages[-1]
        if slot >= len(self.adventure.numbers):
            if self.foe is not None and slot == self.enemy_slot(self.foe):
                stage_events.wounds.append((self.foe, amount, number))
                enemy = enemy_name(self.enemies[self.foe])
                label = self.combat.labels.down if self.combat and number == 0 else ""
                self._note(
                    Wound(
                        enemy=enemy,
                        amount=amount,
                        downed=number == 0,
                        working=working,
                        down_label=label,
                        health_label=self.combat.labels.health if self.combat else "",
                        limited_to=limited_to,
                    )
                )
            return
        if self.combat is not None and slot == self.combat.health:
            stage_events.health_change += amount
        changed = self.adventure.numbers[slot]
        if changed.visible and changed.kind in ("value", "resource", "maximum", "item", "status", "ability", "trait"):
            name, paid = self._name(changed), self._paying and amount < 0
            parted, words = self._parting.pop(slot, None), self._words(slot)
            # A value that is shown as words has not changed for the player until they do.
            if words and words == words_before and not paid:
                return
            self._note(
                Change(
                    name=name,
                    kind=changed.kind,
                    amount=amount,
                    now=number,
                    working=working,
                    paid=paid,
                    parted=parted,
                    counted_name=changed.counted_name(amount),
                    shown_as=words,
                    # A status is held or not, and words stand for a number that the player is not told.
                    limited_to=None if words or changed.kind in ("status", "ability", "trait") else limited_to,
                )
            )

    def _words(self, slot: int) -> str:
        numbers = self.adventure.numbers
        return render_text.shown_as(numbers[slot], self, self.character) if slot < len(numbers) else ""

    def _name(self, number: Number) -> str:
        return number.name if number.resource_slot is None else self.adventure.numbers[number.resource_slot].name

    def decide(self, test: Test) -> int:
        self.parts_shown = {}
        position = super().decide(test)
        if self._outcome is not None:
            position, self._outcome = _forced_position(test, self._outcome), None
        if test.display == "dice" or (test.display == "result" and (test.outcomes or test.name)):
            self._note(self._roll(test, position))
        self.variable_workings = {}
        return position

    def _roll(self, test: Test, position: int) -> Roll:
        verdict = outcome_name(test.outcomes[position]) if test.outcomes else ""
        succeeded = position == 0 if test.succeeds else None
        if test.display == "result":
            return Roll(name=test.name, verdict=verdict, succeeded=succeeded)
        return Roll(
            name=test.name,
            verdict=verdict,
            succeeded=succeeded,
            total=self.variable_workings["total"],
            difficulty=self.variable_workings.get("difficulty"),
            succeeds=None if test.succeeds == "equals" else test.succeeds,
            aside=self._dice_aside(test),
        )

    def _dice_aside(self, test: Test) -> tuple[Handful, ...]:
        shown = self.parts_shown["total"] | self.parts_shown.get("difficulty", set())
        # A part that only rereads another rolled nothing of its own.
        own = [name for name, _ in test.parts if name not in shown and not self.parts_shown[name]]
        return tuple(handful for name in own for handful in handfuls(self.variable_workings[name]))


def _forced_position(test: Test, outcome: str) -> int:
    ids = [each.id for each in test.outcomes]
    if outcome not in ids:
        fix = f"Its outcomes are {', '.join(ids)}." if ids else "It is a plain roll, with no outcomes."
        raise PlayError(f'the test has no outcome "{clean_line(outcome)}". {fix}')
    return ids.index(outcome)
