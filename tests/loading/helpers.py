from collections.abc import Mapping

import pytest

from fatum_tui.loading import load_text
from fatum_tui.model.errors import AdventureError, Source
from tests.support import BUNDLED, CASES, HEADER

VALID = [
    *BUNDLED,
    *sorted(CASES.glob("rules/*")),
    *sorted(CASES.glob("proof/*.yaml")),
    *sorted(CASES.glob("odds/*.yaml")),
]
_NUMBERS = {
    "values": "{courage: {start: 2, visible: true}}",
    "resources": "{hp: {max: 9}}",
}


def source(action="goto: end", scene="", **sections):
    """A small adventure, one section to a line: the scene `start`, whose one action is Go, and the ending `end`."""
    sections = {**_NUMBERS, "endings": "{end: }", **sections}
    lines = [f"{name}: {written}" for name, written in sections.items()]
    lines += ["scenes:", "  start:", f"    actions: [{{label: Go, {action}}}]"]
    return HEADER + "\n".join(lines) + "\n" + "".join(f"    {line}\n" for line in scene.split("\n"))


def fight(**keys):
    keys = {"enemies": "[{name: Rat, health: 3}]", "health": "hp", "victory": "end", "defeat": "end", **keys}
    return "combat: {" + ", ".join(f"{key}: {value}" for key, value in keys.items()) + "}"


def problems_of(text, load=load_text):
    with pytest.raises(AdventureError) as raised:
        load(text)
    return raised.value.problems


def pointed_at(text, problem):
    """The rest of the line from the place that a problem names."""
    return text.split("\n")[problem.source.line - 1][problem.source.column - 1 :]


def meaning(adventure):
    """All that an adventure says, without where it was written."""

    def plain(piece):
        if isinstance(piece, Source):
            return None
        if isinstance(piece, Mapping):
            return [(key, plain(value)) for key, value in piece.items()]
        return (type(piece).__name__, *map(plain, piece)) if isinstance(piece, tuple) else piece

    return plain(adventure._replace(path="", files=(), fingerprint="", byte_fingerprints=(), warnings=()))
