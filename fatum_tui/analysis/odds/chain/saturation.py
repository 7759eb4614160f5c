"""Counter saturation: a counter past its last threshold that never turns back can be held there, so states merge."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TypeAlias

from fatum_tui.model import terms
from fatum_tui.model.access import action_access, inventory_slots, node_access, standing_conditions, standing_formulas
from fatum_tui.model.adventure import Adventure, Scene
from fatum_tui.model.paths import Action
from fatum_tui.model.terms import BILLION, HEALTH, HEALTH_MAX, ROUND_SLOT, TARGETED, Formula
from fatum_tui.model.walk import children, enemy_turns, scene_actions, scene_paths

# The least and the most that a number need ever be taken to be.
ValueRange: TypeAlias = tuple[int, int]
_ANY: ValueRange = (-BILLION, BILLION)


class Usage:
    """How the rules noted so far use each number: against thresholds, for its value, or as a target."""

    def __init__(self, adventure: Adventure) -> None:
        self._adventure = adventure
        self._seen: dict[int, object] = {}
        # The numbers on both sides of each threshold.
        self.thresholds: dict[terms.Target, list[int]] = defaultdict(list)
        self.verbs: dict[terms.Target, set[str]] = defaultdict(set)
        self.gains: dict[terms.Target, list[Formula]] = defaultdict(list)
        # Read for its value, and not just compared with a threshold.
        self.read_as_value: set[terms.Target] = set()

    def mentions(self, target: terms.Target) -> bool:
        return target in self.read_as_value or target in self.thresholds or target in self.verbs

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
        """Thresholds and plain changes are recognised. Whatever else a term touches counts as read for its value."""
        if type(node) is terms.Compare and type(node.left) is terms.Read:
            low, high = self._span(node.right)
            if node.how not in ("at_most", "above"):
                low -= 1
            if node.how not in ("at_least", "below"):
                high += 1
            self.thresholds[node.left] += [low, high]
            self.note(node.right)
        elif type(node) is terms.LookUp and type(node.key) is terms.Read:
            self.thresholds[node.key] += [key - below for key, _ in node.table for below in (0, 1)]
            self.note(node.table)
        elif type(node) is terms.NumberChange:
            self.verbs[node.target].add(node.verb)
            if node.verb == "gain":
                self.gains[node.target].append(node.amount)
            self.note(node.amount)
        elif type(node) is Action:
            self._note_action(node)
        elif isinstance(node, tuple) and id(node) not in self._seen:
            self._seen[id(node)] = node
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

    def _span(self, formula: Formula) -> ValueRange:
        """Bounds on a formula's value, or `_ANY` where they are not plain to see."""
        if isinstance(formula, int):
            return formula, formula
        if type(formula) is terms.Named:
            return self._span(formula.formula)
        if type(formula) is terms.Read:
            number = self._adventure.numbers[formula.slot]
            return number.low, number.high
        if type(formula) is terms.Sum:
            spans = [self._span(term) for term in formula.terms]
            if _ANY not in spans:
                return sum(low for low, _ in spans), sum(high for _, high in spans)
        return _ANY

    def needed(self, target: terms.Read) -> ValueRange:
        if target in self.read_as_value:
            return _ANY
        thresholds, verbs = self.thresholds.get(target) or [-1, 1], self.verbs.get(target, ())
        return -BILLION if "gain" in verbs else min(thresholds), BILLION if "lose" in verbs else max(thresholds)


class CounterSaturation:
    """The range to which each counter can be held, given the scenes that a run can reach."""

    def __init__(self, adventure: Adventure, scenes: Iterable[str]) -> None:
        self._adventure = adventure
        usage = Usage(adventure)
        usage.note_standing_rules()
        for id in scenes:
            usage.note_scene(adventure.scenes[id])
        counters = [number.slot for number in adventure.numbers if number.kind in ("value", "item")]
        self._counters = {slot: span for slot in counters if (span := usage.needed(terms.Read(slot))) != _ANY}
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
            spans = {**self._counters, ROUND_SLOT: (0, max(1, usage.needed(terms.Read(ROUND_SLOT))[1]))}
            healed = usage.verbs.get(terms.Foe(HEALTH), set()) - {"lose"}
            if not healed and not usage.mentions(terms.Foe(HEALTH_MAX)):
                for enemy in scene.combat.enemies:
                    spans[len(adventure.numbers) + enemy.offsets[HEALTH_MAX]] = (BILLION, BILLION)
            self._fights[id] = spans, usage.mentions(terms.Foe(TARGETED))
        return self._fights[id]
