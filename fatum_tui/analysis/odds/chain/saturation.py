"""Counter saturation: a counter past its last threshold that never turns back can be held there, so states merge."""

from collections import defaultdict
from collections.abc import Iterable
from typing import cast, get_args

from fatum_tui.analysis.core.scenario import Scenario
from fatum_tui.analysis.odds.chain.dependence import CounterDependence, RuleExpression, ValueRange
from fatum_tui.model import terms
from fatum_tui.model.access import (
    AccessIndex,
    action_access,
    deciding_terms,
    inventory_slots,
    node_access,
    standing_conditions,
    standing_formulas,
)
from fatum_tui.model.adventure import Adventure, Scene
from fatum_tui.model.paths import Action, TestWithPaths
from fatum_tui.model.terms import BILLION, HEALTH, HEALTH_MAX, ROUND_SLOT, TARGETED, Formula
from fatum_tui.model.walk import children, enemy_turns, scene_actions, scene_paths

_ANY: ValueRange = (-BILLION, BILLION)
_CONNECTIVES = (terms.AllOf, terms.AnyOf, terms.Not)
_EXPRESSIONS = frozenset([*get_args(Formula), *get_args(terms.Condition)]) - {int, *_CONNECTIVES}


class Usage:
    """How the rules noted so far use each number: against thresholds, in expressions, for its value, or as a target."""

    def __init__(self, adventure: Adventure) -> None:
        self._adventure = adventure
        self._access = AccessIndex(adventure)
        self._seen: dict[int, object] = {}
        # The numbers on both sides of each threshold.
        self.thresholds: dict[terms.Target, list[int]] = defaultdict(list)
        self.verbs: dict[terms.Target, set[str]] = defaultdict(set)
        self.gains: dict[terms.Target, list[Formula]] = defaultdict(list)
        self.expressions: dict[terms.Target, list[RuleExpression]] = defaultdict(list)
        # Read by the engine itself, where any value may matter.
        self.read_as_value: set[terms.Target] = set()

    def mentions(self, target: terms.Target) -> bool:
        return any(target in uses for uses in (self.read_as_value, self.expressions, self.thresholds, self.verbs))

    def note_scene(self, scene: Scene) -> None:
        adventure, combat = self._adventure, scene.combat
        self.note((scene.enter_once, scene.enter, *scene_actions(adventure, scene), *scene_paths(scene)))
        if combat:
            self.note((combat.defeat_when, combat.victory_when, *((foe.health, foe.stats) for foe in combat.enemies)))

    def note_rounds(self, scene: Scene) -> None:
        """A scene's fight, without what comes before and after it."""
        adventure, combat = self._adventure, scene.combat
        assert combat is not None
        self.note((*scene_actions(adventure, scene), *enemy_turns(scene)))
        self.note((combat.defeat_when, combat.victory_when))

    def note_standing_rules(self) -> None:
        adventure = self._adventure
        self.note(standing_conditions(adventure))
        self.note(tuple(status.each for status in adventure.statuses.values()))
        self.note(standing_formulas(adventure))
        self.read_as_value.update(map(terms.Read, inventory_slots(adventure)))

    def note(self, node: object) -> None:
        """Thresholds, expressions and plain changes are recognised. Whatever else is touched is read for its value."""
        if type(node) is terms.Compare and type(node.left) is terms.Read and type(node.right) is int:
            low = node.right if node.how in ("at_most", "above") else node.right - 1
            high = node.right if node.how in ("at_least", "below") else node.right + 1
            self.thresholds[node.left] += [low, high]
        elif type(node) is terms.NumberChange:
            self.verbs[node.target].add(node.verb)
            if node.verb == "gain":
                self.gains[node.target].append(node.amount)
            self.note(node.amount)
        elif type(node) is Action:
            self._note_action(node)
        elif isinstance(node, tuple) and id(node) not in self._seen:
            self._seen[id(node)] = node
            self._note_once(node)

    def _note_once(self, node: tuple[object, ...]) -> None:
        if type(node) in _EXPRESSIONS:
            self._note_expression(cast(RuleExpression, node), node)
        elif type(node) is TestWithPaths:
            self._note_expression(node, deciding_terms(node.test))
            self.note((node.paths, node.test.effects, *(outcome.effects for outcome in node.test.outcomes)))
        else:
            access = node_access(node, self._adventure.numbers)
            self.read_as_value.update(read for read in access.reads if isinstance(read, terms.Read | terms.Foe))
            for _, target in access.changes:
                self.read_as_value.add(target)
                self.verbs[target].add("set")
            for child in children(node):
                self.note(child)

    def _note_action(self, action: Action) -> None:
        access = action_access(action)
        self.note((access.evaluated, action.path))
        for slot in access.flags:
            self.thresholds[terms.Read(slot)] += [0, 1]
        self.read_as_value.update(map(terms.Read, access.counts))

    def _note_expression(self, expression: RuleExpression, deciding: object) -> None:
        for read in self._access.inputs(deciding):
            if isinstance(read, terms.Read | terms.Foe):
                self.expressions[read].append(expression)

    def needed(self, target: terms.Read, dependence: CounterDependence) -> ValueRange:
        """Return the range to which a number can be held. It is held only on a side from which it never turns back."""
        if target in self.read_as_value:
            return _ANY
        verbs, expressions = self.verbs.get(target, ()), self.expressions.get(target, [])
        thresholds = self.thresholds.get(target) or ([] if expressions else [-1, 1])
        low, high = _ANY
        if "gain" not in verbs:
            low = min(thresholds + ([dependence.lowest_needed(target.slot, expressions)] if expressions else []))
        if "lose" not in verbs:
            high = max(thresholds + ([dependence.highest_needed(target.slot, expressions)] if expressions else []))
        return min(low, high), high


