from hypothesis import given, settings
from hypothesis import strategies as st

from fatum_tui.text.template import Template
from fatum_tui.tui.drawing.big_font import banner
from fatum_tui.tui.drawing.lines import TextSegment, clipped, filled, left_right, meter, plain, width_of, wrapped

TEXT = st.lists(
    st.builds(TextSegment, st.text("ab  \n灯。「é[/", max_size=30), st.sampled_from(["", "bold"])), max_size=5
)


def texts(lines):
    return [plain(line) for line in lines]


def styles(segments):
    return [(letter, segment.style) for segment in segments for letter in segment.text if not letter.isspace()]


@settings(derandomize=True, deadline=None)
@given(TEXT, st.integers(2, 30))
def test_wrapping_fits_the_width_and_keeps_every_character_in_its_style(text, width):
    lines = wrapped(text, width)
    assert all(width_of(line) <= width for line in lines)
    assert styles(segment for line in lines for segment in line) == styles(text)


@settings(derandomize=True, deadline=None)
@given(TEXT, st.integers(0, 30))
def test_clipping_fits_the_width(text, width):
    assert width_of(clipped(text, width)) <= width


def test_a_word_that_changes_style_is_not_broken():
    assert texts(wrapped([TextSegment("in the "), TextSegment("Provider", "italic"), TextSegment(".")], 15)) == [
        "in the",
        "Provider.",
    ]


def test_an_authors_line_break_is_kept():
    assert texts(wrapped("one\ntwo", 40)) == ["one", "two"]


def test_japanese_fills_its_lines_and_none_starts_with_a_stop():
    assert texts(wrapped("a 海は暗く、風は", 10)) == ["a 海は暗", "く、風は"]


def test_a_price_goes_below_a_label_that_leaves_it_no_room():
    assert texts(left_right([TextSegment("Rope")], [TextSegment("3c")], 10, ".")) == ["Rope .. 3c"]
    assert texts(left_right([TextSegment("Long rope")], [TextSegment("3c")], 10, ".")) == ["Long rope", "        3c"]


def test_a_meter_is_empty_only_at_nothing_and_full_only_at_the_maximum():
    assert [plain(meter(value, 100, 5)) for value in (0, 1, 99, 100)] == ["·····", "■····", "■■■■·", "■■■■■"]
    assert plain(meter(2, 5, 5, lost=2)) == "■■□□·"


def test_a_title_is_lettered_only_if_every_letter_can_be_and_it_fits():
    assert [line.strip() for line in texts(banner("Hi", 20, 3))] == ["╷ ╷ ╷", "├─┤ │", "╵ ╵ ╵"]
    for title, width, height in [("灯台", 40, 6), ("Café", 40, 6), ("Lighthouse", 12, 6), ("Hi", 20, 2)]:
        assert [line.strip() for line in texts(banner(title, width, height))] == [title]


def test_a_template_decides_the_order_of_its_slots_and_their_text_is_never_a_template():
    slots = {"who": [TextSegment("{what}", "bold")], "what": [TextSegment("rope")]}
    assert filled(Template("{what} for {who}"), "quiet", **slots) == [
        ("rope", ""),
        (" for ", "quiet"),
        ("{what}", "bold"),
    ]
