"""Why an action is not on offer."""

from collections.abc import Iterator
from typing import NamedTuple, assert_never

from fatum_tui.engine import render_text
from fatum_tui.engine.actions import ActionRules, UnavailableReason
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.model import terms
from fatum_tui.model.errors import Source
from fatum_tui.model.paths import Action
from fatum_tui.model.terms import Condition, Formula
from fatum_tui.text.labels import enemy_name
from fatum_tui.text.messages import sentence
from fatum_tui.text.terms import TermFormatter, clipped_list


class UnavailableAction(NamedTuple):
    """`reason` is one sentence. An aimed action is listed once for each reason, with the enemies in its label.

    `not_held` marks the use of an item or an ability that is not even held.
    """

    label: str
    reason: str
    source: Source
    not_held: bool

    def __str__(self) -> str:
        return f"{sentence(self.label)} {self.reason}"


def unavailable_actions(run: Playthrough, screen_reader: bool) -> list[UnavailableAction]:
    """Every action of the scene that is absent, and then every use of an item or an ability."""
    if run.state.ending is not None or not run.state.created:
        return []
    menu = ActionRules(run.adventure, run.state)
    explainer = _Explainer(menu, TermFormatter(run.adventure, screen_reader))
    found = []
    for action in menu.listed():
        targets: dict[str, list[int | None]] = {}
        aims: list[int | None] = [*menu.living_enemies()] if action.aimed else [None]
        for target in aims:
            if reason := explainer.reason(action, target):
                targets.setdefault(reason, []).append(target)
        for reason, enemies in targets.items():
            menu.foe = menu.target = enemies[0]
            label = render_text.label(action, menu, run.character)
            if len(enemies) < len(aims):
                names = (enemy_name(menu.enemies[enemy]) for enemy in enemies if enemy is not None)
                label += f", against {clipped_list(names)}"
            not_held = action.kind == "use" and menu.unavailable_reason(action, enemies[0]) == "not held"
            found.append(UnavailableAction(label, reason, action.source, not_held))
    return found


def why_absent(run: Playthrough, words: str, target: int | None = None) -> str:
    """Why the action with this id or label is absent, against the enemy at `target` (from 1) or against any.

    It is empty if the scene has no such action.
    """
    if run.state.ending is not None or not run.state.created:
        return ""
    menu = ActionRules(run.adventure, run.state)
    explainer, reasons = _Explainer(menu, TermFormatter(run.adventure, screen_reader=True)), []
    for action in menu.listed():
        aims: list[int | None] = [foe for foe in menu.living_enemies() if target in (None, foe + 1)]
        if action.aimed and not aims and target is not None and words == action.id:
            return f"{enemy_name(menu.enemies[target - 1])} is down."
        for foe in aims if action.aimed else [None]:
            menu.foe = menu.target = foe
            if words in (action.id, render_text.label(action, menu, run.character)):
                reasons.append(explainer.reason(action, foe))
    return " ".join(dict.fromkeys(filter(None, reasons)))


class _Explainer:
    def __init__(self, menu: ActionRules, phrasing: TermFormatter) -> None:
        self._menu = menu
        self._say = phrasing
        self._overloaded = menu.overloaded()

    def reason(self, action: Action, target: int | None) -> str:
        obstacle = self._menu.unavailable_reason(action, target)
        if obstacle is not None:
            return self._worded(action, obstacle)
        if self._overloaded and (inventory := self._menu.adventure.inventory):
            return f"The character carries {self._menu.room_taken()} of {inventory.limit}, and may only drop things."
        return ""

    def _worded(self, action: Action, obstacle: UnavailableReason) -> str:
        menu, numbers = self._menu, self._menu.adventure.numbers
        if obstacle == "when" and action.when is not None:
            return self._unmet(action.when)
        if obstacle == "once":
            return "It can be taken once, and has been."
        if obstacle == "stock" and action.trade is not None:
            return f"Its stock of {action.trade.stock} is sold out."
        if obstacle == "cost":
            short = [(target, due) for target, due in menu.total_cost(action).items() if not menu.can_pay(target, due)]
            costs = self._say.cost(short)
            return f"It costs {costs}, but {clipped_list((self._purse(target) for target, _ in short), ' and ')}."
        if obstacle == "no room":
            received, amount = menu.trade_gain(action)
            most = numbers[received.slot].high
            return f"It gives {self._say.cost([(received, amount)])}, but {self._fact(received)} and its max is {most}."
        slot = action.ability if obstacle == "ability" else action.subject
        assert slot is not None
        return f"The character lacks {numbers[slot].id}."

    def _purse(self, target: terms.Target) -> str:
        floor = self._menu.adventure.numbers[target.slot].floor if type(target) is terms.Read else 0
        return self._fact(target) + (f" with a min of {self._say.integer(floor)}" if floor else "")

    def _unmet(self, condition: Condition) -> str:
        failing = terms.AllOf(tuple(self._failing(condition, wanted=True)))
        facts = clipped_list(dict.fromkeys(self._facts(failing, wanted=True)), " and ")
        return f'It needs "{self._say.condition(failing)}"{f", but {facts}" if facts else ""}.'

    def _failing(self, condition: Condition, wanted: bool) -> Iterator[Condition]:
        """The smallest parts that all have to change."""
        if self._menu.holds(condition) == wanted:
            return
        if type(condition) is terms.Not:
            yield from self._failing(condition.condition, not wanted)
        elif isinstance(condition, terms.AllOf | terms.AnyOf) and isinstance(condition, terms.AllOf) == wanted:
            for part in condition.conditions:
                yield from self._failing(part, wanted)
        else:
            yield condition if wanted else terms.Not(condition)

    def _facts(self, condition: Condition, wanted: bool) -> Iterator[str]:
        if self._menu.holds(condition) == wanted:
            return
        if type(condition) is terms.Not:
            yield from self._facts(condition.condition, not wanted)
        elif type(condition) is terms.Compare:
            yield from (self._fact(side) for side in (condition.left, condition.right) if not isinstance(side, int))
        elif type(condition) is terms.Visited:
            yield f"the reader has {'not yet ' if wanted else ''}left {condition.scene}"
        elif type(condition) is terms.At:
            yield f"the reader is at {self._menu.scene}"
        elif type(condition) is terms.AllOf or type(condition) is terms.AnyOf:
            for part in condition.conditions:
                yield from self._facts(part, wanted)
        else:
            assert_never(condition)

    def _fact(self, formula: Formula) -> str:
        return f"{self._say.formula(formula)} is {self._say.integer(self._menu.value(formula))}"
