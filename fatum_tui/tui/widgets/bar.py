"""The header and the footer of a screen."""

from collections.abc import Sequence
from typing import NamedTuple

from textual import events

from fatum_tui.tui.drawing.lines import BLANK, Line, TextSegment, clipped, left_right_clipped, optional, space, width_of
from fatum_tui.tui.widgets.layout import Callback
from fatum_tui.tui.widgets.line_widget import LineWidget


class KeyHint(NamedTuple):
    """A key binding. `keys` are Textual's names, with spaces between.

    One with a `label` is listed in the footer, under the name `shown` or else that of its first key.
    """

    keys: str
    do: Callback
    label: str = ""
    shown: str = ""


class Bar(LineWidget):
    """One line, with text at its left and right ends."""

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self._content: tuple[Line, Line] = (BLANK, BLANK)

    def show(self, left: Line, right: Line = BLANK) -> None:
        if (left, right) != self._content:
            self._content = (left, right)
            self.refresh()

    def line_at(self, y: int) -> Line:
        return left_right_clipped(*self._content, self.size.width)


class KeyBar(Bar):
    """The footer: key hints that can be clicked, and a message. Hints are dropped until the rest fit."""

    _keys: Sequence[KeyHint] = ()
    _kept_longest: Sequence[str] = ()

    def show_keys(self, keys: Sequence[KeyHint], message: str, kept_longest: Sequence[str] = ()) -> None:
        """Show the keys that have labels. Those in `kept_longest` are dropped last, from its end; others in order."""
        self._keys, self._kept_longest = [key for key in keys if key.label], kept_longest
        self.show([segment for key in self._keys for segment in _hint_line(key)], optional(message, "accent"))

    def _placed(self) -> list[tuple[KeyHint, Line]]:
        """Choose the hints that fit, each drawn with the gap after it. Beside a message, all fit or none is shown."""
        message = self._content[1]
        room = self.size.width - width_of(message)
        tries = 1 if message else len(self._keys)
        ranks = {name: rank for rank, name in enumerate(self._kept_longest)}
        dropping = sorted(self._keys, key=lambda key: -ranks.get(key.keys.split()[0], len(ranks)))
        for dropped in range(tries):
            for gap in (3, 2):
                placed: list[tuple[KeyHint, Line]] = [
                    (key, [*_hint_line(key), space(gap)]) for key in self._keys if key in dropping[dropped:]
                ]
                needed = sum(width_of(line) for _, line in placed)
                if not message:
                    # Nothing follows the last hint.
                    needed -= gap
                if needed <= room:
                    return placed
        return []

    def line_at(self, y: int) -> Line:
        keys, message = [segment for _, line in self._placed() for segment in line], self._content[1]
        if not keys:
            return clipped(message, self.size.width)
        return [*keys, space(self.size.width - width_of(keys) - width_of(message)), *message]

    def on_click(self, event: events.Click) -> None:
        event.stop()
        x = event.x - self.gutter.left
        for key, line in self._placed():
            if x < width_of(line) - 1:
                return self.report_click(event, key.do)
            x -= width_of(line)
        return self.report_click(event, None)


def _hint_line(key: KeyHint) -> Line:
    return [TextSegment(key.shown or key.keys.split()[0], "key"), TextSegment(f" {key.label}", "quiet")]
