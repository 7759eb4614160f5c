"""Draws the character sheet: briefly beside the story, in full with its descriptions, or in the top line."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias

from fatum_tui.engine.view import InventoryView, KindView, Sheet, SheetEntry, View
from fatum_tui.text import messages
from fatum_tui.text.notation import SIGNS
from fatum_tui.text.sheet import is_low, sections
from fatum_tui.text.visual import sheet as labels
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

#: "airy" has a gap over each heading, "close" has none, and "tight" also drops the headings that it can.
SheetSpacing: TypeAlias = Literal["airy", "close", "tight"]

_LONGEST_METER, _SHORTEST_METER = 10, 4
_MOST_IN_TOP_LINE = 12
_TOP_LINE_SECTIONS = ("resources", "statuses", "values", "run")
# The other sections can be told apart by their looks, as long as they do not come under one of these headings.
_ALWAYS_HEADED = {"items", "run"}
_TAGS = {"statuses": labels.status_tag, "abilities": labels.ability_tag}
_STYLES = {"traits": "italic", "statuses": "accent", "abilities": "cool"}


def meter_style(value: int, maximum: int) -> str:
    """Choose the style of a bar of the player's, which warns when it is low."""
    return "meter-low" if is_low(value, maximum) else "meter"


def name_lines(sheet: Sheet, width: int, described: bool = False) -> list[Line]:
    """Draw the character's name and class."""
    lines = [*wrapped(sheet.name, width, "title"), *wrapped(sheet.class_name, width, "quiet italic")]
    return lines + (wrapped(sheet.class_description, width, "quiet") if described else [])


def rows(
    sheet: Sheet, width: int, spacing: SheetSpacing, described: bool = False
) -> Iterator[tuple[SheetEntry | None, list[Line]]]:
    """Yield each entry with its lines, and between them the headings, which have no entry."""
    gap = [BLANK] if spacing == "airy" else []
    headed = spacing != "tight"
    for section, entries, pulled_out in sections(sheet):
        # What is pulled out goes without a heading, which comes later.
        headed = headed or (section in _ALWAYS_HEADED and not pulled_out)
        if headed and not pulled_out:
            aside = _load(sheet.pack) if section == "items" else BLANK
            yield None, [*gap, heading(messages.section_name(section), width, aside)]
        kind = ""
        for entry in entries:
            if entry.kind and entry.kind != kind and not pulled_out:
                yield None, _kind_heading(sheet, entry.kind, width)
            kind = entry.kind
            about = wrapped(entry.description, width - 2, "quiet") if described else []
            tag = [TextSegment(_TAGS[section](), "quiet")] if section in _TAGS and not headed else BLANK
            yield entry, [*_entry(entry, width, "bold" if described else "", tag), *indented(about, 2)]


def _kind_heading(sheet: Sheet, name: str, width: int) -> list[Line]:
    limited = next((kind for kind in sheet.kinds if kind.name == name), None)
    return _name_and_value([TextSegment(name, "quiet italic")], _load(limited), width)


def _load(load: InventoryView | KindView | None) -> Line:
    if load is None:
        return BLANK
    return [TextSegment(labels.load(load.taken, load.limit), "bad bold" if load.taken > load.limit else "quiet")]


def _entry(entry: SheetEntry, width: int, style: str, tag: Line) -> list[Line]:
    name = [TextSegment(labels.entry_name(entry), f"{_STYLES.get(entry.section, '')} {style}")]
    if entry.value is None or not messages.is_counted(entry):
        return _name_and_value(name, tag if width_of([*name, *tag]) + 2 <= width else BLANK, width)
    value: Line = [TextSegment(entry.shown_as or SIGNS.number(entry.value), "bold")]
    if entry.maximum is not None:
        # As wide at every value, so that the bar keeps its length and its place.
        value = [space(len(str(entry.maximum)) - width_of(value)), *value, TextSegment(f"/{entry.maximum}", "quiet")]
        cells = min(width - width_of(name) - width_of(value) - 3, _LONGEST_METER, entry.maximum)
        if cells >= min(_SHORTEST_METER, entry.maximum) > 0:
            style = meter_style(entry.value, entry.maximum)
            value = [*meter(entry.value, entry.maximum, cells, style), space(1), *value]
    return _name_and_value(name, value, width)


def _name_and_value(name: Line, value: Line, width: int) -> list[Line]:
    """Draw a name with its value at the right. A long name's later lines are indented."""
    lines = left_right(name, value, width)
    if len(lines) == 1:
        return lines
    first, *rest = left_right(name, value, width - 2)
    return [first, *indented(rest, 2)]


def top_line(title: Line, view: View, width: int) -> tuple[Line, Line]:
    """Draw the two ends of the top line while the sheet is hidden: the title, and the most urgent entries.

    If the resources and the entries that the actions name do not fit beside the title, they take its place.
    """
    labels_and_costs: list[str] = []
    for action in view.actions:
        labels_and_costs += [action.label, *(cost.name for cost in action.costs)]
    mentioned = " ".join(labels_and_costs)

    def rank(entry: SheetEntry) -> int:
        if view.fight and entry.name == view.fight.you.name:
            return -1
        if entry.section == "resources":
            return 0
        if entry.name in mentioned:
            return 1
        return 2 if entry.value is None else 3

    def written(entries: Sequence[SheetEntry]) -> Line:
        return joined((_short_entry(entry) for entry in view.sheet.entries if entry in entries), space(2))

    candidates = [entry for entry in view.sheet.entries if entry.section in _TOP_LINE_SECTIONS]
    entries = sorted(candidates, key=rank)[:_MOST_IN_TOP_LINE]
    urgent = [entry for entry in entries if rank(entry) < 2]
    room = min(width - width_of(title) - 3, width * 2 // 3)
    crowded = width_of(written(urgent)) > room
    if crowded:
        room = width
    while len(entries) > 1 and width_of(written(entries)) > room:
        entries.pop()
    return (written(entries), BLANK) if crowded else (title, written(entries))


def _short_entry(entry: SheetEntry) -> Line:
    if entry.value is None:
        return [TextSegment(entry.name, "accent")]
    value = (entry.shown_as or SIGNS.number(entry.value)) + ("" if entry.maximum is None else f"/{entry.maximum}")
    return [TextSegment(f"{labels.entry_name(entry)} ", "quiet"), TextSegment(value, "bold")]
