"""Read tests: what is rolled, and the outcomes that it can have."""

from __future__ import annotations

from collections.abc import Iterator
from typing import assert_never

from fatum_tui.loading import keys
from fatum_tui.loading.checks.scope import bind_to_test
from fatum_tui.loading.context import Context, ScopeRequirement
from fatum_tui.loading.sections.effects import read_effects
from fatum_tui.loading.sections.formulas import read_condition, read_formula
from fatum_tui.loading.sections.ids import check_id, check_number_id
from fatum_tui.loading.sections.like import TESTS, Template
from fatum_tui.loading.sections.text import read_name_text, read_text
from fatum_tui.loading.yaml.nodes import Mapping, Node, Scalar, key_of
from fatum_tui.model import terms
from fatum_tui.model.errors import Source
from fatum_tui.model.paths import Outcome, Test
from fatum_tui.model.terms import Formula
from fatum_tui.text.grammar import quoted

_SUCCESS = Outcome("success", "", None, (), ())
_FAILURE = Outcome("failure", "", None, (), ())
_MARGIN_TESTS = {how: terms.Compare(terms.TestVariable("margin"), how, 0) for how in keys.SUCCEEDS}


def read_test(context: Context, node: Node) -> Test | None:
    """Read a test, named or written in place. Give None if it is too broken to say which paths it needs."""
    if not isinstance(node, Scalar):
        return _build(context, TESTS.resolve(context, node), "")
    declaration = context.find("tests", "a test", node)
    return declaration and context.shared(read_declared_test, declaration.key, node)


def read_declared_test(context: Context, key: Node) -> Test | None:
    assert isinstance(key, Scalar)
    return _build(context, TESTS.declared(context, context.declared["tests"][key.word], key), key.word)


def _build(context: Context, template: Template | None, test_id: str) -> Test | None:
    if template is None:
        return None
    fields, source = template.fields, template.node.source
    parts, rolled = _read_parts(context, template, source)
    start = len(context.requirements)
    roll = template.get(context, "roll", read_formula)
    bind_to_test(context, start, source, parts, ())
    start = len(context.requirements)
    difficulty = template.get(context, "difficulty", read_formula)
    opposed = _rolls_dice(context.requirements[start:], rolled)
    bind_to_test(context, start, source, parts, ("total",))

    start = len(context.requirements)
    effects = template.get(context, "effects", read_effects) or ()
    outcomes = template.get(context, "outcomes", _read_outcomes)
    success = template.get(context, "success", _read_success) or _SUCCESS
    failure = template.get(context, "failure", _read_failure) or _FAILURE
    bind_to_test(context, start, source, parts)
    succeeds = context.choice(fields.get("succeeds"), keys.SUCCEEDS)
    display = context.choice(fields.get("display"), keys.DISPLAYS)
    forecast = context.boolean(fields.get("forecast"), True)
    name = template.get(context, "name", read_name_text) or ""

    if not _is_complete(context, template, opposed) or roll is None or outcomes == ():
        return None
    if display == "dice":
        for hidden in _hidden_numbers(context, [roll, difficulty or 0], parts, template.node):
            context.add_requirement("hidden_number", hidden, template.node)
    has_verdict = outcomes is None and difficulty is not None
    if has_verdict:
        outcomes = (success._replace(when=_MARGIN_TESTS[succeeds]), failure)
    return Test(
        test_id,
        name,
        tuple(parts.items()),
        roll,
        difficulty,
        succeeds if has_verdict else None,
        outcomes or (),
        effects,
        display,
        source,
        forecast,
    )


def _read_parts(context: Context, template: Template, source: Source) -> tuple[dict[str, Formula], set[str]]:
    """Read a test's parts, and find which of them come from dice."""
    parts: dict[str, Formula] = {}
    rolled: set[str] = set()
    if template.entries:
        context.parts.append((source, template.entries))
    for name, (key, node) in template.entries.items():
        declared = context.declared["formulas"].get(name) or context.declared["phrases"].get(name)
        if check_number_id(context, key) and (name in context.slots or declared):
            taken = declared.key.source if declared else context.numbers[context.slots[name]].source
            context.error(key, f"a part may not reuse the name {quoted(name)}, declared at {taken}. Choose another id.")
        context.part_names.add(name)
        start = len(context.requirements)
        part = template.read(context, node, read_formula)
        if _rolls_dice(context.requirements[start:], rolled):
            rolled.add(name)
        bind_to_test(context, start, source, parts, ())
        parts[name] = part
    return parts, rolled


def _rolls_dice(requirements: list[ScopeRequirement], rolled: set[str]) -> bool:
    return any(
        requirement.kind == "dice"
        or (requirement.kind in ("test_variable", "part_dice") and requirement.name in rolled)
        for requirement in requirements
    )


