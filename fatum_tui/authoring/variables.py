"""Lists every number of a run for the author, whether or not the player may know it."""

from typing import NamedTuple

from fatum_tui.engine.evaluate import Evaluator
from fatum_tui.engine.playthrough import Playthrough, settable
from fatum_tui.model.terms import HEALTH, HEALTH_MAX
from fatum_tui.text.grammar import counted
from fatum_tui.text.labels import enemy_name
from fatum_tui.text.terms import TermFormatter

_HELD_OR_NOT = ("item", "event", "status", "ability", "class", "trait")
_DECLARED = ("value", "resource", *_HELD_OR_NOT)


class Variable(NamedTuple):
    """One number of a run. `kind` is a section's singular, or `enemy`, whose `id` is the enemy's name and the stat.

    `value_text` is the value as the author sees or hears it. `duration` is how long a status lasts yet: "2 rounds".
    """

    id: str
    kind: str
    value: int
    value_text: str
    hidden: bool
    settable: bool
    maximum: int | None = None
    duration: str = ""

    @property
    def not_held(self) -> bool:
        """Whether this is an item, an event or the like that the player does not have."""
        return self.kind in _HELD_OR_NOT and self.value == 0

    def describe_value(self, compact: bool = False) -> str:
        """Return the value as "4 of 7" or, if `compact`, "4/7". A status reads "1, 2 rounds left"."""
        if self.maximum is not None:
            return f"{self.value_text}/{self.maximum}" if compact else f"{self.value_text} of {self.maximum}"
        if self.duration:
            return f"{self.value_text}, {self.duration} left"
        return self.value_text

    def __str__(self) -> str:
        return f"{self.id} is {self.describe_value()}."


def all_variables(run: Playthrough, screen_reader: bool = False) -> list[Variable]:
    """List the enemies' numbers, and then the declared ones."""
    evaluator, formatter = run.rules(), TermFormatter(run.adventure, screen_reader)
    variables = _enemy_variables(evaluator, formatter)
    for number in run.adventure.numbers:
        if number.kind not in _DECLARED:
            continue
        value = evaluator.number(number.slot)
        maximum, duration = None, ""
        if number.max_slot is not None:
            maximum = evaluator.numbers[number.max_slot]
        elif number.timer_slot is not None and value:
            unit = "round" if run.adventure.statuses[number.slot].ticks == "round" else "scene"
            duration = counted(evaluator.numbers[number.timer_slot], unit)
        text, hidden = formatter.integer(value), not number.visible
        variables.append(Variable(number.id, number.kind, value, text, hidden, settable(number), maximum, duration))
    return variables


def maxima(run: Playthrough) -> list[Variable]:
    """List each resource's maximum as a variable of its own, so that it can be set."""
    variables = []
    for number in run.adventure.numbers:
        if number.kind == "maximum":
            value = run.state.numbers[number.slot]
            variables.append(Variable(number.id, "maximum", value, str(value), not number.visible, settable=True))
    return variables


def differences(before: Playthrough, after: Playthrough) -> dict[str, int]:
    """Return how far each variable that both runs have has changed, leaving out those that have not."""
    old = {variable.id: variable.value for variable in all_variables(before)}
    new = {variable.id: variable.value for variable in all_variables(after)}
    return {id: value - old[id] for id, value in new.items() if id in old and value != old[id]}


def _enemy_variables(evaluator: Evaluator, formatter: TermFormatter) -> list[Variable]:
    combat = evaluator.combat
    if combat is None:
        return []
    shown = {stat for stat, _ in combat.show_stats}
    if combat.enemies_show == "exact":
        shown.add(HEALTH)
    variables = []
    for position, enemy in enumerate(combat.enemies):
        for key in (HEALTH, *(stat for stat, _ in enemy.stats)):
            value = evaluator.numbers[evaluator.enemy_slot(position, key)]
            maximum = evaluator.numbers[evaluator.enemy_slot(position, HEALTH_MAX)] if key == HEALTH else None
            id, text = f"{enemy_name(enemy)} {key}", formatter.integer(value)
            variables.append(Variable(id, "enemy", value, text, key not in shown, settable=False, maximum=maximum))
    return variables
