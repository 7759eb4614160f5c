"""Decide how far a state must count the visits to each scene.

A run knows its true counts, and text shows those. A state counts only as far as some rule can tell the difference,
so visits that only text reads add no states to the proof or the odds, and a threshold adds only a few.
"""

from __future__ import annotations

from fatum_tui.loading.context import Context
from fatum_tui.model import terms
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.terms import BILLION
from fatum_tui.model.walk import descendants


def with_visit_counters(context: Context, adventure: Adventure) -> Adventure:
    """Raise the bound of each counter that a rule reads, and list it among the `visit_counters`."""
    adventure = adventure._replace(counts_visits=context.counts_visits)
    if not any(number.kind == "visits" for number in adventure.numbers):
        return adventure
    numbers, counters = list(adventure.numbers), {}
    # By the identity of the operands of a `lowest`, the least integer among them.
    caps: dict[int, int] = {}
    for node in descendants(_rules(adventure)):
        if type(node) is terms.Named:
            continue
        if type(node) is terms.Lowest:
            caps[id(node.terms)] = min((term for term in node.terms if isinstance(term, int)), default=BILLION)
        for position, field in enumerate(node):
            while type(field) is terms.Named:
                field = field.formula
            if type(field) is terms.Visits:
                slot = counters[field.scene] = field.counter.slot
                needed = caps.get(id(node), _last_distinct_count(adventure, node, position))
                numbers[slot] = numbers[slot]._replace(high=min(max(numbers[slot].high, needed), BILLION))
    return adventure._replace(numbers=tuple(numbers), visit_counters=counters)


def _rules(adventure: Adventure) -> tuple[object, ...]:
    declarations = (*adventure.scenes.values(), *adventure.endings.values(), *adventure.statuses.values())
    creation = (
        adventure.starts,
        adventure.classes,
        adventure.traits,
        adventure.creation,
        adventure.prequels,
        adventure.duration_rolls,
    )
    return (*declarations, *creation, adventure.scene_uses, adventure.fight_uses, adventure.flow.interrupts)


def _last_distinct_count(adventure: Adventure, node: tuple[object, ...], position: int) -> int:
    """Give a count from which a node, with the count in one of its fields, comes out the same for all higher ones."""
    if type(node) is terms.LookUp:
        return node.table[-1][0] if node.table else 0
    if type(node) is terms.Compare:
        other = node.right if position == 0 else node.left
        if isinstance(other, int):
            return other + 1
        if type(other) is terms.Read:
            return adventure.numbers[other.slot].high + 1
    return BILLION
