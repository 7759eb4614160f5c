"""Prose that YAML or the markup would change in silence."""

import pytest

from fatum_tui.loading import load_text
from fatum_tui.model.terms import StyledParagraph, TextRun
from tests.loading.helpers import pointed_at, problems_of, source


def with_text(written):
    return source(scene=f"text: {written}")


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (r"d\*mn this sh\*p", "d*mn this sh*p"),
        (r"'\*sighs\*'", "*sighs*"),
        (r'"f\\*\\*k"', "f**k"),
        (r"a\b \* c", r"a\b * c"),
        (r"'*d\*mn*'", StyledParagraph((TextRun("d*mn", True, False),))),
        ("|\n  \\*One.\\\n  Two.\\*", "*One.\nTwo.*"),
    ],
)
def test_a_backslash_makes_a_star_a_star(written, shown):
    adventure = load_text(with_text(written))
    assert adventure.scenes["start"].text == (shown,)
    assert adventure.warnings == ()


@pytest.mark.parametrize(
    ("written", "code", "place", "advice"),
    [
        ("Oh, d*mn this sh*p", "stars", "d*mn", r"write d\*mn."),
        ('"d*mn this sh*p"', "stars", "d*mn", r"write d\\*mn."),
        ("f**k this sh**t", "stars", "f**k", r"write f\*\*k."),
        ("This f***ing s***", "stars", "f***ing", r"write f\*\*\*ing."),
        ("He said *oh d*mn it*", "stars", "d*mn", r"write d\*mn."),
        ("It is 2*3*4", "stars", "2*3", r"write 2\*3."),
        ("|\n  Plain.\n\n  *Dear Ida,\n\n  come home.*", "stars", "*Dear", "Close them before the blank line"),
        ("|\n  **One\n\n  two\n\n  three**", "stars", "**One", "Close them before the blank line"),
        ("[The hinge groans, then lets go.]", "split-by-comma", "then lets", "Put each paragraph in quotes."),
        ("[Hello, Ida.]", "split-by-comma", "Ida.", "Put each paragraph in quotes."),
        ('["Go!", she says.]', "split-by-comma", "she says", "Put each paragraph in quotes."),
        ("[It costs 1,000 crowns.]", "split-by-comma", "000", "Put each paragraph in quotes."),
        ("[It groans,\n  then lets go.]", "split-by-comma", "then lets", "Put each paragraph in quotes."),
    ],
)
def test_prose_that_would_be_misread_gets_a_warning(written, code, place, advice):
    [warning] = [each for each in load_text(with_text(written)).warnings if each.code != "speech-marks"]
    assert warning.code == code
    assert pointed_at(with_text(written), warning).startswith(place)
    assert advice in warning.message


def test_a_description_is_split_by_a_comma_too():
    [warning] = load_text(source(description="[A short, sad tale.]")).warnings
    assert warning.code == "split-by-comma"


@pytest.mark.parametrize(
    "written",
    [
        "It is un*believ*able, and *un*fair.",
        "Both *Mary Rose*s sank.",
        "One d*mn thing, *after* another.",
        "これは*とても 重要*です",
        "|\n  One.\n\n  * * *\n\n  *Two.*\n\n  *Three.*",
        "|\n  Five crowns*\n\n  *Terms apply.",
        "|\n  D*mn.\n\n  Sh*p.",
        "[One door., Another door.]",
        '["It groans, then opens", "and shuts"]',
        "\n  - It groans\n  - then lets go.",
    ],
)
def test_prose_that_is_read_as_meant_gets_none(written):
    assert load_text(with_text(written)).warnings == ()


def test_a_text_with_when_is_told_to_use_if_and_then():
    [problem] = problems_of(with_text("\n  - when: {has: hp}\n    text: Hello again."))
    assert 'Write "if" in place of "when", and "then" in place of "text".' in problem.message
