"""Which stored numbers a piece of the model reads or changes. Shared pieces are visited once."""

from __future__ import annotations

from collections.abc import Iterator

from fatum_tui.loading.context import Context
from fatum_tui.loading.yaml.nodes import Node
from fatum_tui.model.errors import Source
from fatum_tui.model.terms import NumberChange, Read


def pieces_of(context: Context, root: object, place: Node | Source) -> Iterator[object]:
    """Every node under `root`, which is a node of the model or a tuple of them."""
    waiting = [root]
    seen: set[int] = set()
    for piece in waiting:
        if isinstance(piece, tuple) and id(piece) not in seen:
            seen.add(id(piece))
            waiting += piece
            yield piece
    context.spend(len(waiting) // 5, place)


def slots_read(context: Context, root: object, place: Node | Source) -> list[int]:
    if isinstance(root, int):
        return []
    return list({piece.slot: None for piece in pieces_of(context, root, place) if isinstance(piece, Read)})


def slots_changed(context: Context, root: object, place: Node | Source) -> set[int]:
    """Changing a maximum may change its resource too."""
    changes = (piece for piece in pieces_of(context, root, place) if isinstance(piece, NumberChange))
    slots = {change.target.slot for change in changes if isinstance(change.target, Read)}
    return slots | {slot - 1 for slot in slots if context.numbers[slot].kind == "maximum"}
