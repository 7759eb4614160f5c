"""Small random adventures about equipment: a full pack, gates that ask for much, and a fight that adds it up."""

import json
from random import Random

from fatum_tui.loading import load_text

GEAR = ["axe", "bow", "cloak", "dart"]


def load_pack(seed):
    rng = Random(seed)

    def things(most):
        return {item: rng.choice([1, 1, 2]) for item in rng.sample(GEAR, rng.randint(1, most))}

    def condition():
        return rng.choice([{"at_least": things(3)}, {"at_least": things(2)}, {"lacks": rng.choice(GEAR)}])

    def effect():
        return rng.choice([{"gain": things(3)}, {"gain": things(2)}, {"lose": things(1)}, {"lose": "health"}])

    def table(most):
        return {"look_up": "total", "table": {face: rng.randint(0, most) for face in (1, 2, 3)}}

    def results(most):
        return {"look_up": power, "table": {row: table(most) for row in (0, 2, 3)}}

    power = [rng.choice([item, {"if": {"has": item}, "then": rng.choice([2, -1])}]) for item in GEAR]
    blow = {"roll": "1d3", "effects": [{"lose": {"foe.health": results(2)}}, {"lose": {"health": results(1)}}]}
    strike = rng.choice(
        [
            {"test": blow, "then": "here"},
            {"test": {"roll": ["1d2", *power], "difficulty": 4}, "success": {"effects": [{"lose": "foe.health"}]}},
        ]
    )
    aside = {"label": "Grab", "once": True, "free": rng.random() < 0.5, "effects": [effect()]}
    fight = {"health": "health", "enemies": [{"name": "Ogre", "health": 2}], "actions": [{"label": "Hit", **strike}]}
    # The limit on rounds keeps the states few.
    fight |= {
        "victory": "gate",
        "defeat": "dead",
        "defeat_when": {"any": [{"above": {"round": 2}}, {"lacks": "health"}]},
    }
    finds = [
        {"label": f"Find {n}", "once": True, "effects": [effect()], "goto": rng.choice(["here", "den"])} for n in "ab"
    ]
    ways = [{"label": f"Way {n}", "when": condition(), "goto": "home"} for n in "ab"[: rng.randint(1, 2)]]
    items = {item: {"max": rng.choice([1, 2, 3]), "bulk": rng.choice([0, 1, 1, 2])} for item in GEAR}
    items[rng.choice(GEAR)]["droppable"] = rng.random() < 0.6
    for item in GEAR[: rng.choice([0, 2, 3])]:
        items[item]["kind"] = "weapon"
    book = {
        "format": 1,
        "id": "pack",
        "title": "Pack",
        "start": "camp",
        "inventory": {rng.choice(["slots", "bulk"]): rng.randint(1, 4)},
        "kinds": {"weapon": {"limit": rng.randint(1, 2)}},
        "resources": {"health": {"max": 2}},
        "items": items,
        "scenes": {
            "camp": {"enter_once": [{"gain": things(2)}], "actions": [*finds, {"label": "Go", "goto": "den"}]},
            "den": {"combat": fight, "actions": [aside] * rng.randint(0, 1)},
            "gate": {
                "enter_once": [effect()],
                "actions": [*ways, {"label": "Quit", "goto": rng.choice(["dead", "camp"])}],
            },
        },
        "endings": {"home": {}, "dead": {"failure": True, "when": {"lacks": "health"}}},
    }
    # A drop can do more than lighten the load.
    bereft = {"lacks": rng.choice(GEAR), "visited": "camp"}
    if rng.random() < 0.25:
        book["endings"]["bereft"] = {"failure": True, "when": bereft}
    elif rng.random() < 0.25:
        book["events"], grief = ["grieved"], [{"remember": "grieved"}, effect()]
        book["interrupts"] = {
            "grieve": {"when": {"all": [bereft, {"lacks": "grieved"}]}, "effects": grief, "goto": "here"}
        }
    return load_text(json.dumps(book))
