"""A line that slips sideways is the line that is blamed."""

import pytest

from fatum_tui.loading import load_text
from tests.loading.helpers import problems_of, source
from tests.loading.slips import STARTERS, verdicts
from tests.loading.test_hints import BOOK, changed


@pytest.mark.parametrize("starter", STARTERS, ids=lambda path: path.name)
def test_every_slip_in_a_starter_is_harmless_or_shown_on_its_line(starter, tmp_path):
    found = list(verdicts(starter, tmp_path))
    assert len(found) > 100
    assert [slip[:4] for slip in found if slip[0] in ("silent", "another line")] == []
    for _, file, line, shift, problems in found:
        errors = [problem.message for problem in problems if problem.severity == "error"]
        assert all(f"2 spaces {'left' if shift > 0 else 'right'}" in error for error in errors), (file, line)


def test_a_slip_hides_no_other_mistake():
    text, line = changed("  well:", "well:")
    slip, typo = reversed(problems_of(text.replace("goto: home", "goto: hoem")))
    assert (slip.source.line, "Move it 2 spaces right" in slip.message) == (line, True)
    assert 'Did you mean "home"?' in typo.message


def test_a_misspelt_key_is_not_told_to_become_prose():
    [problem] = problems_of(source(scene="text: |\n  A door.\ntitel: The hall"))
    assert 'Did you mean "title"?' in problem.message


def test_a_file_indented_by_four_is_told_to_move_a_line_by_four():
    text = BOOK.replace("  ", "    ").replace("- ", "-   ").replace("    well:", "well:")
    [problem] = problems_of(text)
    assert "Move it 4 spaces right" in problem.message


@pytest.mark.parametrize(
    "scene",
    [
        "text: |\n  A door.\n  title: The hall",
        "text: >\n  A door.\n  enter: [gain: hp]",
        "text:\n  - A door.\n    - A wall.",
        "text:\n  - |\n    A door.\n    - if: {{has}}",
    ],
)
def test_a_key_or_an_item_that_has_become_prose_gets_a_warning(scene):
    [warning] = load_text(source(scene=scene)).warnings
    assert (warning.code, warning.source.line) == ("key-in-text", 11 + scene.count("\n"))
    assert "Move it 2 spaces left" in warning.message


@pytest.mark.parametrize(
    "scene",
    [
        "text: |\n  The sign has a title: Keep out.\n  Title: none\ntitle: The hall",
        "text: |\n  You need:\n  - rope\n  - oil",
        "text: A door\n  - or is it?",
        "text:\n  - A door - or is it?\n  - A wall.",
    ],
)
def test_prose_with_a_colon_or_a_dash_gets_none(scene):
    assert load_text(source(scene=scene)).warnings == ()
