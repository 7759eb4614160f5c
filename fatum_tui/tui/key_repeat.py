"""Tells a held key from quick presses, and a double click from two clicks.

A terminal reports no key going up. A held key is one press, a pause, and then presses too fast for a finger. Its
first repeat looks just like a second press, and only what follows at once tells them apart.
"""

from typing import Literal

# Seconds. Keyboards repeat ten times a second or faster, after a pause in this range.
REPEAT_GAP = 0.1
_FIRST_PAUSE = (0.2, 0.75)
_DOUBLE_CLICK = 0.4
_DOUBLE_CLICK_DRIFT = 2


class RepeatFilter:
    """Judges keys and clicks by when the terminal sent them, so that a slow redraw changes nothing."""

    def __init__(self) -> None:
        self._key: str | None = None
        self._key_time = 0.0
        self._held_within = 0.0
        self._click: tuple[int, int, float] | None = None

    def key_chose(self, key: str, time: float) -> None:
        """Watch a key that chose something for repeats. Arrows and typing may repeat freely."""
        self._key, self._key_time, self._held_within = key, time, REPEAT_GAP

    def key_began_number(self, key: str, time: float) -> None:
        """Watch a digit that began a number. It may come again at once, as in 11, but not by being held."""
        self._key, self._key_time, self._held_within = key, time, -1

    def judge_key(self, key: str, time: float) -> Literal["pressed", "held", "unsure"]:
        """Classify a key. An "unsure" one was pressed, unless it comes again within `REPEAT_GAP`."""
        if key != self._key:
            self._key = None
            return "pressed"
        gap, self._key_time = time - self._key_time, time
        if gap <= self._held_within:
            # Over a network, repeats come unevenly.
            self._held_within = _FIRST_PAUSE[0]
            return "held"
        self._held_within = REPEAT_GAP
        return "unsure" if _FIRST_PAUSE[0] <= gap <= _FIRST_PAUSE[1] else "pressed"

    def click_chose(self, x: int, y: int, time: float) -> None:
        """Watch a click that chose something for the second half of a double click."""
        self._key, self._click = None, (x, y, time)

    def is_double_click(self, x: int, y: int, time: float) -> bool:
        if self._click is None:
            return False
        first_x, first_y, then = self._click
        return y == first_y and abs(x - first_x) <= _DOUBLE_CLICK_DRIFT and time - then < _DOUBLE_CLICK
