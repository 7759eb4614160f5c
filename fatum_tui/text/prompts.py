"""The line mode's greetings and prompts, the creation questions, and the replies to a line that is no answer."""

from collections.abc import Sequence

from fatum_tui.engine.view import FormQuestion
from fatum_tui.text import messages
from fatum_tui.text.joining import and_list, sentences
from fatum_tui.text.messages import sentence
from fatum_tui.text.translation import _, ngettext


def welcome() -> str:
    return _("Welcome to Fatum TUI.")


def screen_reader_prompt() -> str:
    return _("Do you use a screen reader? Type yes or no: ")


def goodbye() -> str:
    return _("Goodbye.")


def playtest_over() -> str:
    return _("The play-test is over.")


def resuming(title: str) -> str:
    return sentence(_("Resuming {title}", title=title))


def choice_prompt() -> str:
    # Translators: heard at every turn. Keep the space at the end.
    return _("Choice: ")


def more_prompt() -> str:
    return _("Enter for more: ")


def type_yes_or_no() -> str:
    return _("Type yes or no.")


def nothing_changed() -> str:
    return _("Nothing has changed.")


def type_a_number(count: int) -> str:
    if count == 1:
        return _("Type 1, or help.")
    if count == 2:
        return _("Type 1 or 2, or help.")
    return _("Type a number from 1 to {count}, or help.", count=count)


# Creating a character.


def type_your_name(default: str) -> str:
    return sentence(_("Type your name, or press Enter for {default}", default=default))


def no_earlier_question() -> str:
    return _("This is the first question: type your name, or press Enter.")


def name_too_long(longest: int) -> str:
    return ngettext("Type a name of {count} character at most.", "Type a name of {count} characters at most.", longest)


def your_name(name: str, can_change: bool) -> str:
    said = sentence(_("Your name is {name}", name=name))
    return sentences([said, _("Type back to change it.")]) if can_change else said


def you_chose(names: Sequence[str]) -> str:
    return sentence(_("You chose {names}", names=and_list(names))) if names else _("You chose none.")


def how_to_answer(question: FormQuestion) -> str:
    """Say how to choose several answers or none. Empty if exactly one is wanted."""
    if question.most > 1 and question.fewest == 0:
        return _("Type the numbers on one line, or 0 for none.")
    if question.most > 1:
        return _("Type the numbers on one line.")
    return _("Type 0 for none.") if question.fewest == 0 else ""


def wrong_answer(question: FormQuestion) -> str:
    count = len(question.answers)
    if question.most != 1:
        # Translators: {choose} is a whole clause, as in "Choose up to 2".
        instruction = _("{choose} of the numbers from 1 to {count}", choose=messages.asks(question), count=count)
    elif count == 1:
        instruction = _("Type 1")
    elif count == 2:
        instruction = _("Type 1 or 2")
    else:
        instruction = _("Type a number from 1 to {count}", count=count)
    # Translators: {instruction} is a whole clause, as in "Type 1 or 2". "back" is a word to type.
    if question.fewest == 0:
        return _("{instruction}, or 0 for none, or back for the question before.", instruction=instruction)
    return _("{instruction}, or back for the question before.", instruction=instruction)


def quit_all_the_same(warning: str) -> str:
    """`warning` is whole sentences."""
    return sentences([warning, _("Quit all the same?")])


def library_all_the_same(warning: str) -> str:
    """`warning` is whole sentences."""
    return sentences([warning, _("Go to the library all the same?")])
