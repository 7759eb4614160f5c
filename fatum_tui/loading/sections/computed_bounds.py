"""Read the two bounds that may be formulas: a value's `max`, and how long a status `lasts`."""

from __future__ import annotations

from fatum_tui.loading import keys
from fatum_tui.loading.checks import scope
from fatum_tui.loading.checks.usage import slots_read
from fatum_tui.loading.context import Context
from fatum_tui.loading.sections.formulas import read_dice_free, read_formula
from fatum_tui.loading.sections.numbers import NumberEntry, NumberTable, is_formula
from fatum_tui.loading.yaml.nodes import Mapping, Node, scalar_in
from fatum_tui.model import terms
from fatum_tui.model.terms import BILLION, Formula, Highest, Lowest, NumberChange, Read
from fatum_tui.model.walk import descendants
from fatum_tui.text.grammar import quoted


def read_durations(context: Context, numbers: NumberTable) -> None:
    """Read each `lasts` that is a formula, and declare its timer. Call it before any effects are read."""
    for entry in numbers.statuses:
        lasts = entry.fields.get("lasts")
        given = [lasts.values.get(unit) for unit in keys.LASTS] if isinstance(lasts, Mapping) else []
        node = next((node for node in given if node is not None and not node.blank), None)
        if node is None or not is_formula(node):
            continue
        start = len(context.requirements)
        formula = read_formula(context, node)
        scope.check_scope(context, start, scope.OUTSIDE)
        timer = context.add_number(f"{entry.key.word}.timer", "timer", entry.key.source, status_slot=entry.slot)
        context.numbers[entry.slot] = context.numbers[entry.slot]._replace(timer_slot=timer)
        context.duration_rolls[entry.slot] = NumberChange("set", Read(timer), Highest((1, formula)))


def read_maxima(context: Context, numbers: NumberTable) -> tuple[int, ...]:
    """Read each value's `max` that is a formula, and give the slots of those values."""
    depends_on: dict[int, set[int]] = {}
    for entry in numbers.values:
        node = entry.fields.get("max")
        if node is None or not is_formula(node) or "formula" in entry.fields:
            continue
        formula, reads = _read_maximum(context, entry, node)
        number = context.numbers[entry.slot]
        bounded = Highest((number.low, Lowest((formula, BILLION))))
        context.numbers[entry.slot] = number._replace(max_formula=bounded, max_reads=tuple(reads))
        depends_on[entry.slot] = set(reads).union(*(depends_on.get(slot, ()) for slot in reads))
        context.spend(len(depends_on[entry.slot]), node)
    caps: dict[int, list[int]] = {}
    for capped, slots in depends_on.items():
        for slot in slots:
            caps.setdefault(slot, []).append(capped)
    for slot, capped_values in caps.items():
        context.numbers[slot] = context.numbers[slot]._replace(caps=tuple(capped_values))
    return tuple(depends_on)


def _read_maximum(context: Context, entry: NumberEntry, node: Node) -> tuple[Formula, list[int]]:
    start = len(context.requirements)
    formula = read_dice_free(context, node, 'a value\'s "max" is always current, so it')
    scope.check_scope(context, start, scope.OUTSIDE)
    if any(type(term) in (terms.At, terms.Visited, terms.Visits) for term in descendants(formula)):
        context.error(node, 'a "max" cannot depend on where the player is or has been. Set a value there, and read it.')
    reads, name = slots_read(context, formula, node), quoted(entry.key.word)
    for read in (context.numbers[slot] for slot in reads):
        if read.slot == entry.slot:
            message = f'the "max" of {name} reads {name} itself. Keep the limit in another value.'
        elif read.kind == "value" and read.slot > entry.slot:
            message = f'the "max" of {name} reads {quoted(read.id)}, which starts later. Declare that above {name}.'
        elif read.kind in ("resource", "maximum"):
            message = f'values start before resources, so this "max" cannot read {quoted(read.id)}. Read a value.'
        else:
            continue
        context.error(scalar_in(node, read.id) or node, message)
    return formula, reads
