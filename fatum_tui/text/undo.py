"""What the player is told about undo, redo, the history's search and runs with no going back."""

from fatum_tui.text.commands import CommandWords
from fatum_tui.text.messages import sentence

# What happened.


def took_back_move(label: str) -> str:
    return sentence(f"Took back: {label}") if label else "Took back one turn."


def took_back_creation() -> str:
    return "Took back the making of your character."


def took_back_turns(count: int, turn: int) -> str:
    return f"Took back {count} turns, to turn {turn}." if turn else f"Took back {count} turns, to the opening."


def brought_back_move(label: str) -> str:
    return sentence(f"Brought back: {label}") if label else "Brought back one turn."


def brought_back_turns(count: int, turn: int) -> str:
    return f"Brought back {count} turns, to turn {turn}."


def changed_since_that_turn() -> str:
    return "The adventure has changed since you played this turn."


def edit_stopped_undo(turn: int) -> str:
    return f"The adventure has changed, so the turn that you asked for cannot be restored. The nearest is turn {turn}."


def edit_stopped_redo() -> str:
    return "The adventure has changed, so the later turns cannot be brought back."


# Refusals. These are the texts of errors, so they start in lower case.


def nothing_to_undo() -> str:
    return "this is the opening, so there is nothing to take back."


def nothing_to_redo() -> str:
    return "there is nothing to bring back."


def not_an_earlier_turn(present: int) -> str:
    return f"this is turn {present}, and you can go back only to an earlier one."


def edit_prevents_undo() -> str:
    return "the adventure has changed since that turn, so it cannot be restored as it was. The run has not moved."


def edit_prevents_redo() -> str:
    return "the adventure has changed, so that move would no longer go as it did. The run has not moved."


def journal_damaged() -> str:
    return "the save's earlier turns are damaged. The run has not moved."


def no_going_back() -> str:
    return "this run has no going back: no undo, and no bookmark."


# A run with no going back.


def begin_without_undo() -> str:
    return "Begin with no going back"


def begun_without_undo() -> str:
    return "This run has no going back: no undo, and no bookmark."


def flag_ignored() -> str:
    return "The run in progress can still go back. For a run with no going back, start over."


def record_mark() -> str:
    """Mark an ending in the drawn record."""
    return "(no going back)"


def record_sentence() -> str:
    return "Reached with no going back."


# Menus and keys.


def undo_label() -> str:
    return "Undo"


def redo_label() -> str:
    return "Redo"


def take_back() -> str:
    return "Take back the last move"


def bring_back() -> str:
    return "Bring back what was undone"


def go_back_to() -> str:
    return "Go back to..."


def press_enter_to_leave_ending() -> str:
    return "The story has ended. Press Enter if you meant this."


def confirm_leaving_ending(label: str) -> str:
    return f"The story has ended. Did you mean to choose {label}?"


# The history on the full screen.


def turn_title(number: int) -> str:
    return f"Turn {number}" if number else "The opening"


def go_back_to_here() -> str:
    return "Go back to here"


def you_are_here() -> str:
    return "You are here"


def earlier_turns() -> str:
    return "▴ Show earlier turns"


def confirm_going_back(count: int) -> str:
    if count == 1:
        return "Take back the last move? Redo brings it back, until you make a different one."
    return f"Take back the last {count} turns? Redo brings them back, until you make a different move."


def search_label() -> str:
    return "Search"


def search_placeholder() -> str:
    return "press / and type"


def turns_found(count: int) -> str:
    if count == 0:
        return "No turn has those words."
    return "1 turn has those words." if count == 1 else f"{count} turns have those words."


# The line mode.


def undo_command() -> CommandWords:
    return CommandWords("undo", "u", "take back a turn. Add a number for more, or type undo to and a turn's number")


def redo_command() -> CommandWords:
    return CommandWords("redo", "", "bring back what was undone")


def to_word() -> str:
    """Give the word before a turn's number, as in "undo to 12"."""
    return "to"


def undo_usage() -> str:
    return "Type undo alone, or with a number of turns, or type undo to and a turn's number."


def redo_usage() -> str:
    return "Type redo alone, or with a number of turns or all."


def how_to_redo() -> str:
    return "Type redo if you change your mind."


def how_to_go_back(turn: int) -> str:
    return f"To go back to one of these, type undo to and its number, as in undo to {turn}."


def latest_found(count: int) -> str:
    return f"These are the latest {count}. Type history all and the words to hear every one."


def which_turn(latest: int) -> str:
    return f"Go back to which turn? Type a number from 0 to {latest}, or words to search for. Enter alone stays here."
