"""Chances set out for an author: as bars for the eye, or as sentences for the ear."""

import shutil
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from decimal import Decimal
from fractions import Fraction
from math import ceil, floor, log10
from typing import NamedTuple

from fatum_tui.text.messages import sentence
from fatum_tui.text.notation import WORDS

_EIGHTHS = " ▏▎▍▌▋▊▉"
_LONGEST_BAR = 24
_LONGEST_LABEL = 44
# The largest denominators that are worth reading, and worth hearing.
_LARGEST_SEEN, _LARGEST_HEARD = 10**9, 1000
_SECONDS_BETWEEN_SENTENCES = 10


class ChanceBar(NamedTuple):
    """`note` follows the bar or the figure."""

    label: str
    chance: Fraction
    note: str = ""


def fraction_text(chance: Fraction) -> str:
    """Such as "7/8", at any length: `str` refuses integers of more than 4,300 digits."""
    numerator = str(Decimal(chance.numerator))
    return numerator if chance.denominator == 1 else f"{numerator}/{Decimal(chance.denominator)}"


def in_points(error: float) -> str:
    """Write an error in percentage points, rounded up to two significant figures."""
    points = 100 * error
    if points < 1e-6:
        return "a millionth of a percentage point"
    digits = max(0, 1 - floor(log10(points)))
    return f"{ceil(points * 10**digits) / 10**digits:.{digits}f} percentage points"


class ReportWriter:
    """Lines of a report. Only what is impossible or certain ever reads as 0% or 100%."""

    def __init__(self, screen_reader: bool) -> None:
        self.screen_reader = screen_reader
        self.lines: list[str] = []
        self.left_out_fractions = False

    def __str__(self) -> str:
        return "\n".join(self.lines).strip("\n")

    def line(self, text: str = "") -> None:
        self.lines.append(text)

    def heading(self, text: str) -> None:
        self.lines += ["", sentence(text) if self.screen_reader else text]

    def number(self, number: int) -> str:
        return WORDS.number(number) if self.screen_reader else str(number)

    def percent(self, chance: Fraction | float) -> str:
        unit = " percent" if self.screen_reader else "%"
        if 0 < chance < 0.0005:
            return f"{'under ' if self.screen_reader else '<'}0.1{unit}"
        if 0.9995 <= chance < 1:
            return f"{'over ' if self.screen_reader else '>'}99.9{unit}"
        figure = f"{100 * float(chance):.1f}"
        return (figure.removesuffix(".0") if self.screen_reader or chance in (0, 1) else figure) + unit

    def fraction(self, chance: Fraction) -> str:
        """Empty if it would add nothing to the percentage, or be too long to take in."""
        if chance.denominator == 1:
            return ""
        if chance.denominator >= (_LARGEST_HEARD if self.screen_reader else _LARGEST_SEEN):
            self.left_out_fractions = True
            return ""
        return f"{chance.numerator} in {chance.denominator}" if self.screen_reader else str(chance)

    def chance(self, chance: Fraction, exact: bool) -> str:
        """Such as "87.5% (7/8)", or "87.5 percent, 7 in 8"."""
        fraction = self.fraction(chance) if exact else ""
        return self.percent(chance) + (fraction and (f", {fraction}" if self.screen_reader else f" ({fraction})"))

    def bars(self, bars: Sequence[ChanceBar], exact: bool = False, stretch: bool = False) -> None:
        """A whole bar is certainty; with `stretch` it is the largest of these, to show a distribution's shape."""
        if self.screen_reader:
            for label, chance, note in bars:
                self.line(sentence(f"{label.rstrip('.')}: {self.chance(chance, exact)}{note and ', '}{note}"))
            return
        from rich.cells import cell_len, set_cell_size

        fractions = [self.fraction(bar.chance) if exact else "" for bar in bars]
        widest = max(map(len, fractions), default=0)
        notes = [
            f"{fraction:{widest}}{'  ' if widest and bar.note else ''}{bar.note}"
            for fraction, bar in zip(fractions, bars, strict=True)
        ]
        room = shutil.get_terminal_size().columns - 14 - max(map(len, notes), default=0)
        width = min(max((cell_len(bar.label) for bar in bars), default=0), _LONGEST_LABEL, max(room - 8, 8))
        length = min(max(room - width, 4), _LONGEST_BAR)
        whole = (max((bar.chance for bar in bars), default=0) if stretch else 0) or 1
        for (label, chance, _), note in zip(bars, notes, strict=True):
            label = set_cell_size(label, width) if cell_len(label) <= width else set_cell_size(label, width - 3) + "..."
            self.line(f"  {label}  {self.percent(chance):>6} {_drawn(chance / whole, length)}  {note}".rstrip())

    def spread(self, chances: Mapping[int, Fraction], most_rows: int, name: str, exact: bool = False) -> None:
        """A distribution of numbers, in ranges if there are many. By ear, `name` comes before each."""
        bars = []
        for low, high, chance in _in_ranges(chances, most_rows):
            label = self.number(low) if low == high else f"{self.number(low)} to {self.number(high)}"
            bars.append(ChanceBar(f"{name} {label}" if self.screen_reader else label, chance))
        widest = 0 if self.screen_reader else max((len(bar.label) for bar in bars), default=0)
        self.bars([bar._replace(label=bar.label.rjust(widest)) for bar in bars], exact, stretch=True)


