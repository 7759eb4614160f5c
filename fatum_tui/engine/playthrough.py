"""An immutable run: a state, the seed and counts that fix its dice, and the last result."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from fatum_tui.engine import render_text
from fatum_tui.engine.actions import ActionRules, Offer
from fatum_tui.engine.build_view import view_of
from fatum_tui.engine.characters import LONGEST_NAME, character_name, chosen_slots
from fatum_tui.engine.flow import open_conversation
from fatum_tui.engine.pages import page_news
from fatum_tui.engine.recorder import RecordingStep
from fatum_tui.engine.results import Result
from fatum_tui.engine.round_report import fight_result, plain_result
from fatum_tui.engine.state import State, blank_state, combat_under_way
from fatum_tui.engine.stay import Stay
from fatum_tui.engine.step import Stage
from fatum_tui.engine.view import View
from fatum_tui.model import terms
from fatum_tui.model.adventure import Adventure, Number
from fatum_tui.model.answers import LONGEST_ANSWER
from fatum_tui.model.errors import PlayError
from fatum_tui.model.sanitize import clean_line
from fatum_tui.model.series import Carry, carry_effects
from fatum_tui.probability.dice_source import ScriptedDice, SeededDice, checked_seed

_SETTABLE = ("value", "resource", "maximum", "item", "event", "status", "ability", "trait")


def settable(number: Number) -> bool:
    """Whether a play-test or a walkthrough may set a number."""
    return number.kind in _SETTABLE and number.formula is None


class Move(NamedTuple):
    """One step of a run, by id, as a journal or a walkthrough keeps it. `target` counts from 1.

    `dice` is every face that it rolled, `left` the scene that it left (if it left one), and `place` where it ended.
    `answer` is the line that was typed, and `carry` the character from an earlier book that a run begins with.
    `also_left` are the scenes that it left after that one, by a return or an interrupt.
    """

    kind: Literal["begin", "create", "do", "given"]
    action: str = ""
    owner: str = ""
    target: int | None = None
    name: str = ""
    choose: tuple[str, ...] = ()
    numbers: tuple[tuple[str, int], ...] = ()
    at: str | None = None
    outcome: str | None = None
    dice: tuple[int, ...] = ()
    left: str | None = None
    place: str = ""
    answer: str = ""
    carry: Carry | None = None
    also_left: tuple[str, ...] = ()

    @property
    def scenes_left(self) -> tuple[str, ...]:
        return () if self.left is None else (self.left, *self.also_left)


@dataclass(frozen=True)
class Playthrough:
    """A run at one moment.

    Immutable: each move returns a new one. With `dice`, a move rolls exactly those faces instead of its stream.

    `taken` counts moves by owner and action id, and `visited` has every scene left. The state has slots for only
    those that the rules read today; these outlast an edit that starts to read more. `times_left` counts the
    leavings of each scene, if the adventure `counts_visits`.
    """

    adventure: Adventure
    seed: int
    character: str
    state: State
    taken: Mapping[tuple[str, str], int] = field(default_factory=dict)
    visited: frozenset[str] = frozenset()
    result: Result = field(default_factory=Result)
    move: Move = Move("begin")  # noqa: RUF009
    times_left: Mapping[str, int] = field(default_factory=dict)
    stay: Stay = Stay()  # noqa: RUF009
    carry: Carry | None = None

    @classmethod
    def begin(
        cls, adventure: Adventure, seed: int, dice: Sequence[int] | None = None, carry: Carry | None = None
    ) -> Playthrough:
        name = character_name(adventure, carry.name[:LONGEST_NAME] if carry else "")
        blank = cls(adventure, checked_seed(seed), name, blank_state(adventure), carry=carry)
        return blank._after(Move("begin", "begin", carry=carry), dice, RecordingStep.begin)

    def rules(self) -> ActionRules:
        """A working copy of the state that also knows the run's true counts of visits."""
        rules = ActionRules(self.adventure, self.state)
        rules.times_left = self.times_left
        return rules

    @cached_property
    def view(self) -> View:
        view = view_of(self.rules(), self.offers, self.character, self.result)
        return replace(view, numbering=self.stay.numbering(self.offers), last_attack=self.stay.last_attack)

    @cached_property
    def offers(self) -> list[Offer]:
        """What is behind `view.actions`, in the same order. An action that asks is here once."""
        return [offer for offer in self.every_offer if not offer.action.is_later_answer]

    @cached_property
    def every_offer(self) -> list[Offer]:
        """The offers with one for each entry of an action's `answers`, as analysis sees them."""
        return ActionRules(self.adventure, self.state).offers()

    def create(
        self, name: str, choose: Iterable[str], dice: Sequence[int] | None = None, outcome: str | None = None
    ) -> Playthrough:
        if self.state.created:
            raise PlayError("there is no character to create here.")
        slots = chosen_slots(self.adventure, choose)
        named = replace(self, character=character_name(self.adventure, clean_line(name) or self.character))
        ids = tuple(self.adventure.numbers[slot].id for slot in slots)
        move = Move("create", "create", name=named.character, choose=ids, outcome=outcome)
        return named._after(move, dice, lambda step: step.create(slots))

    def play(
        self,
        action: str,
        target: int | None = None,
        dice: Sequence[int] | ScriptedDice | None = None,
        outcome: str | None = None,
        answer: str = "",
    ) -> Playthrough:
        """Play an action by id. An aimed one with no `target` goes to the first enemy for which it is playable.

        A `ScriptedDice` may be shared by several moves, and is the caller's to finish.
        With no `answer`, an action that asks takes its last entry: see `check_answer`.
        """
        offer = self._offer(action, target)
        answer = clean_line(answer) if offer.action.answer else ""
        if len(answer) > LONGEST_ANSWER:
            raise PlayError(f"that answer has {len(answer)} characters. Give one of {LONGEST_ANSWER} at most.")
        if offer.action.answer:
            entries = (each for each in self.every_offer if (each.action.id, each.target) == (action, offer.target))
            offer = next(each for each in entries if each.action.answer and each.action.answer.accepts(answer))
            # A move that was made before an edit added the question must still be one that can be written down.
            answer = answer or (offer.action.answer.example if offer.action.answer else "")
        aimed_at = None if offer.target is None else offer.target + 1
        move = Move("do", action, offer.action.owner, aimed_at, outcome=outcome, answer=answer)
        return self._after(move, dice, lambda step: step.act(offer), offer)

    def take(self, offer: Offer, dice: Sequence[int] | None = None) -> Playthrough:
        """Play one of `every_offer`."""
        target, entry = None if offer.target is None else offer.target + 1, offer.action.answer
        return self.play(offer.action.id, target, dice, answer=entry.example if entry else "")

    def make(self, move: Move, dice: Sequence[int] | None = None) -> Playthrough:
        """Make a recorded move again, other than the beginning. Whatever replays a run goes through here."""
        if move.kind == "create":
            return self.create(move.name, move.choose, dice, move.outcome)
        if move.kind == "given":
            return self.given(dict(move.numbers), move.at, dice)
        return self.play(move.action, move.target, dice, move.outcome, move.answer)

    def check_answer(self, action: str, target: int | None, answer: str | None) -> None:
        """Raise `PlayError` unless there is an answer just when the action asks for one."""
        asks = self._offer(action, target).action.answer is not None
        if asks and not clean_line(answer or ""):
            raise PlayError(f'"{action}" asks a question. Give an "answer" that is not empty.')
        if answer is not None and not asks:
            raise PlayError(f'"{action}" asks no question. Leave out the "answer".')

    def given(
        self, numbers: Mapping[str, int], at: str | None = None, dice: Sequence[int] | None = None
    ) -> Playthrough:
        """Set numbers and, with `at`, arrive in a scene or at an ending."""
        if at is not None and at not in self.adventure.scenes and at not in self.adventure.endings:
            raise PlayError(f'there is no scene or ending "{clean_line(at)}".')
        if at is not None and not self.state.created:
            raise PlayError("the character must be created before going anywhere. Put a create step first.")
        changes = [(terms.Read(self._settable(name)), number) for name, number in numbers.items()]
        move = Move("given", "" if at is None else "given", numbers=tuple(numbers.items()), at=at)
        return self._after(move, dice, lambda step: step.place(changes, at))

    def _settable(self, name: str) -> int:
        slot = self.adventure.slots.get(name)
        if slot is None:
            raise PlayError(f'there is no number "{clean_line(name)}" to set.')
        if not settable(self.adventure.numbers[slot]):
            raise PlayError(f'"{name}" is read-only, so it cannot be set.')
        return slot

    def _offer(self, action: str, target: int | None) -> Offer:
        if self.state.ending is not None:
            raise PlayError("the run has ended, so nothing is on offer.")
        if not self.state.created:
            raise PlayError("the character must be created first.")
        named = [offer for offer in self.offers if offer.action.id == action]
        if not named:
            ids = ", ".join(f'"{id}"' for id in dict.fromkeys(offer.action.id for offer in self.offers))
            raise PlayError(f'"{clean_line(action)}" is not on offer. On offer: {ids or "nothing"}.')
        for offer in named:
            if target is None or offer.target is None or offer.target + 1 == target:
                return offer
        targets = ", ".join(str(offer.target + 1) for offer in named if offer.target is not None)
        raise PlayError(f'"{action}" is not on offer against enemy {target}. Its targets: {targets}.')

    def _after(
        self,
        move: Move,
        dice: Sequence[int] | ScriptedDice | None,
        start: Callable[[RecordingStep], Stage | None],
        offer: Offer | None = None,
    ) -> Playthrough:
        key = (move.owner, move.action)
        count = self.taken.get(key, 0)
        dice_source = ScriptedDice(dice) if isinstance(dice, Sequence) else dice or SeededDice(self.seed, *key, count)
        step = RecordingStep(self.adventure, self.state, dice_source, self.character, move.outcome)
        step.times_left = self.times_left
        if self.carry is not None and offer is None:
            step.carried = carry_effects(self.adventure.prequels, self.carry)
        label = ""
        if offer is not None:
            step.foe = step.target = offer.target
            label = render_text.label(offer.action, step, self.character)
        if move.answer:
            step.emit_text((f'"{move.answer}"',))
        step.finish(start(step))
        if isinstance(dice_source, ScriptedDice) and dice_source is not dice:
            dice_source.finish()

        combat = combat_under_way(self.adventure, self.state)
        if combat is not None and offer is not None:
            result = replace(fight_result(self.adventure, combat, offer, label, step.stages), target=move.target)
        else:
            result = plain_result(label, step.stages)
        state = step.state()
        if state.ending is None and state.scene != self.state.scene and not result.arrived:
            # A return does not enter the calling scene, but the player is shown it again.
            result = replace(result, arrived=True)
        left = step.scenes_left
        after = replace(
            self,
            state=state,
            stay=Stay(),
            taken={**self.taken, key: count + 1} if move.action else self.taken,
            visited=self.visited if self.visited.issuperset(left) else self.visited.union(left),
            times_left=step.times_left,
            result=result,
            move=move._replace(
                dice=step.faces_rolled(), left=left[0] if left else None, also_left=tuple(left[1:]), place=state.place
            ),
        )
        if self.adventure.pages and move.kind != "begin" and state.ending is None:
            news = page_news(self.rules(), after.rules(), self.character)
            after = replace(after, result=replace(result, pages=news)) if news else after
        # Coming straight back to the same scene is staying in it, unless that starts its fight again.
        if move.kind == "begin" or state.place != self.state.place or (combat is not None and result.arrived):
            return after
        repeatable = offer is not None and not offer.action.free and not offer.action.answer
        attack = move.action if combat is not None and repeatable else ""
        was_open, is_open = open_conversation(self.adventure, self.state), open_conversation(self.adventure, state)
        if was_open == is_open:
            stay = self.stay.after(self.offers, after.offers, attack)
        else:
            stay = self.stay.with_other_list(None if was_open else self.offers, None if is_open else after.offers)
        return after if stay == after.stay else replace(after, stay=stay)
