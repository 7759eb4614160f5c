"""Helpers for tests of every part."""

import random
from pathlib import Path
from textwrap import dedent

from fatum_tui.engine.characters import every_character
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.loading import load_text

ROOT = Path(__file__).resolve().parent.parent
CASES = ROOT / "tests" / "cases"
BUNDLED = sorted(main.parent for main in (ROOT / "adventures").glob("*/adventure.*"))
#: The bundled books that the library lists before the player's own, and those that it lists last.
LISTED_LAST = [ROOT / "adventures" / "low-light"]
LISTED_FIRST = [path for path in BUNDLED if path not in LISTED_LAST]
HEADER = "format: 1\nid: sample\ntitle: Sample\nstart: start\n"


def sample(sections):
    """An adventure from its declaration sections. It starts in the scene `start`."""
    return load_text(HEADER + dedent(sections))


def random_run(adventure, seed, longest=40):
    """Each state of a run by a reader who picks at random."""
    reader = random.Random(seed)
    run = Playthrough.begin(adventure, seed)
    yield run
    if not run.state.created:
        slots = reader.choice(list(every_character(adventure)))
        run = run.create("Ada", [adventure.numbers[slot].id for slot in slots])
        yield run
    for _ in range(longest):
        if not run.view.actions:
            return
        run = run.take(reader.choice(run.every_offer))
        yield run