def _in_ranges(chances: Mapping[int, Fraction], most_rows: int) -> Iterable[tuple[int, int, Fraction]]:
    """Ranges of one width, but for the two ends, which also take in whatever is too rare to show."""
    numbers = sorted(number for number, chance in chances.items() if chance)
    if len(numbers) <= most_rows:
        return [(number, number, chances[number]) for number in numbers]
    total, below = float(sum(chances.values())), 0.0
    usual = []
    for number in numbers:
        if below < 0.995 * total and below + float(chances[number]) > 0.005 * total:
            usual.append(number)
        below += float(chances[number])
    low, high = usual[0], usual[-1]
    width = 1 if len(usual) <= most_rows else (high - low) // most_rows + 1
    groups: dict[int, list[int]] = {}
    for number in numbers:
        groups.setdefault((min(max(number, low), high) - low) // width, []).append(number)
    return [(group[0], group[-1], sum((chances[number] for number in group), Fraction())) for group in groups.values()]


def _drawn(share: Fraction, length: int) -> str:
    whole, eighths = divmod(max(round(share * length * 8), share > 0), 8)
    if "utf" not in (sys.stdout.encoding or "utf-8").lower():
        return ("#" * (whole + (eighths >= 4))).ljust(length)
    return ("█" * whole + _EIGHTHS[eighths].strip()).ljust(length)


@contextmanager
def progress(screen_reader: bool) -> Iterator[Callable[[str, float], None]]:
    """Show in a terminal how long work is going: a bar that is then wiped, or by ear a sentence now and then."""
    pause = _SECONDS_BETWEEN_SENTENCES if screen_reader else 0.1
    due, drawn = time.monotonic() + max(pause, 0.5), 0

    def show(work: str, share: float) -> None:
        nonlocal due, drawn
        if time.monotonic() < due or not sys.stderr.isatty():
            return
        due = time.monotonic() + pause
        if screen_reader:
            print(f"{work}: {int(100 * share)} percent.", file=sys.stderr, flush=True)
        else:
            line = f"{int(100 * share):3}% {_drawn(Fraction(share), 20)} {work}"
            line = line[: shutil.get_terminal_size().columns - 1].ljust(drawn)
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
            drawn = len(line)

    try:
        yield show
    finally:
        if drawn:
            print(f"\r{' ' * drawn}\r", end="", file=sys.stderr, flush=True)