class CounterSaturation:
    """The range to which each counter can be held, given the scenes that a run can reach."""

    def __init__(self, scenario: Scenario, scenes: Iterable[str]) -> None:
        adventure = self._adventure = scenario.adventure
        self._dependence = CounterDependence(scenario)
        usage = Usage(adventure)
        usage.note_standing_rules()
        for id in scenes:
            usage.note_scene(adventure.scenes[id])
        counters = [number.slot for number in adventure.numbers if number.kind in ("value", "item")]
        self._counters = {
            slot: span for slot in counters if (span := usage.needed(terms.Read(slot), self._dependence)) != _ANY
        }
        self._fights: dict[str, tuple[dict[int, ValueRange], bool]] = {}

    def spans(self, scene: str, leaving: bool) -> dict[int, ValueRange]:
        """By slot, what a number may be held to in a scene without changing any odds."""
        return self._counters if leaving or self._adventure.scenes[scene].combat is None else self._fight(scene)[0]

    def target_matters(self, scene: str) -> bool:
        return self._fight(scene)[1]

    def _fight(self, id: str) -> tuple[dict[int, ValueRange], bool]:
        if id not in self._fights:
            adventure = self._adventure
            scene = adventure.scenes[id]
            assert scene.combat is not None
            usage = Usage(adventure)
            usage.note_standing_rules()
            usage.note_scene(scene)
            spans = {
                **self._counters,
                ROUND_SLOT: (0, max(1, usage.needed(terms.Read(ROUND_SLOT), self._dependence)[1])),
            }
            healed = usage.verbs.get(terms.Foe(HEALTH), set()) - {"lose"}
            if not healed and not usage.mentions(terms.Foe(HEALTH_MAX)):
                for enemy in scene.combat.enemies:
                    spans[len(adventure.numbers) + enemy.offsets[HEALTH_MAX]] = (BILLION, BILLION)
            self._fights[id] = spans, usage.mentions(terms.Foe(TARGETED))
        return self._fights[id]
