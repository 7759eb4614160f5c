"""The character sheet: brief beside the story, and in full with its descriptions."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, TypeAlias

from fatum_tui.engine.view import Sheet, SheetEntry, View
from fatum_tui.text import messages
from fatum_tui.text.notation import SIGNS
from fatum_tui.tui.drawing.lines import (
    BLANK,
    Line,
    TextSegment,
    heading,
    indented,
    joined,
    left_right,
    meter,
    space,
    width_of,
    wrapped,
)

Fit: TypeAlias = Literal["airy", "close", "tight"]

_LONGEST_METER, _SHORTEST_METER = 10, 4
_MOST_VITALS = 12
# The other sections can be told apart by their looks, as long as they do not come under one of these headings.
_ALWAYS_HEADED = {"items", "run"}
_KINDS = {"statuses": "status", "abilities": "ability"}
_STYLES = {"traits": "italic", "statuses": "accent", "abilities": "cool"}


def meter_style(value: int, maximum: int) -> str:
    return "meter-low" if value * 3 <= maximum else "meter"


def name_lines(sheet: Sheet, width: int, described: bool = False) -> list[Line]:
    lines = [*wrapped(sheet.name, width, "title"), *wrapped(sheet.class_name, width, "quiet italic")]
    return lines + (wrapped(sheet.class_description, width, "quiet") if described else [])


def rows(sheet: Sheet, width: int, fit: Fit, described: bool = False) -> Iterator[tuple[SheetEntry | None, list[Line]]]:
    """Each entry with its lines, and between them the headings, which have no entry."""
    airy, headed = fit == "airy", fit != "tight"
    runs = [(section, list(entries)) for section, entries in groupby(sheet.entries, key=lambda entry: entry.section)]
    for place, (section, entries) in enumerate(runs, 1):
        # What the author has pulled out ahead of its section goes without a heading, which comes later.
        pulled_out = any(section == later for later, _ in runs[place:])
        headed = headed or (section in _ALWAYS_HEADED and not pulled_out)
        if headed and not pulled_out:
            aside = _room(sheet) if section == "items" else BLANK
            yield None, [*[BLANK] * airy, heading(messages.SECTIONS[section], width, aside)]
        for entry in entries:
            about = wrapped(entry.description, width - 2, "quiet") if described else []
            kind = [TextSegment(_KINDS[section], "quiet")] if section in _KINDS and not headed else BLANK
            yield entry, [*_entry(entry, width, "bold" if described else "", kind), *indented(about, 2)]
    if sheet.pack and all(section != "items" for section, _ in runs):
        yield None, [*[BLANK] * airy, heading(messages.SECTIONS["items"], width, _room(sheet))]


def _room(sheet: Sheet) -> Line:
    if sheet.pack is None:
        return BLANK
    over = sheet.pack.taken > sheet.pack.limit
    return [TextSegment(f"{sheet.pack.taken} of {sheet.pack.limit}", "bad bold" if over else "quiet")]


def _entry(entry: SheetEntry, width: int, style: str, kind: Line) -> list[Line]:
    name = [TextSegment(entry.name, f"{_STYLES.get(entry.section, '')} {style}")]
    if entry.value is None or (entry.section == "items" and entry.value == 1):
        return _hung(name, kind if width_of([*name, *kind]) + 2 <= width else BLANK, width)
    figure: Line = [TextSegment(SIGNS.number(entry.value), "bold")]
    if entry.maximum is not None:
        # As wide at every value, so that the bar keeps its length and its place.
        figure = [space(len(str(entry.maximum)) - width_of(figure)), *figure, TextSegment(f"/{entry.maximum}", "quiet")]
        cells = min(width - width_of(name) - width_of(figure) - 3, _LONGEST_METER, entry.maximum)
        if cells >= min(_SHORTEST_METER, entry.maximum) > 0:
            style = meter_style(entry.value, entry.maximum)
            figure = [*meter(entry.value, entry.maximum, cells, style), space(1), *figure]
    return _hung(name, figure, width)


def _hung(name: Line, figure: Line, width: int) -> list[Line]:
    """A name that takes several lines has the later ones indented, to tell it from the next."""
    lines = left_right(name, figure, width)
    if len(lines) == 1:
        return lines
    first, *rest = left_right(name, figure, width - 2)
    return [first, *indented(rest, 2)]


def top_line(title: Line, view: View, width: int) -> tuple[Line, Line]:
    """As much of a sheet that is out of sight as fits beside the title, which gives way to what is at stake."""
    spoken_of = " ".join(word for each in view.actions for word in (each.label, *(cost.name for cost in each.costs)))

    def urgency(entry: SheetEntry) -> int:
        return 0 if entry.section == "resources" else 1 if entry.name in spoken_of else 2 + (entry.value is not None)

    def written(entries: Sequence[SheetEntry]) -> Line:
        return joined((_vital(entry) for entry in view.sheet.entries if entry in entries), space(2))

    figures = ("resources", "statuses", "values", "run")
    entries = sorted((entry for entry in view.sheet.entries if entry.section in figures), key=urgency)[:_MOST_VITALS]
    room = min(width - width_of(title) - 3, width * 2 // 3)
    crowded = width_of(written([entry for entry in entries if urgency(entry) < 2])) > room
    while len(entries) > 1 and width_of(written(entries)) > (width if crowded else room):
        entries.pop()
    return (written(entries), BLANK) if crowded else (title, written(entries))


def _vital(entry: SheetEntry) -> Line:
    if entry.value is None:
        return [TextSegment(entry.name, "accent")]
    figure = SIGNS.number(entry.value) + ("" if entry.maximum is None else f"/{entry.maximum}")
    return [TextSegment(f"{entry.name} ", "quiet"), TextSegment(figure, "bold")]
