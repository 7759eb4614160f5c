"""Default labels and names, for where the model says that the author gave none."""

from fatum_tui.model.adventure import Adventure, Enemy
from fatum_tui.model.paths import Action, Outcome
from fatum_tui.model.terms import Text


class DefaultText(str):
    """English that the product supplied in place of the author's own words.

    It equals the plain string. `text.default_labels` tells it apart with `isinstance`, and words it anew from
    `template` and `arguments`. A save stores only the string.
    """

    template: str
    arguments: tuple[str | int, ...]


def _default(template: str, *arguments: str | int) -> DefaultText:
    text = DefaultText(template.format(*arguments))
    text.template, text.arguments = template, arguments
    return text


CLASS_QUESTION = _default("Class")
STRANGER = _default("Stranger")
_ENEMY = _default("Enemy")
_VERDICTS = {"success": _default("Success"), "failure": _default("Failure")}
_ACTIONS = {"buy": "Buy {}", "sell": "Sell {}", "use": "Use {}", "drop": "Drop {}"}


def could_be_default(text: str) -> bool:
    """Rule out at a glance most text that is no default label of an action, an outcome, an enemy or a maximum."""
    openings = (*_VERDICTS.values(), _ENEMY, *(template.format("") for template in _ACTIONS.values()))
    return text.startswith(openings) or text.endswith(maximum_name(""))


def default_label(adventure: Adventure, action: Action) -> DefaultText:
    """Word the label of a trade, a use or a drop: "Buy Loaf"."""
    assert action.subject is not None
    return _default(_ACTIONS[action.kind], adventure.numbers[action.subject].name)


def action_label(adventure: Adventure, action: Action) -> Text:
    """Give the author's label for an action, or else the default."""
    return action.label or (default_label(adventure, action),)


def outcome_name(outcome: Outcome) -> str:
    """Give the author's name for an outcome, or else "Success" or "Failure"."""
    return outcome.name or _VERDICTS[outcome.id]


def default_character_name(adventure: Adventure) -> str:
    """Give the name of a character whom the player does not name."""
    return adventure.default_name or STRANGER


def enemy_kind(given_name: str) -> str:
    """Give an enemy's name without its number."""
    return given_name or _ENEMY


def enemy_name(enemy: Enemy) -> str:
    """Give an enemy's name, numbered if another in its fight shares it: "Rat 2"."""
    if enemy.ordinal is None:
        return enemy_kind(enemy.given_name)
    if enemy.given_name:
        return f"{enemy.given_name} {enemy.ordinal}"
    return _default("Enemy {}", enemy.ordinal)


def maximum_name(resource_name: str) -> DefaultText:
    """Name a resource's maximum: "Breath maximum"."""
    return _default("{} maximum", resource_name)
