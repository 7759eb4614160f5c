"""Check the scope requirements of a formula, a list of effects or a path against the place where it is used."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from fatum_tui.loading.context import Context, ScopeRequirement
from fatum_tui.loading.hints.braces import NAME_THE_VISITS
from fatum_tui.loading.hints.formulas import typed_formula_error
from fatum_tui.loading.hints.unknown_keys import format_word
from fatum_tui.loading.keys import NUMBER_SECTIONS
from fatum_tui.loading.sections.ids import TEST_VARIABLES
from fatum_tui.loading.yaml.nodes import Scalar
from fatum_tui.loading.yaml.values import BOOLEANS
from fatum_tui.model.errors import Source
from fatum_tui.model.terms import HEALTH, HEALTH_MAX, SUM, TARGETED, Dice, Formula, Named
from fatum_tui.text.grammar import quoted

NOT_STATS = frozenset(("", HEALTH, HEALTH_MAX, TARGETED))


class Scope(NamedTuple):
    """What a kind of place offers. `why` ends the message for what it does not."""

    why: str
    fight: bool = False
    foe: bool = False
    in_round: bool = False
    stays: bool = False
    here: bool = True


_MOVE = "Move it into an action or a turn of a fight."
SCENE = Scope(f"this scene has no combat. {_MOVE}")
OUTSIDE = Scope(f"this is worked out outside any round. {_MOVE}")
OUTSIDE_STAYING = OUTSIDE._replace(stays=True)
LATER_TURN = Scope(f"this is played after any fight is over. {_MOVE}")
SCENE_USE = Scope('this use is offered outside fights. Write "where: fights".', stays=True)
ROUND = Scope("", fight=True, foe=True, in_round=True, stays=True)
ROUND_TICK = Scope('a tick belongs to no action or turn. Reach the enemies with "each_foe".', in_round=True)
FIGHT_CONDITION = Scope('no one enemy is meant here. Read "enemies_left", or a value that an action sets.', fight=True)
AFTER_FIGHT = Scope(f"the fight is over by now. {_MOVE}", fight=True, here=False)


def report(context: Context, requirement: ScopeRequirement, message: str) -> None:
    """Report an unmet requirement where it is used, saying where it is written if that is elsewhere."""
    origin = "" if requirement.place is requirement.origin else f" (It is written at {requirement.origin.source}.)"
    context.error(requirement.place, message + origin)


def check_scope(context: Context, start: int, enclosing: Scope) -> None:
    """Check the requirements noted since `start`. In a round, those that depend on the combat are left for it."""
    if len(context.requirements) == start:
        return
    for requirement in context.take_requirements(start):
        kind, name = requirement.kind, requirement.name
        if kind in ("test_variable", "part_dice", "unbound"):
            context.unbound.append(requirement)
        elif kind == "error":
            report(context, requirement, name)
        elif kind == "no_destination" and not enclosing.stays:
            report(context, requirement, name + (' To stay in the scene, lead to "here".' if enclosing.here else ""))
        elif kind == "here" and not enclosing.here:
            report(
                context,
                requirement,
                'victory and defeat end the fight, so they never lead "here". Name a scene or an ending.',
            )
        elif kind == "fight" and not enclosing.fight:
            why = "a tick cannot read it. Count in a value instead." if enclosing.in_round else enclosing.why
            report(
                context, requirement, f'"{name}" is for the actions, turns, conditions and ends of a fight, and {why}'
            )
        elif kind in ("foe", "foe_text") and not enclosing.foe:
            report(context, requirement, f'"foe" exists only in a round of a fight, and {enclosing.why}')
        elif kind == "each_foe" and not enclosing.in_round:
            report(context, requirement, f'"each_foe" works only in a round of a fight, and {enclosing.why}')
        elif enclosing.in_round and (
            kind == "hidden_number" or (kind in ("foe", "foe_text", "stat") and name not in NOT_STATS)
        ):
            context.requirements.append(requirement)
        elif kind == "hidden_number":
            warn_of_hidden_number(context, requirement)


def warn_of_hidden_number(context: Context, requirement: ScopeRequirement) -> None:
    slot = context.slots.get(requirement.name)
    is_event = slot is not None and context.numbers[slot].kind == "event"
    remedy = "An event is never visible: make it a visible status" if is_event else "Make it visible"
    context.warn(
        requirement.place,
        "hidden-in-roll",
        requirement.name,
        f"{quoted(requirement.name)} is hidden, but this roll shows its number. "
        f'{remedy}, or give the test "display: result".',
    )


def forbid_dice(context: Context, start: int, what: str) -> None:
    """Report any dice among the requirements noted since `start`."""
    if len(context.requirements) == start:
        return
    for requirement in context.take_requirements(start):
        if requirement.kind == "dice":
            report(context, requirement, f"{what} rolls no dice. Use a test, or roll into a value first and read that.")
        else:
            context.requirements.append(requirement)


def bind_to_test(
    context: Context,
    start: int,
    test: Source,
    parts: Mapping[str, Formula],
    variables: Collection[str] = TEST_VARIABLES,
) -> None:
    """Meet the requirements noted since `start` from one test's parts and variables.

    What it lacks no outer test can give, as a test that begins ends the last one.
    """
    if len(context.requirements) == start:
        return
    for requirement in context.take_requirements(start):
        kind, name = requirement.kind, requirement.name
        if kind not in ("test_variable", "part_dice"):
            context.requirements.append(requirement)
            continue
        context.parts_read.add((test, name))
        if name not in parts and name not in variables:
            context.requirements.append(requirement._replace(kind="unbound"))
        elif kind == "part_dice" and not _can_reread(parts.get(name)):
            message = f'"of" rereads a part that is one dice term with no reading, and {quoted(name)} is not. '
            context.requirements.append(
                requirement._replace(kind="error", name=message + "Give the bare dice a part of their own.")
            )


def _can_reread(formula: Formula | None) -> bool:
    while isinstance(formula, Named):
        formula = formula.formula
    return isinstance(formula, Dice) and formula.aggregate == SUM


def require_stat(
    context: Context, requirement: ScopeRequirement, enemies: Iterable[tuple[str, Collection[str]]]
) -> bool:
    """Check that each enemy, given by name and stats, has the stat. Only the first that lacks it is reported."""
    for name, stats in enemies:
        if requirement.name not in stats:
            if (requirement.place, requirement.name) not in context.stats_missed:
                context.stats_missed.add((requirement.place, requirement.name))
                hint = _stat_hint(context, requirement, name, stats)
                report(context, requirement, f"the enemy {quoted(name)} has no stat {quoted(requirement.name)}.{hint}")
            return False
    return True


def _stat_hint(context: Context, requirement: ScopeRequirement, enemy: str, stats: Collection[str]) -> str:
    close = context.closest(requirement.name, stats)
    if close is None:
        return ' Add it to that enemy\'s "stats".'
    # Where shared rules ask for the stat, the mistake is more likely the enemy's. Its name may have gained a number.
    for name, entries in reversed(context.stats.values()) if requirement.place is not requirement.origin else ():
        if close in entries and name in (enemy, enemy.rpartition(" ")[0]):
            return f" It has {quoted(close)}, at {entries[close].key.source}: spell the two alike."
    return f" Did you mean {quoted(close)}?"


def report_unbound(context: Context) -> None:
    """Report the names that nothing defines. Call it last, when the parts of all tests are known."""
    reported: set[tuple[str, object]] = set()
    for requirement in context.unbound:
        name = requirement.name
        if name in context.misplaced:
            continue
        if name in TEST_VARIABLES or name in context.part_names:
            what = "a figure" if name in TEST_VARIABLES else "a part"
            report(
                context,
                requirement,
                f"{quoted(name)} is {what} of a test, and none that has worked it out is under way here. "
                "Read it later in that test or on the path after it, or set a value to it there.",
            )
        elif (name, requirement.origin) not in reported:
            reported.add((name, requirement.origin))
            context.error(requirement.origin, _unknown_name(context, name, requirement))
            if requirement.place is not requirement.origin:
                report(
                    context,
                    requirement,
                    f"this reads {quoted(name)}, which is unknown here. Declare it, or make it a part.",
                )


def _unknown_name(context: Context, name: str, requirement: ScopeRequirement) -> str:
    known = [*context.reads, *context.value_formulas, *context.declared["formulas"], *sorted(context.part_names)]
    known += [*context.kinds, *TEST_VARIABLES, "round", "enemies_left"]
    if name == "visits":
        return f'there is no number or formula "visits". {NAME_THE_VISITS}'
    if isinstance(requirement.origin, Scalar) and requirement.origin.text.startswith("{"):
        fillable = [*known, *context.declared["phrases"], "character", "class", "foe"]
        ours = format_word(name.lower(), ("character", "foe"))
        hint = f' Did you mean "{{{ours}}}"?' if ours else context.suggest(name, fillable)
        return f"there is no number {quoted(name)} to fill in.{hint} For real braces, double them."
    if typed := typed_formula_error(name, known):
        return typed
    if re.match(r"[0-9]*+[dD][0-9]++[kKhHlL]", name):
        return f"{quoted(name)} is not a dice term. Write dice in full, as in {{dice: 4, sides: 6, keep_highest: 3}}."
    if name.lower() in BOOLEANS:
        return f"{quoted(name)} is not a number. Write {int(BOOLEANS[name.lower()])}."
    hint = context.name_hint(name, NUMBER_SECTIONS.values(), known)
    hint = hint or ' Declare it in a section such as "values", "items" or "events".'
    return f"there is no number or formula {quoted(name)}.{hint}"
