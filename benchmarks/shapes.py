"""Seeded books in four more shapes that authors write, as workloads for `check`.

    python -m benchmarks.shapes camp|weave|regions|inquiry SCENES SEED > adventure.yaml

    camp      a gamebook in which every scene out of a fight can call one camp scene
    weave     a story as ink has them: once-only choices, flags and two small counters, with a few loops
    regions   five regions to explore in any order, with conversations, fights and a carried character
    inquiry   seven places with five leads each, time for fifteen, and ten endings that turn on what was found

Each is free of dead ends and traps by construction.
"""

import argparse
import random
import sys

import yaml

from benchmarks import gamebook
from benchmarks.gamebook import PlainDumper, go


def camp(size, seed):
    book = gamebook.Book(size - 1, seed, None).write()
    for scene in book["scenes"].values():
        if "combat" not in scene:
            scene["actions"].append({"label": "Make camp", "call": "fireside"})
    sleep = go("Sleep", "here", cost="provisions", effects=[{"gain": {"stamina": 6, "luck": 1}}])
    book["scenes"]["fireside"] = {"text": "A fire.", "actions": [sleep, {"label": "Break camp", "return": True}]}
    return book


def weave(size, seed):
    rng, flags, scenes = random.Random(seed), [], {}
    moods = ["forceful", "evasive"]

    def condition():
        if flags and rng.random() < 0.6:
            return {rng.choice(["has", "lacks"]): rng.choice(flags)}
        return {rng.choice(["at_least", "at_most"]): {rng.choice(moods): rng.randint(-2, 2)}}

    def choice(label, destination, guarded):
        action = go(label, destination, once=True, effects=[])
        if guarded:
            action["when"] = (
                condition() if rng.random() < 0.7 else {rng.choice(["all", "any"]): [condition(), condition()]}
            )
        if rng.random() < 0.3:
            action["effects"].append({rng.choice(["gain", "lose"]): rng.choice(moods)})
        if rng.random() < 0.2:
            flags.append(f"said_{len(flags)}")
            action["effects"].append({"remember": flags[-1]})
        return action

    def ahead(n):
        onward = n + rng.choice([1, 1, 2, 3, 8])
        return f"knot_{onward}" if onward < size else rng.choice(["free", "hanged", "caught"])

    for n in range(size):
        # In a loop each choice leads back to a knot nearby, and a fallback leads on once they have run out.
        loops = n % 9 in (0, 1)
        first = n - n % 9
        choices = [
            choice(f"Say {i}", f"knot_{rng.randint(first, n)}" if loops and i else ahead(n), i and rng.random() < 0.45)
            for i in range(rng.randint(2, 4))
        ]
        choices[0]["goto"] = f"knot_{n + 1}" if n + 1 < size else "free"
        if rng.random() < 0.25:
            del choices[-1]["goto"]
            choices[-1]["branch"] = [{"when": condition(), "goto": ahead(n)}, {"goto": ahead(n)}]
        scenes[f"knot_{n}"] = {"text": "He waits.", "actions": choices + loops * [go("On", ahead(n), fallback=True)]}
    return {
        "format": 1,
        "id": f"weave-{size}-{seed}",
        "title": "The Interview",
        "start": "knot_0",
        "values": {mood: {} for mood in moods},
        "events": flags,
        "scenes": scenes,
        "endings": {"free": {}, "hanged": {}, "caught": {}},
    }


