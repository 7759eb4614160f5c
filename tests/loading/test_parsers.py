"""The YAML that is accepted is one language, with libyaml or without it."""

import random
from itertools import pairwise
from pathlib import Path

import pytest
import yaml

from fatum_tui.loading import load_text
from fatum_tui.loading.yaml.normalize import normalize
from fatum_tui.loading.yaml.parsers import PythonParser
from tests.loading.helpers import pointed_at, problems_of, source

needs_libyaml = pytest.mark.skipif(not yaml.__with_libyaml__, reason="there is only one parser here")
ROOT = Path(__file__).parents[2]
PIECES = [
    *["a", "b c", "é", "Why?", "1:30", "a: ", "b:", ": ", ":", "? ", "?", "- ", "-", ", ", ",", " ", " #c", "#"],
    *["\n", "\n", "\n ", "\n  ", "\n  ", "\n\n", "\n\t", "\n  \t", "\n- ", "\nk: ", "\n  k: ", "\n---", "\n...", "\t"],
    *["{", "}", "[", "]", "[]", "'", '"', "'q'", '"q"', "\\", "\\n", "\\ud800", "\\U00110000", "\\'", "\\/"],
    *["|", ">", "|-", ">+", "|2", "|\n  ", "&x ", "&x", "*x", "*", "!", "!t ", "%", "@", "`", "<<: ", "="],
]
FRAMES = ["{}", "k: {}", "k: {{{}}}", "k: [{}]", "k: {{a: {}}}\n", "k:\n  - {}\n", "k: |\n  {}\n", 'k: "{}"']
ODDITIES = [
    *[f"{directive}\n---\na: b" for directive in ("%YAML 1.1", "%YAML 1.2", "%YAML 1.3", "%YAML 2.0", "%OTHER x")],
    *["%YAML 1.1#c\n---\na", "%TAG ! x\n---\na", "a: b\n...\nc: d", "a: b\n...\n...\n", "...\na: b"],
    *[letter * length + ": b" for letter in "aé" for length in (600, 1023, 1024, 1025)],
]


def events(text, parser):
    """Give all that the loader takes from a parser, or None if it refuses the text, as for a tag or an empty key."""
    try:
        found = list(yaml.parse(normalize(text), parser))
    except yaml.YAMLError:
        return None
    if any(getattr(event, "tag", None) for event in found):
        return None
    # libyaml 0.2.5 and 0.2.6 differ on "[?]".
    if any(
        type(start) is yaml.MappingStartEvent and getattr(key, "value", None) == "" for start, key in pairwise(found)
    ):
        return None
    return [
        (
            type(event).__name__,
            *(getattr(event, name, None) or None for name in ("value", "anchor", "style", "flow_style")),
            (event.start_mark.line, event.start_mark.column) if getattr(event, "value", "") else None,
        )
        for event in found
    ]


def disagreements(texts):
    return [text for text in texts if events(text, PythonParser) != events(text, yaml.CBaseLoader)]


def generated(count, seed=1):
    chance = random.Random(seed)
    for _ in range(count):
        yield chance.choice(FRAMES).format("".join(chance.choices(PIECES, k=chance.randint(1, 6))))


@needs_libyaml
def test_the_parsers_agree_on_all_of_the_projects_yaml():
    folders = ("adventures", "fatum_tui", "saves", "tests")
    texts = [path.read_text("utf-8", "replace") for folder in folders for path in (ROOT / folder).rglob("*.yaml")]
    assert len(texts) > 100
    assert disagreements(texts) == []


@needs_libyaml
def test_the_parsers_agree_on_oddities():
    texts = [*ODDITIES, *generated(5000)]
    assert disagreements(texts) == []
    assert 1000 < sum(events(text, yaml.CBaseLoader) is None for text in texts) < 4000


@pytest.fixture(params=[pytest.param(True, marks=needs_libyaml, id="libyaml"), pytest.param(False, id="python")])
def either_parser(request, monkeypatch):
    monkeypatch.setattr(yaml, "__with_libyaml__", request.param)


def test_a_question_mark_is_text_inside_braces(either_parser):
    adventure = load_text(source("goto: end}, {label: Why? Why not?, goto: end"))
    assert adventure.scenes["start"].actions[1].id == "Why? Why not?"


def test_a_colon_needs_its_space_before_a_comma_or_a_brace(either_parser):
    text = source(items="{rope:, lamp:}")
    [problem] = problems_of(text)
    assert pointed_at(text, problem) == ":, lamp:}"
    assert problem.message == "a colon needs a space after it. Add one to each of the 2 from here on."


@pytest.mark.parametrize("text", ["[?]", "[?]]", "[?, a]", "[? : a]", "{? }"])
def test_an_empty_key_is_an_error_whichever_parser_reads_it(either_parser, text):
    book = source(scene=f"text: {text}")
    assert {problem.source.line for problem in problems_of(book)} == {book.count("\n")}
