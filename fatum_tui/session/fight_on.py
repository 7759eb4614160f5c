"""Repeats the player's last action in a fight, until something changes that they would want to decide on."""

from typing import NamedTuple

from fatum_tui.engine.view import Choice, FightView, SheetEntry, View
from fatum_tui.model.errors import PlayError
from fatum_tui.session.session import Session
from fatum_tui.session.targeting import ActionList
from fatum_tui.text import fight_on as words
from fatum_tui.text.sheet import is_low

MOST_ROUNDS = 20


class FoughtRound(NamedTuple):
    """A round's number, and the view after it."""

    number: int
    view: View


class Bout(NamedTuple):
    """The rounds that were played at one asking, of which there is at least one, and why they stopped."""

    rounds: list[FoughtRound]
    reason: str


def action_to_repeat(view: View, target: int | None) -> Choice | None:
    """Find the last action that took a turn in this fight, if it is on offer, as it is listed for `target`."""
    if view.fight is None:
        return None
    for choice in ActionList.of(view, target).choices:
        # A run saved by the first release knows its last action only by the label.
        label_matches = not view.result.arrived and choice.label == view.result.action
        if not (choice.free or choice.ask) and (choice.id == view.last_attack if view.last_attack else label_matches):
            return choice
    return None


def fight_on(session: Session, target: int | None) -> Bout:
    """Play rounds, saving each as a turn of its own. Raises `PlayError` if there is nothing to repeat."""
    start = session.view if session.has_view else None
    if start is None or start.fight is None:
        raise PlayError(words.no_fight())
    choice = action_to_repeat(start, target)
    if choice is None:
        raise PlayError(words.last_action_gone() if start.last_attack else words.nothing_to_repeat())
    rounds: list[FoughtRound] = []
    reason = ""
    while not reason:
        assert session.view.fight is not None
        number, notices = session.view.fight.round, len(session.notices)
        session.play(choice)
        rounds.append(FoughtRound(number, session.view))
        reason = _reason_to_stop(start, session.view, choice, session.settings.forecast)
        if not reason and len(session.notices) > notices:
            reason = words.stopped_for_notice()
        if not reason and len(rounds) == MOST_ROUNDS:
            reason = words.stopped_after(MOST_ROUNDS)
    return Bout(rounds, reason)


def _reason_to_stop(start: View, view: View, choice: Choice, warns_of_fatal: bool) -> str:
    """Say what has changed since the start that matters. Empty if nothing has."""
    fight = view.fight
    if fight is None or start.fight is None or view.result.fight_ended:
        return words.fight_is_over()
    if fallen := [name for position, name in _down(fight).items() if position not in _down(start.fight)]:
        return words.enemies_down(fallen, fight.enemies[0].down_label)
    if fight.you.value is not None and fight.you.maximum is not None and is_low(fight.you.value, fight.you.maximum):
        return words.health_is_low(fight.you)
    known = {each.id for each in start.actions}
    if new := [each.label for each in view.actions if each.id not in known]:
        return words.new_action(new[0])
    again = next((each for each in view.actions if (each.id, each.target) == (choice.id, choice.target)), None)
    if again is None:
        return words.action_gone()
    if again.fatal and warns_of_fatal:
        return words.next_is_fatal()
    if changed := _held(view) ^ _held(start):
        return words.sheet_changed(min(entry.name for entry in changed))
    for enemy, was in zip(fight.enemies, start.fight.enemies, strict=False):
        if enemy.intent != was.intent:
            return words.intent_changed(enemy.name)
    return words.scene_changed() if view.text != start.text else ""


def _down(fight: FightView) -> dict[int, str]:
    return {enemy.position: enemy.name for enemy in fight.enemies if enemy.down}


def _held(view: View) -> set[SheetEntry]:
    return {entry for entry in view.sheet.entries if entry.section in ("items", "statuses", "abilities", "traits")}
