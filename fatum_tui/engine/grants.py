"""Read what a class or trait gives from its effects, without playing them."""

from collections.abc import Iterator

from fatum_tui.engine import render_text
from fatum_tui.engine.evaluate import Evaluator
from fatum_tui.engine.state import State
from fatum_tui.engine.view import Grant
from fatum_tui.model import terms
from fatum_tui.model.adventure import Adventure, Number
from fatum_tui.model.terms import Effects


def grants_of(adventure: Adventure, effects: Effects, character: str) -> tuple[Grant, ...]:
    """List the changes that the effects always make to visible numbers. What a condition guards may be a secret."""
    grants = []
    for change in _unconditional_changes(effects):
        if type(change.target) is not terms.Read:
            continue
        number = adventure.numbers[change.target.slot]
        amount = _knowing_only(adventure, {}).value_at_rest(change.amount)
        named = number if number.resource_slot is None else adventure.numbers[number.resource_slot]
        does_nothing = change.verb != "set" and amount is not None and amount <= 0
        if does_nothing or not number.visible:
            continue
        if number.kind in ("value", "resource", "maximum", "item", "status", "ability", "trait"):
            words = ""
            if number.shown_as and change.verb == "set" and amount is not None:
                words = _words_for(adventure, number, amount, character)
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
                    shown_as=words,
                )
            )
    return tuple(grants)


def _unconditional_changes(effects: Effects) -> Iterator[terms.NumberChange]:
    for effect in effects:
        if type(effect) is terms.NumberChange:
            yield effect
        elif type(effect) is terms.Do:
            yield from _unconditional_changes(effect.effects)


def _knowing_only(adventure: Adventure, known: dict[int, int]) -> Evaluator:
    """Make an evaluator that raises `KeyError` on reading any other number, which may be hidden or not yet settled."""
    evaluator = Evaluator(adventure, State(adventure.start, (), False, None))
    evaluator.numbers = known
    return evaluator


def _words_for(adventure: Adventure, number: Number, amount: int, character: str) -> str:
    """Give the words for a value that is set to an amount. Empty if they depend on anything else."""
    evaluator = _knowing_only(adventure, {number.slot: min(max(amount, number.low), number.high)})
    try:
        return render_text.shown_as(number, evaluator, character)
    except KeyError:
        return ""
