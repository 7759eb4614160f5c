"""The labels and refusals of the form on which a character is created."""

from fatum_tui.engine.view import FormQuestion


def name_label() -> str:
    return "Name"


def create() -> str:
    return "Create the character"


def next_question() -> str:
    return "Next"


def choose() -> str:
    return "Choose"


def about_ability(name: str, description: str) -> str:
    return f"{name}: {description}"


def too_many_answers(most: int) -> str:
    return f"No more than {most}: take one off first."


def too_few_answers(question: FormQuestion) -> str:
    """Ask for the answers that a question still needs. It needs at least one."""
    name, fewest, most = question.name, question.fewest, question.most
    if most == 1:
        return f"{name}: choose one first."
    if most == fewest:
        return f"{name}: choose {most} first."
    if most == fewest + 1:
        return f"{name}: choose {fewest} or {most} first."
    return f"{name}: choose {fewest} to {most} first."
