"""One seeded story of any size, written in Fatum's YAML, in its Markdown and in ink, with the same work in each.

    python -m benchmarks.stories SCENES FOLDER

Each scene has prose and three choices: a plain one, a test of 2d6, and one that needs an event, an item or money.
The plain one comes first, leads to the next scene and never ends the story, so it can be played for ever.
"""

import random
import sys
from pathlib import Path
from typing import NamedTuple

EVENTS = [f"omen_{number}" for number in range(20)]
ITEMS = ["rope", "lantern", "map", "flask", "key", "charm", "knife", "bell"]
VALUES = {"might": 2, "wits": 1, "grace": 3}
STAMINA = 20

_ADJECTIVES = ["cold", "narrow", "ruined", "quiet", "flooded", "crooked", "pale", "smoky", "steep", "old", "mossy"]
_NOUNS = ["bridge", "chapel", "orchard", "stair", "market", "cellar", "tower", "ferry", "mill", "gate", "well"]
_VERBS = ["leans over", "hides behind", "looks down on", "gives way to", "stands beside", "shelters"]


class Scene(NamedTuple):
    id: str
    title: str
    text: str
    aside: str
    event: str
    item: str
    value: str
    difficulty: int
    guard: str
    onward: str
    success: str
    failure: str
    side: str


def plan(size: int, seed: int) -> list[Scene]:
    draw = random.Random(seed)

    def thing() -> str:
        return f"{draw.choice(_ADJECTIVES)} {draw.choice(_NOUNS)}"

    def sentence() -> str:
        return f"The {thing()} {draw.choice(_VERBS)} the {thing()}."

    def anywhere() -> str:
        return f"s{draw.randrange(size)}"

    return [
        Scene(
            id=f"s{number}",
            title=f"The {thing()}",
            text=f"{sentence()} {sentence()}",
            aside=f"You know this {draw.choice(_NOUNS)}.",
            event=draw.choice(EVENTS),
            item=draw.choice(ITEMS),
            value=draw.choice(list(VALUES)),
            difficulty=draw.randint(6, 10),
            guard=draw.choice(["event", "item", "gold"]),
            onward=f"s{(number + 1) % size}",
            success="home" if number % 40 == 39 or number == size - 1 else anywhere(),
            failure=anywhere(),
            side=anywhere(),
        )
        for number in range(size)
    ]


def _declarations(size: int) -> list[str]:
    lines = ["format: 1", f"id: story-{size}", "title: The Long Walk", "start: s0", "values:"]
    lines += [f"  {id}: {{name: {id.title()}, start: {start}, visible: true}}" for id, start in VALUES.items()]
    lines += ["resources:", f"  stamina: {{name: Stamina, max: {STAMINA}}}", "items:"]
    lines += ["  gold: {name: Gold, currency: true}", *(f"  {id}: {{name: {id.title()}}}" for id in ITEMS)]
    return [*lines, f"events: [{', '.join(EVENTS)}]"]


def as_yaml(size: int, seed: int = 1) -> str:
    lines = [*_declarations(size), "scenes:", *map(_yaml_scene, plan(size, seed)), "endings:"]
    lines += ["  home: {title: Home, text: The door is open.}"]
    lines += ["  spent: {title: Spent, text: You can go no further., when: {lacks: stamina}, failure: true}"]
    return "\n".join(lines) + "\n"


def _guard(scene: Scene) -> str:
    return {
        "event": f"when: {{has: {scene.event}}}, effects: [gain: {{stamina: 2}}]",
        "item": f"cost: {scene.item}, effects: [gain: {{gold: 2}}]",
        "gold": f"cost: {{gold: 3}}, effects: [gain: {scene.item}]",
    }[scene.guard]


