"""Spell the pieces of a paragraph as the format's own text, whose only markup is stars and braces."""

from __future__ import annotations

import re
from collections import Counter

from fatum_tui.loading import keys
from fatum_tui.loading.markdown.pieces import HARD_BREAK, Piece
from fatum_tui.loading.markdown.source import MarkdownFile, Passage
from fatum_tui.loading.sections.stars import ESCAPED_STAR, STAR_BREAK
from fatum_tui.loading.yaml.nodes import Scalar
from fatum_tui.loading.yaml.normalize import to_nfc
from fatum_tui.text.grammar import quoted

WEB_ADDRESS = re.compile(r"(?:https?://|mailto:|www\.)", re.IGNORECASE)
_LITERAL = str.maketrans({"*": ESCAPED_STAR, "{": "{{", "}": "}}"})
_KEYS = "|".join(sorted({*keys.SCENE, *keys.ENDING, *keys.ACTION, "if"}))
BARE_KEY = re.compile(rf" *+({_KEYS}): ")
_SLIPS = {
    "`": 'this backtick has no partner. Close the code span, or for a real backtick write "\\`".',
    "<!--": 'this comment is not closed in its paragraph. End it with "-->", or start it on a line of its own.',
    "](": 'this link cannot be read. Write it as "[words](#id)", with no space in the id.',
    "[^": "there are no footnotes. Move the note into the text, or into a comment: <!-- ... -->.",
}
_SLIP = re.compile(rf"`|<!--|\] ?\((?=#)|\]\(|\[\^|[‘’´](?:{_KEYS}): ")


def read_prose(file: MarkdownFile, passage: Passage, pieces: list[Piece], style: str = "") -> Scalar | None:
    """Give the text of these pieces, or None if they have no words. `style` is the stars to put round it all."""
    if len(pieces) == 1 and pieces[0].kind == "text" and not style:
        _report_slips(file, passage, pieces[0])
        text = pieces[0].text.strip()
    else:
        text = _Speller(file, passage, style).spell(pieces)
    if not text:
        return None
    first = next(piece for piece in pieces if not is_space(piece))
    indent = len(first.text) - len(first.text.lstrip()) if first.kind == "text" else 0
    return Scalar(*file.place(passage, first.at + indent), text, "|")


def is_space(piece: Piece) -> bool:
    return piece.kind == "break" or (piece.kind == "text" and piece.text.isspace())


def _report_slips(file: MarkdownFile, passage: Passage, piece: Piece) -> None:
    """Report markup that the parser took for words, which the player would see."""
    if found := _SLIP.search(piece.text):
        quotes = "keys go between backticks (`), and an editor may have changed them to quotes. Type them again."
        file.reader.error(file.place(passage, piece.at + found.start()), _SLIPS.get(found[0].replace(" ", ""), quotes))


class _Speller:
    """Writes pieces out in turn. Stars and breaks wait for the next words, since a star must touch its word."""

    def __init__(self, file: MarkdownFile, passage: Passage, style: str) -> None:
        self._file = file
        self._passage = passage
        self._style = style
        self._parts: list[str] = []
        self._depths = Counter([style] if style else [])
        self._shown: set[str] = set()
        # The styles that have ended since the last words, though they may have begun again.
        self._ended: set[str] = set()
        self._gap = ""

    def spell(self, pieces: list[Piece]) -> str:
        address = ""
        for piece in pieces:
            kind, text, _ = piece
            if kind == "text":
                _report_slips(self._file, self._passage, piece)
                self._write(text.replace("*", ESCAPED_STAR) if self._wanted() else text)
            elif kind in ("literal", "code"):
                self._write((" ".join(text.split()) if kind == "code" else text).translate(_LITERAL))
            elif kind == "break":
                self._gap = HARD_BREAK if self._gap == HARD_BREAK else text
            elif kind in ("open", "close"):
                self._depths[text] = max(self._depths[text] + (1 if kind == "open" else -1), 0)
                if not self._depths[text]:
                    self._ended.add(text)
            elif kind == "link" and WEB_ADDRESS.match(text):
                address = text
            elif kind == "link_end" and address:
                if self._parts[-1:] != [address]:
                    self._write(f" ({address.translate(_LITERAL)})")
                address = ""
            elif kind in ("link", "image", "html"):
                self._file.reader.error(self._file.place(self._passage, piece.at), _misplaced(piece))
        self._add_stars("".join(self._shown))
        text = to_nfc("".join(self._parts))
        # In a text of several lines, a backslash at the end would be taken for a break.
        return text + "\\" if text.endswith("\\") and "\n" in text else text

    def _wanted(self) -> set[str]:
        return {stars for stars, depth in self._depths.items() if depth}

    def _write(self, text: str) -> None:
        words = text.strip(" ")
        if text.startswith(" ") and not self._gap:
            self._gap = " "
        if not words:
            return
        wanted = self._wanted()
        kept = self._shown - self._ended if self._gap else self._shown & wanted
        self._ended.clear()
        self._add_stars("".join(self._shown - kept))
        if self._parts and self._gap:
            self._parts.append(" " if self._gap == "\n" and self._parts[-1].endswith("\\") else self._gap)
        self._add_stars("".join(wanted - kept))
        self._parts.append(words)
        self._shown, self._gap = wanted, text[len(text.rstrip(" ")) :]

    def _add_stars(self, stars: str) -> None:
        if stars:
            touches = self._parts and self._parts[-1].endswith(("*", "\\")) and self._parts[-1] != ESCAPED_STAR
            self._parts.append(STAR_BREAK + stars if touches else stars)


def _misplaced(piece: Piece) -> str:
    if piece.kind == "image":
        return "a picture is a paragraph of its own. Put it on a line by itself."
    if piece.kind == "html":
        return f'HTML such as {quoted(piece.text)} cannot be shown. Remove it, or for a real "<" write "\\<".'
    return 'only an action leads somewhere, and this link is in the text. Start its line with "- ", in a scene.'
