"""The names of places and turns, in the history, in saves and in a transcript."""

from fatum_tui.engine.playthrough import Move
from fatum_tui.engine.view import View
from fatum_tui.text.messages import place_name, sentence


def place_in_words(view: View) -> str:
    """Name where a run stands, in words that are never empty."""
    if view.ending is not None:
        return view.ending.title or "The end"
    if view.form is not None:
        return "Character creation"
    title = place_name(view.title) or untitled_scene()
    return f"{title}, round {view.fight.round}" if view.fight else title


def untitled_scene() -> str:
    return "An untitled scene"


def went_back() -> str:
    """Label the move that leaves a scene which an edit has removed."""
    return "Go back"


def move_label(move: Move) -> str:
    """Label a move of which only the journal is left."""
    return {"do": move.action.replace("\n", " "), "given": went_back()}.get(move.kind, "")


def turn_heading(number: int, label: str) -> str:
    """Head a past turn. The opening is turn 0, and creating the character has no label."""
    if number == 0:
        return "The opening."
    return sentence(f"Turn {number}: {label}") if label else f"Turn {number}: Character created."


def transcript_heading(number: int, label: str, character: str) -> str:
    return sentence(f"Turn {number}: {label}") if label else f"Turn {number}: {character} sets out."


def reached(title: str) -> str:
    return sentence(f"Reached {place_name(title)}")


def reached_ending(title: str) -> str:
    return sentence(f"Ending: {title}")


def nothing_yet() -> str:
    return "Nothing has happened yet."


def earliest_turns_not_replayed() -> str:
    return "The adventure has changed or is not at hand, so the earliest turns have only their actions."
