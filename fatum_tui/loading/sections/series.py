"""Read `continues`: the earlier books from which a character can be carried."""

from __future__ import annotations

from fatum_tui.loading import keys
from fatum_tui.loading.context import Context
from fatum_tui.loading.sections.ids import check_id
from fatum_tui.loading.sections.numbers import read_scoped_effects
from fatum_tui.loading.yaml.nodes import Mapping, Node, Scalar, items_of
from fatum_tui.model.series import CHOSEN_PREQUEL, Prequel, Take
from fatum_tui.model.terms import BILLION, Read
from fatum_tui.text.grammar import quoted

_MOST_PREQUELS = 100
_LARGEST_TAKE = BILLION // 10
_TAKEN = "an item, a value, a resource, an ability, a trait or an event"


def read_prequels(context: Context, node: Node | None) -> tuple[Prequel, ...]:
    if isinstance(node, Scalar):
        context.error(
            node, f'"continues" has an entry for each earlier book. Write "continues: {{{node.word}: {{}}}}".'
        )
        return ()
    prequels = tuple(_read_prequel(context, *entry) for entry in context.entries(node, '"continues"'))
    if node is not None and prequels:
        if len(prequels) > _MOST_PREQUELS:
            context.error(node, f"a book continues {_MOST_PREQUELS} others at most. List only the latest.")
        context.counter(CHOSEN_PREQUEL, "carry", node.source, len(prequels))
    return prequels


def _read_prequel(context: Context, key: Scalar, node: Node) -> Prequel:
    check_id(context, key)
    fields = context.fields(node, keys.PREQUEL, 'an entry of "continues"')
    endings = tuple(context.word(item, "the id of an ending") or "" for item in items_of(fields.get("endings")))
    takes = [take for entry in context.entries(fields.get("takes"), '"takes"') if (take := _read_take(context, *entry))]
    takes.sort(key=lambda take: _setting_order(context, take))
    return Prequel(key.word, endings, tuple(takes), read_scoped_effects(context, fields.get("effects")))


def _setting_order(context: Context, take: Take) -> int:
    """Put each number after those that it is held under."""
    number = context.numbers[take.target.slot]
    return number.slot if number.max_formula is not None or number.kind == "resource" else 0


def _read_take(context: Context, key: Scalar, node: Node) -> Take | None:
    maximum = context.reads.get(key.word) if key.word.endswith(".max") else None
    slot = (
        maximum.slot
        if maximum
        else context.slot_of(key, _TAKEN, "item", "value", "resource", "ability", "trait", "event")
    )
    if key.word in context.value_formulas:
        context.error(key, f"{quoted(key.word)} is worked out from a formula. Take what it is made from.")
    fields = context.fields(node, keys.TAKE, 'an entry of "takes"') if isinstance(node, Mapping) else {}
    if "max" not in fields:
        if not (isinstance(node, Mapping) and context.has_unknown_keys(node, keys.TAKE)):
            fix = f'Write "{key.word}: {{max: 20}}".'
            context.error(
                key, f'{quoted(key.word)} needs a "max", so that every carried character can be checked. {fix}'
            )
        return None
    low = context.integer(fields.get("min"), 0, -_LARGEST_TAKE, _LARGEST_TAKE)
    high = context.integer(fields["max"], low, low, _LARGEST_TAKE)
    return None if slot is None else Take(key.word, Read(slot), low, high)
