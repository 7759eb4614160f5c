from fractions import Fraction

from rich.cells import cell_len

from fatum_tui.text.report import ChanceBar, ReportWriter, percent


def test_only_the_impossible_and_the_certain_read_as_none_and_all():
    chances = [0, Fraction(1, 10**6), Fraction(1, 2), 1 - Fraction(1, 10**6), 1]
    assert [ReportWriter(screen_reader=False).percent(chance) for chance in chances] == [
        "0%",
        "<0.1%",
        "50.0%",
        ">99.9%",
        "100%",
    ]


def test_a_percentage_in_prose_has_the_same_cut_offs_as_in_a_table():
    chances = [Fraction(4, 10**4), Fraction(7, 10**4), Fraction(1, 2), Fraction(9993, 10**4), Fraction(9996, 10**4)]
    assert [percent(chance) for chance in chances] == ["under 0.1%", "0.1%", "50%", "99.9%", "over 99.9%"]


def test_wide_and_long_labels_keep_the_bars_in_line():
    writer = ReportWriter(screen_reader=False)
    writer.bars([ChanceBar(label, Fraction(1, 2)) for label in ("灯台", "x" * 200, "a")])
    assert len({cell_len(line) for line in writer.lines}) == 1


def test_a_long_distribution_is_gathered_into_ranges_that_miss_nothing():
    writer = ReportWriter(screen_reader=True)
    writer.histogram({number: Fraction(1, 100) for number in range(-50, 50)}, 4, "Total")
    assert writer.lines == [
        f"Total {span}: 25 percent." for span in ("minus 50 to minus 26", "minus 25 to minus 1", "0 to 24", "25 to 49")
    ]
