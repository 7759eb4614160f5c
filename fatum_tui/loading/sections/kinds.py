"""Read the kinds of item, and write out an action with `for_each` once for each item."""

from __future__ import annotations

import re
from copy import copy

from fatum_tui.loading import keys
from fatum_tui.loading.context import Context
from fatum_tui.loading.sections.ids import THIS_ITEM
from fatum_tui.loading.sections.numbers import NumberEntry
from fatum_tui.loading.sections.text import read_name_text
from fatum_tui.loading.yaml.nodes import Mapping, Node, Scalar, Sequence
from fatum_tui.model.adventure import ItemKind, Number
from fatum_tui.model.terms import BILLION
from fatum_tui.text.grammar import quoted

_VARIATION = re.compile(r"\{\s*+this\.item\s*+\?")


def read_kinds(context: Context, items: list[NumberEntry]) -> None:
    """Fill in `context.kinds`."""
    members: dict[str, list[int]] = {name: [] for name in context.declared["kinds"]}
    for entry in items:
        if "kind" in entry.fields and (found := context.find("kinds", "a kind", entry.fields["kind"])):
            members[found.key.word].append(entry.slot)
    for name, (key, node) in context.declared["kinds"].items():
        fields = context.fields(node, keys.KIND, "a kind")
        limit = context.integer(fields["limit"], 0, 0, BILLION) if "limit" in fields else None
        shown = read_name_text(context, fields.get("name"), name)
        context.kinds[name] = ItemKind(name, shown, tuple(members[name]), limit)
        if not members[name]:
            message = f'no item is of the kind {quoted(name)}. Give one "kind: {name}", or remove it.'
            context.warn(key, "unused", f"kinds/{name}", message)


def items_for_each(context: Context, node: Node) -> list[Number]:
    """Give the items of the kind that a `for_each` names."""
    found = context.find("kinds", "a kind", node)
    if found is None:
        return []
    name = found.key.word
    if not context.kinds[name].items:
        context.error(node, f'no item is of the kind {quoted(name)}. Give one "kind: {name}".')
    return [context.numbers[slot] for slot in context.kinds[name].items]


def written_for(context: Context, node: Node, item: Number, copies: dict[Node, Node] | None = None) -> Node:
    """Copy what is written under a node, with an item in place of `this.item`."""
    copies = {} if copies is None else copies
    if node in copies:
        return copies[node]
    context.spend(1, node)
    if isinstance(node, Scalar) and THIS_ITEM not in node.text:
        return node
    result = copies[node] = copy(node)
    if isinstance(result, Scalar):
        result.text = item.id if result.word == THIS_ITEM else _VARIATION.sub(f"{{{item.id}?", result.text)
        context.item_names[result] = item.name
    elif isinstance(result, Sequence):
        result.items = [written_for(context, each, item, copies) for each in result.items]
    elif isinstance(node, Mapping):
        result = copies[node] = _mapping_for(context, node, item, copies)
    return result


def _mapping_for(context: Context, node: Mapping, item: Number, copies: dict[Node, Node]) -> Mapping:
    result = Mapping(node.file, node.line, node.column, node.flow)
    for (key, value), place in zip(node.values.items(), node.key_places().values(), strict=True):
        name = item.id if key == THIS_ITEM else key
        if name in result.values:
            fix = "Make them two entries of a list."
            context.error(node.keys[key], f'"this.item" can be {quoted(item.id)}, which is named here too. {fix}')
            continue
        result.values[name] = written_for(context, value, item, copies)
        result.places += place
    return result
