"""Read formulas and conditions, which contain each other."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, cast

from fatum_tui.loading import keys
from fatum_tui.loading.checks.scope import OUTSIDE, check_scope, forbid_dice
from fatum_tui.loading.context import Built, Context
from fatum_tui.loading.hints.dice import digits_formula
from fatum_tui.loading.hints.examples import example_word
from fatum_tui.loading.hints.formulas import condition_for, means_always, name_and_amount, typed_formula_error
from fatum_tui.loading.sections.ids import DICE, OUTSIDE_FOR_EACH, THIS_ITEM, is_id
from fatum_tui.loading.yaml.nodes import Fields, Mapping, Node, Scalar, Sequence, items_of, key_of
from fatum_tui.loading.yaml.values import INTEGER
from fatum_tui.model import terms
from fatum_tui.model.adventure import ItemKind
from fatum_tui.model.dice_notation import DIGIT_DICE
from fatum_tui.model.terms import BILLION, AllOf, Compare, Comparison, Condition, Dice, DiceAggregate, Formula, Named
from fatum_tui.text.grammar import one_of, quoted

ALWAYS = AllOf(())
_ROUND = terms.Read(terms.ROUND_SLOT)


def read_formula(context: Context, node: Node) -> Formula:
    if isinstance(node, Scalar):
        return _read_word(context, node)
    start = context.terms
    context.descend(node)
    formula: Formula
    if isinstance(node, Mapping):
        formula = _read_form(context, node)
    else:
        addends = _read_each(context, node)
        formula = _sum_of(addends)
    context.depth -= 1
    context.count_terms(start, node)
    return formula


def _sum_of(addends: tuple[Formula, ...]) -> Formula:
    if not addends:
        return 0
    return addends[0] if len(addends) == 1 else terms.Sum(addends)


def read_dice_free(context: Context, node: Node, what: str) -> Formula:
    """Read a formula that may roll no dice. `what` is "a price", say."""
    start = len(context.requirements)
    formula = read_formula(context, node)
    forbid_dice(context, start, what)
    return formula


def read_declared_formula(context: Context, node: Node) -> Formula:
    if not isinstance(node, Scalar):
        return read_formula(context, node)
    # One name standing for another is a level too, or a chain of them would have no limit.
    context.descend(node)
    formula = read_formula(context, node)
    context.depth -= 1
    return formula


def read_value_formula(context: Context, node: Node) -> Formula:
    """Read a derived value's formula; it may not use dice, a foe or a test."""
    start = len(context.requirements)
    formula = read_declared_formula(context, node)
    forbid_dice(context, start, 'a value\'s "formula" is always current, so it')
    check_scope(context, start, OUTSIDE)
    return formula


def _read_each(context: Context, node: Node) -> tuple[Formula, ...]:
    return tuple([read_formula(context, item) for item in items_of(node)])


def _read_word(context: Context, node: Scalar) -> Formula:
    word = node.word
    if word not in context.reads:
        if INTEGER.fullmatch(word):
            context.terms += 1
            return int(word) if len(word) < 10 and word.isascii() else context.integer(node)
        if dice := DICE.fullmatch(word):
            return _read_short_dice(context, node, dice[1], dice[2])
    return read_name(context, word, node)