def _is_complete(context: Context, template: Template, opposed: bool) -> bool:
    fields, node = template.fields, template.node
    verdict = next((key for key in keys.VERDICT_KEYS if key in fields), None)
    if verdict and "outcomes" in fields:
        place = key_of(node, verdict) if isinstance(node, Mapping) else fields[verdict]
        context.error(place, f'"outcomes" takes the place of "{verdict}". Keep one of them.')
    elif template.broken:
        pass
    elif "roll" not in fields:
        context.add_requirement("error", 'this test has no "roll". Give it one, such as "roll: 2d6".', node)
    elif verdict and "difficulty" not in fields:
        context.add_requirement(
            "error", f'this test has "{verdict}" but nothing to beat. Give it a "difficulty".', node
        )
    else:
        if opposed and "succeeds" not in fields and "outcomes" not in fields:
            message = "the difficulty rolls dice, so a tie must be defined. "
            hint = 'Add "succeeds: at_least" if a tie wins, or "succeeds: above" if it loses.'
            context.add_requirement(
                "error", message + hint, fields["difficulty"] if fields["difficulty"] in template.own else node
            )
        return True
    return False


def _read_outcome(context: Context, fields: dict[str, Node], outcome_id: str, name: str) -> Outcome:
    return Outcome(
        outcome_id,
        read_name_text(context, fields.get("name"), name),
        read_condition(context, fields["when"]) if "when" in fields else None,
        read_text(context, fields.get("text")),
        read_effects(context, fields.get("effects")),
    )


def _read_verdict(context: Context, node: Node, default: Outcome) -> Outcome:
    if isinstance(node, Scalar) or (isinstance(node, Mapping) and "goto" in node.values):
        hint = f'Put the path under a "{default.id}" beside "test", not inside it.'
        context.error(node, f'inside a test, "{default.id}" holds only a name, text and effects. {hint}')
        return default
    return _read_outcome(
        context, context.fields(node, keys.VERDICT, f'a test\'s "{default.id}"'), default.id, default.name
    )


def _read_success(context: Context, node: Node) -> Outcome:
    return _read_verdict(context, node, _SUCCESS)


def _read_failure(context: Context, node: Node) -> Outcome:
    return _read_verdict(context, node, _FAILURE)


def _read_outcomes(context: Context, node: Node) -> tuple[Outcome, ...]:
    entries = list(context.entries(node, '"outcomes"'))
    if not entries and isinstance(node, Mapping):
        context.error(node, "a test needs at least one outcome. Add some, or leave this key out.")
    outcomes = []
    for position, (key, value) in enumerate(entries, 1):
        check_id(context, key)
        if key.text == "otherwise":
            context.error(key, '"otherwise" is reserved for the path of all other outcomes. Choose another id.')
        fields = context.fields(value, keys.OUTCOME, "an outcome")
        if position < len(entries):
            context.require(value, fields, ("when",), "each outcome but the last", key)
        elif "when" in fields:
            hint = 'Remove its "when", or add an outcome after it.'
            context.error(key_of(value, "when"), f"the last outcome is taken when no other holds. {hint}")
        outcomes.append(_read_outcome(context, fields, key.text, key.text))
    return tuple(outcomes)


def _hidden_numbers(context: Context, waiting: list[Formula], parts: dict[str, Formula], node: Node) -> Iterator[str]:
    """Yield the hidden numbers that a roll shows as its terms. One that only decides something is not shown."""
    seen: set[str] = set()
    for formula in waiting:
        match formula:
            case terms.Read(slot=slot) | terms.Named(slot=int(slot)):
                number = context.numbers[slot]
                if not number.visible and number.kind != "round":
                    yield number.id
            case terms.Named(id=name) | terms.TestVariable(name=name):
                if name not in seen:
                    seen.add(name)
                    waiting.append(formula.formula if isinstance(formula, terms.Named) else parts.get(name, 0))
            case terms.Sum() | terms.Times() | terms.Highest() | terms.Lowest():
                waiting += formula.terms
            case terms.Minus() | terms.Divide():
                waiting.append(formula.term)
            case terms.Dice():
                waiting += (formula.dice, formula.sides)
            case terms.FormulaIf():
                waiting += (formula.then, formula.otherwise)
            case terms.LookUp():
                waiting += (entry for _, entry in formula.table)
            case int() | terms.Foe() | terms.EnemiesLeft() | terms.Visits() | terms.AggregateOfPart():
                pass
            case _:
                assert_never(formula)
    context.spend(len(waiting) // 10, node)
