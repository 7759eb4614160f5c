"""What the player is told about undo, redo, the history's search and runs with no going back."""

from fatum_tui.text.commands import CommandWords
from fatum_tui.text.messages import sentence
from fatum_tui.text.translation import _, ngettext, typed, typed_argument

# What happened.


def took_back_move(label: str) -> str:
    return sentence(_("Took back: {label}", label=label)) if label else _("Took back one turn.")


def took_back_creation() -> str:
    return _("Took back the making of your character.")


def took_back_turns(count: int, turn: int) -> str:
    if turn:
        return ngettext(
            "Took back {count} turn, to turn {turn}.", "Took back {count} turns, to turn {turn}.", count, turn=turn
        )
    return ngettext("Took back {count} turn, to the opening.", "Took back {count} turns, to the opening.", count)


def brought_back_move(label: str) -> str:
    return sentence(_("Brought back: {label}", label=label)) if label else _("Brought back one turn.")


def brought_back_turns(count: int, turn: int) -> str:
    return ngettext(
        "Brought back {count} turn, to turn {turn}.", "Brought back {count} turns, to turn {turn}.", count, turn=turn
    )


def changed_since_that_turn() -> str:
    return _("The adventure has changed since you played this turn.")


def edit_stopped_undo(turn: int) -> str:
    return _(
        "The adventure has changed, so the turn that you asked for cannot be restored. The nearest is turn {turn}.",
        turn=turn,
    )


def edit_stopped_redo() -> str:
    return _("The adventure has changed, so the later turns cannot be brought back.")


# Refusals. These are the texts of errors, so they start in lower case.


def nothing_to_undo() -> str:
    return _("this is the opening, so there is nothing to take back.")


def nothing_to_redo() -> str:
    return _("there is nothing to bring back.")


def not_an_earlier_turn(present: int) -> str:
    return _("this is turn {present}, and you can go back only to an earlier one.", present=present)


def edit_prevents_undo() -> str:
    return _("the adventure has changed since that turn, so it cannot be restored as it was. The run has not moved.")


def edit_prevents_redo() -> str:
    return _("the adventure has changed, so that move would no longer go as it did. The run has not moved.")


def journal_damaged() -> str:
    return _("the save's earlier turns are damaged. The run has not moved.")


def no_going_back() -> str:
    return _("this run has no going back: no undo, and no bookmark.")


# A run with no going back.


def begin_without_undo() -> str:
    return _("Begin with no going back")


def begun_without_undo() -> str:
    return _("This run has no going back: no undo, and no bookmark.")


def flag_ignored() -> str:
    return _("The run in progress can still go back. For a run with no going back, start over.")


def record_mark() -> str:
    """Mark an ending in the drawn record."""
    return _("(no going back)")


def record_sentence() -> str:
    return _("Reached with no going back.")


# Menus and keys.


def undo_label() -> str:
    return _("Undo")


def redo_label() -> str:
    return _("Redo")


def take_back() -> str:
    return _("Take back the last move")


def bring_back() -> str:
    return _("Bring back what was undone")


def go_back_to() -> str:
    return _("Go back to...")


def press_enter_to_leave_ending() -> str:
    return _("The story has ended. Press Enter if you meant this.")


def confirm_leaving_ending(label: str) -> str:
    return _("The story has ended. Did you mean to choose {label}?", label=label)


# The history on the full screen.


def turn_title(number: int) -> str:
    return _("Turn {number}", number=number) if number else _("The opening")


def go_back_to_here() -> str:
    return _("Go back to here")


def you_are_here() -> str:
    return _("You are here")


def earlier_turns() -> str:
    return _("▴ Show earlier turns")


def confirm_going_back(count: int) -> str:
    return ngettext(
        "Take back the last move? Redo brings it back, until you make a different one.",
        "Take back the last {count} turns? Redo brings them back, until you make a different move.",
        count,
    )


def search_label() -> str:
    return _("Search")


def search_placeholder() -> str:
    return _("press / and type")


def searching_earlier_turns() -> str:
    return _("Searching the earlier turns...")


def turns_found(count: int) -> str:
    if count == 0:
        return _("No turn has those words.")
    return ngettext("{count} turn has those words.", "{count} turns have those words.", count)


# The line mode.


def undo_command() -> CommandWords:
    return CommandWords.of(
        typed("undo, u"), _("take back a turn. Add a number for more, or type undo to and a turn's number")
    )


def redo_command() -> CommandWords:
    return CommandWords.of(typed("redo"), _("bring back what was undone"))


def to_words() -> tuple[str, ...]:
    """Give the word before a turn's number, as in "undo to 12"."""
    return typed_argument("to")


def undo_usage() -> str:
    return _("Type undo alone, or with a number of turns, or type undo to and a turn's number.")


def redo_usage() -> str:
    return _("Type redo alone, or with a number of turns or all.")


def how_to_redo() -> str:
    return _("Type redo if you change your mind.")


def how_to_go_back(turn: int) -> str:
    return _("To go back to one of these, type undo to and its number, as in undo to {turn}.", turn=turn)


def latest_found(count: int) -> str:
    return ngettext(
        "This is the latest. Type history all and the words to hear every one.",
        "These are the latest {count}. Type history all and the words to hear every one.",
        count,
    )


def which_turn(latest: int) -> str:
    return _(
        "Go back to which turn? Type a number from 0 to {latest}, or words to search for. Enter alone stays here.",
        latest=latest,
    )
