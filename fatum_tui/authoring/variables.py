"""Every number of a run, whether or not the reader may know it."""

from typing import NamedTuple

from fatum_tui.engine.evaluate import Evaluator
from fatum_tui.engine.playthrough import Playthrough, settable
from fatum_tui.model.terms import HEALTH, HEALTH_MAX
from fatum_tui.text.grammar import counted
from fatum_tui.text.labels import enemy_name
from fatum_tui.text.terms import TermFormatter

_DECLARED = ("value", "resource", "item", "event", "status", "ability", "class", "trait")
_HELD_OR_NOT = ("item", "event", "status", "ability", "class", "trait")


class Variable(NamedTuple):
    """`kind` is a section's singular, or `enemy`. `reads` is the number in words: "4 of 7", or "1, 2 rounds left".

    `idle` marks what is not held. An enemy's `id` is its name and the stat, and cannot be set.
    """

    id: str
    kind: str
    value: int
    reads: str
    hidden: bool
    settable: bool
    idle: bool = False

    def __str__(self) -> str:
        return f"{self.id} is {self.reads}."


def figures(run: Playthrough, screen_reader: bool) -> list[Variable]:
    """The enemies' numbers, and then the declared ones."""
    evaluator, say = Evaluator(run.adventure, run.state), TermFormatter(run.adventure, screen_reader)
    found = _enemies(evaluator, say)
    for number in run.adventure.numbers:
        if number.kind not in _DECLARED:
            continue
        value = evaluator.number(number.slot)
        reads = say.integer(value)
        if number.max_slot is not None:
            reads += f" of {evaluator.numbers[number.max_slot]}"
        elif number.timer_slot is not None and value:
            left = evaluator.numbers[number.timer_slot]
            unit = "round" if run.adventure.statuses[number.slot].ticks == "round" else "scene"
            reads += f", {counted(left, unit)} left"
        idle = number.kind in _HELD_OR_NOT and not value
        found.append(Variable(number.id, number.kind, value, reads, not number.visible, settable(number), idle))
    return found


def maxima(run: Playthrough) -> list[Variable]:
    """Each resource's maximum, which is otherwise told with the resource."""
    held = [(number, run.state.numbers[number.slot]) for number in run.adventure.numbers if number.kind == "maximum"]
    return [
        Variable(number.id, "maximum", value, str(value), not number.visible, settable=True) for number, value in held
    ]


def _enemies(evaluator: Evaluator, say: TermFormatter) -> list[Variable]:
    combat, found = evaluator.combat, []
    if combat is None:
        return []
    shown = {stat for stat, _ in combat.show_stats} | ({HEALTH} if combat.enemies_show == "exact" else set())
    for position, enemy in enumerate(combat.enemies):
        for key in (HEALTH, *(stat for stat, _ in enemy.stats)):
            value = evaluator.numbers[evaluator.enemy_slot(position, key)]
            most = f" of {evaluator.numbers[evaluator.enemy_slot(position, HEALTH_MAX)]}" if key == HEALTH else ""
            reads = say.integer(value) + most
            found.append(
                Variable(f"{enemy_name(enemy)} {key}", "enemy", value, reads, key not in shown, settable=False)
            )
    return found
