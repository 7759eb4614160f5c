"""The line at the top of a screen, and the line of keys at the bottom."""

from collections.abc import Sequence
from typing import NamedTuple

from textual import events

from fatum_tui.tui.drawing.lines import BLANK, Line, TextSegment, clipped, left_right_clipped, space, width_of
from fatum_tui.tui.widgets.layout import Callback
from fatum_tui.tui.widgets.line_widget import LineWidget


class KeyHint(NamedTuple):
    """`keys` are Textual's names, parted by spaces. One with a `label` is shown in the footer, as `shown`."""

    keys: str
    do: Callback
    label: str = ""
    shown: str = ""


class Bar(LineWidget):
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
    """Each key can be clicked. If they do not all fit, the first ones lose their place."""

    _keys: Sequence[KeyHint] = ()

    def show_keys(self, keys: Sequence[KeyHint], message: str) -> None:
        self._keys = [key for key in keys if key.label]
        self.show(
            [segment for key in self._keys for segment in _named(key)], [TextSegment(message, "accent")] * bool(message)
        )

    def _placed(self) -> list[tuple[KeyHint, Line]]:
        room = self.size.width - width_of(self._content[1])
        for first in range(1 if self._content[1] else len(self._keys)):
            for gap in (3, 2):
                placed: list[tuple[KeyHint, Line]] = [(key, [*_named(key), space(gap)]) for key in self._keys[first:]]
                if sum(width_of(line) for _, line in placed) - gap * (not self._content[1]) <= room:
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
                return self.screen.click(event, key.do)
            x -= width_of(line)
        return self.screen.click(event, None)


def _named(key: KeyHint) -> Line:
    return [TextSegment(key.shown or key.keys.split()[0], "key"), TextSegment(f" {key.label}", "quiet")]
