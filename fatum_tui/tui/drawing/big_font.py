"""A font of capitals three lines high, for titles and the faces of large dice."""

from fatum_tui.tui.drawing.lines import Line, TextSegment, centred, wrapped

# The characters, and the three rows of their glyphs with bars between them.
_FONT = {
    "ABCDEFGHI": (
        "╭─╮|┌─╮|╭─╮|┌─╮|┌─╴|┌─╴|╭─╮|╷ ╷|╷",
        "├─┤|├─┤|│  |│ │|├─ |├─ |│╶┐|├─┤|│",
        "╵ ╵|└─╯|╰─╯|└─╯|└─╴|╵  |╰─╯|╵ ╵|╵",
    ),
    "JKLMNOPQR": (
        "  ╷|╷ ╷|╷  |╭┬╮|╭╮╷|╭─╮|┌─╮|╭─╮|┌─╮",
        "  │|├┬╯|│  |│││|│││|│ │|├─╯|│╷│|├┬╯",
        "╰─╯|╵╰╴|└─╴|╵ ╵|╵╰╯|╰─╯|╵  |╰┴╯|╵╰╴",
    ),
    "STUVWXYZ": (
        "╭─╮|╶┬╴|╷ ╷|╷ ╷|╷ ╷|╷ ╷|╷ ╷|╶─┐",
        "╰─╮| │ |│ │|│╭╯|│││|╭┼╯|╰┬╯|╭─╯",
        "╰─╯| ╵ |╰─╯|└╯ |╰┴╯|╵ ╵| ╵ |└─╴",
    ),
    "0123456789": (
        "╭─╮|╶┐ |╭─╮|╶─╮|╷ ╷|┌─╴|╭─╴|╶─┐|╭─╮|╭─╮",
        "│ │| │ |╭─╯| ─┤|╰─┤|╰─╮|├─╮|  │|├─┤|╰─┤",
        "╰─╯|╶┴╴|└─╴|╶─╯|  ╵|╶─╯|╰─╯|  ╵|╰─╯|╶─╯",
    ),
    "'’-,.:! ": (
        "╷|╷|  | | | |╷| ",
        " | |╶╴| | |·|│| ",
        " | |  |╯|·|·|·| ",
    ),
}
_GLYPHS = {
    letter: glyph
    for letters, rows in _FONT.items()
    for letter, glyph in zip(letters, zip(*(row.split("|") for row in rows), strict=True), strict=True)
}
_MOST_ROWS_OF_WORDS = 2


def big_text(text: str, between: str = " ") -> list[str]:
    """Spell `text` in the font's three lines. Give none if the font lacks one of its characters."""
    if not all(letter in _GLYPHS for letter in text.upper()):
        return []
    return [between.join(_GLYPHS[letter][row] for letter in text.upper()) for row in range(3)]


def banner(title: str, width: int, most_lines: int) -> list[Line]:
    """Draw a centred title: in the big font if that can spell it in the room given, or else as text."""
    for between in (" ", ""):
        rows = _rows_of_words(title, width, between)
        if rows and len(rows) <= min(_MOST_ROWS_OF_WORDS, most_lines // 3):
            return centred(([TextSegment(line, "trim")] for row in rows for line in big_text(row, between)), width)
    return centred(wrapped(title, width, "title"), width)


def _rows_of_words(title: str, width: int, between: str) -> list[str]:
    """Wrap a title by its width in the big font. Give no rows if a word cannot be drawn or does not fit."""
    rows: list[str] = []
    for word in title.split():
        if not (lines := big_text(word, between)) or len(lines[0]) > width:
            return []
        if rows and len(big_text(f"{rows[-1]} {word}", between)[0]) <= width:
            rows[-1] += f" {word}"
        else:
            rows.append(word)
    return rows
