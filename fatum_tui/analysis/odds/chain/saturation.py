"""Counters that have passed every threshold. If one never turns back, how far past it is makes no difference."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TypeAlias

from fatum_tui.analysis.odds.chain.liveness import paths_of
from fatum_tui.model import terms
from fatum_tui.model.adventure import Adventure, Scene
from fatum_tui.model.paths import Action, Outcome, Path, Test
from fatum_tui.model.terms import BILLION, HEALTH, HEALTH_MAX, ROUND_SLOT, TARGETED, Formula

# The least and the most that a number need ever be taken to be.
ValueRange: TypeAlias = tuple[int, int]
_ANY: ValueRange = (-BILLION, BILLION)


class Usage:
    """How some pieces of an adventure use each number. Texts use none: they change no odds."""

    def __init__(self, adventure: Adventure) -> None:
        self._adventure = adventure
        self._seen: dict[int, object] = {}
        # The numbers on both sides of each threshold.
        self.thresholds: dict[terms.Target, list[int]] = defaultdict(list)
        self.verbs: dict[terms.Target, set[str]] = defaultdict(set)
        self.gains: dict[terms.Target, list[Formula]] = defaultdict(list)
        # Read for its value, and not just compared with a threshold. As tuples, Read and Foe never collide.
        self.reckoned: set[terms.Target] = set()

    def mentions(self, target: terms.Target) -> bool:
        return target in self.reckoned or target in self.thresholds or target in self.verbs

    def note_scene(self, scene: Scene) -> None:
        adventure, combat = self._adventure, scene.combat
        uses = adventure.fight_uses if combat else adventure.scene_uses
        self.note((scene.enter_once, scene.enter, *scene.actions, *uses, *adventure.drops, *paths_of(scene)))
        if combat:
            self.note((combat.defeat_when, combat.victory_when, *((foe.health, foe.stats) for foe in combat.enemies)))

    def note_rounds(self, scene: Scene) -> None:
        """A scene's fight, without what comes before and after it."""
        adventure, combat = self._adventure, scene.combat
        assert combat is not None
        self.note((*scene.actions, *adventure.fight_uses, *adventure.drops, *(foe.turn for foe in combat.enemies)))
        self.note((combat.defeat_when, combat.victory_when))

    def note_standing_rules(self) -> None:
        adventure = self._adventure
        self.note([ending.when for ending in adventure.conditional_endings])
        self.note([status.each for status in adventure.statuses.values()])
        self.reckoned.update(map(terms.Read, adventure.inventory.items if adventure.inventory else ()))

    def note(self, part: object) -> None:
        if type(part) is terms.Read or type(part) is terms.Foe:
            self.reckoned.add(part)
        elif type(part) is terms.Compare and type(part.left) is terms.Read:
            low, high = self._span(part.right)
            below, above = part[1] not in ("at_most", "above"), part[1] not in ("at_least", "below")
            self.thresholds[part.left] += [low - below, high + above]
            self.note(part.right)
        elif type(part) is terms.LookUp and type(part.key) is terms.Read:
            self.thresholds[part.key] += [key - below for key, _ in part.table for below in (0, 1)]
            self.note(part.table)
        elif type(part) is terms.NumberChange:
            self.verbs[part.target].add(part.verb)
            if part.verb == "gain":
                self.gains[part.target].append(part.amount)
            self.note(part.amount)
        elif type(part) is Action:
            self._note_action(part)
        elif isinstance(part, tuple | list) and id(part) not in self._seen:
            self._seen[id(part)] = part
            for inner in _rules_of(part):
                self.note(inner)

    def _note_action(self, action: Action) -> None:
        self.note((action.when, action.cost, action.path))
        if action.subject is not None:
            self.thresholds[terms.Read(action.subject)] += [0, 1]
        if action.trade and action.subject is not None:
            self.note((action.trade.price, terms.Read(action.trade.currency), terms.Read(action.subject)))

    def _span(self, formula: Formula) -> ValueRange:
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
        if target in self.reckoned:
            return _ANY
        thresholds, verbs = self.thresholds.get(target) or [-1, 1], self.verbs.get(target, ())
        return -BILLION if "gain" in verbs else min(thresholds), BILLION if "lose" in verbs else max(thresholds)


def _rules_of(part: Iterable[object]) -> Iterable[object]:
    if type(part) is Path:
        return part.effects, part.then
    if type(part) is Test:
        return part.parts, part.roll, part.difficulty, part.outcomes, part.effects
    if type(part) is Outcome:
        return part.when, part.effects
    return () if type(part) is terms.Say else part


class CounterSaturation:
    """For the scenes that a reader may come to."""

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
