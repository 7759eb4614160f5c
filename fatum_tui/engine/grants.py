"""Read what a class or trait gives from its effects, without playing them."""

from collections.abc import Iterator

from fatum_tui.engine.view import Grant
from fatum_tui.model import terms
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.terms import Effects, Formula


def grants_of(adventure: Adventure, effects: Effects) -> tuple[Grant, ...]:
    """List the changes that the effects always make to visible numbers. What a condition guards may be a secret."""
    grants = []
    for change in _unconditional_changes(effects):
        if type(change.target) is not terms.Read:
            continue
        number, amount = adventure.numbers[change.target.slot], _constant(change.amount)
        named = number if number.resource_slot is None else adventure.numbers[number.resource_slot]
        does_nothing = change.verb != "set" and amount is not None and amount <= 0
        if does_nothing or not number.visible:
            continue
        if number.kind in ("value", "resource", "maximum", "item", "status", "ability", "trait"):
            # The player knows a value that is shown as words only by them.
            amount = None if number.shown_as else amount
            counted = "" if amount is None else named.counted_name(amount)
            grants.append(
                Grant(
                    name=named.name,
                    kind=number.kind,
                    verb=change.verb,
                    amount=amount,
                    description=named.description,
                    counted_name=counted,
                )
            )
    return tuple(grants)


def _unconditional_changes(effects: Effects) -> Iterator[terms.NumberChange]:
    for effect in effects:
        if type(effect) is terms.NumberChange:
            yield effect
        elif type(effect) is terms.Do:
            yield from _unconditional_changes(effect.effects)


def _constant(formula: Formula) -> int | None:
    while type(formula) is terms.Named and formula.slot is None:
        formula = formula.formula
    return formula if isinstance(formula, int) else None
