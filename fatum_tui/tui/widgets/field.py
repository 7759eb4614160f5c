"""An editable line of text. A page draws it, with the terminal's own cursor as its caret."""

from rich.cells import cell_len
from textual import events

from fatum_tui.model.sanitize import clean
from fatum_tui.tui.drawing.lines import Line, TextSegment, padded, styled


class TextField:
    """The text and the caret of a one-line input."""

    def __init__(self, text: str = "", placeholder: str = "", longest: int = 200) -> None:
        self.text = text
        self._placeholder = placeholder
        self._longest = longest
        self._caret = len(text)

    def insert(self, typed: str) -> None:
        """Insert typed or pasted text at the caret, cleaned and cut to the length allowed."""
        typed = clean(typed).replace("\n", " ")[: max(self._longest - len(self.text), 0)]
        self.text = self.text[: self._caret] + typed + self.text[self._caret :]
        self._caret += len(typed)

    def press(self, event: events.Key) -> bool:
        """Apply an editing key, and return whether it was one. Space in an empty field is left to turn the page."""
        caret, end = self._caret, len(self.text)
        last_word = self.text[:caret].rstrip().rfind(" ") + 1
        moves = {"left": caret - 1, "right": caret + 1, "home": 0, "ctrl+a": 0, "end": end, "ctrl+e": end}
        cuts = {"backspace": caret - 1, "delete": caret + 1, "ctrl+u": 0, "ctrl+k": end, "ctrl+w": last_word}
        if event.key in moves:
            self._caret = min(max(moves[event.key], 0), end)
        elif event.key in cuts:
            self._caret, stop = sorted((caret, max(cuts[event.key], 0)))
            self.text = self.text[: self._caret] + self.text[stop:]
        elif event.is_printable and event.character and (self.text or event.character != " "):
            self.insert(event.character)
        else:
            return False
        return True

    def drawn(self, width: int) -> tuple[Line, int]:
        """Draw the field, scrolled to show the caret, and give the caret's column."""
        start = 0
        while start < self._caret and cell_len(self.text[start : self._caret]) >= width - 1:
            start += 1
        shown = TextSegment(self.text[start:], "bold") if self.text else TextSegment(self._placeholder, "quiet italic")
        return styled(padded([shown], width), "field"), cell_len(self.text[start : self._caret])
