"""The words that players bring from other text games, and the replies that point to their equals here."""

from fatum_tui.text.commands import CommandWords
from fatum_tui.text.translation import _, typed


def again() -> CommandWords:
    return CommandWords.of(typed("again, g"), _("play your last action once more"))


def repeat() -> CommandWords:
    return CommandWords.of(typed("repeat"), _("what was just said, word for word"))


def score() -> CommandWords:
    return CommandWords.of(typed("score, progress"), _("your numbers, turns, scenes and endings"))


def transcript() -> CommandWords:
    return CommandWords.of(typed("transcript, script"), _("write this run to a file"))


def save() -> CommandWords:
    return CommandWords.of(typed("save"))


def restore() -> CommandWords:
    return CommandWords.of(typed("restore, load"))


def verbose() -> CommandWords:
    return CommandWords.of(typed("verbose"))


def superbrief() -> CommandWords:
    return CommandWords.of(typed("superbrief, terse"))


def examine() -> CommandWords:
    return CommandWords.of(typed("examine"))


def exits() -> CommandWords:
    return CommandWords.of(typed("exits, choices"))


def stats() -> CommandWords:
    return CommandWords.of(typed("stats, health, diagnose"))


def inv() -> CommandWords:
    return CommandWords.of(typed("inv"))


def about() -> CommandWords:
    return CommandWords.of(typed("about, credits, version"))


def commands() -> CommandWords:
    return CommandWords.of(typed("commands"))


def oops() -> CommandWords:
    return CommandWords.of(typed("oops"))


def nothing_to_play_again() -> str:
    return _("There is no action to play again. Type repeat to hear the last words again.")


def not_on_offer_again() -> str:
    return _("Your last action is not on offer now. Type repeat to hear the last words again.")


def how_saving_works() -> str:
    return _("Every turn is saved as you play.")


def how_to_bookmark() -> str:
    return _("Type bookmark to mark this moment, or saves for slots.")


def how_to_restore() -> str:
    return _("Type return for your bookmark, undo to take back a turn, or saves for another run.")


def how_to_open_saves() -> str:
    return _("Type saves for your slots and earlier runs.")


def how_to_resume() -> str:
    return _(
        "Every turn is saved. Type an adventure's number to go on, or saves and its number for runs and transcripts."
    )


def how_to_undo() -> str:
    return _("Type undo to take back a turn.")


def choose_an_adventure_first() -> str:
    return _("Choose an adventure first, by its number.")
