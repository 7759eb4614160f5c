"""Read the character sheet's order, and the limit on what is carried."""

from __future__ import annotations

from fatum_tui.loading import keys
from fatum_tui.loading.context import Context
from fatum_tui.loading.sections.formulas import count_of
from fatum_tui.loading.sections.numbers import NumberEntry, NumberTable
from fatum_tui.loading.yaml.nodes import Mapping, Node, items_of
from fatum_tui.model.adventure import Inventory, SheetSection
from fatum_tui.model.paths import HERE, Action, Path
from fatum_tui.model.terms import (
    BILLION,
    AnyOf,
    Compare,
    Condition,
    Effect,
    EffectsIf,
    Lowest,
    Named,
    NumberChange,
    Read,
    Sum,
    Times,
)
from fatum_tui.text.grammar import one_of, quoted


def read_sheet(context: Context, node: Node | None, numbers: NumberTable) -> tuple[tuple[SheetSection, int], ...]:
    kind_order = {slot: place for place, kind in enumerate(context.kinds.values(), 1) for slot in kind.items}
    entries: dict[SheetSection, list[NumberEntry]] = {
        "traits": [entry for _, _, options in numbers.groups for entry in options],
        "values": [entry for entry in numbers.values if entry.slot not in numbers.run_values],
        "resources": numbers.resources,
        "statuses": numbers.statuses,
        "abilities": numbers.abilities,
        "items": sorted(numbers.items, key=lambda entry: kind_order.get(entry.slot, 0)),
        "run": [entry for entry in numbers.values if entry.slot in numbers.run_values],
    }
    usual = [(section, entry.slot) for section in keys.SHEET_SECTIONS for entry in entries[section]]
    named = {context.numbers[line[1]].id: [line] for line in usual}
    named |= {name: [("items", slot) for slot in kind.items] for name, kind in context.kinds.items()}
    named |= {section: [line for line in usual if line[0] == section] for section in keys.SHEET_SECTIONS}
    first: dict[str, None] = {}
    for item in items_of(node):
        name = context.word(item, "a section or a name")
        if name in named:
            first[name] = None
        elif name is not None:
            hint = context.suggest(name, named) or f" Name a number that it shows, or {one_of(keys.SHEET_SECTIONS)}."
            context.error(item, f"the sheet has no section or line {quoted(name)}.{hint}", name)
    lines = dict.fromkeys([*(line for name in first for line in named[name]), *usual])
    return tuple(line for line in lines if context.numbers[line[1]].visible)


def read_inventory(
    context: Context, node: Node | None, items: list[NumberEntry]
) -> tuple[Inventory | None, list[Action]]:
    """Read the inventory's limit, and make the actions that drop things."""
    inventory = _read_limit(context, node, items)
    limited = [kind for kind in context.kinds.values() if kind.limit is not None]
    over_kind: dict[int, Condition] = {}
    for kind in limited:
        over_kind |= dict.fromkeys(kind.items, Compare(Named(kind.id, count_of(kind)), "above", kind.limit or 0))
    bulky = set(inventory.items if inventory else ())
    # With one limit, being overloaded is reason enough to offer every drop.
    over_pack = _over_limit(context, inventory) if inventory and limited else None
    drops = []
    for entry in items:
        slot, item = entry.slot, context.numbers[entry.slot]
        if not context.boolean(entry.fields.get("droppable"), True) or not (slot in bulky or slot in over_kind):
            continue
        change: Effect = NumberChange("lose", Read(slot), 1)
        if inventory and inventory.by == "slots" and slot in bulky:
            all_of_it = NumberChange("set", Read(slot), 0)
            change = EffectsIf(over_kind[slot], (change,), (all_of_it,)) if slot in over_kind else all_of_it
        reasons = [each for each in (over_kind.get(slot), over_pack if slot in bulky else None) if each is not None]
        when = AnyOf(tuple(reasons)) if reasons else None
        path = Path((), (change,), HERE)
        drops.append(Action(f"drop:{item.id}", "", "drop", (), path, item.source, when, subject=slot, free=True))
    return inventory, drops


def _read_limit(context: Context, node: Node | None, items: list[NumberEntry]) -> Inventory | None:
    if node is None:
        return None
    fields = context.fields(node, keys.INVENTORY, '"inventory"') if isinstance(node, Mapping) else {}
    if len(fields) != 1:
        if not (isinstance(node, Mapping) and context.has_unknown_keys(node, keys.INVENTORY)):
            context.error(node, '"inventory" has one limit. Write {slots: 8} or {bulk: 20}.')
        return None
    [(by, limit)] = fields.items()
    slots = tuple(entry.slot for entry in items if context.numbers[entry.slot].bulk)
    return Inventory("slots" if by == "slots" else "bulk", context.integer(limit, 0, 0, BILLION), slots)


def _over_limit(context: Context, inventory: Inventory) -> Condition:
    rooms = [
        Lowest((Read(slot), 1)) if inventory.by == "slots" else Times((Read(slot), context.numbers[slot].bulk))
        for slot in inventory.items
    ]
    return Compare(Sum(tuple(rooms)), "above", inventory.limit)
