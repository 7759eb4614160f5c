"""Translates the labels that the engine supplies where the author gave none, such as "Buy Loaf" and "Success".

The engine's view and the saves keep them in English, so that neither changes with the language.
"""

from dataclasses import fields, replace
from functools import cached_property
from typing import Any, TypeVar

from fatum_tui.engine.results import Paragraph
from fatum_tui.model.adventure import Adventure, Enemy
from fatum_tui.model.paths import Outcome
from fatum_tui.model.walk import descendants, every_action
from fatum_tui.text import labels
from fatum_tui.text.labels import DefaultText
from fatum_tui.text.translation import ENGLISH, _, current_language, pgettext

_Shown = TypeVar("_Shown")

# The fields in which a save may hold a default label, as a plain string.
_STORED_FIELDS = {
    "Result": ("action",),
    "Roll": ("verdict",),
    "Amount": ("name",),
    "Wound": ("enemy",),
    "Blow": ("enemy",),
    "EnemyMark": ("enemy",),
    "RoundSummary": ("harmed", "downed"),
}


def translated(label: DefaultText) -> str:
    """Word a default label in the language in use."""
    if not label.arguments:
        return _fixed_labels()[label.template]
    # Translators: {name} is the author's name for an item, an ability or a resource, which you cannot inflect.
    templates = {
        "Buy {}": _("Buy {name}"),
        "Sell {}": _("Sell {name}"),
        "Use {}": _("Use {name}"),
        "Drop {}": _("Drop {name}"),
        "{} maximum": _("{name} maximum"),
        "Enemy {}": _("Enemy {number}"),
    }
    return templates[label.template].format(name=label.arguments[0], number=label.arguments[0])


def _fixed_labels() -> dict[str, str]:
    return {
        "Class": pgettext("kind of character", "Class"),
        "Stranger": pgettext("name of a character whom nobody has named, of any gender", "Stranger"),
        "Enemy": pgettext("name of an enemy whom the author has not named", "Enemy"),
        "Success": pgettext("verdict of a roll", "Success"),
        "Failure": pgettext("verdict of a roll", "Failure"),
    }


class DefaultLabels:
    """Translates the default labels of one adventure. Without it, only those that are still `DefaultText`."""

    def __init__(self, adventure: Adventure | None) -> None:
        self._adventure = adventure

    def within(self, shown: _Shown) -> _Shown:
        """Copy a view, a turn or a tuple of them, with its default labels translated."""
        copy: _Shown = shown if current_language() == ENGLISH else self._copy(shown, stored=False)
        return copy

    def label(self, text: str) -> str:
        """Translate a label from a save, if it can only be a default one."""
        if current_language() == ENGLISH:
            return text
        if isinstance(text, DefaultText):
            return translated(text)
        default = self._defaults.get(text) if text and labels.could_be_default(text) else None
        return text if default is None else translated(default)

    def character(self, name: str) -> str:
        """Translate a character's name from a save, if neither the author nor the player can have chosen it."""
        adventure = self._adventure
        if adventure is None or adventure.creation is not None or adventure.default_name or name != labels.STRANGER:
            return name
        return translated(labels.STRANGER)

    def _copy(self, part: Any, stored: bool) -> Any:
        if isinstance(part, str):
            return self.label(part) if stored or isinstance(part, DefaultText) else part
        if type(part) is tuple:
            items = tuple(self._copy(each, stored) for each in part)
            return part if all(new is old for new, old in zip(items, part, strict=True)) else items
        if isinstance(part, Paragraph) or not hasattr(part, "__dataclass_fields__"):
            return part
        kind, changes = type(part).__name__, {}
        for field in fields(part):
            old = getattr(part, field.name)
            if (kind, field.name) in (("Sheet", "name"), ("FoundEnding", "character")):
                new = translated(old) if isinstance(old, DefaultText) else self.character(old)
            else:
                new = self._copy(old, field.name in _STORED_FIELDS.get(kind, ()))
            if new is not old:
                changes[field.name] = new
        return replace(part, **changes) if changes else part

    @cached_property
    def _defaults(self) -> dict[str, DefaultText]:
        """The default labels that the adventure can show, less any that its author has written too."""
        adventure = self._adventure
        if adventure is None:
            return {}
        names: list[object] = [number.name for number in adventure.numbers]
        names += [labels.maximum_name(number.name) for number in adventure.numbers if number.kind == "resource"]
        for action in every_action(adventure):
            names += labels.action_label(adventure, action)
        for node in descendants((*adventure.scenes.values(), *adventure.scene_uses, *adventure.fight_uses)):
            if type(node) is Outcome:
                names.append(labels.outcome_name(node))
            elif type(node) is Enemy:
                names.append(labels.enemy_name(node))
        authors = {name for name in names if type(name) is str}
        return {name: name for name in names if isinstance(name, DefaultText) and name not in authors}
