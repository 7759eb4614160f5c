"""Seeded random adventures that are always valid, use every feature between them, and are often unsound.

Their numbers are small and bounded, so that most can be searched exhaustively (only `round` can rise without end).
Everything that the player must never see has SECRET in its name.
"""

import json
import random
from dataclasses import dataclass, replace

from fatum_tui.loading import load_text
from tests.random_flow import add_flow, has_flow
from tests.random_structure import add_structure, has_structure
from tests.random_words import add_words

SECRET = "SECRET"
COMPARISONS = ["at_least", "at_most", "above", "below", "equals"]


def random_adventure(seed, scenes=None, bounded=True):
    """The adventure as plain data. Without `bounded`, some numbers have no limits."""
    return AdventureGenerator(seed, scenes, bounded).adventure()


def as_source(data):
    return json.dumps(data, indent=1, ensure_ascii=False)


def load_random(seed, scenes=None, bounded=True):
    return load_text(as_source(random_adventure(seed, scenes, bounded)))


@dataclass(frozen=True)
class Allowed:
    """What may be written at some place in an adventure."""

    variables: tuple = ()
    pool: bool = False
    foe: bool = False
    round: bool = False
    in_round: bool = False
    may_stay: bool = True


class AdventureGenerator:
    def __init__(self, seed, scenes, bounded):
        self.random = random.Random(seed)
        self.seed, self.bounded = seed, bounded
        self.scenes = [f"s{n}" for n in range(scenes or self.random.randint(2, 5))]
        self.endings = ["won", "lost", *self.some(["spent"], 0.5)]
        self.values = self.some(["nerve", "doom"], 0.7)
        self.items = self.some(["key", "rope", "coin"], 0.6)
        self.events = self.some(["met"], 0.6)
        self.statuses = self.some(["ill", "dazed", "rage", "marked"], 0.25)
        self.abilities = self.some(["spark"], 0.3)
        self.classes = ["keeper", "thief"] if self.chance(0.3) else []
        self.traits = ["tall", "quick"] if self.chance(0.25) else []
        self.changeable = ["hp", *self.values, *self.items, *self.statuses, *self.abilities, *self.traits]
        self.readable = [*self.changeable, "hp.max", *self.events, *self.classes]
        self.declared = {"effects": {}, "paths": {}, "tests": {}, "formulas": {}, "shops": {}, "combats": {}}

    def chance(self, odds):
        return self.random.random() < odds

    def in_turn(self, every):
        """True for one seed in `every`. It draws nothing, so it leaves the rest of each seed's adventure alone."""
        return self.seed % every == every - 1

    def some(self, things, odds):
        return [thing for thing in things if self.chance(odds)]

    def one(self, *things):
        return self.random.choice(things)

    def maybe(self, odds, key, make):
        return {key: make()} if self.chance(odds) else {}

    def adventure(self):
        data = {"format": 1, "id": f"random-{self.seed}", "title": "A random adventure", "start": "s0"}
        values = {id: self.value(id) for id in self.values}
        if self.chance(0.3):
            values["might"] = {"name": "Might", "formula": self.formula(Allowed()), "visible": True}
            self.readable.append("might")
        self.declare_shared()
        hp = {"name": "Health", "max": self.one(2, 3, ["1d2", 1]), **self.maybe(0.2, "start", lambda: 2)}
        data |= {
            "values": values,
            "resources": {"hp": hp},
            "items": {id: self.item(id) for id in self.items},
            "events": self.events,
            "statuses": {id: self.status(id) for id in self.statuses},
            "abilities": {id: {"name": "Spark", "cost": "hp", "use": self.use(id)} for id in self.abilities},
            "classes": {id: {"name": id.title(), "effects": self.effects(Allowed())} for id in self.classes},
            "scenes": {id: self.scene(id) for id in self.scenes},
            "endings": {id: self.ending(id) for id in self.endings},
        }
        if self.traits:
            options = {id: {"name": id.title(), "effects": self.effects(Allowed())} for id in self.traits}
            data["traits"] = {"build": {"pick": self.one(1, {"min": 0, "max": 2}), "options": options}}
        if (self.classes or self.traits) and self.chance(0.5):
            data["scenes"]["s0"]["creation"] = self.path(Allowed(), 1)
        if self.items and self.chance(0.35):
            data["inventory"] = self.one({"slots": 1}, {"bulk": 2})
        if self.in_turn(23):
            data["forecast"] = False
        if self.in_turn(4):
            data |= {"description": "Made up.", "author": "A program", "version": "1", "language": "en"}
            data |= {"default_name": "Wanderer", "sheet": ["items", "hp"]}
            data["ask_name"] = bool(self.classes or self.traits)
            hp["visible"] = True
        if has_flow(self.seed):
            add_flow(self, data, Allowed)
        if has_structure(self.seed):
            add_structure(self, data, Allowed())
        data |= self.declared
        if self.seed % 6 == 1:
            add_words(data, self.seed)
        if self.seed % 10 == 9:
            data["undo"] = False
        return {key: value for key, value in data.items() if value or value is False}

    def declare_shared(self):
        if self.chance(0.3):
            self.declared["formulas"]["edge"] = self.formula(Allowed())
            self.readable.append("edge")
        if self.chance(0.3):
            self.declared["effects"]["toll"] = self.effects(Allowed())
        if self.chance(0.3):
            self.declared["tests"]["luck"] = {"name": "Luck", "roll": "1d4", "difficulty": 3}
        if self.chance(0.3):
            self.declared["paths"]["onward"] = self.path(Allowed(may_stay=False), 1)
        if "coin" in self.items and len(self.items) > 1:
            wares = [item for item in self.items if item != "coin"]
            ware = {"price": self.one(0, 1, 2, self.formula(Allowed())), **self.maybe(0.5, "stock", lambda: 1)}
            self.declared["shops"]["stall"] = {
                "name": "The stall",
                "currency": "coin",
                "sells": {self.one(*wares): ware | self.maybe(0.2, "when", lambda: self.condition(Allowed()))},
                "buys": {self.one(*wares): self.one(1, 2)},
                "services": [
                    {"label": "Rest", "price": 1, "effects": self.effects(Allowed()), "once": self.chance(0.3)}
                ],
            }

    def value(self, id):
        hidden = id == "doom"
        bounds = {"min": self.one(0, 0, -1), "max": self.one(1, 2, 3)} if self.bounded or self.chance(0.4) else {}
        return {
            "name": f"{SECRET} doom" if hidden else "Nerve",
            "visible": not hidden,
            "start": self.one(0, 1, "1d2"),
            "scope": self.one("character", "run"),
            **bounds,
        }

    def item(self, id):
        limit = {"max": self.one(1, 2)} if self.bounded or self.chance(0.4) else {}
        if id == "coin":
            return {"name": "Coin", "currency": True, **limit}
        room = {"bulk": self.one(1, 1, 2, 0), "droppable": self.chance(0.85)}
        use = self.maybe(0.25, "use", lambda: self.use(id))
        return {"name": id.title(), "description": f"A plain {id}.", **limit, **room, **use}

    def use(self, id):
        where = self.one("scenes", "fights", "both")
        place = Allowed(foe=self.chance(0.5), round=True, in_round=True) if where == "fights" else Allowed()
        cost = {"cost": id} if id in self.items and self.chance(0.6) else {}
        return {"where": where, "effects": self.effects(place), **cost, **self.maybe(0.2, "once", lambda: True)}

    def status(self, id):
        lasts = {"ill": {"scenes": self.one(1, 2)}, "dazed": {"rounds": self.one(1, 2)}, "rage": "fight"}.get(id)
        hidden = id == "marked"
        each = self.maybe(0.6, "each", lambda: self.effects(Allowed(in_round=id in ("dazed", "rage"))))
        name = f"{SECRET} mark" if hidden else id.title()
        return {"name": name, "visible": not hidden, **({"lasts": lasts} if lasts else {}), **each}

    def ending(self, id):
        when = {"when": self.one({"lacks": "hp"}, {"lacks": "hp"}, self.condition(Allowed()))} if id == "spent" else {}
        keeps = [*self.items, *self.abilities]
        return {"title": id.title(), "text": self.text(Allowed()), "failure": id != "won", "keeps": keeps, **when}

    def name(self, place):
        foe = ["foe.health", "foe.guard", "foe.targeted", "foe.health.max"] if place.foe else []
        fight = ["round", "enemies_left"] if place.round else []
        return self.one(*self.readable, *place.variables, *foe, *fight)

    def dice(self):
        reading = self.one("keep_highest", "keep_lowest", "count_at_least", "count_at_most")
        return self.one(
            "1d2",
            "1d3",
            "2d2",
            "1dF",
            {"dice": 2, "sides": 3, reading: self.one(1, 2)},
            {"dice": 1, "sides": 2, "explode": 1},
            {"dice": 1, "faces": [0, 0, 2]},
            {"dice": {"lowest": ["hp", 2]}, "sides": 2},
        )

    def formula(self, place, dice=False, depth=1):
        if depth == 0 or self.chance(0.6):
            if place.pool and dice and self.chance(0.3):
                return {"of": "pool", self.one("keep_lowest", "count_at_least"): self.one(1, 2)}
            return self.dice() if dice and self.chance(0.4) else self.one(1, 1, 2, 0, self.name(place))

        def term():
            return self.formula(place, dice, depth - 1)

        return self.one(
            lambda: [term(), term()],
            lambda: [term(), {"minus": term()}],
            lambda: {"times": [term(), term()]},
            lambda: {"divide": term(), "by": 2},
            lambda: {self.one("highest", "lowest"): [term(), term()]},
            lambda: {"if": self.condition(place, 0), "then": term(), "else": term()},
            lambda: {"look_up": term(), "table": {"0": term(), "2": term()}},
        )()

    def condition(self, place, depth=1):
        if depth and self.chance(0.25):
            first, second = self.condition(place, 0), self.condition(place, 0)
            return self.one({"any": [first, second]}, {"all": [first, second]}, [first, second], {"not": first})
        return self.one(
            lambda: {"has": self.name(place)},
            lambda: {"has": self.name(place)},
            lambda: {"lacks": self.name(place)},
            lambda: {self.one(*COMPARISONS): {self.name(place): self.formula(place, depth=depth)}},
            lambda: {self.one("visited", "visited", "at"): self.one(*self.scenes)},
        )()

    def text(self, place):
        words = self.one("Rain falls.", "*Quietly*, {character} goes on.", "You have **{hp}** left, [b]{class}.")
        if place.foe and self.chance(0.3):
            return "{foe} snarls."
        if self.chance(0.2):
            return [words, {"if": self.condition(place), "then": "A bell rings.", "else": "All is still."}]
        return words

    def effects(self, place, depth=1):
        return [self.effect(place, depth) for _ in range(self.one(1, 1, 2))]

    def effect(self, place, depth):
        if depth and self.chance(0.15):
            otherwise = self.maybe(0.4, "else", lambda: self.effects(place, 0))
            return {"if": self.condition(place), "then": self.effects(place, 0), **otherwise}
        if depth and place.in_round and self.chance(0.12):
            return {"each_foe": self.effects(replace(place, foe=True), 0)}
        if place.foe and self.chance(0.5):
            return self.one(
                {"lose": {"foe.health": self.formula(place, dice=True)}},
                {"lose": "foe.health"},
                {self.one("gain", "lose"): "foe.health"},
                {"lose": "foe.health.max"},
                {"set": {"foe.guard": self.one(0, 2)}},
            )
        if self.events and self.chance(0.2):
            return {self.one("remember", "remember", "forget"): self.one(*self.events)}
        if self.chance(0.15):
            shared = [{"do": id} for id in self.declared["effects"]]
            return self.one({"say": self.text(place)}, {"lose": "hp.max"}, {"set": {"hp.max": 3}}, *shared)
        return {self.one("gain", "gain", "lose", "set"): {self.one(*self.changeable): self.formula(place, dice=True)}}

    def destination(self, place):
        stay = ["here"] * (8 if place.in_round else 2) if place.may_stay else []
        return self.one(*self.scenes, *self.scenes, *self.endings[:2], *self.declared["paths"], *stay)

    def path(self, place, depth):
        path = self.maybe(0.3, "text", lambda: self.text(place))
        path |= self.maybe(0.5, "effects", lambda: self.effects(place))
        if depth and self.chance(0.3):
            return path | self.tested_path(replace(place, variables=(), pool=False), depth - 1)
        if depth and self.chance(0.15):
            arm = {"when": self.condition(place), **self.path(place, depth - 1)}
            return path | {"branch": [arm, self.path(place, depth - 1)]}
        return path if place.in_round and self.chance(0.6) else path | {"goto": self.destination(place)}

    def tested_path(self, place, depth):
        display = self.one("dice", "dice", "dice", "result", "hidden")
        test = {"name": f"{SECRET} test" if display == "hidden" else "Effort", "display": display}
        if self.in_turn(11):
            test["forecast"] = False
        if self.chance(0.3):
            test["parts"] = {"pool": "2d2", "bonus": self.formula(place)}
            place = replace(place, variables=("pool", "bonus"), pool=True)
        test["roll"] = [self.dice(), self.formula(place, dice=place.pool)]
        after = replace(place, variables=(*place.variables, "total", "difficulty", "margin"))
        test |= self.maybe(0.2, "effects", lambda: self.effects(after))
        if self.chance(0.1):
            return {"test": test, "then": self.path(after, depth)}
        test["difficulty"] = self.one(2, 3, "1d3", self.formula(place))
        if self.chance(0.3):
            test["outcomes"] = {
                "well": {"name": "Well done", "when": {"above": {"margin": 0}}, "effects": self.effects(after)},
                "tie": {"when": self.condition(after), "text": self.text(after)},
                "badly": {"name": "Badly done"},
            }
            return {"test": test, "outcomes": {"well": self.path(after, depth), "otherwise": self.path(after, depth)}}
        test["succeeds"] = self.one(*COMPARISONS[:4])
        if self.declared["tests"] and self.chance(0.3):
            test["like"] = "luck"
        if self.in_turn(5):
            test["success"] = {"name": "Managed", "text": "It gives way.", "effects": {"gain": "hp"}}
            test["failure"] = {"name": "Fumbled"}
        return {"test": test, "success": self.path(after, depth), "failure": self.path(after, depth)}

    def action(self, label, place):
        action = {"label": label, **self.maybe(0.35, "when", lambda: self.condition(place))}
        action |= self.maybe(0.15, "cost", lambda: {self.one("hp", *self.values, *self.items): self.formula(place)})
        action |= self.maybe(0.12, "once", lambda: True)
        action |= self.maybe(0.15 * len(self.abilities), "ability", lambda: "spark")
        action |= self.maybe(0.15 if place.in_round else 0, "free", lambda: True)
        return action | self.path(place, 2)

    def combat(self):
        if self.declared["combats"] and self.chance(0.5):
            return self.one("brawl", {"like": "brawl", "victory": self.one(*self.scenes)})
        aimed = Allowed(foe=True, round=True, in_round=True)
        after = Allowed(round=True, may_stay=False)
        strike = {"test": {"roll": "1d3", "difficulty": "foe.guard"}, "success": {"effects": [{"lose": "foe.health"}]}}
        bite = {
            "test": {"roll": "1d2", "difficulty": 2},
            "success": {"text": "{foe} bites.", "effects": {"lose": "hp"}},
        }
        enemies = [
            {"name": self.one("Rat", "Crab"), "health": self.one(1, 2, "1d2"), "stats": {"guard": self.one(1, 2)}}
            | self.maybe(0.2, "turn", lambda: self.path(aimed, 1))
            for _ in range(self.one(1, 1, 2))
        ]
        if self.in_turn(3):
            self.declared["enemies"] = {"vermin": {"health": 1, "stats": {"guard": 1}}}
            enemies[0]["like"] = "vermin"
        enemies[0]["intent"] = ["{foe} glares.", {"if": {"above": {"round": 1}, "has": "foe.guard"}, "then": "Again."}]
        combat = {
            "enemies": enemies,
            "health": "hp",
            "enemies_show": self.one("exact", "exact", "condition", "nothing"),
            "report": self.one("full", "full", "summary", "nothing"),
            "actions": [{"label": "Strike", **strike} if self.chance(0.75) else self.action("Lunge", aimed)],
            "victory": self.path(after, 1),
            "defeat": self.path(after, 0),
        }
        combat |= self.maybe(0.8, "enemy_turn", lambda: bite if self.chance(0.6) else self.path(aimed, 1))
        combat |= self.maybe(0.3, "show_stats", lambda: {"guard": "Guard"})
        for key in ("defeat_when", "victory_when"):
            combat |= self.maybe(0.12, key, lambda: self.condition(Allowed(round=True)))
        if self.in_turn(2):
            combat["labels"] = {"opponents": "Pests", "down": "Gone", "missed": "Dodged", "won": "Peace", "lost": "Ow"}
            combat["labels"]["health"] = "nerve"
        if self.declared["combats"] or self.chance(0.5):
            return combat
        self.declared["combats"]["brawl"] = combat
        return "brawl"

    def scene(self, id):
        scene = {"title": f"Scene {id}", "text": self.text(Allowed())}
        scene |= self.maybe(0.8 if id == "s0" else 0.25, "enter_once", lambda: self.effects(Allowed()))
        scene |= self.maybe(0.2, "enter", lambda: self.effects(Allowed()))
        creates = id == "s0" and (self.classes or self.traits)
        if not creates and self.chance(0.25):
            place = Allowed(foe=self.chance(0.4), round=True, in_round=True)
            return scene | {"combat": self.combat(), "actions": [self.action("Try", place)] * self.one(0, 1, 1)}
        if self.declared["shops"] and self.chance(0.4):
            scene["shop"] = "stall"
        actions = [self.action(self.one("Look", "Climb", "Wait", "Go"), Allowed()) for _ in range(self.one(1, 2, 2, 3))]
        if self.chance(0.55):
            following = [*self.scenes, "won"][self.scenes.index(id) + 1]
            actions.append({"label": "Go on", "goto": following})
            if self.in_turn(7):
                actions[-1]["id"] = "go-on"
        return scene | {"actions": actions}
