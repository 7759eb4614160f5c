"""Warn of likely mistakes that show only in the whole adventure. Each is given only when it is certain."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from fatum_tui.loading.checks.speech import warn_of_lost_speech_marks
from fatum_tui.loading.checks.usage import slots_changed, slots_read
from fatum_tui.loading.context import Context, Declaration
from fatum_tui.loading.hints.unknown_keys import misindented_id_hint
from fatum_tui.loading.keys import NUMBER_SECTIONS
from fatum_tui.loading.sections.paragraphs import warn_if_cut
from fatum_tui.loading.yaml.nodes import Scalar
from fatum_tui.model.adventure import Adventure, Combat, Number
from fatum_tui.model.errors import AdventureError
from fatum_tui.model.paths import RETURN
from fatum_tui.model.terms import AllOf, AnyOf, Compare, Condition, Do, Effect, Effects, Formula, NumberChange, Read
from fatum_tui.model.walk import creation_options, destinations
from fatum_tui.text.grammar import quoted

_NAMED_SECTIONS = ("phrases", "effects", "tests", "shops", "enemies", "combats", "paths")


def advise(context: Context, adventure: Adventure) -> None:
    for node in context.cut_short:
        # All of this value was taken for a comment, so nothing has read it.
        if node.blank:
            warn_if_cut(context, node)
    for place, message in context.keys_in_text.items():
        context.warn(place, "key-in-text", f"{place.file}:{place.line}", message)
    for place, message, name, _ in context.foreign_syntax.values():
        if not name or any(name in context.declared[section] for section in ("scenes", "endings", "paths")):
            context.warn(place, "ink-or-twine", f"{place.file}:{place.line}", message)
    for note in context.encoding_notes:
        context.warn(note.source, "encoding", note.source.file, note.message)
    _warn_of_unused(context, adventure)
    _warn_of_unread(context)
    warn_of_lost_speech_marks(context)
    # Advice that would cost too much is left out: it is no reason to refuse an adventure.
    with suppress(AdventureError):
        _warn_of_stale_starts(context, adventure)
        _warn_of_capped_choices(context, adventure)
        seen = set()
        for scene in (
            adventure.scenes.values() if adventure.conditional_endings and not adventure.flow.interrupts else ()
        ):
            if scene.combat is not None and id(scene.combat) not in seen:
                seen.add(id(scene.combat))
                _warn_of_overridden_defeat(context, adventure, scene.id, scene.combat)


def _warn_of_unused(context: Context, adventure: Adventure) -> None:
    used = {name.removesuffix(".max") for name in context.used_numbers}
    picked = {option.slot for group in adventure.traits if group.most for option in group.options}
    unused = [
        (NUMBER_SECTIONS[number.kind], number.id, number.source)
        for number in adventure.numbers
        if number.kind in NUMBER_SECTIONS
        and number.id not in used
        # What the player sees or picks is of use even if no rule reads it.
        and not (number.kind in ("value", "resource") and number.visible)
        and number.slot not in picked
    ]
    unused += [
        ("formulas", name, key.source) for name, (key, _) in context.declared["formulas"].items() if name not in used
    ]
    for section in _NAMED_SECTIONS:
        declared = context.declared[section].items()
        unused += [(section, name, key.source) for name, (key, _) in declared if (section, name) not in context.used]
    for section, name, source in unused:
        message = f'{quoted(name)} is declared under "{section}" and never used. Use it, or remove it.'
        message += misindented_id_hint(name)
        context.warn(source, "unused", f"{section}/{name}", message)


def _warn_of_unread(context: Context) -> None:
    """Warn of parts and stats that nothing reads.

    A misspelt part or stat is a new one, and leaves the base's as it was.
    """
    read = set(context.replaced)
    unread: dict[Scalar, tuple[str, dict[str, Declaration]]] = {}
    for test, parts in context.parts:
        for name, (key, _) in parts.items():
            if (test, name) in context.parts_read:
                read.add(key)
            else:
                unread.setdefault(key, ("part", parts))
    for _, stats in context.stats.values():
        for name in stats.keys() - context.stats_read:
            unread.setdefault(stats[name].key, ("stat", stats))
    for key in sorted(unread.keys() - read, key=lambda key: key.source):
        what, others = unread[key]
        fix = context.suggest(key.text, others) or " Use it, or remove it."
        context.warn(key, "unread", f"{key.file}:{key.line}", f"nothing reads the {what} {quoted(key.text)}.{fix}")


def _warn_of_capped_choices(context: Context, adventure: Adventure) -> None:
    """Warn of creation effects that a bound cuts short.

    In play, going past a bound is a way to reach it. At creation, the author expects the number written.
    """
    if adventure.creation is None:
        return
    scene, starts = adventure.scenes[adventure.start], dict(adventure.starts)
    at_first = slots_changed(context, (scene.enter_once, scene.enter), scene.source)
    so_far = set(at_first)
    for option in creation_options(adventure):
        chosen = adventure.numbers[option.slot]
        # No class follows another, but a trait may follow anything.
        changed = set(at_first) if chosen.kind == "class" else so_far
        context.spend(len(at_first) // 10, chosen.source)
        for effect in _in_order(option.effects):
            if isinstance(effect, NumberChange) and isinstance(effect.target, Read) and isinstance(effect.amount, int):
                number = adventure.numbers[effect.target.slot]
                if why := _why_capped(number, effect.verb, effect.amount, starts, changed):
                    message = f"{quoted(chosen.id)} {why}"
                    context.warn(chosen.source, "capped", f"{chosen.id}/{number.id}", message)
            changed |= slots_changed(context, effect, chosen.source)
        so_far |= changed


def _in_order(effects: Effects) -> Iterator[Effect]:
    for effect in effects:
        yield from _in_order(effect.effects) if isinstance(effect, Do) else (effect,)


def _why_capped(number: Number, verb: str, amount: int, starts: dict[int, Formula], changed: set[int]) -> str | None:
    name = quoted(number.id)
    if number.max_slot is not None:
        most, fix = starts[number.max_slot], f"Raise {quoted(number.id + '.max')} first."
        if (
            verb == "gain"
            and amount > 0
            and starts[number.slot] == Read(number.max_slot)
            and number.slot not in changed
        ):
            return f"adds to {name}, which starts full, so nothing is gained. {fix}"
        if verb == "set" and isinstance(most, int) and amount > most and number.max_slot not in changed:
            return f"sets {name} to {amount}, but it is held to its maximum of {most}. {fix}"
    elif verb == "set" and number.kind in ("value", "item") and not number.low <= amount <= number.high:
        held = max(number.low, min(amount, number.high))
        return f"sets {name} to {amount}, but it is held to {held}. Change the amount, or that bound."
    return None


def _warn_of_stale_starts(context: Context, adventure: Adventure) -> None:
    """Warn of starting numbers worked out from something that creation changes later."""
    if adventure.creation is None:
        return
    options = (*adventure.classes, *(option for group in adventure.traits if group.most for option in group.options))
    changed = slots_changed(context, (options, adventure.creation), adventure.source)
    changed |= {option.slot for option in options}
    for slot, formula in adventure.starts:
        number = adventure.numbers[slot]
        # An author who also changes it at creation has thought of this.
        if slot in changed:
            continue
        for read in slots_read(context, formula, number.source):
            if read in changed and read != number.max_slot:
                other = ', or give it a "formula"' if number.kind == "value" else ""
                context.warn(
                    number.source,
                    "start-before-creation",
                    number.id,
                    f"{quoted(number.id)} is worked out from {quoted(adventure.numbers[read].id)} before character "
                    f'creation changes that, and will not follow. Set it in the start scene\'s "creation"{other}.',
                )


def _warn_of_overridden_defeat(context: Context, adventure: Adventure, scene_id: str, combat: Combat) -> None:
    """Warn if a conditional ending always pre-empts a fight's `defeat`.

    An ending that `defeat` names is not overridden, and neither is a path that changes what the ending reads.
    """
    unsteady = slots_changed(context, combat.defeat, combat.source) | adventure.statuses.keys()
    if any(place in adventure.endings or place == RETURN for place in destinations(combat.defeat)):
        return
    for ending in adventure.conditional_endings:
        if ending.when is not None and _implies(context, combat.defeat_when, ending.when, unsteady, combat):
            context.warn(
                combat.source,
                "defeat-overridden",
                scene_id,
                f'whoever loses this fight meets the "when" of the ending {quoted(ending.id)}, so "defeat" never '
                'reaches its scene. Give "defeat" an effect that saves them, or lead it to the ending.',
            )


def _implies(context: Context, given: Condition, wanted: Condition, unsteady: set[int], combat: Combat) -> bool:
    """Whether `wanted` is sure to hold if `given` does. False if that is not plain to see."""
    context.spend(1, combat.source)
    if isinstance(given, AnyOf):
        return bool(given.conditions) and all(
            _implies(context, one, wanted, unsteady, combat) for one in given.conditions
        )
    if isinstance(wanted, AllOf | AnyOf):
        test = all if isinstance(wanted, AllOf) else any
        return test(_implies(context, given, one, unsteady, combat) for one in wanted.conditions)
    if isinstance(given, AllOf):
        return any(_implies(context, one, wanted, unsteady, combat) for one in given.conditions)
    known, needed = _span(context, given), _span(context, wanted)
    if known is None or needed is None or known[0] != needed[0] or known[0] in unsteady:
        return False
    return needed[1] <= known[1] and known[2] <= needed[2]


def _span(context: Context, condition: Condition) -> tuple[int, int, int] | None:
    """The slot that a comparison with an integer reads, and the lowest and highest numbers for which it holds."""
    if not (isinstance(condition, Compare) and isinstance(condition.left, Read) and isinstance(condition.right, int)):
        return None
    number, how, bound = context.numbers[condition.left.slot], condition.how, condition.right
    low = {"at_least": bound, "above": bound + 1, "equals": bound}.get(how, number.low)
    high = {"at_most": bound, "below": bound - 1, "equals": bound}.get(how, number.high)
    return number.slot, max(low, number.low), min(high, number.high)
