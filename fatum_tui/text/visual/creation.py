"""The labels and refusals of the form on which a character is created."""

from fatum_tui.engine.view import FormQuestion
from fatum_tui.text.joining import with_colon
from fatum_tui.text.translation import _


def name_label() -> str:
    return _("Name")


def create() -> str:
    return _("Create the character")


def next_question() -> str:
    return _("Next")


def choose() -> str:
    return _("Choose")


def about_ability(name: str, description: str) -> str:
    return with_colon(name, description)


def too_many_answers(most: int) -> str:
    return _("No more than {most}: take one off first.", most=most)


def too_few_answers(question: FormQuestion) -> str:
    """Ask for the answers that a question still needs. It needs at least one."""
    name, fewest, most = question.name, question.fewest, question.most
    if most == 1:
        return _("{name}: choose one first.", name=name)
    if most == fewest:
        return _("{name}: choose {most} first.", name=name, most=most)
    if most == fewest + 1:
        return _("{name}: choose {fewest} or {most} first.", name=name, fewest=fewest, most=most)
    return _("{name}: choose {fewest} to {most} first.", name=name, fewest=fewest, most=most)
