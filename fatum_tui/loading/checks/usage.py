"""The slots that part of the model reads or changes, with the walk charged to the loader's limit on work."""

from __future__ import annotations

from fatum_tui.loading.context import Context
from fatum_tui.loading.yaml.nodes import Node
from fatum_tui.model.access import Access, node_access, writes_of
from fatum_tui.model.errors import Source
from fatum_tui.model.terms import Read
from fatum_tui.model.walk import descendants


def slots_read(context: Context, root: object, place: Node | Source) -> list[int]:
    """The declared numbers that a formula reads."""
    reads = (read for access in _accesses(context, root, place) for read in access.reads)
    return list(dict.fromkeys(read.slot for read in reads if type(read) is Read))


def slots_changed(context: Context, root: object, place: Node | Source) -> set[int]:
    """The numbers that the effects under `root` may change, implied ones included."""
    changes = (change for access in _accesses(context, root, place) for change in access.changes)
    writes = (write for change in changes for write in writes_of(*change, context.numbers))
    return {write.target.slot for write in writes if type(write.target) is Read}


def _accesses(context: Context, root: object, place: Node | Source) -> list[Access]:
    nodes = descendants(root)
    context.spend(sum(map(len, nodes)) // 5, place)
    return [node_access(node, context.numbers) for node in nodes]
