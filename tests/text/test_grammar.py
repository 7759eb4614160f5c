from fatum_tui.text.grammar import abridged, counted, counted_or_no, listed, one_of, quoted


def test_a_list_has_its_last_word_before_the_last_entry():
    assert [listed("abc"[:size]) for size in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert one_of("abc") == "a, b or c"


def test_a_long_list_counts_what_it_leaves_out():
    assert listed(abridged("abcd", 2)) == "a, b and 2 more"
    assert abridged("ab", 2) == ["a", "b"]
    assert abridged("a" * 1201, 1, commas=True) == ["a", "1,200 more"]


def test_a_noun_agrees_with_its_count():
    assert [counted(count, "die", "dice") for count in range(3)] == ["0 dice", "1 die", "2 dice"]
    assert [counted_or_no(count, "error") for count in (0, 1, 1200)] == ["no errors", "1 error", "1,200 errors"]


def test_untrusted_text_is_quoted_on_one_short_line():
    assert quoted("a\nb") == '"a b"'
    assert quoted("a" * 100) == f'"{"a" * 57}..."'
    assert quoted("a\u00adb").endswith("(which holds U+00AD soft hyphen)")
