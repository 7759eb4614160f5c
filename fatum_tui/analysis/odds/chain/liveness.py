"""Which numbers can still make a difference. States that differ only in the others have the same odds, and merge.

A set of slots is an integer with a bit for each. Each function here is given what matters after something, and says
what matters before it. It may say too much, but never too little.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TypeAlias

from fatum_tui.analysis.core.scenario import Scenario, destinations
from fatum_tui.model import terms
from fatum_tui.model.adventure import Adventure, Scene
from fatum_tui.model.paths import HERE, Action, Branch, Path, Test, TestWithPaths
from fatum_tui.model.terms import Effects, Formula, Target

EVERYTHING = -1
# What matters on reaching each destination.
Beyond: TypeAlias = Callable[[str], int]


def paths_of(scene: Scene) -> list[Path]:
    return [action.path for action in scene.actions] + _fight_paths(scene, with_aftermath=True)


def _fight_paths(scene: Scene, with_aftermath: bool) -> list[Path]:
    if scene.combat is None:
        return []
    turns = [enemy.turn for enemy in scene.combat.enemies if enemy.turn]
    return [*turns, scene.combat.victory, scene.combat.defeat] if with_aftermath else turns


class Liveness:
    """With `one_scene`, the question ends as the setting's scene or its fight does.

    `scenes` are those that a reader may come to, by the paths alone.
    """

    def __init__(self, setting: Scenario, one_scene: bool = False) -> None:
        self._setting, self._adventure = setting, setting.adventure
        self._one_scene = one_scene
        self._read: dict[int, int] = {}
        self._always = self._read_at_any_time()
        self._within: dict[str, int] = defaultdict(int)
        self._arriving: dict[str, int] = defaultdict(int)
        self.scenes = self._settle()

    def within(self, scene: str) -> int:
        """What matters at a choice in a scene, and between the stages of a round there."""
        return self._within[scene] | self._always

    def arriving(self, scene: str) -> int:
        return self._arriving[scene] | self._always

    def before_starts(self) -> list[int]:
        """What matters before each starting number is worked out."""
        adventure, setting = self._adventure, self._setting

        def settled(scene: str) -> int:
            later = self.within(scene) if setting.scene is None else self.arriving(setting.scene)
            return self._setting_each(setting.numbers, later)

        def beyond(place: str) -> int:
            if place in adventure.scenes:
                return self._entering(adventure.scenes[place], settled(place))
            return settled(adventure.start)

        live = settled(adventure.start)
        if adventure.creation is not None:
            live = self._path(adventure.creation, beyond, {})
            options = (*adventure.classes, *(option for group in adventure.traits for option in group.options))
            for option in reversed(options):
                live |= self._effects(option.effects, live)
        found = [self._entering(adventure.scenes[adventure.start], live)]
        for slot, formula in reversed(adventure.starts):
            found.append(self._setting_each([(terms.Read(slot), formula)], found[-1]))
        return found[::-1]

    def _settle(self) -> list[str]:
        adventure = self._adventure
        if self._setting.scene is not None:
            order = [self._setting.scene]
        else:
            created_in = destinations(adventure.creation) if adventure.creation else set()
            order = list(dict.fromkeys([adventure.start, *sorted(created_in & adventure.scenes.keys())]))
        sources: dict[str, list[str]] = {id: [] for id in order}
        for id in [] if self._one_scene else order:
            scene = adventure.scenes[id]
            paths = paths_of(scene) + [use.path for use in self._uses(scene)]
            for place in sorted({place for path in paths for place in destinations(path) if place in adventure.scenes}):
                if place not in sources:
                    order.append(place)
                sources.setdefault(place, []).append(id)
        waiting = set(order)
        while waiting:
            for id in reversed(order):
                if id in waiting:
                    waiting.remove(id)
                    if self._grow(adventure.scenes[id]):
                        waiting.update(sources[id])
        return order

    def _grow(self, scene: Scene) -> bool:
        """Bring one scene up to date with those that it leads to. Says whether arriving there now needs more."""
        live, before = self.within(scene.id), None

        def beyond(place: str) -> int:
            if place == HERE:
                return live
            return self._always if self._one_scene or place not in self._adventure.scenes else self.arriving(place)

        actions = (*scene.actions, *self._uses(scene), *self._adventure.drops)
        paths = [action.path for action in actions] + _fight_paths(scene, with_aftermath=not self._one_scene)
        for action in actions:
            live |= self._deciding_offer(action)
        if combat := scene.combat:
            live |= self._reads((combat.defeat_when, combat.victory_when))
            live |= 1 << combat.health if self._one_scene else 0
        while live != before:
            before = live
            for path in paths:
                live |= self._path(path, beyond, {})
        self._within[scene.id] = live
        arriving, known = self._entering(scene, live), self._arriving[scene.id]
        self._arriving[scene.id] |= arriving
        return arriving & ~known != 0

    def _uses(self, scene: Scene) -> tuple[Action, ...]:
        return self._adventure.fight_uses if scene.combat else self._adventure.scene_uses

    def _read_at_any_time(self) -> int:
        adventure = self._adventure
        live = _bits(adventure.inventory.items if adventure.inventory else ())
        for ending in adventure.conditional_endings:
            live |= self._reads(ending.when)
        for status in adventure.statuses.values():
            if status.each:
                live |= 1 << status.slot | self._reads(status.each)
        # A tick may come between any two stages, and a resource that it changes is held to its maximum.
        return live | _maxima(adventure, self._reads([status.each for status in adventure.statuses.values()]))

    def _entering(self, scene: Scene, live: int) -> int:
        for enemy in scene.combat.enemies if scene.combat else ():
            live |= self._reads((enemy.health, enemy.stats))
        live = self._effects(scene.enter, live)
        if scene.enter_once:
            live |= self._effects(scene.enter_once, live) | 1 << self._adventure.visits[scene.id]
        return live

    def _deciding_offer(self, action: Action) -> int:
        slots = [action.subject, action.ability, action.once]
        if action.trade:
            slots += [action.trade.currency, action.trade.sold]
        price = action.trade.price if action.trade else None
        return _bits(slot for slot in slots if slot is not None) | self._reads((action.when, action.cost, price))

    def _path(self, path: Path, beyond: Beyond, known: dict[int, int]) -> int:
        if id(path) not in known:
            then = path.then
            if isinstance(then, str):
                live = beyond(then)
            elif type(then) is TestWithPaths:
                live = self._test(then.test, [self._path(each, beyond, known) for each in then.paths])
            elif type(then) is Branch:
                live = self._path(then.otherwise, beyond, known)
                for when, arm in then.arms:
                    live |= self._reads(when) | self._path(arm, beyond, known)
            else:
                live = self._path(then, beyond, known)
            known[id(path)] = self._effects(path.effects, live)
        return known[id(path)]

    def _test(self, test: Test, after_each: list[int]) -> int:
        live = 0 if test.outcomes else after_each[0]
        for outcome, after in zip(test.outcomes, after_each, strict=False):
            live |= self._effects(outcome.effects, after)
        deciding = (test.parts, test.roll, test.difficulty, [outcome.when for outcome in test.outcomes])
        return self._effects(test.effects, live) | self._reads(deciding)

    def _effects(self, effects: Effects, live: int) -> int:
        for effect in reversed(effects):
            if type(effect) is terms.NumberChange:
                live = self._change(effect, live)
            elif type(effect) is terms.Do:
                live = self._effects(effect.effects, live)
            elif type(effect) is terms.EffectsIf:
                either = self._effects(effect.then, live) | self._effects(effect.otherwise, live)
                live = either | (self._reads(effect.when) if self._matters(effect, either | live) else 0)
            elif type(effect) is terms.EachFoe:
                while more := self._effects(effect.effects, live) & ~live:
                    live |= more
        return live

    def _matters(self, effect: terms.Effect, live: int) -> bool:
        if type(effect) is terms.NumberChange:
            return type(effect.target) is terms.Foe or self._touched(effect.target.slot) & (live | self._always) != 0
        if type(effect) is terms.EffectsIf:
            return any(self._matters(inner, live) for inner in effect.then + effect.otherwise)
        return type(effect) is not terms.Say and any(self._matters(inner, live) for inner in effect.effects)

    def _touched(self, slot: int) -> int:
        number = self._adventure.numbers[slot]
        return 1 << slot | (1 << number.resource_slot if number.resource_slot is not None else 0)

    def _change(self, change: terms.NumberChange, live: int) -> int:
        if not self._matters(change, live):
            return live
        if type(change.target) is terms.Read:
            slot = change.target.slot
            if change.verb != "set":
                live |= 1 << slot
            elif self._adventure.numbers[slot].kind != "status":
                live &= ~(1 << slot)
            if change.verb != "lose":
                live |= _maxima(self._adventure, 1 << slot)
        return live | self._reads(change.amount)

    def _setting_each(self, numbers: Iterable[tuple[Target, Formula]], live: int) -> int:
        return self._effects(tuple(terms.NumberChange("set", *pair) for pair in numbers), live) | self._always

    def _reads(self, part: object) -> int:
        """Every slot that a piece of the model names, outside its texts."""
        if type(part) is terms.Read or type(part) is terms.Visited:
            return 1 << part.slot
        if type(part) is terms.Named:
            if id(part.formula) not in self._read:
                self._read[id(part.formula)] = self._reads(part.formula)
            return self._read[id(part.formula)]
        live = 0
        if isinstance(part, tuple | list) and type(part) is not terms.Say:
            for inner in part:
                live |= self._reads(inner)
        return live


def _bits(slots: Iterable[int]) -> int:
    return sum(1 << slot for slot in set(slots))


def slots_in(live: int) -> list[int]:
    return [slot for slot, bit in enumerate(reversed(f"{live:b}")) if bit == "1"]


def _maxima(adventure: Adventure, live: int) -> int:
    numbers = [adventure.numbers[slot] for slot in slots_in(live)]
    return _bits(number.max_slot for number in numbers if number.max_slot is not None)
