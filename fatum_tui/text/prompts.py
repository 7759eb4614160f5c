"""The line mode's greetings and prompts, the creation questions, and the replies to a line that is no answer."""

from collections.abc import Sequence

from fatum_tui.engine.view import FormQuestion
from fatum_tui.text import messages
from fatum_tui.text.grammar import listed
from fatum_tui.text.messages import sentence


def welcome() -> str:
    return "Welcome to Fatum TUI."


def screen_reader_prompt() -> str:
    return "Do you use a screen reader? Type yes or no: "


def goodbye() -> str:
    return "Goodbye."


def playtest_over() -> str:
    return "The play-test is over."


def resuming(title: str) -> str:
    return sentence(f"Resuming {title}")


def choice_prompt() -> str:
    return "Choice: "


def more_prompt() -> str:
    return "Enter for more: "


def type_yes_or_no() -> str:
    return "Type yes or no."


def nothing_changed() -> str:
    return "Nothing has changed."


def type_a_number(count: int) -> str:
    if count == 1:
        return "Type 1, or help."
    if count == 2:
        return "Type 1 or 2, or help."
    return f"Type a number from 1 to {count}, or help."


# Creating a character.


def type_your_name(default: str) -> str:
    return sentence(f"Type your name, or press Enter for {default}")


def no_earlier_question() -> str:
    return "This is the first question: type your name, or press Enter."


def name_too_long(longest: int) -> str:
    return f"Type a name of {longest} characters at most."


def your_name(name: str, can_change: bool) -> str:
    said = sentence(f"Your name is {name}")
    return f"{said} Type back to change it." if can_change else said


def you_chose(names: Sequence[str]) -> str:
    return sentence(f"You chose {listed(names)}") if names else "You chose none."


def how_to_answer(question: FormQuestion) -> str:
    """Say how to choose several answers or none. Empty if exactly one is wanted."""
    if question.most > 1 and question.fewest == 0:
        return "Type the numbers on one line, or 0 for none."
    if question.most > 1:
        return "Type the numbers on one line."
    return "Type 0 for none." if question.fewest == 0 else ""


def wrong_answer(question: FormQuestion) -> str:
    count = len(question.answers)
    if question.most != 1:
        instruction = f"{messages.asks(question)} of the numbers from 1 to {count}"
    elif count == 1:
        instruction = "Type 1"
    elif count == 2:
        instruction = "Type 1 or 2"
    else:
        instruction = f"Type a number from 1 to {count}"
    if question.fewest == 0:
        return f"{instruction}, or 0 for none, or back for the question before."
    return f"{instruction}, or back for the question before."


def quit_all_the_same(warning: str) -> str:
    """`warning` is whole sentences."""
    return f"{warning} Quit all the same?"


def library_all_the_same(warning: str) -> str:
    """`warning` is whole sentences."""
    return f"{warning} Go to the library all the same?"
