"""A seeded adventure of another shape than the gamebook's, as a workload for `check`.

    python -m benchmarks.open_world SCENES SEED [--plant FLAW] > adventure.yaml

One town, from which every region can be entered and left again, so that nearly all scenes lead round to one another.
It has classes and traits, d20 fights against up to four enemies, timed statuses, counters, one-way mazes and a small
pack whose keys can be dropped. It is sound by construction:

    chasm_*     every character has a knack for it: might, wings or nimble fingers
    cell_*      the key can be dropped, but the guard keeps handing out another
    dive_*      the charm lasts four scenes, and the air pocket is three away
    winch_*     it takes 40 to 120 turns of the handle
    mire_*      there is no way out, but the fever ends the run
    shrine      it takes a relic from each region, and relics take no room

A plant changes one line. Its code and subjects go to standard error.
"""

import argparse
import random
import sys

import yaml

from benchmarks.gamebook import PlainDumper, go

REGION = 30
PLANTS = {
    "class": ("dead-end", ["chasm_0"]),
    "status": ("dead-end", ["dive_3_0"]),
    "dropped-key": ("trap", ["cell_0", "cell_yard_0"]),
    "counter": ("dead-end", ["winch_0"]),
    "stalemate": ("trap", ["arena_0"]),
    "maze": ("trap", [f"maze_{room}_0" for room in range(6)]),
    "unreachable": ("unreachable", ["secret"]),
}


def rules():
    def blow(bonus, damage):
        test = {"roll": ["1d20", bonus], "difficulty": "foe.armour"}
        return {"test": test, "success": {"effects": [{"lose": {"foe.health": damage}}]}}

    rage = {"if": {"has": "raging"}, "then": 2}
    venom = {"if": {"has": "foe.venom"}, "then": [{"gain": "poisoned"}]}
    return {
        "inventory": {"slots": 3},
        "values": {"might": {"start": 1, "max": 6}, "wits": {"start": "1d3", "max": 6}, "fame": {}},
        "resources": {"hp": {"max": ["2d4", 14]}, "mana": {"max": 3}},
        "items": {
            "coin": {"currency": True},
            "relic": {"bulk": 0},
            "sword": {"max": 1},
            "potion": {"max": 3, "use": {"cost": "potion", "where": "both", "effects": [{"gain": {"hp": "2d4"}}]}},
        },
        "events": [],
        "statuses": {
            "poisoned": {"lasts": {"scenes": 3}, "each": [{"if": {"above": {"hp": 1}}, "then": [{"lose": "hp"}]}]},
            "blessed": {"lasts": {"scenes": 5}, "each": [{"gain": "hp"}]},
            "gills": {"lasts": {"scenes": 4}},
            "fever": {"each": [{"lose": {"hp": "1d2"}}]},
            "raging": {"lasts": {"rounds": 2}},
            "guarded": {"lasts": "fight"},
        },
        "abilities": {"wings": {}, "bolt": {"cost": "mana"}},
        "classes": {
            "soldier": {"effects": [{"gain": {"might": 2, "sword": 1}}]},
            "witch": {"effects": [{"gain": ["wings", "bolt"]}]},
            "thief": {"effects": [{"gain": {"wits": 2, "coin": 5}}]},
            "monk": {"effects": [{"gain": {"might": 2, "hp.max": 3}}]},
        },
        "traits": {
            "origin": {"options": {"hills": {"effects": [{"gain": "might"}]}, "coast": {}, "city": {}}},
            "knacks": {"pick": {"min": 0, "max": 2}, "options": {"lucky": {}, "tall": {}, "sly": {}, "pious": {}}},
        },
        "shops": {
            "market": {
                "currency": "coin",
                "sells": {"potion": 4, "sword": 9},
                "buys": {"sword": 3},
                "services": [{"label": "Sleep", "price": 1, "effects": [{"gain": {"hp": 20, "mana": 3}}]}],
            }
        },
        "combats": {
            "brawl": {
                "health": "hp",
                "actions": [
                    {"label": "Strike", **blow("might", ["1d6", "might", "sword", rage])},
                    {"label": "Bolt", "ability": "bolt", **blow(["wits", 4], "2d6")},
                    {"label": "Rage", "free": True, "when": {"lacks": "raging"}, "effects": [{"gain": "raging"}]},
                    {"label": "Guard", "when": {"lacks": "guarded"}, "effects": [{"gain": "guarded"}]},
                ],
                "enemy_turn": {
                    "test": {"roll": ["1d20", 2], "difficulty": [13, {"times": ["guarded", 3]}]},
                    "success": {"effects": [{"lose": {"hp": "1d4"}}, venom]},
                },
                "defeat": "dead",
            }
        },
        "scenes": {},
        "endings": {"blessed_end": {"title": "Peace"}, "dead": {"when": {"lacks": "hp"}, "failure": True}},
    }


