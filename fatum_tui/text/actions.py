"""What is said about the list of actions: its target, its warnings, and how it has changed."""

from collections.abc import Iterable, Sequence

from fatum_tui.engine.view import Opponent
from fatum_tui.text.grammar import listed
from fatum_tui.text.messages import sentence

#: The numbers that some neighbouring actions had, and those that they have now.
Renumbering = tuple[Sequence[int], Sequence[int]]


def change_target() -> str:
    return "Change target"


def about_change_target() -> str:
    return "Change target: aim at another enemy. It takes no turn."


def target(enemy: str) -> str:
    return sentence(f"Target: {enemy}")


def which_target() -> str:
    return "Which target?"


def no_choice_of_target() -> str:
    return "There is no choice of target here."


def possible_targets(enemies: Iterable[Opponent]) -> str:
    targets = listed([f"{enemy.position} for {enemy.name}" for enemy in enemies], "or")
    return f"The target can be {targets}."


def against(label: str, enemy: str) -> str:
    return f"{label}, against {enemy}"


def overload_warning(numbers: Iterable[int]) -> str:
    choices = listed([str(number) for number in numbers], "or")
    return f"Choosing {choices} will overload you."


def numbered(number: int, action: str) -> str:
    return f"{number}. {action}"


def number_gone(number: int) -> str:
    return f"Number {number} is not on offer now."


def which_action() -> str:
    return "Which one?"


def chosen_by_words(label: str) -> str:
    return sentence(f"You choose: {label}")


def unchanged() -> str:
    return "Same actions."


def gone(labels: Iterable[str]) -> str:
    actions = "; ".join(label.removesuffix(".") for label in labels)
    return sentence(f"Gone: {actions}")


def new(line: str) -> str:
    return sentence(f"New: {line}")


def changed(line: str) -> str:
    return sentence(f"Changed: {line}")


def rest_unchanged() -> str:
    return "The rest are the same."


def numbers_shifted() -> str:
    return "Numbers have shifted."


def numbers_shifted_by(renumberings: Iterable[Renumbering]) -> str:
    """Give a sentence such as "Numbers have shifted: 3 to 8 are now 2 to 7."."""
    shifts = ", and ".join(_renumbered(before, after) for before, after in renumberings)
    return f"Numbers have shifted: {shifts}."


def _renumbered(before: Sequence[int], after: Sequence[int]) -> str:
    if len(before) == 1:
        return f"{before[0]} is now {after[0]}"
    if len(before) == 2:
        return f"{before[0]} and {before[1]} are now {after[0]} and {after[1]}"
    return f"{before[0]} to {before[-1]} are now {after[0]} to {after[-1]}"
