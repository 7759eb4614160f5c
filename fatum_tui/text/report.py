"""Writing probabilities in an author's report: as bar charts for the eye, or as sentences for a screen reader."""

import shutil
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from decimal import Decimal
from fractions import Fraction
from math import ceil, floor, log10
from typing import Literal, NamedTuple

from fatum_tui.streams import is_terminal
from fatum_tui.text.encoding import can_draw_unicode
from fatum_tui.text.messages import sentence
from fatum_tui.text.notation import WORDS

_EIGHTHS = " ▏▎▍▌▋▊▉"
_LONGEST_BAR = 24
_LONGEST_LABEL = 44
# The largest denominators that are worth reading, and worth hearing.
_LARGEST_SEEN, _LARGEST_HEARD = 10**9, 1000
_SECONDS_BETWEEN_SENTENCES = 10


class ChanceBar(NamedTuple):
    """One row of a bar chart. `note` follows the bar or the figure."""

    label: str
    chance: Fraction
    note: str = ""


def fraction_text(chance: Fraction) -> str:
    """Write a fraction such as "7/8" at any length, where `str` refuses integers of more than 4,300 digits."""
    numerator = str(Decimal(chance.numerator))
    return numerator if chance.denominator == 1 else f"{numerator}/{Decimal(chance.denominator)}"


def percent(chance: Fraction | float, style: Literal["prose", "spoken", "table"] = "prose") -> str:
    """Write a probability as a percentage. Only what is impossible or certain ever reads as 0% or 100%.

    A half is "50%" in prose, "50 percent" when spoken, and "50.0%" in a table, where the points line up.
    """
    unit = " percent" if style == "spoken" else "%"
    under, over = ("<", ">") if style == "table" else ("under ", "over ")
    if 0 < chance < 0.0005:
        return f"{under}0.1{unit}"
    if 0.9995 <= chance < 1:
        return f"{over}99.9{unit}"
    figure = f"{100 * float(chance):.1f}"
    if style != "table" or chance in (0, 1):
        figure = figure.removesuffix(".0")
    return figure + unit


def in_points(error: float) -> str:
    """Write an error in percentage points, rounded up to two significant figures."""
    points = 100 * error
    if points < 1e-6:
        return "a millionth of a percentage point"
    digits = max(0, 1 - floor(log10(points)))
    return f"{ceil(points * 10**digits) / 10**digits:.{digits}f} percentage points"


class ReportWriter:
    """Builds the lines of a report, for the eye or for a screen reader."""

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
        return percent(chance, "spoken" if self.screen_reader else "table")

    def fraction(self, chance: Fraction) -> str:
        """Write a probability as a fraction, or as "" if that would add nothing or be too long to take in."""
        if chance.denominator == 1:
            return ""
        if chance.denominator >= (_LARGEST_HEARD if self.screen_reader else _LARGEST_SEEN):
            self.left_out_fractions = True
            return ""
        return f"{chance.numerator} in {chance.denominator}" if self.screen_reader else str(chance)

    def chance(self, chance: Fraction, exact: bool) -> str:
        """Write a probability in full, such as "87.5% (7/8)" or "87.5 percent, 7 in 8"."""
        fraction = self.fraction(chance) if exact else ""
        percentage = self.percent(chance)
        if not fraction:
            return percentage
        return f"{percentage}, {fraction}" if self.screen_reader else f"{percentage} ({fraction})"

    def bars(self, bars: Sequence[ChanceBar], exact: bool = False, stretch: bool = False) -> None:
        """Add a bar chart. A whole bar is certainty or, with `stretch`, the largest of these probabilities."""
        if self.screen_reader:
            for label, chance, note in bars:
                said = f"{label.rstrip('.')}: {self.chance(chance, exact)}"
                self.line(sentence(f"{said}, {note}" if note else said))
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
        largest = max((bar.chance for bar in bars), default=0)
        whole = largest if stretch and largest else 1
        for (label, chance, _), note in zip(bars, notes, strict=True):
            label = set_cell_size(label, width) if cell_len(label) <= width else set_cell_size(label, width - 3) + "..."
            self.line(f"  {label}  {self.percent(chance):>6} {_bar(chance / whole, length)}  {note}".rstrip())

    def histogram(self, chances: Mapping[int, Fraction], most_rows: int, name: str, exact: bool = False) -> None:
        """Add a histogram, in ranges if there are many numbers. For a screen reader, `name` comes before each."""
        bars = []
        for low, high, chance in _in_ranges(chances, most_rows):
            label = self.number(low) if low == high else f"{self.number(low)} to {self.number(high)}"
            bars.append(ChanceBar(f"{name} {label}" if self.screen_reader else label, chance))
        widest = 0 if self.screen_reader else max((len(bar.label) for bar in bars), default=0)
        self.bars([bar._replace(label=bar.label.rjust(widest)) for bar in bars], exact, stretch=True)


def _in_ranges(chances: Mapping[int, Fraction], most_rows: int) -> Iterable[tuple[int, int, Fraction]]:
    """Group numbers into ranges of one width. The two at the ends also take in whatever is too rare to show."""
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


def _bar(share: Fraction, length: int) -> str:
    """Draw a bar to an eighth of a cell. Any share above 0 has some length."""
    shortest = 1 if share > 0 else 0
    whole, eighths = divmod(max(round(share * length * 8), shortest), 8)
    if not can_draw_unicode():
        return ("#" * (whole + 1 if eighths >= 4 else whole)).ljust(length)
    return ("█" * whole + _EIGHTHS[eighths].strip()).ljust(length)


@contextmanager
def progress(screen_reader: bool) -> Iterator[Callable[[str, float], None]]:
    """Show how long work is going: a bar that is then wiped or, by ear and in a log, a sentence now and then."""
    in_sentences = screen_reader or not is_terminal(sys.stderr)
    pause = _SECONDS_BETWEEN_SENTENCES if in_sentences else 0.1
    due, drawn = time.monotonic() + (pause if in_sentences else 0.5), 0

    def show(task: str, share: float) -> None:
        nonlocal due, drawn
        if time.monotonic() < due:
            return
        due = time.monotonic() + pause
        if in_sentences:
            print(f"{task}: {int(100 * share)} percent.", file=sys.stderr, flush=True)
        else:
            line = f"{int(100 * share):3}% {_bar(Fraction(share), 20)} {task}"
            line = line[: shutil.get_terminal_size().columns - 1].ljust(drawn)
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
            drawn = len(line)

    try:
        yield show
    finally:
        if drawn:
            print(f"\r{' ' * drawn}\r", end="", file=sys.stderr, flush=True)
