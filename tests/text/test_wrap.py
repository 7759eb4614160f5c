from fatum_tui.text.wrap import wrap, wrap_tagged


def test_lines_break_at_spaces_and_newlines():
    assert wrap("one two three\n\nfour", 7) == ["one two", "three", "", "four"]


def test_empty_text_gives_no_lines():
    assert wrap("", 10) == []


def test_a_word_longer_than_a_line_is_cut():
    assert wrap("a lighthouse", 4) == ["a", "ligh", "thou", "se"]


def test_a_wide_character_takes_two_cells_and_no_line_starts_with_a_stop():
    assert wrap("a 海は暗く、風は", 10) == ["a 海は暗", "く、風は"]


def test_a_word_whose_tag_changes_is_not_broken():
    parts = [("in the ", ""), ("Provider", "italic"), (".", "")]
    assert wrap_tagged(parts, 15) == [[("in the", "")], [("Provider", "italic"), (".", "")]]
