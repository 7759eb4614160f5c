"""What is said about the list of actions: its target, its warnings, and how it has changed."""

from collections.abc import Iterable, Sequence

from fatum_tui.engine.view import Opponent
from fatum_tui.text.joining import joined_by, or_list, semicolon_list
from fatum_tui.text.messages import sentence, without_full_stop
from fatum_tui.text.translation import _

#: The numbers that some neighbouring actions had, and those that they have now.
Renumbering = tuple[Sequence[int], Sequence[int]]


def change_target() -> str:
    return _("Change target")


def about_change_target() -> str:
    return _("Change target: aim at another enemy. It takes no turn.")


def target(enemy: str) -> str:
    return sentence(_("Target: {enemy}", enemy=enemy))


def which_target() -> str:
    return _("Which target?")


def no_choice_of_target() -> str:
    return _("There is no choice of target here.")


def possible_targets(enemies: Iterable[Opponent]) -> str:
    # Translators: the number to type for an enemy, as in "The target can be 1 for Rat or 2 for Dog."
    targets = or_list(_("{number} for {enemy}", number=enemy.position, enemy=enemy.name) for enemy in enemies)
    return _("The target can be {targets}.", targets=targets)


def against(label: str, enemy: str) -> str:
    # Translators: an action's label, and the enemy that it is aimed at.
    return _("{label}, against {enemy}", label=label, enemy=enemy)


def overload_warning(numbers: Iterable[int]) -> str:
    choices = or_list([str(number) for number in numbers])
    return _("Choosing {choices} will overload you.", choices=choices)


def numbered(number: int, action: str) -> str:
    return f"{number}. {action}"


def number_gone(number: int) -> str:
    return _("Number {number} is not on offer now.", number=number)


def which_action() -> str:
    return _("Which one?")


def chosen_by_words(label: str) -> str:
    return sentence(_("You choose: {label}", label=label))


def unchanged() -> str:
    return _("Same actions.")


def gone(labels: Iterable[str]) -> str:
    # Translators: these actions are no longer on offer.
    return sentence(_("Gone: {actions}", actions=semicolon_list(map(without_full_stop, labels))))


def new(line: str) -> str:
    # Translators: {line} is a numbered action that has just come on offer.
    return sentence(_("New: {line}", line=line))


def changed(line: str) -> str:
    # Translators: {line} is a numbered action whose cost or odds have changed.
    return sentence(_("Changed: {line}", line=line))


def rest_unchanged() -> str:
    return _("The rest are the same.")


def numbers_shifted() -> str:
    return _("Numbers have shifted.")


def numbers_shifted_by(renumberings: Iterable[Renumbering]) -> str:
    """Give a sentence such as "Numbers have shifted: 3 to 8 are now 2 to 7."."""
    # Translators: what stands between two clauses such as "3 is now 2". Keep the order.
    shifts = joined_by(_("{first}, and {second}"), (_renumbered(before, after) for before, after in renumberings))
    return _("Numbers have shifted: {shifts}.", shifts=shifts)


def _renumbered(before: Sequence[int], after: Sequence[int]) -> str:
    ends = {"first": before[0], "last": before[-1], "new_first": after[0], "new_last": after[-1]}
    # Translators: the numbers of actions in the list.
    if len(before) == 1:
        return _("{first} is now {new_first}", **ends)
    if len(before) == 2:
        return _("{first} and {last} are now {new_first} and {new_last}", **ends)
    return _("{first} to {last} are now {new_first} to {new_last}", **ends)
