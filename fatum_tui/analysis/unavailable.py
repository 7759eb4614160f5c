"""Explain to an author why an action is not on offer."""

from collections.abc import Iterator
from typing import NamedTuple, assert_never

from fatum_tui.engine import render_text
from fatum_tui.engine.actions import ActionRules, UnavailableReason
from fatum_tui.engine.flow import open_conversation
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.model import terms
from fatum_tui.model.errors import Source
from fatum_tui.model.flow import STRANDED
from fatum_tui.model.paths import Action
from fatum_tui.model.terms import Condition, Formula
from fatum_tui.text.labels import enemy_name
from fatum_tui.text.messages import sentence
from fatum_tui.text.terms import TermFormatter, clipped_list


class UnavailableAction(NamedTuple):
    """An action that is not on offer, and why.

    `reason` is one sentence. An aimed action is listed once for each reason, with the enemies in its label.

    `not_held` marks the use of an item or an ability that is not even held.
    """

    label: str
    reason: str
    source: Source
    not_held: bool

    def __str__(self) -> str:
        return f"{sentence(self.label)} {self.reason}"


def unavailable_actions(run: Playthrough, screen_reader: bool) -> list[UnavailableAction]:
    """Every action of the scene that is absent, and then every use. In a conversation, only its own answers."""
    if run.state.ending is not None or not run.state.created:
        return []
    rules = run.rules()
    explainer = _Explainer(rules, TermFormatter(run.adventure, screen_reader))
    found = []
    conversation = max(open_conversation(run.adventure, run.state), 0)
    for action in rules.listed():
        if action.answers_in != conversation or action.is_later_answer:
            continue
        targets: dict[str, list[int | None]] = {}
        aims: list[int | None] = [*rules.living_enemies()] if action.aimed else [None]
        for target in aims:
            if reason := explainer.reason(action, target):
                targets.setdefault(reason, []).append(target)
        for reason, enemies in targets.items():
            rules.foe = rules.target = enemies[0]
            label = render_text.label(action, rules, run.character)
            if len(enemies) < len(aims):
                names = (enemy_name(rules.enemies[enemy]) for enemy in enemies if enemy is not None)
                label += f", against {clipped_list(names)}"
            not_held = action.kind == "use" and rules.unavailable_reason(action, enemies[0]) == "not held"
            found.append(UnavailableAction(label, reason, action.source, not_held))
    return found


def why_unavailable(run: Playthrough, words: str, target: int | None = None) -> str:
    """Why the action with this id or label is absent, against the enemy at `target` (from 1) or against any.

    It is empty if the scene has no such action.
    """
    if run.state.ending is not None or not run.state.created:
        return ""
    rules = run.rules()
    explainer, reasons = _Explainer(rules, TermFormatter(run.adventure, screen_reader=True)), []
    for action in rules.listed():
        aims: list[int | None] = [foe for foe in rules.living_enemies() if target in (None, foe + 1)]
        if action.aimed and not aims and target is not None and words == action.id:
            return f"{enemy_name(rules.enemies[target - 1])} is down."
        for foe in aims if action.aimed else [None]:
            rules.foe = rules.target = foe
            if words in (action.id, render_text.label(action, rules, run.character)):
                reasons.append(explainer.reason(action, foe))
    return " ".join(dict.fromkeys(filter(None, reasons)))


class _Explainer:
    def __init__(self, rules: ActionRules, formatter: TermFormatter) -> None:
        self._rules = rules
        self._formatter = formatter
        self._overloaded = rules.overloaded()

    def reason(self, action: Action, target: int | None) -> str:
        reason = self._rules.unavailable_reason(action, target)
        if reason is not None:
            return self._worded(action, reason)
        for kind in self._rules.adventure.kinds:
            if kind.limit is not None and (held := self._rules.held_of(kind)) > kind.limit:
                return f"The character carries {held} of the kind {kind.id}, over its limit, and may only drop things."
        if self._overloaded and (inventory := self._rules.adventure.inventory):
            return f"The character carries {self._rules.room_taken()} of {inventory.limit}, and may only drop things."
        return ""

    def _worded(self, action: Action, reason: UnavailableReason) -> str:
        rules, numbers = self._rules, self._rules.adventure.numbers
        if reason == "when" and action.when is not None:
            return self._unmet(action.when)
        if reason == "guard":
            return self._out_of_turn(action)
        if reason == "fallback":
            return "It is a fallback, and another action is on offer."
        if reason == "once":
            return "It can be taken once, and has been."
        if reason == "stock" and action.trade is not None:
            return f"Its stock of {action.trade.stock} is sold out."
        if reason == "cost":
            short = [
                (target, due) for target, due in rules.total_cost(action).items() if not rules.can_pay(target, due)
            ]
            costs = self._formatter.cost(short)
            return f"It costs {costs}, but {clipped_list((self._purse(target) for target, _ in short), ' and ')}."
        if reason == "no room":
            received, amount = rules.trade_gain(action)
            most = numbers[received.slot].high
            gain = self._formatter.cost([(received, amount)])
            return f"It gives {gain}, but {self._fact(received)} and its max is {most}."
        slot = action.ability if reason == "ability" else action.subject
        assert slot is not None
        return f"The character lacks {numbers[slot].id}."

    def _out_of_turn(self, action: Action) -> str:
        adventure = self._rules.adventure
        conversation = open_conversation(adventure, self._rules.state())
        if conversation == STRANDED:
            return 'The run has come to a "return" with no call open.'
        if action.answers_in:
            return "It belongs to a conversation that is not open."
        return "A conversation is open." if conversation else "It calls a scene, and another call is open."

    def _purse(self, target: terms.Target) -> str:
        floor = self._rules.adventure.numbers[target.slot].floor if type(target) is terms.Read else 0
        return self._fact(target) + (f" with a min of {self._formatter.integer(floor)}" if floor else "")

    def _unmet(self, condition: Condition) -> str:
        failing = terms.AllOf(tuple(self._failing(condition, wanted=True)))
        facts = clipped_list(dict.fromkeys(self._facts(failing, wanted=True)), " and ")
        return f'It needs "{self._formatter.condition(failing)}"{f", but {facts}" if facts else ""}.'

    def _failing(self, condition: Condition, wanted: bool) -> Iterator[Condition]:
        """The smallest parts that all have to change."""
        if self._rules.holds(condition) == wanted:
            return
        if type(condition) is terms.Not:
            yield from self._failing(condition.condition, not wanted)
        elif isinstance(condition, terms.AllOf | terms.AnyOf) and isinstance(condition, terms.AllOf) == wanted:
            for part in condition.conditions:
                yield from self._failing(part, wanted)
        else:
            yield condition if wanted else terms.Not(condition)

    def _facts(self, condition: Condition, wanted: bool) -> Iterator[str]:
        if self._rules.holds(condition) == wanted:
            return
        if type(condition) is terms.Not:
            yield from self._facts(condition.condition, not wanted)
        elif type(condition) is terms.Compare:
            yield from (self._fact(side) for side in (condition.left, condition.right) if not isinstance(side, int))
        elif type(condition) is terms.Visited:
            yield f"the player has {'not yet ' if wanted else ''}left {condition.scene}"
        elif type(condition) is terms.At:
            yield f"the player is at {self._rules.scene}"
        elif type(condition) is terms.AllOf or type(condition) is terms.AnyOf:
            for part in condition.conditions:
                yield from self._facts(part, wanted)
        else:
            assert_never(condition)

    def _fact(self, formula: Formula) -> str:
        return f"{self._formatter.formula(formula)} is {self._formatter.integer(self._rules.value(formula))}"
