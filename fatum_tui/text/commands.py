"""The words that are typed in the line mode, and the help on them."""

from typing import NamedTuple

_LONGEST_SHORT_FORM = 2


class CommandWords(NamedTuple):
    """The words that call a command. `job` follows the name in the help; without one it is not listed."""

    name: str
    short: str = ""
    job: str = ""
    aliases: tuple[str, ...] = ()

    @classmethod
    def of(cls, words: tuple[str, ...], job: str = "") -> "CommandWords":
        """Name a command by the first of its words. The first other one of a letter or two is its short form."""
        name, *others = words
        short = next((word for word in others if len(word) <= _LONGEST_SHORT_FORM), "") if job else ""
        return cls(name, short, job, tuple(word for word in others if word != short))


def look() -> CommandWords:
    return CommandWords("look", "l", "the scene again")


def actions() -> CommandWords:
    return CommandWords("actions", "a", "the choices again")


def last() -> CommandWords:
    return CommandWords("last", "r", "the last result, with all its dice", ("result",))


def status() -> CommandWords:
    return CommandWords("status", "s", "your numbers and statuses")


def items() -> CommandWords:
    return CommandWords("items", "i", "what you carry", ("inventory",))


def sheet() -> CommandWords:
    return CommandWords("sheet", "c", "your whole character, described", ("character",))


def describe() -> CommandWords:
    return CommandWords("describe", "d", "one thing, by its name or its action's number", ("x",))


def enemies() -> CommandWords:
    return CommandWords("enemies", "e", "how the fight stands")


def history() -> CommandWords:
    return CommandWords("history", "h", "the last 5 turns. Add a number for more, full for text, or words to find")


def endings() -> CommandWords:
    return CommandWords("endings", "", "those that you have found", ("record",))


def target() -> CommandWords:
    return CommandWords("target", "t", "aim at another enemy. Typing 1 2 plays action 1 against enemy 2")


def bookmark() -> CommandWords:
    return CommandWords("bookmark", "b", "mark this moment")


def return_to_bookmark() -> CommandWords:
    return CommandWords("return", "", "go back to the bookmark")


def restart() -> CommandWords:
    return CommandWords("restart", "", "start over", ("start",))


def library() -> CommandWords:
    return CommandWords("library", "", "choose another adventure")


def list_adventures() -> CommandWords:
    return CommandWords("actions", "a", "the list again", ("look", "l"))


def back_to_library() -> CommandWords:
    """Give the command that leaves a folder or the saves for the list of adventures."""
    return CommandWords("library")


def describe_adventure() -> CommandWords:
    return CommandWords("describe", "d", "one adventure, by its number", ("x",))


def folder() -> CommandWords:
    return CommandWords("folder", "", "where to put more adventures")


def settings() -> CommandWords:
    return CommandWords("settings", "o", "verbosity, paging, odds and the full-screen player", ("options",))


def help() -> CommandWords:
    return CommandWords("help", "?", "this list", ("menu", "m"))


def quit() -> CommandWords:
    return CommandWords("quit", "q", "leave", ("exit",))


def full_screen() -> CommandWords:
    return CommandWords("fullscreen")


# Words within answers and commands.


def yes_words() -> tuple[str, ...]:
    return ("yes", "y")


def no_words() -> tuple[str, ...]:
    return ("no", "n")


def none_word() -> str:
    return "none"


def back_word() -> str:
    return "back"


def and_word() -> str:
    """Give the word that may stand between numbers, as in "1 and 3"."""
    return "and"


def article_word() -> str:
    """Give the word that is skipped before a name, as in "describe the rope"."""
    return "the"


def at_word() -> str:
    """Give the word that is skipped after look, as in "look at rope"."""
    return "at"


def all_turns_word() -> str:
    return "all"


def full_screen_phrase() -> str:
    """Give the other spelling of the fullscreen command, whose first word is also a verbosity."""
    return "full screen"


# Help.


def help_heading() -> str:
    return "Type an action's number, or words from it, and press Enter. Enter alone repeats the choices. Commands:"


def help_line(name: str, short: str, job: str) -> str:
    return f"{name}, or {short}: {job}." if short else f"{name}: {job}."


def hint(name: str) -> str:
    """Give one of the hints that each player hears once. Its name is stored in the settings."""
    return {
        "choices": "Type a number and press Enter. Enter alone repeats the choices, and help lists the commands.",
        "scene": (
            "Type look for the text again, status or sheet for your character, and quit to stop: every turn is saved."
        ),
        "fight": "Type enemies to hear how the fight stands, or last for the last round with its dice.",
        "playtest": "Type tools for the author's commands.",
    }[name]


def how_to_return() -> str:
    return "Type return to come back here."


def bookmark_usage() -> str:
    return "Type bookmark alone to mark this moment, or return to go back to it."


def return_needs_bookmark() -> str:
    return "There is no bookmark: type bookmark to make one."


def history_usage() -> str:
    return "After history, type a number of turns or all, and full to hear their text. Other words are searched for."


def describe_usage() -> str:
    return "Type describe and then a name, or the number of an action."


def describe_number_usage(count: int) -> str:
    if count == 1:
        return "Type describe and then 1."
    if count == 2:
        return "Type describe and then 1 or 2."
    return f"Type describe and then a number from 1 to {count}."
