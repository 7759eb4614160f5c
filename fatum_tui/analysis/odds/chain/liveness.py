"""Live-variable analysis: the slots that can still affect the odds. States that differ only in dead slots merge.

A set of slots is an integer with a bit for each. Each transfer function takes the slots that are live after something,
and returns those that are live before it. It may say too much, but never too little.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TypeAlias, assert_never

from fatum_tui.analysis.core.scenario import Scenario
from fatum_tui.model import terms
from fatum_tui.model.access import (
    AccessIndex,
    Input,
    action_access,
    deciding_terms,
    flow_slots,
    inventory_slots,
    maximum_of,
    standing_conditions,
    standing_formulas,
)
from fatum_tui.model.adventure import Scene
from fatum_tui.model.paths import HERE, RETURN, Action, Branch, Path, Test, TestWithPaths
from fatum_tui.model.terms import Effect, Effects, Formula, Target
from fatum_tui.model.walk import creation_options, destinations, enemy_turns, paths_within, scene_actions, scene_paths

EVERYTHING = -1
# The slots that are live on reaching each destination.
LiveAt: TypeAlias = Callable[[str], int]


class Liveness:
    """The live slots in each scene that the paths can reach; `scenes` lists those.

    With `one_scene`, the question ends as the scenario's scene or its fight does.
    """

    def __init__(self, scenario: Scenario, one_scene: bool = False) -> None:
        self._scenario, self._adventure = scenario, scenario.adventure
        self._one_scene = one_scene
        self._access = AccessIndex(self._adventure)
        self._always = self._read_at_any_time()
        self._within: dict[str, int] = defaultdict(int)
        self._arriving: dict[str, int] = defaultdict(int)
        self._returning = 0
        self._may_turn_back = any(
            each.then == HERE or each.call
            for interrupt in self._adventure.flow.interrupts
            for each in paths_within(interrupt.path)
        )
        self.scenes = self._fixpoint()

    def within(self, scene: str) -> int:
        """The live slots at a choice in a scene, and between the stages of a round there."""
        return self._within[scene] | self._always

    def arriving(self, scene: str) -> int:
        return self._arriving[scene] | self._always

    def leaving(self, scene: str, destination: str) -> int:
        """The live slots on the way from one scene to another, where an interrupt may yet keep the player back."""
        kept_back = self.within(scene) | self.arriving(scene) if self._may_turn_back else 0
        return self.arriving(destination) | kept_back

    def before_starts(self) -> list[int]:
        """The live slots before each starting number is worked out."""
        adventure, scenario = self._adventure, self._scenario
        if adventure.flow.interrupts or adventure.flow.frames:
            # The opening may then pass through any scene.
            return [EVERYTHING] * (len(adventure.starts) + 1)

        def settled(scene: str) -> int:
            later = self.within(scene) if scenario.scene is None else self.arriving(scenario.scene)
            return self._set_each(scenario.numbers, later)

        def live_at(place: str) -> int:
            if place in adventure.scenes:
                return self._entering(adventure.scenes[place], settled(place))
            return settled(adventure.start)

        live = settled(adventure.start)
        if adventure.creation is not None:
            live = self._path(adventure.creation, live_at, {})
            for option in reversed(creation_options(adventure)):
                live |= self._effects(option.effects, live)
        found = [self._entering(adventure.scenes[adventure.start], live)]
        for slot, formula in reversed(adventure.starts):
            found.append(self._set_each([(terms.Read(slot), formula)], found[-1]))
        return found[::-1]

    def _fixpoint(self) -> list[str]:
        adventure = self._adventure
        if self._scenario.scene is not None:
            order = [self._scenario.scene]
        else:
            created_in = destinations(adventure.creation) if adventure.creation else set()
            order = list(dict.fromkeys([adventure.start, *sorted(created_in & adventure.scenes.keys())]))
        sources: dict[str, list[str]] = {id: [] for id in order}
        for id in [] if self._one_scene else order:
            scene = adventure.scenes[id]
            paths = scene_paths(scene) + [action.path for action in scene_actions(adventure, scene)]
            for place in sorted({place for path in paths for place in destinations(path) if place in adventure.scenes}):
                if place not in sources:
                    order.append(place)
                sources.setdefault(place, []).append(id)
        waiting = set(order)
        while waiting:
            for id in reversed(order):
                if id in waiting:
                    waiting.remove(id)
                    if self._update(adventure.scenes[id]):
                        waiting.update(sources[id])
            if not waiting and self._update_jumps(order):
                waiting.update(order)
        return order

    def _update_jumps(self, scenes: list[str]) -> bool:
        """Bring up to date what a return and an interrupt need. Says whether either needs more than it did."""
        adventure, before = self._adventure, (self._returning, self._always)
        for id in scenes if adventure.flow.frames else ():
            if adventure.scenes[id].indirect_paths:
                self._returning |= self.within(id) | self.arriving(id)
        for interrupt in adventure.flow.interrupts:
            self._always |= self._path(interrupt.path, self.arriving, {})
        return (self._returning, self._always) != before

    def _update(self, scene: Scene) -> bool:
        """Bring one scene up to date with those that it leads to. Says whether arriving there now needs more."""
        live, before = self.within(scene.id), None

        def live_at(place: str) -> int:
            # Outside its fight, staying in a fight's scene is arriving again.
            here = live | self._entering(scene, live) if scene.combat and scene.indirect_paths else live
            if place == HERE:
                return here
            if place == RETURN:
                return self._returning | self._entering(scene, live)
            if self._one_scene or place not in self._adventure.scenes:
                return self._always
            return self.arriving(place) | (here if self._may_turn_back else 0)

        actions = scene_actions(self._adventure, scene)
        paths = [*(action.path for action in actions), *enemy_turns(scene), *scene.indirect_paths]
        for action in actions:
            live |= self._deciding_offer(action)
        if combat := scene.combat:
            live |= self._reads(combat.defeat_when) | self._reads(combat.victory_when)
            if self._one_scene:
                live |= 1 << combat.health
            else:
                paths += [combat.victory, combat.defeat]
        while live != before:
            before = live
            for path in paths:
                live |= self._path(path, live_at, {})
        self._within[scene.id] = live
        arriving, known = self._entering(scene, live), self._arriving[scene.id]
        self._arriving[scene.id] |= arriving
        return (arriving & ~known) != 0

    def _read_at_any_time(self) -> int:
        adventure = self._adventure
        live = _bits(inventory_slots(adventure) + flow_slots(adventure))
        live |= self._reads_each(standing_conditions(adventure))
        live |= self._reads_each(standing_formulas(adventure))
        for status in adventure.statuses.values():
            if status.each:
                # A tick may come between any two stages, and a resource that it changes is held to its maximum.
                named = self._reads(status.each)
                maxima = (cap for slot in slots_in(named) for cap in maximum_of(terms.Read(slot), adventure.numbers))
                live |= 1 << status.slot | named | _slot_bits(maxima)
        return live

    def _entering(self, scene: Scene, live: int) -> int:
        for enemy in scene.combat.enemies if scene.combat else ():
            live |= self._reads(enemy.health) | self._reads(enemy.stats)
        live = self._effects(scene.enter, live)
        if scene.enter_once:
            live |= self._effects(scene.enter_once, live) | 1 << self._adventure.visits[scene.id]
        return live

    def _deciding_offer(self, action: Action) -> int:
        access = action_access(action)
        return _bits(access.flags + access.counts) | self._reads_each(access.evaluated)

    def _path(self, path: Path, live_at: LiveAt, known: dict[int, int]) -> int:
        if id(path) not in known:
            then = path.then
            if isinstance(then, str):
                live = live_at(then)
            elif type(then) is TestWithPaths:
                live = self._test(then.test, [self._path(each, live_at, known) for each in then.paths])
            elif type(then) is Branch:
                live = self._path(then.otherwise, live_at, known)
                for when, arm in then.arms:
                    live |= self._reads(when) | self._path(arm, live_at, known)
            elif type(then) is Path:
                live = self._path(then, live_at, known)
            else:
                assert_never(then)
            known[id(path)] = self._effects(path.effects, live)
        return known[id(path)]

    def _test(self, test: Test, after_each: list[int]) -> int:
        live = 0 if test.outcomes else after_each[0]
        for outcome, after in zip(test.outcomes, after_each, strict=False):
            live |= self._effects(outcome.effects, after)
        return self._effects(test.effects, live) | self._reads_each(deciding_terms(test))

    def _effects(self, effects: Effects, live: int) -> int:
        for effect in reversed(effects):
            if self._matters(effect, live):
                live = self._effect(effect, live)
        return live

    def _matters(self, effect: Effect, live: int) -> bool:
        """Whether an effect may write a live slot. Enemies' numbers are always live."""
        live |= self._always
        targets = (write.target for write in self._access.writes(effect))
        return any(type(target) is terms.Foe or live >> target.slot & 1 for target in targets)

    def _effect(self, effect: Effect, live: int) -> int:
        if type(effect) is terms.Do:
            return self._effects(effect.effects, live)
        if type(effect) is terms.EffectsIf:
            return self._effects(effect.then, live) | self._effects(effect.otherwise, live) | self._reads(effect.when)
        if type(effect) is terms.EachFoe:
            while more := self._effects(effect.effects, live) & ~live:
                live |= more
            return live
        writes = self._access.writes(effect)
        if type(effect) is terms.NumberChange:
            needed = [write for write in writes if _slot_bits([write.target]) & (live | self._always)]
            needs = _slot_bits(need for write in needed for need in write.needs)
            return (live & ~_slot_bits([effect.target])) | needs | self._reads(effect.amount)
        # Any other effect needs all that it declares, and overwrites nothing for certain.
        return live | self._reads(effect) | _slot_bits(need for write in writes for need in write.needs)

    def _set_each(self, numbers: Iterable[tuple[Target, Formula]], live: int) -> int:
        return self._effects(tuple(terms.NumberChange("set", *pair) for pair in numbers), live) | self._always

    def _reads(self, node: object) -> int:
        return _slot_bits(self._access.inputs(node))

    def _reads_each(self, nodes: Iterable[object]) -> int:
        return _slot_bits(read for node in nodes for read in self._access.inputs(node))


def _bits(slots: Iterable[int]) -> int:
    return sum(1 << slot for slot in set(slots))


def _slot_bits(inputs: Iterable[Input]) -> int:
    """The inputs that are stored in a slot of the character's. The others are never merged away."""
    return _bits(each.slot for each in inputs if type(each) is terms.Read or type(each) is terms.Visited)


def slots_in(live: int) -> list[int]:
    return [slot for slot, bit in enumerate(reversed(f"{live:b}")) if bit == "1"]
