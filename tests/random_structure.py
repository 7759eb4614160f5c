"""Adds kinds, typed answers, a series, computed bounds and the author's intent to a random adventure."""

import random


def has_structure(seed):
    return seed % 4 == 2 and seed >= 10


STRUCTURE_SEEDS = list(filter(has_structure, range(400)))


def add_structure(generator, data, outside):
    """It draws from a stream of its own, and so changes nothing else. `outside` is what a plain scene allows."""
    generator.random = random.Random(f"structure {generator.seed}")
    additions = [add_kinds, add_answers, add_series, add_computed_bounds, add_intent]
    turn = generator.seed // 4 % len(additions)
    for position, add in enumerate(additions):
        if position == turn or generator.chance(0.25):
            add(generator, data, outside)


def plain_scenes(data):
    return [scene for scene in data["scenes"].values() if "combat" not in scene]


def add_action(generator, data, action):
    scene = generator.one(*plain_scenes(data) or data["scenes"].values())
    scene.setdefault("actions", []).insert(0, action)


def add_kinds(generator, data, outside):
    data["kinds"] = {"tool": {"name": "Tools", **generator.maybe(0.85, "limit", lambda: generator.one(1, 1, 2))}}
    data["items"]["saw"] = {"name": "Saw", "max": generator.one(1, 2), "droppable": generator.chance(0.7)}
    tools = [id for id in ("saw", "key", "rope") if id in data["items"]]
    for id in tools:
        data["items"][id]["kind"] = "tool"
    gain = {"gain": {generator.one(*tools): generator.one(1, 2, "1d2")}}
    add_action(generator, data, {"label": "Rummage", "effects": [{"gain": "saw"}, gain], "goto": "here"})
    offer = {"id": "offer", "for_each": "tool", "label": "Offer your {this.item}", "cost": {"this.item": 1}}
    offer |= generator.maybe(0.4, "when", lambda: {generator.one("at_least", "at_most"): {"tool": 2}})
    offer |= generator.maybe(0.3, "once", lambda: True)
    add_action(generator, data, offer | {"goto": generator.one(*generator.scenes, "won", "here")})


def add_answers(generator, data, outside):
    answers = [{"is": [f"open sesame {n}"], **generator.path(outside, 1)} for n in range(generator.one(1, 2))]
    action = {"label": "Speak", "ask": "The word?", "answers": [*answers, generator.path(outside, 0)]}
    action |= generator.maybe(0.4, "once", lambda: True)
    action |= generator.maybe(0.3, "effects", lambda: generator.effects(outside))
    add_action(generator, data, action)


def add_series(generator, data, outside):
    names = ["hp", "hp.max", *generator.values, *generator.items, *generator.abilities, *generator.traits]
    data["continues"] = {}
    for book in ["before", "long-before"][: generator.one(1, 1, 2)]:
        takes = {generator.one(*names): generator.one({"max": 1}, {"min": 1, "max": 3}) for _ in range(2)}
        data["continues"][book] = {"takes": takes, "effects": generator.effects(outside), "endings": ["won"]}


def add_computed_bounds(generator, data, outside):
    limits = [*generator.values, *generator.items, *generator.statuses, *generator.classes, *generator.events, 2]
    grit = {"name": "Grit", "visible": True, "min": 0, "start": 2}
    data["values"]["grit"] = grit | {"max": {"lowest": [[generator.one(*limits), generator.one(*limits)], 3]}}
    unit = generator.one("scenes", "scenes", "rounds")
    lasts = generator.one("1d2", {"lowest": ["hp", 2]}, [{"lowest": ["grit", 1]}, "1d2"])
    data["statuses"]["weary"] = {"name": "Weary", "visible": True, "lasts": {unit: lasts}, "each": {"lose": "grit"}}
    effects = [{"gain": {"grit": "1d2"}}, {"gain": {"weary": generator.one(1, "1dF")}}]
    add_action(generator, data, {"label": "Strain", "effects": effects, "goto": generator.one(*generator.scenes)})
    when = generator.one({"at_least": {"grit": 2}}, {"lacks": "weary"}, {"lacks": "grit"})
    add_action(generator, data, {"label": "Heave", "when": when, "goto": generator.one(*generator.scenes, "won")})


def add_intent(generator, data, outside):
    if generator.chance(0.4):
        data["endless"] = True
    data["doomed"] = generator.one("warned", "intended")
    generator.one(*data["scenes"].values())["doomed"] = "warned" if data["doomed"] == "intended" else "intended"
