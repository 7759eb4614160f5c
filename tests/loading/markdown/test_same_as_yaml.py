"""An adventure in Markdown is the one that its YAML gives, and the short cuts give what the parser does."""

import random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from fatum_tui.loading import load_text
from fatum_tui.loading.markdown import blocks
from fatum_tui.loading.markdown.pieces import parsed_pieces, simple_pieces
from fatum_tui.loading.markdown.source import MarkdownFile, Passage
from fatum_tui.loading.yaml.values import NodeReader
from fatum_tui.model.errors import AdventureError
from tests.loading.helpers import meaning
from tests.markdown_writer import as_markdown
from tests.random_adventures import as_source, random_adventure
from tests.support import random_run

QUICK = settings(max_examples=300, derandomize=True, deadline=None, database=None)
LINES = [
    "",
    "",
    "",
    "a b",
    "`x: y`",
    "- [a](#b)",
    "- c",
    "# T",
    "# T #",
    "---",
    "===",
    "  d",
    "> q",
    "```",
    "1. n",
    "e  ",
]
BITS = ["a", "b c", " ", "`", "`x: y`", "[a](#b)", "[", "](#c)", "!", "\n", "\\", "*", "é", "{", "}"]


@pytest.mark.parametrize("seed", range(60))
def test_a_random_adventure_plays_the_same_both_ways(seed):
    data = random_adventure(seed)
    both = load_text(as_markdown(data, random.Random(seed)), "adventure.md"), load_text(as_source(data))
    assert meaning(both[0]) == meaning(both[1])
    in_markdown, in_yaml = ([run.view for run in random_run(each, seed, 15)] for each in both)
    assert in_markdown == in_yaml


def outline(text):
    def without_end(block):
        return block._replace(end=0, children=tuple(map(without_end, block.children)))

    found = []
    blocks.read_blocks(MarkdownFile(text, "a.md", "", NodeReader()), text, found.append)
    return list(map(without_end, found))


@QUICK
@given(st.lists(st.sampled_from(LINES), max_size=12).map("\n".join))
@example("# T\n\na b\n`x: y`\n\n- c\na b\n- [a](#b)\n\n# T")
def test_simple_blocks_are_those_that_the_parser_finds(text):
    quick = outline(text)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(blocks, "simple_block", lambda *_: None)
        assert quick == outline(text)


@QUICK
@given(st.lists(st.sampled_from(BITS), max_size=7).map("".join).map(str.strip))
@example("[a](#b) `x: y`\na")
def test_simple_pieces_are_those_that_the_parser_finds(text):
    if simple := simple_pieces(text):
        assert simple == parsed_pieces(MarkdownFile(text, "a.md", "", NodeReader()), Passage(text, 0))


MORE = [
    "\n\n",
    "\n- ",
    "\n  - ",
    "\n# ",
    "\n> ",
    "\n```",
    "yaml",
    "`if: {has: e}`",
    "`else`",
    "![a](b)",
    "<!--",
    "-->",
    "\t",
]
MORE += ["_", "<b>", "<br>", "&#0;", "&#27;", "{.path}", "{.ending}", "`goto: here`", "`once`", "[](#)", "`{}`", "alt:"]


@QUICK
@given(st.lists(st.sampled_from(BITS + MORE), max_size=14).map("".join))
def test_any_markdown_loads_or_gets_errors_inside_the_file(body):
    text = f"---\ntitle: T\nevents: [e]\n---\n# B\n\n{body}"
    try:
        assert "b" in load_text(text, "a.md").scenes or "{." in body
    except AdventureError as error:
        assert all(1 <= problem.source.line <= text.count("\n") + 2 for problem in error.problems)
