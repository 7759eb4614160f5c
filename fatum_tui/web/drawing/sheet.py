"""Draws the character sheet: beside the story, in full with its descriptions, or as one line on a phone."""

from collections.abc import Sequence
from itertools import groupby

from fatum_tui.engine.view import InventoryView, KindView, Sheet, SheetEntry
from fatum_tui.text import messages
from fatum_tui.text.notation import SIGNS
from fatum_tui.text.sheet import is_low, sections
from fatum_tui.text.visual import sheet as labels
from fatum_tui.web.drawing.prose import authored, plain_paragraphs
from fatum_tui.web.elements import Content, Element, element, optional, separated


def meter(value: int, maximum: int, style: str = "") -> Element:
    """Draw a bar, which goes with a figure. With no `style` it is the player's, and warns when it is low."""
    style = style or ("low" if is_low(value, maximum) else "full")
    share = min(max(100 * value / maximum, 0), 100) if maximum > 0 else 0
    return element(f"span.meter.{style}", aria_hidden="true", data_share=f"{share:.1f}%")


def out_of(value: int | str, maximum: int) -> Element:
    return element("span.figure", element("b", str(value)), element("span.quiet", f"/{maximum}"))


def character_sheet(sheet: Sheet, described: bool) -> Content:
    """Draw the name, the class and each section."""
    drawn: list[Content] = [optional("p.character", sheet.name), authored("p.class", sheet.class_name)]
    if described:
        drawn.append(plain_paragraphs("p.about", sheet.class_description))
    for section, entries, pulled_out in sections(sheet):
        # What is pulled out goes without a heading, which comes later.
        if not pulled_out:
            load = _load(sheet.pack) if section == "items" else None
            drawn.append(element("h3.rubric", separated([messages.section_name(section), load], " ")))
        for kind, same_kind in groupby(entries, key=lambda entry: entry.kind):
            if kind and not pulled_out:
                limited = next((each for each in sheet.kinds if each.name == kind), None)
                drawn.append(element("p.kind", separated([kind, _load(limited)], " ")))
            drawn.append(element("ul.entries", (_entry(entry, described) for entry in same_kind)))
    return drawn


def vital_entries(entries: Sequence[SheetEntry]) -> Element | None:
    """Draw the resources, the statuses and the money, for where the sheet is out of sight."""
    vital = [entry for entry in entries if entry.section in ("resources", "statuses") or entry.currency]
    return optional("ul.vitals", (element("li", separated([_name(entry), _value(entry)], " ")) for entry in vital))


def _load(load: InventoryView | KindView | None) -> Element | None:
    if load is None:
        return None
    return element("span.bad" if load.taken > load.limit else "span", labels.load(load.taken, load.limit))


def _name(entry: SheetEntry) -> Element | None:
    return authored(f"span.name.{entry.section}", labels.entry_name(entry))


def _value(entry: SheetEntry) -> Element | None:
    if entry.value is None or not messages.is_counted(entry):
        return None
    value = entry.shown_as or SIGNS.number(entry.value)
    return element("b", value) if entry.maximum is None else out_of(value, entry.maximum)


def _entry(entry: SheetEntry, described: bool) -> Element:
    bar = None if entry.value is None or entry.maximum is None else meter(entry.value, entry.maximum)
    about = plain_paragraphs("p.about", entry.description) if described else None
    return element("li", element("p.entry", _name(entry), " ", bar, _value(entry)), about)
