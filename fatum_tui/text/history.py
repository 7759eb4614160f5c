"""The names of places and turns, in the history, in saves and in a transcript."""

from fatum_tui.engine.playthrough import Move
from fatum_tui.engine.view import View
from fatum_tui.text.messages import place_name, sentence
from fatum_tui.text.translation import _


def place_in_words(view: View) -> str:
    """Name where a run stands, in words that are never empty."""
    if view.ending is not None:
        return view.ending.title or _("The end")
    if view.form is not None:
        return character_creation()
    title = place_name(view.title) or untitled_scene()
    return _("{title}, round {round}", title=title, round=view.fight.round) if view.fight else title


def character_creation() -> str:
    return _("Character creation")


def untitled_scene() -> str:
    return _("An untitled scene")


def went_back() -> str:
    """Label the move that leaves a scene which an edit has removed."""
    return _("Go back")


def move_label(move: Move) -> str:
    """Label a move of which only the journal is left."""
    return {"do": move.action.replace("\n", " "), "given": went_back()}.get(move.kind, "")


def turn_heading(number: int, label: str) -> str:
    """Head a past turn. The opening is turn 0, and creating the character has no label."""
    if number == 0:
        return _("The opening.")
    return (
        sentence(_("Turn {number}: {label}", number=number, label=label))
        if label
        else _("Turn {number}: Character created.", number=number)
    )


def transcript_heading(number: int, label: str, character: str) -> str:
    return (
        sentence(_("Turn {number}: {label}", number=number, label=label))
        if label
        else _("Turn {number}: {character} sets out.", number=number, character=character)
    )


def reached(title: str) -> str:
    return sentence(_("Reached {title}", title=place_name(title)))


def reached_ending(title: str) -> str:
    return sentence(_("Ending: {title}", title=title))


def nothing_yet() -> str:
    return _("Nothing has happened yet.")


def earliest_turns_not_replayed() -> str:
    return _("The adventure has changed or is not at hand, so the earliest turns have only their actions.")
