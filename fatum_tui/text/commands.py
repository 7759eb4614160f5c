"""The words that are typed in the line mode, and the help on them."""

from typing import NamedTuple

from fatum_tui.text.translation import _, typed, typed_argument

_LONGEST_SHORT_FORM = 2


class CommandWords(NamedTuple):
    """The words that call a command. `job` follows the name in the help; without one it is not listed."""

    name: str
    short: str = ""
    job: str = ""
    aliases: tuple[str, ...] = ()

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.name, self.short, *self.aliases)))

    @classmethod
    def of(cls, words: tuple[str, ...], job: str = "") -> "CommandWords":
        """Name a command by the first of its words. The first other one of a letter or two is its short form."""
        name, *others = words
        short = next((word for word in others if len(word) <= _LONGEST_SHORT_FORM), "") if job else ""
        return cls(name, short, job, tuple(word for word in others if word != short))


def look() -> CommandWords:
    return CommandWords.of(typed("look, l"), _("the scene again"))


def actions() -> CommandWords:
    return CommandWords.of(typed("actions, a"), _("the choices again"))


def last() -> CommandWords:
    return CommandWords.of(typed("last, r, result"), _("the last result, with all its dice"))


def status() -> CommandWords:
    return CommandWords.of(typed("status, s"), _("your numbers and statuses"))


def items() -> CommandWords:
    return CommandWords.of(typed("items, i, inventory"), _("what you carry"))


def sheet() -> CommandWords:
    return CommandWords.of(typed("sheet, c, character"), _("your whole character, described"))


def describe() -> CommandWords:
    return CommandWords.of(typed("describe, d, x"), _("one thing, by its name or its action's number"))


def enemies() -> CommandWords:
    return CommandWords.of(typed("enemies, e"), _("how the fight stands"))


def history() -> CommandWords:
    return CommandWords.of(
        typed("history, h"), _("the last 5 turns. Add a number for more, full for text, or words to find")
    )


def endings() -> CommandWords:
    return CommandWords.of(typed("endings, record"), _("those that you have found"))


def target() -> CommandWords:
    return CommandWords.of(typed("target, t"), _("aim at another enemy. Typing 1 2 plays action 1 against enemy 2"))


def bookmark() -> CommandWords:
    return CommandWords.of(typed("bookmark, b"), _("mark this moment"))


def return_to_bookmark() -> CommandWords:
    return CommandWords.of(typed("return"), _("go back to the bookmark"))


def restart() -> CommandWords:
    return CommandWords.of(typed("restart, start"), _("start over"))


def library() -> CommandWords:
    return CommandWords.of(typed("library"), _("choose another adventure"))


def list_adventures() -> CommandWords:
    return CommandWords.of(typed("actions, a, look, l"), _("the list again"))


def back_to_library() -> CommandWords:
    """Give the command that leaves a folder or the saves for the list of adventures."""
    return CommandWords.of(typed("library"))


def describe_adventure() -> CommandWords:
    return CommandWords.of(typed("describe, d, x"), _("one adventure, by its number"))


def folder() -> CommandWords:
    return CommandWords.of(typed("folder"), _("where to put more adventures"))


def settings() -> CommandWords:
    return CommandWords.of(
        typed("settings, o, options"), _("verbosity, paging, odds, spacing, braille, sounds and the full screen")
    )


def help() -> CommandWords:
    return CommandWords.of(typed("help, ?, menu, m"), _("this list"))


def quit() -> CommandWords:
    return CommandWords.of(typed("quit, q, exit"), _("leave"))


def full_screen() -> CommandWords:
    return CommandWords.of(typed("fullscreen"))


# Words within answers and commands.


def yes_words() -> tuple[str, ...]:
    return typed("yes, y")


def no_words() -> tuple[str, ...]:
    return typed("no, n")


def none_words() -> tuple[str, ...]:
    return typed("none")


def back_words() -> tuple[str, ...]:
    return typed("back")


def and_words() -> tuple[str, ...]:
    """Give the word that may stand between numbers, as in "1 and 3"."""
    return typed_argument("and")


def article_words() -> tuple[str, ...]:
    """Give the word that is skipped before a name, as in "describe the rope"."""
    return typed_argument("the")


def at_words() -> tuple[str, ...]:
    """Give the word that is skipped after look, as in "look at rope"."""
    return typed_argument("at")


def all_turns_words() -> tuple[str, ...]:
    return typed_argument("all")


def full_screen_phrases() -> tuple[str, ...]:
    """Give the other spelling of the fullscreen command, whose first word is also a verbosity."""
    return typed("full screen")


# Help.


def help_heading() -> str:
    return _("Type an action's number, or words from it, and press Enter. Enter alone repeats the choices. Commands:")


def help_line(name: str, short: str, job: str) -> str:
    return (
        _("{name}, or {short}: {job}.", name=name, short=short, job=job)
        if short
        else _("{name}: {job}.", name=name, job=job)
    )


def hint(name: str) -> str:
    """Give one of the hints that each player hears once. Its name is stored in the settings."""
    return {
        "choices": _("Type a number and press Enter. Enter alone repeats the choices, and help lists the commands."),
        "scene": (
            _(
                "Type look for the text again, status or sheet for your character, and quit to stop:"
                " every turn is saved."
            )
        ),
        "fight": _("Type enemies to hear how the fight stands, or last for the last round with its dice."),
        "playtest": _("Type tools for the author's commands."),
    }[name]


def how_to_return() -> str:
    return _("Type return to come back here.")


def bookmark_usage() -> str:
    return _("Type bookmark alone to mark this moment, or return to go back to it.")


def return_needs_bookmark() -> str:
    return _("There is no bookmark: type bookmark to make one.")


def history_usage() -> str:
    return _("After history, type a number of turns or all, and full to hear their text. Other words are searched for.")


def describe_usage() -> str:
    return _("Type describe and then a name, or the number of an action.")


def describe_number_usage(count: int) -> str:
    if count == 1:
        return _("Type describe and then 1.")
    if count == 2:
        return _("Type describe and then 1 or 2.")
    return _("Type describe and then a number from 1 to {count}.", count=count)
