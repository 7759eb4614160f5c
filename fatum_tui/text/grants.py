"""Words what a class or trait gives, for the creation form."""

from collections.abc import Sequence
from dataclasses import replace

from fatum_tui.engine.view import Grant
from fatum_tui.text.joining import comma_list
from fatum_tui.text.messages import amount, sentence, value_in_words
from fatum_tui.text.notation import SIGNS, WORDS
from fatum_tui.text.translation import _


def worth_telling(grants: Sequence[Grant]) -> list[Grant]:
    """Leave out a resource that only moves along with its maximum."""
    return [each for each in grants if each.kind != "resource" or replace(each, kind="maximum") not in grants]


def written(grant: Grant) -> str:
    """Write a grant for the eye: "+2 Craft", "Rapport 4" or "Sure grip (ability)"."""
    if grant.kind in ("status", "ability", "trait") or grant.amount is None or _is_one_item(grant):
        return _without_figure(grant)
    if grant.verb == "set":
        return f"{_name(grant)} {SIGNS.number(grant.amount)}"
    return f"{SIGNS.change(grant.amount if grant.verb == 'gain' else -grant.amount)} {_name(grant)}"


def spoken(grants: Sequence[Grant]) -> str:
    """Say all that an answer gives: "Gives 2 more Craft, Rope, Sure grip (ability)." Empty if nothing."""
    said = comma_list(map(_spoken, worth_telling(grants)))
    return sentence(_("Gives {things}", things=said)) if said else ""


def _spoken(grant: Grant) -> str:
    # Translators: an item of the list after "Gives". {name} is the author's word, of any gender.
    if grant.kind in ("status", "ability", "trait") or grant.amount is None or _is_one_item(grant):
        return _without_figure(grant)
    if grant.verb == "set":
        return WORDS.beside(_name(grant), grant.amount)
    if grant.verb == "lose":
        return _("{amount} less {name}", amount=grant.amount, name=_name(grant))
    return (
        amount(grant.amount, _name(grant))
        if grant.kind == "item"
        else _("{amount} more {name}", amount=grant.amount, name=_name(grant))
    )


def _is_one_item(grant: Grant) -> bool:
    return grant.kind == "item" and grant.verb == "gain" and grant.amount == 1


def _name(grant: Grant) -> str:
    name = grant.counted_name or grant.name
    return _("maximum {name}", name=name) if grant.kind == "maximum" else name


def _without_figure(grant: Grant) -> str:
    # Translators: an item of the list of what a class gives. {name} is the author's word, of any gender.
    name = _name(grant)
    if grant.shown_as:
        return value_in_words(name, grant.shown_as)
    if grant.amount is None:
        return {
            "gain": _("more {name}", name=name),
            "lose": _("less {name}", name=name),
            "set": _("a different {name}", name=name),
        }[grant.verb]
    if grant.verb == "lose" or grant.amount <= 0:
        return _("no {name}", name=name)
    return {
        "ability": _("{name} (ability)", name=name),
        "trait": _("{name} (trait)", name=name),
        "status": _("{name} (status)", name=name),
    }.get(grant.kind, name)
