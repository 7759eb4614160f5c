"""Read effects and costs."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, cast

from fatum_tui.loading import keys, limits
from fatum_tui.loading.checks.scope import forbid_dice
from fatum_tui.loading.context import Context
from fatum_tui.loading.hints.examples import example_word
from fatum_tui.loading.hints.formulas import name_and_amount
from fatum_tui.loading.sections.formulas import read_condition, read_foe, read_formula
from fatum_tui.loading.sections.ids import DICE, OUTSIDE_FOR_EACH, RESERVED_NUMBERS, THIS_ITEM
from fatum_tui.loading.sections.text import read_text
from fatum_tui.loading.yaml.nodes import CURLY_OPENERS, Mapping, Node, Scalar, Sequence, items_of, key_of
from fatum_tui.loading.yaml.values import INTEGER
from fatum_tui.model import terms
from fatum_tui.model.terms import Effect, Effects, Formula, NumberChange, Target
from fatum_tui.text.grammar import quoted

CostTerms = tuple[tuple[Target, Formula], ...]


def read_effects(context: Context, node: Node | None) -> Effects:
    """Read a list of effects. Its requirements are left for the caller to check."""
    if node is None:
        return ()
    start = context.terms
    context.descend(node)
    effects: list[Effect] = []
    for item in _without_cut_text(context, node):
        effects += _read_effect(context, item)
    context.depth -= 1
    context.count_terms(start, node)
    return tuple(effects)


def _without_cut_text(context: Context, node: Node) -> list[Node]:
    """Give a list's effects, and report what commas have cut from a `say`, as in `[say: He hits you, hard.]`."""
    if not (isinstance(node, Sequence) and node.flow):
        return items_of(node)
    kept: list[Node] = []
    reported = None
    for item in items_of(node):
        said = kept[-1].values.get("say") if kept and isinstance(kept[-1], Mapping) else None
        if not (isinstance(said, Scalar) and not said.style and _is_prose(context, item)):
            kept.append(item)
        elif said is not reported:
            assert isinstance(item, Scalar)
            reported = said
            straight = "straight quotes: curly ones do not count" if said.text[:1] in CURLY_OPENERS else "quotes"
            cause = f'a comma ends the text of "say", so {quoted(item.text)} is read as another effect.'
            context.error(item, f"{cause} Put the whole text in {straight}.")
    return kept


def _is_prose(context: Context, node: Node) -> bool:
    """Whether an entry is words, and not an effect that lacks its verb or its colon."""
    if not isinstance(node, Scalar) or node.word in context.declared["effects"] or node.word in context.reads:
        return False
    return node.word.partition(" ")[0].partition(":")[0] not in keys.EFFECT.keys() - {"if", "then", "else"}


def read_cost(context: Context, node: Node) -> CostTerms:
    start = len(context.requirements)
    cost = tuple(_read_amounts(context, "cost", node))
    forbid_dice(context, start, "a cost")
    return cost


def _read_effect(context: Context, node: Node) -> list[Effect]:
    if isinstance(node, Scalar):
        context.error(node, f"{quoted(node.text)} is not an effect. {_verb_for(context, node.word)}")
        return []
    if isinstance(node, Mapping) and "goto" in node.values:
        context.error(node.keys["goto"], 'effects never move the player. Put "goto" beside "effects", or use "branch".')
        return []
    if not isinstance(node, Mapping):
        # An alias of one list inside another.
        return list(read_effects(context, node))
    fields = context.fields(node, keys.EFFECT, "an effect")
    if "if" in fields or "then" in fields or "else" in fields:
        verbs = ["if", *(key for key in fields if key not in ("if", "then", "else"))]
    else:
        verbs = list(fields)
    if len(verbs) > 1:
        hint = f"Write a list: [{verbs[0]}: ..., {verbs[1]}: ...]."
        context.error(key_of(node, verbs[1]), f'an effect has one verb, not both "{verbs[0]}" and "{verbs[1]}". {hint}')
    effects: list[Effect] = []
    for verb in verbs:
        effects += _read_if(context, node, fields) if verb == "if" else _read_verb(context, verb, fields[verb])
    return effects


def _verb_for(context: Context, word: str) -> str:
    if word in context.declared["effects"]:
        return f'Write "do: {word}".'
    if word in context.reads:
        return f'Write "{"remember" if word in context.declared["events"] else "gain"}: {word}".'
    return 'Write a verb, a colon and a space, as in "gain: lamp".'


def _read_if(context: Context, node: Node, fields: dict[str, Node]) -> list[Effect]:
    if not context.require(node, fields, ("if", "then"), "an effect with a condition"):
        return []
    when = read_condition(context, fields["if"])
    return [terms.EffectsIf(when, read_effects(context, fields["then"]), read_effects(context, fields.get("else")))]


def _read_verb(context: Context, verb: str, node: Node) -> list[Effect]:
    if verb in ("gain", "lose", "set"):
        changes = [NumberChange(cast(Any, verb), *pair) for pair in _read_amounts(context, verb, node)]
        return [effect for change in changes for effect in (change, *_duration_after(context, change))]
    if verb == "say":
        context.terms += 1
        return [terms.Say(read_text(context, node))]
    if verb == "each_foe":
        return [_read_each_foe(context, node)]
    effects: list[Effect] = []
    for item in items_of(node):
        if verb != "do":
            context.terms += 1
            if (slot := context.slot_of(item, "an event", "event")) is not None:
                effects.append(NumberChange("set", terms.Read(slot), 1 if verb == "remember" else 0))
        elif found := context.find("effects", "a list of effects", item):
            name = found.key.word
            effects.append(terms.Do(name, context.follow("effects", name, found.node, read_effects, item, ())))
    return effects