def read_name(context: Context, name: str, node: Node) -> Formula:
    """Resolve a name to the formula that reads it. An undeclared one may yet be a part of the enclosing test."""
    context.used_numbers.add(name)
    if read := context.reads.get(name):
        context.terms += 1
        return read
    if declaration := context.declared["formulas"].get(name):
        return Named(name, context.follow("formulas", name, declaration.node, read_declared_formula, node, 0))
    if body := context.value_formulas.get(name):
        return Named(name, context.follow("values", name, body, read_value_formula, node, 0), context.slots[name])
    if kind := context.kinds.get(name):
        context.terms += len(kind.items)
        context.spend(len(kind.items) // 10, node)
        return Named(name, count_of(kind))
    context.terms += 1
    if name in ("round", "enemies_left"):
        context.add_requirement("fight", name, node)
        return _ROUND if name == "round" else terms.EnemiesLeft()
    if foe := read_foe(context, name, node):
        return foe
    if is_id(name) and name not in ("foe", "character", "class"):
        context.add_requirement("test_variable", name, node)
        return terms.TestVariable(name)
    if name.removesuffix(".max") not in context.misplaced:
        context.error(node, _unknown_name_message(context, name), name)
    return 0


def count_of(kind: ItemKind) -> Formula:
    """Give the formula for how many items of a kind are held."""
    return _sum_of(tuple(map(terms.Read, kind.items)))


def read_foe(context: Context, name: str, node: Node) -> terms.Foe | None:
    """Read `foe.KEY`, or give None for any other name."""
    key = name.removeprefix("foe.")
    if key == name or not (is_id(key) or key == terms.HEALTH_MAX):
        return None
    context.add_requirement("foe", key, node)
    context.stats_read.add(key)
    return terms.Foe(key)


def _unknown_name_message(context: Context, name: str) -> str:
    if not name:
        return "a formula is missing here. Write a number, a name, dice, or a list of them."
    if name == "foe":
        return '"foe" is not a number itself. Write "foe.health", or "foe." and a stat.'
    if name == THIS_ITEM:
        return OUTSIDE_FOR_EACH
    if name in ("character", "class"):
        return f'"{name}" can only be filled into text. To ask for a class, write {{has: ITS_ID}}.'
    owner = name.removesuffix(".max")
    if owner in context.reads or owner in context.value_formulas:
        return f'only a resource has a ".max" to read or change. Declare {quoted(owner)} as one, or write the number.'
    known = context.reads.keys() | context.value_formulas.keys() | context.declared["formulas"].keys()
    if typed := typed_formula_error(name, known):
        return typed
    if "," in name:
        return f"a sum needs brackets. Write {quoted(f'[{name}]')}, without the quotes."
    if halves := name_and_amount(name):
        hint = f" Write just {halves[1]}."
    else:
        hint = context.name_hint(name, keys.NUMBER_SECTIONS.values(), sorted(known))
    hint = hint or " Write a whole number, a declared name, or dice such as 2d6."
    return f"{quoted(name)} is not a number, a name or dice.{hint}"


def _read_short_dice(context: Context, node: Scalar, count: str, sides: str) -> Dice:
    context.terms += 1
    context.add_requirement("dice", "", node)
    dice = int(count.lstrip("0")[:9] or "0") if count else 1
    faces = terms.FATE_FACES if sides in "fF" else None
    size = len(faces) if faces else int(sides.lstrip("0")[:9] or "0")
    if dice > terms.MOST_DICE or not 1 <= size <= terms.MOST_SIDES:
        context.error(node, f"{quoted(node.word)} is out of range. Roll up to 100 dice, of 1 to 1000 sides.")
    elif size in DIGIT_DICE:
        message = (
            f"d{size} is one die that shows 1 to {size}. To roll a die for each digit, as in tens and units, write "
            f"{digits_formula(*DIGIT_DICE[size])}. If you mean {size} sides, write {{dice: {dice}, sides: {size}}}."
        )
        context.warn(node, "digit-dice", f"{node.file}:{node.line}", message)
    return Dice(dice, size, faces)


def _read_form(context: Context, node: Mapping) -> Formula:
    forms = [key for key in node.values if key in keys.FORMS]
    if len(forms) > 1:
        hint = f"Make a list of them to add them up: [{{{forms[0]}: ...}}, {{{forms[1]}: ...}}]."
        context.error(node.keys[forms[1]], f'"{forms[0]}" and "{forms[1]}" are separate formulas. {hint}')
        return 0
    if not forms:
        first = next(iter(node.values), "")
        hint = context.suggest(first, keys.FORMS) or " For a sum, write a list: [1d6, courage]."
        context.error(node, f"a formula in braces needs one of the keys {one_of(keys.FORMS)}.{hint}")
        return 0
    form = forms[0]
    fields = context.fields(node, keys.FORMS[form], f'a formula with "{form}"')
    required = (form, *keys.REQUIRED_IN_FORMS.get(form, ()))
    return _FORMS[form](context, node, fields) if context.require(node, fields, required, "this formula") else 0


def _read_dice(context: Context, node: Mapping, fields: Fields) -> Formula:
    context.add_requirement("dice", "", node)
    dice = _read_bounded(context, fields["dice"], 0, terms.MOST_DICE)
    explode = context.integer(fields.get("explode"), 0, 0, terms.MOST_EXPLOSIONS)
    reading = _read_aggregate(context, node, fields)
    if ("sides" in fields) == ("faces" in fields):
        context.error(node, 'dice need either "sides" or "faces". Give exactly one of them.')
        return 0
    if "sides" in fields:
        return Dice(dice, _read_bounded(context, fields["sides"], 1, terms.MOST_SIDES), None, explode, reading)
    faces = tuple(context.integer(face, 0, -BILLION, BILLION) for face in items_of(fields["faces"]))
    if not 1 <= len(faces) <= terms.MOST_SIDES:
        context.error(fields["faces"], f"a die has 1 to 1000 faces, not {len(faces):,}. List that many.")
    return Dice(dice, len(faces), faces, explode, reading)


def _read_bounded(context: Context, node: Node, low: int, high: int) -> Formula:
    if isinstance(node, Scalar) and INTEGER.fullmatch(node.word):
        return context.integer(node, low, low, high)
    return read_formula(context, node)


def _read_aggregate(context: Context, node: Mapping, fields: Fields) -> DiceAggregate:
    kinds = [key for key in fields if key in keys.READINGS]
    if not kinds:
        return terms.SUM
    if len(kinds) > 1:
        context.error(node.keys[kinds[1]], f'dice are read in one way. Keep either "{kinds[0]}" or "{kinds[1]}".')
    lowest = 0 if kinds[0].startswith("keep") else -BILLION
    return DiceAggregate(cast(Any, kinds[0]), context.integer(fields[kinds[0]], 0, lowest))


def _read_aggregate_of_part(context: Context, node: Mapping, fields: Fields) -> Formula:
    part = context.word(fields["of"], "the name of a part")
    reading = _read_aggregate(context, node, fields)
    if reading is terms.SUM:
        context.error(node, f'"of" needs a reading. Add one of {one_of(keys.READINGS)}.')
    if part is None:
        return 0
    if part in context.slots or part in context.declared["formulas"] or DICE.fullmatch(part):
        context.error(fields["of"], f'"of" rereads a part of a test, not {quoted(part)}. Roll the dice under "parts".')
        return 0
    context.add_requirement("part_dice", part, fields["of"])
    context.rereads.setdefault(part, {})[reading] = None
    return terms.AggregateOfPart(part, reading)


def _list_reader(
    key: str, build: Callable[[tuple[Formula, ...]], Formula]
) -> Callable[[Context, Mapping, Fields], Formula]:
    def read(context: Context, node: Mapping, fields: Fields) -> Formula:
        operands = _read_each(context, fields[key])
        if not operands:
            context.error(fields[key], f'"{key}" has nothing to work on. List two or more formulas.')
        return build(operands)

    return read


def _read_minus(context: Context, node: Mapping, fields: Fields) -> Formula:
    return terms.Minus(read_formula(context, fields["minus"]))


def _read_divide(context: Context, node: Mapping, fields: Fields) -> Formula:
    return terms.Divide(read_formula(context, fields["divide"]), context.integer(fields["by"], 1, 1))


def _read_if(context: Context, node: Mapping, fields: Fields) -> Formula:
    when, then = read_condition(context, fields["if"]), read_formula(context, fields["then"])
    return terms.FormulaIf(when, then, read_formula(context, fields["else"]) if "else" in fields else 0)


def _read_look_up(context: Context, node: Mapping, fields: Fields) -> Formula:
    key = read_formula(context, fields["look_up"])
    return terms.LookUp(key, read_table(context, fields["table"], read_formula, "{0: 1, 4: 2}"))


def read_table(
    context: Context, node: Node, read: Callable[[Context, Node], Built], example: str
) -> tuple[tuple[int, Built], ...]:
    """Read the table of a `look_up`, sorted by rising key."""
    table: dict[int, Built] = {}
    for place, entry in context.entries(node, "a table"):
        number = context.integer(place)
        if number in table and INTEGER.fullmatch(place.word):
            context.error(place, f"the table has {number} twice. Remove one of them.")
        table[number] = read(context, entry)
    if not table and isinstance(node, Mapping):
        context.error(node, f"the table is empty. Give it entries, such as {example}.")
    return tuple(sorted(table.items(), key=lambda entry: entry[0]))


def _read_visits(context: Context, node: Mapping, fields: Fields) -> Formula:
    found = context.find("scenes", "a scene", fields["visits"])
    if found is None:
        return 0
    context.terms += 1
    context.counts_visits = True
    # `with_visit_counters` raises the bound, once all the rules that read it are known.
    slot = context.counter(f"{found.key.word}.visits", "visits", found.key.source, high=0)
    return terms.Visits(found.key.word, terms.Read(slot))


_FORMS: dict[str, Callable[[Context, Mapping, Fields], Formula]] = {
    "dice": _read_dice,
    "of": _read_aggregate_of_part,
    "minus": _read_minus,
    "times": _list_reader("times", terms.Times),
    "divide": _read_divide,
    "highest": _list_reader("highest", terms.Highest),
    "lowest": _list_reader("lowest", terms.Lowest),
    "if": _read_if,
    "look_up": _read_look_up,
    "visits": _read_visits,
}


def read_condition(context: Context, node: Node) -> Condition:
    """Read a condition; it may roll no dice."""
    start = len(context.requirements)
    condition = _read_all(context, node)
    forbid_dice(context, start, "a condition")
    return condition


def _read_all(context: Context, node: Node) -> Condition:
    if isinstance(node, Scalar):
        if means_always(node.word, context.reads):
            fix = 'What always holds needs none: remove this "when", or for an "if", keep just what is under "then".'
        else:
            scenes = () if node.word in context.reads else context.declared["scenes"]
            fix = f"Write {condition_for(node.word, scenes)}."
        context.error(node, f"{quoted(node.text)} is not a condition. {fix}")
        return ALWAYS
    context.descend(node)
    if isinstance(node, Sequence):
        clauses = [_read_all(context, item) for item in items_of(node)]
    else:
        clauses = []
        for key, value in context.fields(node, keys.CONDITION, "a condition").items():
            clauses += _read_clauses(context, key, value, key_of(node, key))
    context.depth -= 1
    return clauses[0] if len(clauses) == 1 else AllOf(tuple(clauses))


def _read_clauses(context: Context, key: str, node: Node, place: Node) -> list[Condition]:
    if key == "has" or key == "lacks":
        return [_read_holding(context, key, item) for item in items_of(node)]
    if key == "not":
        return [terms.Not(_read_all(context, node))]
    if key == "all":
        return [_read_all(context, item) for item in items_of(node)]
    if key == "any":
        if isinstance(node, Mapping) and len(node.values) > 1:
            listed = ", ".join(f"{name}: ..." for name in node.values if name in keys.CONDITION)
            context.error(
                place, f'several keys in one mapping mean all of them. Under "any", write a list: [{listed}].'
            )
        return [terms.AnyOf(tuple([_read_all(context, item) for item in items_of(node)]))]
    if key == "at" or key == "visited":
        context.terms += 1
        scenes = [found.key.word for item in items_of(node) if (found := context.find("scenes", "a scene", item))]
        if key == "at":
            return [terms.At(tuple(scenes))]
        return [terms.Visited(scene, context.visit_slot(scene)) for scene in scenes]
    if not isinstance(node, Mapping):
        context.error(node, f'"{key}" compares a name with a formula. Write {{{key}: {{{_example(node)}}}}}.')
        return []
    return [
        Compare(_read_subject(context, name), cast(Comparison, key), read_formula(context, amount))
        for name, amount in context.entries(node, key)
        if not context.lacks_space(name, amount)
    ]


def _read_holding(context: Context, key: str, node: Node) -> Condition:
    if not isinstance(node, Scalar) or (" " in node.text and name_and_amount(node.word)):
        comparison = "at_least" if key == "has" else "below"
        context.error(node, f'"{key}" takes only names. For an amount, write {{{comparison}: {{{_example(node)}}}}}.')
        return ALWAYS
    subject = _read_subject(context, node)
    return Compare(subject, "at_least", 1) if key == "has" else Compare(subject, "at_most", 0)


def _example(node: Node) -> str:
    """Write a name with an amount for a hint, in the author's own words as far as they go."""
    if isinstance(node, Mapping) and node.values:
        name, amount = next(iter(node.values.items()))
        return f"{example_word(name, 'NAME')}: {example_word(amount, '3')}"
    if isinstance(node, Scalar) and INTEGER.fullmatch(node.word):
        return f"NAME: {example_word(node, '3')}"
    halves = name_and_amount(node.word) if isinstance(node, Scalar) else None
    return ": ".join(halves or (example_word(node, "NAME"), "3"))


def _read_subject(context: Context, node: Scalar) -> Formula:
    if INTEGER.fullmatch(node.word):
        context.error(node, f"a name is expected here, not the number {quoted(node.word)}. Write the name first.")
        return 0
    return _read_word(context, node)