class _Regions:
    def __init__(self, size, seed):
        self.size, self.rng = size, random.Random(seed)
        self.events, self.scenes = ["veteran"], {}
        self.items = {"coin": {"currency": True}, "bread": {"max": 5}}
        self.items["bread"]["use"] = {"cost": "bread", "where": "both", "effects": [{"gain": {"health": 4}}]}
        self.found = []

    def event(self):
        self.events.append(f"event_{len(self.events)}")
        self.found.append(self.events[-1])
        return {"remember": self.events[-1]}

    def item(self):
        name = f"item_{len(self.items)}"
        self.items[name] = {"max": 1}
        self.found.append(name)
        return {"gain": name}

    def scene(self, name, *actions, **more):
        self.scenes[name] = {"text": f"{name}.", **more, **({"actions": list(actions)} if actions else {})}

    def fight(self, name, victory, flee):
        wolves = [{"name": "Wolf", "health": self.rng.randint(5, 12), "stats": {"guard": 8}} for _ in range(2)]
        combat = {"like": "melee", "enemies": wolves[: self.rng.randint(1, 2)], "victory": victory}
        self.scene(name, *[go("Run", flee, effects=[{"lose": "health"}])] * bool(flee), combat=combat)

    def talk(self):
        answers = [{"label": "Ask", "once": True, "effects": [self.event()]}]
        answers.append({"label": "Flatter", "once": True, "effects": [{"gain": "renown"}]})
        answers.append({"label": "Show", "once": True, "when": {"has": self.rng.choice(self.found)}})
        answers[-1]["effects"] = [self.event(), {"gain": {"coin": 2}}]
        return {"label": "Talk", "text": "Well?", "actions": [*answers, go("Leave", "here")]}

    def region(self, r, length):
        """A tree of places with a few ways across. Some open only with what is found in this or an earlier region."""
        rng, names = self.rng, [f"place_{r}_{i}" for i in range(length)]
        self.scene(names[0], go("To the crossroads", "crossroads"))
        calm = names[:1]
        for i, name in enumerate(names[1:], 1):
            parent = rng.choice(calm[-6:])
            way = go(f"To {name}", name)
            if i % 7 == 0:
                way["when"] = {"has": rng.choice(self.found)}
            elif i % 7 == 3:
                failure = {"effects": [{"lose": {"health": "1d3"}}], "goto": "here"}
                way = {"label": way["label"], "test": "try", "success": name, "failure": failure}
            self.scenes[parent]["actions"].append(way)
            if i % 20 == 15:
                way["when"] = {"lacks": (won := self.event())["remember"]}
                self.fight(name, {"effects": [won, {"gain": {"coin": "1d6"}}], "goto": parent}, parent)
                continue
            self.scene(name, go("Back", parent), *[go("Across", rng.choice(calm))] * (i % 5 == 0))
            calm.append(name)
            if i % 8 == 1:
                self.scenes[name]["actions"].append(go("Search", "here", once=True, effects=[self.item()]))
            elif i % 8 == 2:
                self.scenes[name]["actions"].append(self.talk())
            elif i % 16 == 4:
                self.scenes[name]["enter_once"] = [self.event()]
        self.events.append(f"done_{r}")
        needs = {"has": self.found[-3:-1], "lacks": f"done_{r}"}
        rewards = [{"remember": f"done_{r}"}, {"gain": "tokens"}]
        self.scenes[calm[-1]]["actions"].append(go("Put it right", "crossroads", when=needs, effects=rewards))

    def write(self):
        acts = 20
        for i in range(acts):
            onward = f"road_{i + 1}" if i + 1 < acts else "crossroads"
            self.scene(f"road_{i}", go("On", onward), go("Linger", onward, effects=[{"gain": "renown"}] * (i % 5 == 0)))
        ways = [go(f"To region {r}", f"place_{r}_0") for r in range(5)]
        ways.append(go("Rest", "here", effects=[{"gain": {"health": 20}}]))
        ways.append(go("To the tower", "stair_0", when={"at_least": {"tokens": 4}}))
        self.scene("crossroads", *ways, shop="inn")
        for r in range(5):
            self.region(r, (self.size - 2 * acts - 3) // 5)
        stairs = self.size - len(self.scenes) - 2
        for i in range(stairs):
            onward = f"stair_{i + 1}" if i + 1 < stairs else "keeper"
            helped = go("Call on a friend", onward, when={"has": self.rng.sample(self.found, 2)})
            self.scene(f"stair_{i}", go("Climb", onward, effects=[{"lose": "coin"}]), helped)
        self.fight("keeper", "top", None)
        self.scene(
            "top",
            go("Light it", "lit"),
            go("Ring the bell", "rung", when={"has": [f"done_{r}" for r in range(5)], "at_least": {"renown": 8}}),
            go("Go home", "home", when={"has": "veteran"}),
        )
        blow = {"roll": ["2d6", "might"], "difficulty": "foe.guard"}
        melee = {
            "health": "health",
            "actions": [{"label": "Strike", "test": blow, "success": {"effects": [{"lose": {"foe.health": "1d4"}}]}}],
            "enemy_turn": {"test": {"roll": "2d6", "difficulty": 8}, "success": {"effects": [{"lose": {"health": 2}}]}},
            "defeat": "dead",
        }
        takes = {"coin": {"max": 20}, "might": {"min": 1, "max": 4}, "renown": {"max": 3}}
        return {
            "format": 1,
            "id": "regions",
            "title": "The Five Valleys",
            "start": "road_0",
            "continues": {"earlier": {"takes": takes, "effects": [{"remember": "veteran"}]}},
            "values": {"might": {"start": 2, "max": 5}, "renown": {}, "tokens": {}},
            "resources": {"health": {"max": 14}},
            "items": self.items,
            "events": self.events,
            "combats": {"melee": melee},
            "scenes": self.scenes,
            "tests": {"try": {"roll": ["2d6", "might"], "difficulty": 9}},
            "shops": {"inn": {"currency": "coin", "sells": {"bread": 2}}},
            "endings": {"lit": {}, "rung": {}, "home": {}, "dead": {"when": {"lacks": "health"}, "failure": True}},
        }


def regions(size, seed):
    return _Regions(size, seed).write()


class _Inquiry(_Regions):
    def lead(self, place, name, clue):
        """Four scenes that cost daylight: a test that may hurt, a way round it, and what is learnt."""
        hurt = {"effects": [{"lose": {"health": {"lowest": [2, ["health", -1]]}}}], "goto": f"{name}_c"}
        way = go(name, name, when={"has": "daylight", "not": {"visited": name}}, effects=[{"lose": "daylight"}])
        self.scenes[place]["actions"].append(way)
        known = go("Use what you know", f"{name}_b", when={"has": self.rng.choice(self.found)})
        self.scene(name, {"label": "Try", "test": "try", "success": f"{name}_b", "failure": hurt}, known)
        self.scene(f"{name}_c", go("Go on", f"{name}_b"), go("Give up", place))
        self.scene(f"{name}_b", go("Go on", f"{name}_d"), go("Press", f"{name}_d", effects=[self.event()]))
        self.scene(f"{name}_d", go("Back", place), enter_once=[clue or self.item()])

    def write(self):
        book = _Regions(80, 0).write()
        rng, clues = self.rng, [f"clue_{r}" for r in range(7)]
        self.events += clues
        self.scene("road_0", go("Land", "crossroads", effects=[self.event(), {"set": {"daylight": 3}}]))
        nights = [{"when": {"equals": {"day": day}}, "goto": f"night_{day}"} for day in range(4)]
        evening = {"label": "Go in", "when": {"lacks": "daylight"}, "branch": [*nights, "stair_0"]}
        ways = [go(f"To place {r}", f"place_{r}", when={"has": "daylight"}) for r in range(7)]
        self.scene("crossroads", *ways, go("Idle", "here", effects=[{"set": {"daylight": 0}}]), evening, shop="inn")
        for r in range(7):
            self.scene(f"place_{r}", go("Back", "crossroads"), self.talk())
            for i in range(5):
                self.lead(f"place_{r}", f"lead_{r}_{i}", None if i else {"remember": clues[r]})
        for day in range(4):
            self.scene(f"night_{day}", go("Listen", "bed", effects=[self.event()]), go("Go out", f"brawl_{day}"))
            self.fight(f"brawl_{day}", {"effects": [self.event()], "goto": "bed"}, None)
        morning = [{"gain": {"day": 1, "health": 4}}, {"set": {"daylight": 3}}]
        growth = go("Train", "crossroads", effects=[*morning, {"gain": "might"}])
        self.scene("bed", go("Sleep", "crossroads", effects=morning), growth)
        stairs = self.size - len(self.scenes) - 2
        for i in range(stairs):
            onward = f"stair_{i + 1}" if i + 1 < stairs else "keeper"
            when = {"has": rng.sample(self.found, 1 + i % 2)}
            self.scene(f"stair_{i}", go("Climb", onward), go("Call on a friend", onward, when=when))
        self.fight("keeper", "top", None)
        whens = [{"at_least": {"evidence": 7}}, {"has": "veteran", "at_least": {"evidence": 4, "might": 5}}]
        whens += [
            {"has": picked[1:], "lacks": picked[0]} for picked in (rng.sample(self.found[1:], 5) for _ in range(7))
        ]
        self.scene("top", go("Go home", "home"), *(go(f"Tell {i}", f"end_{i}", when=w) for i, w in enumerate(whens)))
        book["values"] |= {"day": {"max": 5}, "evidence": {"formula": clues}}
        del book["values"]["tokens"]
        book["resources"]["daylight"] = {"max": 3, "start": 0}
        endings = {"home": {}, "dead": book["endings"]["dead"], **{f"end_{i}": {} for i in range(len(whens))}}
        return book | {
            "id": "inquiry",
            "items": self.items,
            "events": self.events,
            "scenes": self.scenes,
            "endings": endings,
        }


def inquiry(size, seed):
    return _Inquiry(size, seed).write()


# Each shape, with the size at which it is measured.
SHAPES = {"camp": (camp, 150), "weave": (weave, 120), "regions": (regions, 280), "inquiry": (inquiry, 270)}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shape", choices=SHAPES)
    parser.add_argument("scenes", type=int)
    parser.add_argument("seed", type=int)
    args = parser.parse_args()
    yaml.dump(SHAPES[args.shape][0](args.scenes, args.seed), sys.stdout, PlainDumper, sort_keys=False, width=120)


if __name__ == "__main__":
    main()
