"""Small random adventures of the kind that dooms runs: errands from a hub, with a clock, a pack and a fight."""

import json
from random import Random

from fatum_tui.loading import load_text

ITEMS, EVENTS, ROOMS = ["key", "salve"], ["told", "seen"], ["mill", "well", "tower"]


def load_hub(seed):
    rng = Random(seed)

    def effect():
        item, event = rng.choice(ITEMS), rng.choice(EVENTS)
        amount = rng.choice([1, 1, 2, "1d2", ["1d2", item], {"if": {"has": event}, "then": "1d2"}])
        return rng.choice(
            [
                *[{verb: {number: amount}} for verb in ("gain", "lose") for number in ("health", "coin")],
                *[{"gain": item}, {"lose": item}, {"remember": event}, {"remember": event}, {"forget": event}],
                *[{"gain": "hour"}, {"set": {"health": "health.max"}}, {"lose": "health.max"}, {"gain": "fever"}],
            ]
        )

    def condition():
        thing = rng.choice([*ITEMS, *EVENTS, "coin"])
        return rng.choice([{"has": thing}, {"lacks": thing}, {"not": {"visited": rng.choice(ROOMS)}}])

    def action(label, destination, **more):
        extras = {"once": True, "when": condition(), "cost": rng.choice(["coin", "key"]), "effects": [effect()]}
        chosen = {key: value for key, value in extras.items() if rng.random() < (0.15 if key == "cost" else 0.4)}
        return {"label": label, **chosen, **({"goto": destination} if destination else {}), **more}

    scenes = {"hub": {"actions": [action(room, room) for room in ROOMS]}}
    scenes["hub"]["actions"] += [
        action("Leave", "gate"),
        {"label": "Wait", "effects": [{"gain": "hour"}], "goto": "here"},
    ]
    for room in ROOMS:
        back = {"label": "Back", "effects": [effect()] * rng.randint(0, 1), "goto": rng.choice(["hub", "hub", *ROOMS])}
        aside = action("Rest", None, call="nook") if rng.random() < 0.2 else action("Search", "here")
        scenes[room] = {rng.choice(["enter", "enter_once"]): [effect()], "actions": [back, aside]}
    scenes["nook"] = {"actions": [{"label": "Wake", "effects": [effect()], "return": True}]}
    strike = {"label": "Strike", "effects": [{"lose": {"foe.health": rng.choice([1, "1d2", ["1d2", "key", -1]])}}]}
    turn = {"test": {"roll": "1d2", "difficulty": rng.randint(1, 2)}, "success": {"effects": [effect()]}}
    fight = {"health": "health", "enemies": [{"name": "Ogre", "health": 3}], "actions": [strike], "enemy_turn": turn}
    # The limit on rounds keeps the states few.
    fight |= {"victory": rng.choice(["home", "tower"]), "defeat": "dead", "defeat_when": {"above": {"round": 3}}}
    toll = [action("Pay", "home"), action("Force", "home", effects=[{"lose": {"health": 2}}]), action("Back", "hub")]
    scenes["gate"] = {"combat": fight} if rng.random() < 0.5 else {"actions": toll}
    salve = {"max": 2, "use": {"cost": "salve", "effects": [{"gain": {"health": 2}}]}}
    book = {
        "format": 1,
        "id": "hub",
        "title": "Hub",
        "start": "hub",
        "inventory": {"slots": rng.choice([1, 9])},
        "values": {"hour": {}},
        "resources": {"health": {"max": rng.choice([3, ["1d2", 2]])}},
        "items": {"coin": {"currency": True, "max": rng.choice([2, 20])}, "key": {"max": 2}, "salve": salve},
        "statuses": {"fever": {"lasts": {"scenes": 2}, "each": [{"lose": "health"}]}},
        "events": EVENTS,
        "scenes": scenes,
        "endings": {
            "home": {},
            "dead": {"failure": True, "when": {"lacks": "health"}},
            "late": {"failure": True, "when": {"at_least": {"hour": rng.randint(1, 3)}}},
        },
    }
    if rng.random() < 0.3:
        faint = {"when": {"lacks": ["health", "told"]}, "effects": [{"gain": "health"}, {"remember": "told"}]}
        book["interrupts"] = {"faint": faint | {"goto": rng.choice(["here", "well"])}}
    return load_text(json.dumps(book))
