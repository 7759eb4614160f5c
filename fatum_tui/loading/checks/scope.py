"""Judging what a formula, a list of effects or a path needs, against the place where it is used."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from fatum_tui.loading.context import Context, ScopeRequirement
from fatum_tui.loading.hints.formulas import typed_formula_error
from fatum_tui.loading.hints.keys import our_word
from fatum_tui.loading.keys import NUMBER_SECTIONS
from fatum_tui.loading.sections.ids import FIGURES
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
STAYING = OUTSIDE._replace(stays=True)
SCENE_USE = Scope('this use is offered outside fights. Write "where: fights".', stays=True)
ROUND = Scope("", fight=True, foe=True, in_round=True, stays=True)
ROUND_TICK = Scope('a tick belongs to no action or turn. Reach the enemies with "each_foe".', in_round=True)
FIGHT_CONDITION = Scope('no one enemy is meant here. Read "enemies_left", or a value that an action sets.', fight=True)
AFTERMATH = Scope(f"the fight is over by now. {_MOVE}", fight=True, here=False)


def report(context: Context, need: ScopeRequirement, message: str) -> None:
    origin = "" if need.place is need.origin else f" (It is written at {need.origin.source}.)"
    context.error(need.place, message + origin)


def judge(context: Context, start: int, setting: Scope) -> None:
    """Settle the needs noted since `start`. In a round, those that depend on the combat are left for it."""
    if len(context.needs) == start:
        return
    for need in context.take_needs(start):
        kind, name = need.kind, need.name
        if kind in ("figure", "pool", "unbound"):
            context.unbound.append(need)
        elif kind == "fault":
            report(context, need, name)
        elif kind == "open" and not setting.stays:
            report(context, need, name + (' To stay in the scene, lead to "here".' if setting.here else ""))
        elif kind == "here" and not setting.here:
            report(
                context, need, 'victory and defeat end the fight, so they never lead "here". Name a scene or an ending.'
            )
        elif kind == "fight" and not setting.fight:
            why = "a tick cannot read it. Count in a value instead." if setting.in_round else setting.why
            report(context, need, f'"{name}" is for the actions, turns, conditions and ends of a fight, and {why}')
        elif kind in ("foe", "foe_text") and not setting.foe:
            report(context, need, f'"foe" exists only in a round of a fight, and {setting.why}')
        elif kind == "each_foe" and not setting.in_round:
            report(context, need, f'"each_foe" works only in a round of a fight, and {setting.why}')
        elif setting.in_round and (kind == "leak" or (kind in ("foe", "foe_text", "stat") and name not in NOT_STATS)):
            context.needs.append(need)
        elif kind == "leak":
            warn_of_leak(context, need)


def warn_of_leak(context: Context, need: ScopeRequirement) -> None:
    context.warn(
        need.place,
        "hidden-in-roll",
        need.name,
        f"{quoted(need.name)} is hidden, but this roll shows its number. "
        'Make it visible, or give the test "display: result".',
    )


def forbid_dice(context: Context, start: int, what: str) -> None:
    if len(context.needs) == start:
        return
    for need in context.take_needs(start):
        if need.kind == "dice":
            report(context, need, f"{what} rolls no dice. Use a test, or roll into a value first and read that.")
        else:
            context.needs.append(need)


def bind(
    context: Context, start: int, test: Source, parts: Mapping[str, Formula], figures: Collection[str] = FIGURES
) -> None:
    """Meet needs from one test. What it lacks no outer test can give, as a test that begins ends the last one."""
    if len(context.needs) == start:
        return
    for need in context.take_needs(start):
        kind, name = need.kind, need.name
        if kind not in ("figure", "pool"):
            context.needs.append(need)
            continue
        context.parts_read.add((test, name))
        if name not in parts and name not in figures:
            context.needs.append(need._replace(kind="unbound"))
        elif kind == "pool" and not _can_reread(parts.get(name)):
            message = f'"of" rereads a part that is one dice term with no reading, and {quoted(name)} is not. '
            context.needs.append(need._replace(kind="fault", name=message + "Give the bare dice a part of their own."))


def _can_reread(formula: Formula | None) -> bool:
    while isinstance(formula, Named):
        formula = formula.formula
    return isinstance(formula, Dice) and formula.reading == SUM


def require_stat(context: Context, need: ScopeRequirement, enemies: Iterable[tuple[str, Collection[str]]]) -> bool:
    """Whether each of these enemies, given by name and stats, has the stat; the first that lacks it is reported."""
    for name, stats in enemies:
        if need.name not in stats:
            if (need.place, need.name) not in context.stats_missed:
                context.stats_missed.add((need.place, need.name))
                mend = _mend_stat(context, need, name, stats)
                report(context, need, f"the enemy {quoted(name)} has no stat {quoted(need.name)}.{mend}")
            return False
    return True


def _mend_stat(context: Context, need: ScopeRequirement, enemy: str, stats: Collection[str]) -> str:
    close = context.closest(need.name, stats)
    if close is None:
        return ' Add it to that enemy\'s "stats".'
    # Where shared rules ask for the stat, the slip is more likely the enemy's. Its name may have gained a number.
    for name, entries in reversed(context.stats.values()) if need.place is not need.origin else ():
        if close in entries and name in (enemy, enemy.rpartition(" ")[0]):
            return f" It has {quoted(close)}, at {entries[close].key.source}: spell the two alike."
    return f" Did you mean {quoted(close)}?"


def report_unbound(context: Context) -> None:
    """Done last, when it is known whether a name is a part of any test or just a slip."""
    slips: set[tuple[str, object]] = set()
    for need in context.unbound:
        name = need.name
        if name in context.mislaid:
            continue
        if name in FIGURES or name in context.part_names:
            what = "a figure" if name in FIGURES else "a part"
            report(
                context,
                need,
                f"{quoted(name)} is {what} of a test, and none that has worked it out is under way here. "
                "Read it later in that test or on the path after it, or set a value to it there.",
            )
        elif (name, need.origin) not in slips:
            slips.add((name, need.origin))
            context.error(need.origin, _unknown_name(context, name, need))
            if need.place is not need.origin:
                report(
                    context, need, f"this reads {quoted(name)}, which is unknown here. Declare it, or make it a part."
                )


def _unknown_name(context: Context, name: str, need: ScopeRequirement) -> str:
    known = [*context.reads, *context.value_formulas, *context.declared["formulas"], *sorted(context.part_names)]
    known += [*FIGURES, "round", "enemies_left"]
    if isinstance(need.origin, Scalar) and need.origin.text.startswith("{"):
        ours = our_word(name.lower(), ("character", "foe"))
        mend = f' Did you mean "{{{ours}}}"?' if ours else context.suggest(name, [*known, "character", "class", "foe"])
        return f"there is no number {quoted(name)} to fill in.{mend} For real braces, double them."
    if typed := typed_formula_error(name, known):
        return typed
    if re.match(r"[0-9]*+[dD][0-9]++k", name):
        return f"{quoted(name)} is not a dice term. Write dice in full: {{dice: 4, sides: 6, keep_highest: 3}}."
    if name.lower() in BOOLEANS:
        return f"{quoted(name)} is not a number. Write {int(BOOLEANS[name.lower()])}."
    mend = context.mend_name(name, NUMBER_SECTIONS.values(), known)
    mend = mend or ' Declare it in a section such as "values", "items" or "events".'
    return f"there is no number or formula {quoted(name)}.{mend}"
