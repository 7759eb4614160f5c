import json

import pytest
import yaml
from jsonschema import Draft7Validator

from fatum_tui.loading.schema import schema
from tests.loading.helpers import fight, problems_of, source
from tests.random_adventures import random_adventure
from tests.support import CASES, ROOT

VALIDATOR = Draft7Validator(schema())
FILES = [
    path
    for folder in (ROOT / "adventures", ROOT / "saves", ROOT / "fatum_tui" / "authoring", CASES)
    for path in sorted(folder.rglob("*.yaml"))
    if not {"walkthroughs", "invalid"} & set(path.relative_to(ROOT).parts)
    and "\nsteps:" not in f"\n{path.read_text('utf-8')}"
]


def as_an_editor_reads(text):
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def test_the_command_prints_a_sound_schema(fatum):
    status, said = fatum("schema")
    Draft7Validator.check_schema(json.loads(said))
    assert (status, json.loads(said)) == (0, schema())


def test_every_key_is_described():
    def shapes(piece):
        if isinstance(piece, dict) and piece.get("additionalProperties") is False:
            yield piece
        for inner in piece.values() if isinstance(piece, dict) else piece if isinstance(piece, list) else ():
            yield from shapes(inner)

    descriptions = [key["description"] for shape in shapes(schema()) for key in shape["properties"].values()]
    assert len(descriptions) > 200
    assert all(description.endswith(".") for description in descriptions)


@pytest.mark.parametrize("path", FILES, ids=lambda path: "/".join(path.parts[-2:]))
def test_it_accepts_main_and_included_files(path):
    assert [error.message for error in VALIDATOR.iter_errors(as_an_editor_reads(path.read_text("utf-8")))] == []


def test_it_accepts_random_adventures():
    assert all(VALIDATOR.is_valid(random_adventure(seed)) for seed in range(20))


@pytest.mark.parametrize(
    "text",
    [
        source().replace("title: Sample\n", ""),
        source().replace("format: 1", "format: 2"),
        source().replace("label: Go, ", ""),
        source(scens="{}"),
        source("efects: [], goto: end"),
        source("goto: [end, start]"),
        source("goto: end, branch: [end]"),
        source("once: often, goto: end"),
        source("when: hp, goto: end"),
        source("effects: [{gain: hp, lose: hp}], goto: end"),
        source("effects: [{then: [gain: hp]}], goto: end"),
        source("effects: [hp], goto: end"),
        source("test: {roll: 1d6 + courage}, then: end"),
        source("test: {roll: {divide: 4}}, then: end"),
        source("test: {roll: {dice: 4}}, then: end"),
        source("test: {roll: 1d6, display: loud}, then: end"),
        source(resources="{hp: {start: 3}}"),
        source(items="[lamp]"),
        source(items="{lamp: {max: many}}"),
        source(statuses="{ill: {lasts: 3}}"),
        source(scene=fight(report="loud")),
        source(endings="{end: {text: Far out, a ship turns.}}"),
    ],
)
def test_it_rejects_the_structural_mistakes_that_the_loader_does(text):
    assert problems_of(text)
    assert not VALIDATOR.is_valid(as_an_editor_reads(text))
