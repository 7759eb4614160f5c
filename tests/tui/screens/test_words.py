from fatum_tui.engine.results import Paragraph, Span
from fatum_tui.tui.drawing.lines import plain, prose

CAMP = """
values: {temper: {name: Temper, visible: true, shown_as: {look_up: temper, table: {0: mild, 1: hot}}}}
items: {coin: {name: Coin, plural: Coins}}
scenes:
  start:
    text: {verse: " /\\\\\\n/__\\\\", alt: A tent.}
    actions: [{label: Dig, effects: [gain: {coin: 5, temper: 1}], goto: here}, {label: Go, goto: end}]
endings: {end: }
"""


def drawn(text, width, alt=""):
    return [plain(line) for line in prose([Paragraph(spans=(Span(text=text),), verse=True, alt=alt)], width)]


def test_verse_keeps_its_indents_and_turns_a_long_line_over():
    assert drawn("One  for sorrow,\n\n  two for joy, and three for a girl", 24) == [
        "One  for sorrow,",
        "",
        "  two for joy, and",
        "      three for a girl",
    ]


def test_a_drawing_never_wraps_and_is_described_if_it_is_cut():
    assert drawn("+-- -- --+\n |", 10, "A wall.") == ["+-- -- --+", " |"]
    assert drawn("+-- -- --+\n |", 8, "A wall.") == ["+-- --…", " |", "A wall."]


async def test_the_screen_has_the_drawing_the_plural_and_the_words(play):
    async with play(CAMP, size=(100, 30)) as player:
        assert player.find("/\\")[0] == player.find("/__\\")[0] + 1
        assert "A tent" not in player.text and "mild" in player.line("Temper")
        await player.press("1")
        assert "+5 Coins" in player.text and "Temper: now hot" in player.text
