"""Read the character sheet's order, and the limit on what is carried."""

from __future__ import annotations

from fatum_tui.loading import keys
from fatum_tui.loading.context import Context
from fatum_tui.loading.sections.numbers import NumberEntry, NumberTable
from fatum_tui.loading.yaml.nodes import Mapping, Node, items_of
from fatum_tui.model.adventure import Inventory, SheetSection
from fatum_tui.model.paths import HERE, Action, Path
from fatum_tui.model.terms import BILLION, NumberChange, Read
from fatum_tui.text.grammar import one_of, quoted


def read_sheet(context: Context, node: Node | None, numbers: NumberTable) -> tuple[tuple[SheetSection, int], ...]:
    entries: dict[SheetSection, list[NumberEntry]] = {
        "traits": [entry for _, _, options in numbers.groups for entry in options],
        "values": [entry for entry in numbers.values if entry.slot not in numbers.run_values],
        "resources": numbers.resources,
        "statuses": numbers.statuses,
        "abilities": numbers.abilities,
        "items": numbers.items,
        "run": [entry for entry in numbers.values if entry.slot in numbers.run_values],
    }
    usual = [(section, entry.slot) for section in keys.SHEET_SECTIONS for entry in entries[section]]
    named = {context.numbers[line[1]].id: [line] for line in usual}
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
    droppable = {entry.slot for entry in items if context.boolean(entry.fields.get("droppable"), True)}
    if node is None:
        return None, []
    fields = context.fields(node, keys.INVENTORY, '"inventory"') if isinstance(node, Mapping) else {}
    if len(fields) != 1:
        if not (isinstance(node, Mapping) and context.has_unknown_keys(node, keys.INVENTORY)):
            context.error(node, '"inventory" has one limit. Write {slots: 8} or {bulk: 20}.')
        return None, []
    [(by, limit)] = fields.items()
    bulky = [context.numbers[entry.slot] for entry in items if context.numbers[entry.slot].bulk]
    drops = []
    for item in bulky:
        if item.slot in droppable:
            change = (
                NumberChange("set", Read(item.slot), 0) if by == "slots" else NumberChange("lose", Read(item.slot), 1)
            )
            path = Path((), (change,), HERE)
            drops.append(Action(f"drop:{item.id}", "", "drop", (), path, item.source, subject=item.slot, free=True))
    slots = tuple(item.slot for item in bulky)
    return Inventory("slots" if by == "slots" else "bulk", context.integer(limit, 0, 0, BILLION), slots), drops
