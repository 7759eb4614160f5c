"""Declare a run's numbers: first their slots, so that any name can be read, and then their rules."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from fatum_tui.loading import keys
from fatum_tui.loading.checks import scope
from fatum_tui.loading.checks.usage import slots_read
from fatum_tui.loading.context import Context, Declaration
from fatum_tui.loading.sections.effects import read_effects
from fatum_tui.loading.sections.formulas import read_formula
from fatum_tui.loading.sections.ids import Namespace, check_number_id
from fatum_tui.loading.sections.plurals import read_plural
from fatum_tui.loading.sections.text import read_description, read_name_text
from fatum_tui.loading.yaml.nodes import Fields, Mapping, Node, Scalar, key_of, scalar_in
from fatum_tui.loading.yaml.values import INTEGER, NULLS
from fatum_tui.model.adventure import CreationOption, NumberKind, Status, TraitGroup
from fatum_tui.model.errors import Source
from fatum_tui.model.terms import BILLION, Effects, Formula, Read
from fatum_tui.text.grammar import quoted, with_article


class NumberEntry(NamedTuple):
    """A declared number, with the keys that are still to be read."""

    slot: int
    key: Scalar
    node: Node
    fields: Fields


class NumberTable:
    """Declares the numbers of an adventure, by kind and in order."""

    def __init__(self, context: Context, files: list[str], source: Source) -> None:
        self._context = context
        self._namespace = Namespace(context, files, "All numbers, formulas and phrases share their ids.")
        context.add_number("round", "round", source)
        self.run_values: set[int] = set()
        self.values = list(self._declare("values", "value", keys.VALUE, self._value))
        self.resources = list(self._declare("resources", "resource", keys.RESOURCE, self._resource))
        self.items = list(self._declare("items", "item", keys.ITEM, self._item))
        self.events = list(self._declare("events", "event", {}, lambda entry: {"high": 1}))
        self.statuses = list(self._declare("statuses", "status", keys.STATUS, self._status))
        self.abilities = list(self._declare("abilities", "ability", keys.ABILITY, self._ability))
        self.classes = list(self._declare("classes", "class", keys.OPTION, _flag_details))
        self.groups = [self._group(declaration) for declaration in context.declared["traits"].values()]
        for section in ("formulas", "phrases", "kinds"):
            for name, (key, _) in list(context.declared[section].items()):
                if not check_number_id(context, key) or not self._namespace.claim(key, section):
                    del context.declared[section][name]

    def _declare(
        self,
        section: str,
        kind: NumberKind,
        allowed: keys.KeyTable,
        details: Callable[[NumberEntry], dict[str, Any]],
        declarations: list[Declaration] | None = None,
    ) -> Iterator[NumberEntry]:
        context = self._context
        for key, node in context.declared[section].values() if declarations is None else declarations:
            fields = self._fields(node, kind, allowed)
            if not check_number_id(context, key) or not self._namespace.claim(key, section):
                continue
            name = key.word
            entry = NumberEntry(len(context.numbers), key, node, fields)
            shown = read_name_text(context, fields.get("name"), name)
            description = read_description(context, fields.get("description"))
            names: dict[str, Any] = {"name": shown, "plural": read_plural(context, fields.get("plural"), shown)}
            context.add_number(name, kind, key.source, description=description, **names, **details(entry))
            if name not in context.value_formulas:
                context.reads[name] = Read(entry.slot)
            if kind == "resource":
                visible = context.numbers[entry.slot].visible
                context.reads[f"{name}.max"] = Read(
                    context.add_number(
                        f"{name}.max", "maximum", key.source, visible=visible, resource_slot=entry.slot, **names
                    )
                )
            yield entry

    def _fields(self, node: Node, kind: str, allowed: keys.KeyTable) -> Fields:
        if kind == "event":
            return {}
        if isinstance(node, Scalar) and not node.blank and node.text not in NULLS:
            key = {"value": "start", "resource": "max"}.get(kind, "name")
            self._context.error(
                node, f"{with_article(kind)} is a mapping. Write {quoted(f'{{{key}: {node.text}}}')}, unquoted."
            )
            return {}
        return self._context.fields(node, allowed, with_article(kind))

    def _value(self, entry: NumberEntry) -> dict[str, Any]:
        context, fields = self._context, entry.fields
        if context.choice(fields.get("scope"), keys.SCOPES) == "run":
            self.run_values.add(entry.slot)
        if "formula" in fields:
            context.value_formulas[entry.key.word] = fields["formula"]
            for key in keys.NOT_BESIDE_A_FORMULA:
                if key in fields:
                    hint = "Remove it" if key == "start" else 'Bound the formula with "highest" or "lowest" instead'
                    context.error(key_of(entry.node, key), f'a value with a "formula" has no "{key}". {hint}.')
        low = _clamp(context.integer(fields.get("min"), -BILLION))
        high = BILLION if is_formula(fields.get("max")) else _clamp(context.integer(fields.get("max"), BILLION))
        if low > high:
            context.error(fields["max"], f'"max" is below "min", which is {low}. Swap them, or change one.')
        floor = low if "min" in fields else 0
        return {"visible": context.boolean(fields.get("visible")), "low": low, "high": high, "floor": floor}

    def _resource(self, entry: NumberEntry) -> dict[str, Any]:
        context = self._context
        if "max" not in entry.fields and not context.has_unknown_keys(entry.node, keys.RESOURCE):
            context.error(entry.key, 'a resource needs a "max". Give it one, or declare it under "values".')
        return {"visible": context.boolean(entry.fields.get("visible"), True), "max_slot": entry.slot + 1}

    def _item(self, entry: NumberEntry) -> dict[str, Any]:
        context, fields = self._context, entry.fields
        currency = context.boolean(fields.get("currency"))
        return {
            "visible": True,
            "high": _clamp(context.integer(fields.get("max"), BILLION, 0)),
            "currency": currency,
            "bulk": context.integer(fields.get("bulk"), 0 if currency else 1, 0, BILLION),
        }

    def _status(self, entry: NumberEntry) -> dict[str, Any]:
        return {"visible": self._context.boolean(entry.fields.get("visible")), "high": 1}

    def _ability(self, entry: NumberEntry) -> dict[str, Any]:
        self._context.ability_costs[entry.key.word] = entry.fields.get("cost")
        return _flag_details(entry)

    def _group(self, declaration: Declaration) -> tuple[Declaration, Fields, list[NumberEntry]]:
        fields = self._context.fields(declaration.node, keys.TRAIT_GROUP, "a group of traits")
        options = [Declaration(*entry) for entry in self._context.entries(fields.get("options"), '"options"')]
        return declaration, fields, list(self._declare("traits", "trait", keys.OPTION, _flag_details, options))


def _flag_details(entry: NumberEntry) -> dict[str, Any]:
    return {"visible": True, "high": 1}


def is_formula(node: Node | None) -> bool:
    """Whether a key that takes a whole number or a formula has been given the latter."""
    return node is not None and not (isinstance(node, Scalar) and INTEGER.fullmatch(node.word))


def _clamp(number: int) -> int:
    return max(-BILLION, min(number, BILLION))


def read_scoped_effects(context: Context, node: Node | None, enclosing: scope.Scope = scope.OUTSIDE) -> Effects:
    """Read a list of effects, and check it against the enclosing scope."""
    start = len(context.requirements)
    effects = read_effects(context, node)
    scope.check_scope(context, start, enclosing)
    return effects


def read_starts(context: Context, numbers: NumberTable) -> list[tuple[int, Formula]]:
    """Read the starting numbers, in the order that a run works them out: by slot, but each maximum first."""
    order = [(entry.slot, entry.fields.get("start")) for entry in numbers.values if "formula" not in entry.fields]
    for entry in numbers.resources:
        order += [(entry.slot + 1, entry.fields.get("max")), (entry.slot, entry.fields.get("start"))]
    waiting = {slot for slot, _ in order}
    starts: list[tuple[int, Formula]] = []
    for slot, node in order:
        formula: Formula = Read(slot + 1) if context.numbers[slot].kind == "resource" else 0
        if node is not None:
            start = len(context.requirements)
            formula = read_formula(context, node)
            scope.check_scope(context, start, scope.OUTSIDE)
            for later in slots_read(context, formula, node):
                if later in waiting:
                    _report_early_read(context, slot, later, node)
        waiting.remove(slot)
        starts.append((slot, formula))
    return starts


def _report_early_read(context: Context, slot: int, later: int, node: Node) -> None:
    number, read = context.numbers[slot], context.numbers[later]
    first, second = read.id.removesuffix(".max"), number.id.removesuffix(".max")
    if first == second:
        hint = "Write the number itself."
    elif number.kind == "value" and read.kind != "value":
        hint = 'Values start before resources: give this one a "formula", or set it in the first scene.'
    else:
        hint = f"Declare {quoted(first)} above {quoted(second)}."
    message = f"{quoted(number.id)} starts from {quoted(read.id)}, which has no number yet. {hint}"
    context.error(scalar_in(node, read.id) or node, message)


def read_status(context: Context, entry: NumberEntry) -> Status:
    """Read a status, and declare its timer. The stats that its ticks need are left on `context.requirements`."""
    unit, duration = _read_lasts(context, entry.fields.get("lasts"))
    if duration is not None and entry.slot not in context.duration_rolls:
        timer = context.add_number(
            f"{entry.key.word}.timer", "timer", entry.key.source, high=duration, status_slot=entry.slot
        )
        context.numbers[entry.slot] = context.numbers[entry.slot]._replace(timer_slot=timer)
    each = read_scoped_effects(
        context, entry.fields.get("each"), scope.OUTSIDE if unit == "scenes" else scope.ROUND_TICK
    )
    return Status(entry.slot, "arrival" if unit == "scenes" else "round", duration, each)


def _read_lasts(context: Context, node: Node | None) -> tuple[str, int | None]:
    if node is None:
        return "scenes", None
    if isinstance(node, Scalar) and node.word == "fight":
        return "fight", None
    fields = context.fields(node, keys.LASTS, '"lasts"') if isinstance(node, Mapping) else {}
    if len(fields) == 1:
        [(unit, count)] = fields.items()
        return unit, BILLION if is_formula(count) else context.integer(count, 1, 1, BILLION)
    if not (isinstance(node, Mapping) and context.has_unknown_keys(node, keys.LASTS)):
        context.error(node, '"lasts" has one of three forms. Write {scenes: 3}, {rounds: 3} or fight.')
    return "fight", None


def read_option(context: Context, entry: NumberEntry) -> CreationOption:
    return CreationOption(entry.slot, read_scoped_effects(context, entry.fields.get("effects")))


def read_group(context: Context, declaration: Declaration, fields: Fields, entries: list[NumberEntry]) -> TraitGroup:
    key, node = declaration
    pick = fields.get("pick")
    if isinstance(pick, Mapping):
        bounds = context.fields(pick, keys.PICK, '"pick"')
        fewest = context.integer(bounds.get("min"), 0, 0)
        most = context.integer(bounds.get("max"), max(fewest, len(entries)), fewest)
    else:
        fewest = most = context.integer(pick, 1, 0)
    options = fields.get("options")
    written = len(options.values) if isinstance(options, Mapping) else 0
    # Options of the wrong type have had their error already.
    countable = options is None or isinstance(options, Mapping)
    if countable and fewest > written and not context.has_unknown_keys(node, keys.TRAIT_GROUP):
        hint = 'Add "options", or lower "pick".'
        context.error(pick or key, f"the player must pick {fewest} from this group, which has {written}. {hint}")
    return TraitGroup(
        key.word,
        read_name_text(context, fields.get("name"), key.word),
        read_description(context, fields.get("description")),
        fewest,
        min(most, len(entries)),
        tuple(read_option(context, entry) for entry in entries),
    )
