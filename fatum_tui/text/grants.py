"""Words what a class or trait gives, for the creation form of both front ends."""

from collections.abc import Sequence
from dataclasses import replace

from fatum_tui.engine.view import Grant
from fatum_tui.text.messages import sentence
from fatum_tui.text.notation import SIGNS, WORDS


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
    said = ", ".join(map(_spoken, worth_telling(grants)))
    return sentence(f"Gives {said}") if said else ""


def _spoken(grant: Grant) -> str:
    if grant.kind in ("status", "ability", "trait") or grant.amount is None or _is_one_item(grant):
        return _without_figure(grant)
    if grant.verb == "set":
        return WORDS.beside(_name(grant), grant.amount)
    if grant.verb == "lose":
        return f"{grant.amount} less {_name(grant)}"
    return f"{grant.amount} {_name(grant)}" if grant.kind == "item" else f"{grant.amount} more {_name(grant)}"


def _is_one_item(grant: Grant) -> bool:
    return grant.kind == "item" and grant.verb == "gain" and grant.amount == 1


def _name(grant: Grant) -> str:
    name = grant.counted_name or grant.name
    return f"maximum {name}" if grant.kind == "maximum" else name


def _without_figure(grant: Grant) -> str:
    name = _name(grant)
    if grant.amount is None:
        return {"gain": f"more {name}", "lose": f"less {name}", "set": f"a different {name}"}[grant.verb]
    if grant.verb == "lose" or grant.amount <= 0:
        return f"no {name}"
    return {"ability": f"{name} (ability)", "trait": f"{name} (trait)", "status": f"{name} (status)"}.get(
        grant.kind, name
    )