class Book:
    def __init__(self, size, seed, plant):
        self.size, self.plant = size, plant
        self.random = random.Random(seed)
        self.regions = max(1, (size - 6) // REGION)
        self.data = {"format": 1, "id": f"open-world-{size}-{seed}", "title": "The Open World", "start": "start"}
        self.data.update(rules())
        self.scenes = self.data["scenes"]

    def scene(self, name, *actions, **more):
        self.scenes[name] = {"text": f"{name}.", **more, **({"actions": list(actions)} if actions else {})}

    def planted(self, flaw, n=0):
        return self.plant == flaw and n == 0

    def write(self):
        self.scene("start", creation="town", enter_once=[{"gain": {"coin": "2d6"}}])
        gates = [go(f"To region {n}", f"gate_{n}") for n in range(self.regions)]
        self.scene("town", go("To market", "market"), go("To the shrine", "shrine"), *gates)
        self.scene("market", go("Back", "town"), shop="market")
        rivals = ["soldier", "bolt"] if self.planted("unreachable") else ["soldier", "pious"]
        self.scene(
            "shrine",
            go("Lay down the relics", "blessed_end", when={"at_least": {"relic": self.regions}}),
            go("Pray", "here", when={"lacks": "blessed"}, effects=[{"gain": "blessed"}]),
            go("Look behind the altar", "secret", when={"has": rivals, "at_least": {"fame": 3}}),
            go("Back", "road_0"),
        )
        self.scene("secret", go("Back", "shrine"))
        for n in range(self.regions):
            self.region(n)
        length = self.size - len(self.scenes)
        for i in range(length):
            self.scene(f"road_{i}", go("Walk on", f"road_{i + 1}" if i + 1 < length else "town"))
        return self.data

    def region(self, n):
        """A one-way chain of trials in a random order, which ends at a relic and the road home."""
        trials = [self.chasm, self.cell, self.dive, self.winch, self.maze, self.arena]
        self.random.shuffle(trials)
        onward = f"relic_{n}"
        self.scene(onward, go("Go home", "town"), enter_once=[{"gain": "relic"}], enter=[{"gain": "fame"}])
        for trial in trials:
            onward = trial(n, onward)
        mire = go("Wade into the mire", f"mire_0_{n}", effects=[{"gain": "fever"}])
        self.scene(f"gate_{n}", go("Enter", onward), go("Search the ruin", f"ruin_{n}"), mire, go("Back", "town"))
        junk = [f"junk_{i}_{n}" for i in range(2)]
        self.data["items"].update({item: {"max": 1} for item in junk})
        takes = [go(f"Take {item}", "here", when={"lacks": item}, effects=[{"gain": item}]) for item in junk]
        self.scene(f"ruin_{n}", *takes, go("Back", f"gate_{n}"))
        for i in range(3):
            self.scene(f"mire_{i}_{n}", go("Flounder", f"mire_{(i + 1) % 3}_{n}"))

    def chasm(self, n, onward):
        fingers = ["thief", "sly"] if self.planted("class", n) else "thief"
        self.scene(
            f"chasm_{n}",
            go("Jump", onward, when={"at_least": {"might": 3}}),
            go("Fly", onward, ability="wings"),
            go("Climb", onward, when={"has": fingers}),
        )
        return f"chasm_{n}"

    def cell(self, n, onward):
        key = f"key_{n}"
        self.data["items"][key] = {"max": 1}
        once = {"once": True} if self.planted("dropped-key", n) else {}
        self.scene(f"cell_{n}", go("Unlock", onward, when={"has": key}), go("To the yard", f"cell_yard_{n}"))
        bribe = go("Beg the guard", "here", when={"lacks": key}, effects=[{"gain": key}], **once)
        self.scene(f"cell_yard_{n}", bribe, go("Back", f"cell_{n}"))
        return f"cell_{n}"

    def dive(self, n, onward):
        self.scene(f"pool_{n}", go("Drink the charm and dive", f"dive_0_{n}", effects=[{"gain": "gills"}]))
        for i in range(3):
            detour = [go("Look in the wreck", f"wreck_{n}")] if i == 2 and self.planted("status", n) else []
            self.scene(f"dive_{i}_{n}", go("Swim", f"dive_{i + 1}_{n}"), *detour)
        self.scene(f"dive_3_{n}", go("Surface", onward, when={"has": "gills"}))
        self.scenes[f"pool_{n}"]["actions"].append(go("Look at the wreck", f"wreck_{n}", effects=[{"gain": "gills"}]))
        self.scene(f"wreck_{n}", go("Swim on", f"dive_3_{n}"))
        return f"pool_{n}"

    def winch(self, n, onward):
        turns, needed = f"turns_{n}", self.random.randint(40, 120)
        self.data["values"][turns] = {}
        enough = {"equals" if self.planted("counter", n) else "at_least": {turns: needed}}
        self.scene(
            f"winch_{n}",
            go("Turn", "here", when={"below": {turns: needed}}, effects=[{"gain": {turns: "1d3"}}]),
            go("Pass under", onward, when=enough),
        )
        return f"winch_{n}"

    def maze(self, n, onward):
        """Two levers, the second of which needs the first."""
        rooms, levers = [f"maze_{i}_{n}" for i in range(6)], [f"lever_{i}_{n}" for i in range(2)]
        self.data["events"] += levers
        for i, room in enumerate(rooms):
            self.scene(room, go("Ahead", rooms[(i + 1) % len(rooms)]), go("Aside", self.random.choice(rooms)))
        first, second, way_out = (self.scenes[room]["actions"] for room in self.random.sample(rooms, 3))
        once = {"once": True} if self.planted("maze", n) else {}
        first.append(go("Pull", "here", when={"lacks": levers[0]}, effects=[{"remember": levers[0]}], **once))
        first.append(go("Push", "here", when={"has": levers[0]}, effects=[{"forget": levers[0]}]))
        second.append(go("Wind", "here", when={"has": levers[0]}, effects=[{"remember": levers[1]}]))
        way_out.append(go("Leave", onward, when={"has": levers[1]}))
        return rooms[0]

    def arena(self, n, onward):
        enemies = [
            {
                "name": "Beast",
                "health": self.random.choice([6, 11, 25, ["2d6", 2]]),
                "stats": {"armour": self.random.randint(10, 16), "venom": self.random.randint(0, 1)},
            }
            for _ in range(self.random.randint(1, 4))
        ]
        if self.planted("stalemate", n):
            enemies = [{"name": "Statue", "health": 5, "stats": {"armour": 23, "venom": 0}, "turn": "here"}]
        victory = {"effects": [{"gain": {"coin": "1d6"}}], "goto": onward}
        self.scene(f"arena_{n}", combat={"like": "brawl", "enemies": enemies, "victory": victory})
        return f"arena_{n}"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("scenes", type=int)
    parser.add_argument("seed", type=int)
    parser.add_argument("--plant", choices=PLANTS)
    args = parser.parse_args()
    if args.scenes < 40:
        parser.error("a book needs at least 40 scenes")
    yaml.dump(Book(args.scenes, args.seed, args.plant).write(), sys.stdout, PlainDumper, sort_keys=False, width=120)
    if args.plant:
        print(PLANTS[args.plant][0], *PLANTS[args.plant][1], file=sys.stderr)


if __name__ == "__main__":
    main()
