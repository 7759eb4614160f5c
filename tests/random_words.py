"""Add variation, phrases, plurals, verse, pictures, pages and counts of visits to a random adventure."""

import random

WELSH_FORMS = ("zero", "one", "two", "few", "many", "other")


def add_words(data, seed):
    """It has its own random numbers, so the rest of each seed's adventure stays as it is."""
    draw, scenes = random.Random(f"words {seed}"), data["scenes"]
    data["language"] = "cy"
    data["resources"]["hp"]["plural"] = {form: f"Health ({form})" for form in WELSH_FORMS}
    for item in data["items"].values():
        item["plural"] = item["name"] + "s"
    data["phrases"] = {
        "door": {"sequence": ["A *strange* door.", "That door, {sky}.", "The door."]},
        "sky": {"cycle": ["at dawn", "at dusk"], "by": {"visits": draw.choice(list(scenes))}},
        "gait": {
            "if": {"above": {"hp": 1}},
            "then": "briskly",
            "else": {"look_up": "hp", "table": {"0": "not at all"}},
        },
        "hearts": {"count": "hp", **{form: f"hearts ({form})" for form in WELSH_FORMS}},
    }
    if "nerve" in data["values"]:
        data["values"]["nerve"]["shown_as"] = {"look_up": "nerve", "table": {"0": "shaken", "2": "steady"}}
    for scene in scenes.values():
        words = draw.choice(
            [
                "{+} {door} {Gait} you go{hp? , with {hp} **{hearts}**|, spent}.",
                {"verse": "One for the *road*,\n  {hp} for the toad."},
                {"verse": " /\\\n/__\\", "alt": "A tent, {sky}."},
            ]
        )
        scene["text"] = [scene["text"], words]

    counted, host = draw.choice(list(scenes)), scenes[draw.choice(list(scenes))]
    visits = {"visits": counted}
    data["formulas"] = data.get("formulas", {}) | {"stays": visits}
    rule = draw.choice(
        [
            {"when": {draw.choice(["at_least", "equals", "below"]): {"stays": draw.choice([1, 2])}}},
            {"when": {"at_most": {"hp": {"lowest": [visits, 2]}}}},
            {"effects": {"lose": {"hp": {"look_up": visits, "table": {"0": 0, "2": "1d2"}}}}},
        ]
    )
    data["colour"] = f"#{draw.randrange(2**24):06x}"
    data["cover"] = {"picture": "cover.png", "alt": "A road."}
    entry = {"if": {"below": {"hp": 2}}, "then": ["You are hurt.", {"picture": "map.png", "alt": "A map, {sky}."}]}
    data["pages"] = {
        "rules": {"title": "How to play", "text": "Keep your {hearts}."},
        "journal": {"when": {"at_least": {"stays": 1}}, "text": ["You set out.", entry]},
    }
    host["text"].append(entry)
    host["actions"] = [
        *host["actions"],
        {"label": "Linger{stays?  again}", **rule, "goto": draw.choice([counted, "won"])},
    ]