def _yaml_scene(scene: Scene) -> str:
    return f"""\
  {scene.id}:
    title: {scene.title}
    text:
      - {scene.text}
      - {{if: {{has: {scene.event}}}, then: {scene.aside}}}
    actions:
      - {{label: Walk on, effects: [remember: {scene.event}], goto: {scene.onward}}}
      - label: Climb
        test: {{roll: [2d6, {scene.value}], difficulty: {scene.difficulty}}}
        success: {{text: You reach the top., effects: [gain: gold], goto: {scene.success}}}
        failure: {{text: You fall., effects: [lose: {{stamina: 1d4}}], goto: {scene.failure}}}
      - {{label: Turn aside, {_guard(scene)}, goto: {scene.side}}}"""


def as_markdown(size: int, seed: int = 1) -> str:
    blocks = ["\n".join(["---", *_declarations(size), "---"]), *map(_markdown_scene, plan(size, seed))]
    blocks += ["# Home {.ending}", "The door is open."]
    blocks += ["# Spent {.ending}", "`when: {lacks: stamina}, failure`", "You can go no further."]
    return "\n\n".join(blocks) + "\n"


def _markdown_scene(scene: Scene) -> str:
    test = f"test: {{roll: [2d6, {scene.value}], difficulty: {scene.difficulty}}}"
    success = f"success: {{text: You reach the top., effects: [gain: gold], goto: {scene.success}}}"
    failure = f"failure: {{text: You fall., effects: [lose: {{stamina: 1d4}}], goto: {scene.failure}}}"
    return f"""\
# {scene.title} {{#{scene.id}}}

{scene.text}

`if: {{has: {scene.event}}}` {scene.aside}

- [Walk on](#{scene.onward}) `effects: [remember: {scene.event}]`
- Climb `{test}, {success}, {failure}`
- [Turn aside](#{scene.side}) `{_guard(scene)}`"""


def as_ink(size: int, seed: int = 1) -> str:
    starts = {**VALUES, "stamina": STAMINA, **dict.fromkeys(["gold", *ITEMS, *EVENTS], 0)}
    lines = [f"VAR {id} = {start}" for id, start in starts.items()]
    lines += ["-> s0", *map(_ink_scene, plan(size, seed))]
    lines += ["=== home ===\nHome\nThe door is open.\n-> END", "=== spent ===\nSpent\nYou can go no further.\n-> END"]
    return "\n".join(lines) + "\n"


def _ink_scene(scene: Scene) -> str:
    condition, effects = {
        "event": (scene.event, f"~ stamina = MIN(stamina + 2, {STAMINA})"),
        "item": (f"{scene.item} >= 1", f"~ {scene.item} -= 1\n  ~ gold += 2"),
        "gold": ("gold >= 3", f"~ gold -= 3\n  ~ {scene.item} += 1"),
    }[scene.guard]
    return f"""\
=== {scene.id} ===
{scene.title}
{scene.text}
{{{scene.event}: {scene.aside}}}
+ [Walk on]
  ~ {scene.event} = 1
  -> {scene.onward}
+ [Climb]
  {{RANDOM(1, 6) + RANDOM(1, 6) + {scene.value} >= {scene.difficulty}:
    You reach the top.
    ~ gold += 1
    -> {scene.success}
  }}
  You fall.
  ~ stamina -= RANDOM(1, 4)
  {{stamina <= 0: -> spent}}
  -> {scene.failure}
+ {{{condition}}} [Turn aside]
  {effects}
  -> {scene.side}"""


def write_yaml(folder: Path, size: int, seed: int = 1) -> Path:
    path = folder / f"story-{size}.yaml"
    path.write_text(as_yaml(size, seed), encoding="utf-8")
    return path


def write_markdown(folder: Path, size: int, seed: int = 1) -> Path:
    path = folder / f"story-{size}.md"
    path.write_text(as_markdown(size, seed), encoding="utf-8")
    return path


def write_ink(folder: Path, size: int, seed: int = 1) -> Path:
    path = folder / f"story-{size}.ink"
    path.write_text(as_ink(size, seed), encoding="utf-8")
    return path


if __name__ == "__main__":
    for write in (write_yaml, write_markdown, write_ink):
        print(write(Path(sys.argv[2]), int(sys.argv[1])))