def _duration_after(context: Context, change: NumberChange) -> Effects:
    """Give the effect that follows the gain of a status whose `lasts` is a formula."""
    roll = context.duration_rolls.get(change.target.slot) if isinstance(change.target, terms.Read) else None
    if roll is None or change.verb == "lose":
        return ()
    if isinstance(change.amount, int):
        return (roll,) if change.amount >= 1 else ()
    return (if_just_gained(roll),)


def if_just_gained(roll: NumberChange) -> Effect:
    """Set a status's timer only if it awaits its formula: a gain leaves it at `BILLION`."""
    return terms.EffectsIf(terms.Compare(roll.target, "at_least", terms.BILLION), (roll,), ())


def _read_each_foe(context: Context, node: Node) -> Effect:
    start, terms_before = len(context.requirements), context.terms
    effects = read_effects(context, node)
    inner = context.take_requirements(start)
    if any(requirement.kind == "each_foe" for requirement in inner):
        # One inside another multiplies the work of a round, so it counts as written out for a full fight.
        context.terms += (context.terms - terms_before) * (limits.MOST_ENEMIES - 1)
    context.requirements += [
        requirement._replace(kind="stat") if requirement.kind in ("foe", "foe_text") else requirement
        for requirement in inner
    ]
    context.add_requirement("each_foe", "", node)
    return terms.EachFoe(effects)


def _read_amounts(context: Context, verb: str, node: Node) -> Iterator[tuple[Target, Formula]]:
    """Yield each target under a verb or a cost, with its amount."""
    for item in items_of(node):
        if isinstance(item, Mapping):
            for name, amount in context.entries(item, verb):
                if context.lacks_space(name, amount):
                    continue
                target = _read_target(context, verb, name)
                if amount.blank:
                    hint = f'Write "{{{example_word(name, "NAME")}: 2}}", or "{verb}: [one, other]" for 1 of each.'
                    context.error(name, f"{quoted(name.text)} has no amount. {hint}")
                    continue
                formula = read_formula(context, amount)
                if verb != "set" and _is_negative(formula):
                    _warn_of_negative(context, verb, name, amount)
                if target is not None:
                    yield target, formula
        elif verb == "set" or not isinstance(item, Scalar):
            halves = name_and_amount(item.word) if isinstance(item, Scalar) else None
            example = ": ".join(halves or (example_word(item, "NAME"), "3"))
            context.error(item, f'"{verb}" takes names with their numbers here. Write "{verb}: {{{example}}}".')
        elif (target := _read_target(context, verb, item)) is not None:
            context.terms += 1
            yield target, 1


def _is_negative(formula: Formula) -> bool:
    if isinstance(formula, terms.Minus):
        term = formula.term
        return term > 0 if isinstance(term, int) else isinstance(term, terms.Dice) and term.faces is None
    return isinstance(formula, int) and formula < 0


def _warn_of_negative(context: Context, verb: str, name: Scalar, amount: Node) -> None:
    size = example_word(amount.word.lstrip("-−–") if isinstance(amount, Scalar) else "", "...")
    hint = f'Write "{"lose" if verb == "gain" else verb}: {{{example_word(name, "NAME")}: {size}}}" to take some away'
    message = f'a negative amount counts as 0, so this does nothing. {hint}, or "gain" to add some.'
    context.warn(amount, "negative-amount", f"{amount.file}:{amount.line}", message)


def _read_target(context: Context, verb: str, node: Scalar) -> Target | None:
    name = node.word
    context.used_numbers.add(name)
    read = context.reads.get(name)
    if read is not None and context.numbers[read.slot].kind not in ("event", "class"):
        return read
    if name != "foe.targeted" and (foe := read_foe(context, name, node)):
        if verb == "lose" and foe.key == terms.HEALTH:
            context.add_requirement("wounds", "", node)
        return foe
    context.error(node, _unchangeable_message(context, verb, name), name)
    return None


def _unchangeable_message(context: Context, verb: str, name: str) -> str:
    shown = quoted(name)
    if name in context.declared["events"]:
        hint = f'"{"forget" if verb in ("lose", "cost") else "remember"}: {name}"'
        if verb == "cost":
            hint = f'"when: {{has: {name}}}" and the effect {hint}'
        return f"{shown} is an event, which is only remembered or forgotten. Write {hint}."
    if name in context.reads:
        return f"{shown} is a class, which is chosen at creation and never changes. Use a trait or a status instead."
    if name in context.value_formulas or name in context.declared["formulas"]:
        return f"{shown} is worked out from a formula, so it is read-only. Change what it is made from."
    if name in context.kinds:
        return f'{shown} is a kind, so it only counts its items. Name one, or give the action "for_each: {name}".'
    if name == THIS_ITEM:
        return OUTSIDE_FOR_EACH
    if name == "foe":
        return '"foe" is not a number itself. Write "foe.health", or "foe." and a stat.'
    if name in RESERVED_NUMBERS or name == "foe.targeted" or name in context.part_names:
        return f"{shown} is read-only. Keep a number that you want to change in a value."
    if halves := name_and_amount(name):
        return f'an amount goes after its name and a colon. Write "{verb}: {{{": ".join(halves)}}}".'
    if INTEGER.fullmatch(name) or DICE.fullmatch(name):
        money = next((number.id for number in context.numbers if number.currency and verb == "cost"), "NAME")
        return f'this does not say {shown} of what. Write "{verb}: {{{money}: {example_word(name, "3")}}}".'
    hint = context.name_hint(name, keys.NUMBER_SECTIONS.values(), context.reads)
    return f"there is no number {shown}." + (hint or ' Declare it under "values", "resources" or "items".')
