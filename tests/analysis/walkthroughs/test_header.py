"""The header is part of the file format: these lines are in authors' files, and must always read the same."""

from typing import get_args

import pytest

from fatum_tui.analysis.walkthroughs.header import CounterexampleHeader, FlawCode, format_header
from fatum_tui.analysis.walkthroughs.parse import read_walkthrough

LINES = {"dead-end": "# dead end: any words\n", "trap": "# trap: any words\n", "doomed": "# doomed: any words\n"}


def header_of(tmp_path, comment):
    (tmp_path / "run.yaml").write_text(f"{comment}steps: []\n")
    return read_walkthrough(tmp_path / "run.yaml").header


@pytest.mark.parametrize("flaw", get_args(FlawCode))
def test_each_flaw_is_written_and_read_with_its_released_tag(tmp_path, flaw):
    assert format_header(CounterexampleHeader(flaw, "any\n words")) == LINES[flaw]
    assert header_of(tmp_path, LINES[flaw]) == (flaw, "any words")


@pytest.mark.parametrize(
    "comment",
    ["# error: trap: a: b\n", "# warning: trap: a: b\n", "# yaml-language-server: $schema=x\n---\n#trap: a:\n# b\n"],
)
def test_a_header_may_have_a_severity_follow_a_schema_line_and_be_wrapped(tmp_path, comment):
    assert header_of(tmp_path, comment) == ("trap", "a: b")


@pytest.mark.parametrize("comment", ["", "# Trap: a\n", "# trapdoor: a\n", "# avoids the trap: a\n", "# trap\n"])
def test_any_other_comment_is_no_header(tmp_path, comment):
    assert header_of(tmp_path, comment) is None
