"""Groups the character sheet into sections for every front end, and words it as lines to be spoken."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from fatum_tui.engine.view import Sheet, SheetEntry
from fatum_tui.text import messages
from fatum_tui.text.joining import comma_list, sentences
from fatum_tui.text.messages import sentence
from fatum_tui.text.translation import pgettext


class EntryGroup(NamedTuple):
    """Neighbouring entries of one section. They are `pulled_out` if the author put them ahead of the rest of it."""

    name: str
    entries: list[SheetEntry]
    pulled_out: bool


def sections(sheet: Sheet) -> list[EntryGroup]:
    """Group the entries in their order. Under an inventory limit there are items, even if none is held."""
    groups = [(name, list(entries)) for name, entries in groupby(sheet.entries, lambda entry: entry.section)]
    if sheet.pack and all(name != "items" for name, _entries in groups):
        groups.append(("items", []))
    last = {name: place for place, (name, _entries) in enumerate(groups)}
    return [EntryGroup(name, entries, place < last[name]) for place, (name, entries) in enumerate(groups)]


def is_low(value: int, maximum: int) -> bool:
    """Tell whether to warn of a resource: it is at a third of its maximum or less."""
    return value * 3 <= maximum


def described(name: str, description: str) -> str:
    """Follow a name with its description: "Rope. Thirty feet of it."."""
    return sentences([sentence(name), sentence(description)])


def status(sheet: Sheet) -> str:
    """Give the numbers and statuses in one line, the most urgent first. Empty if there are none."""
    urgent = ("resources", "statuses", "run", "values")
    entries = [entry for section in urgent for entry in sheet.entries if entry.section == section]
    return sentences(sentence(messages.entry(entry)) for entry in entries)


def sheet(sheet: Sheet, descriptions: bool) -> list[str]:
    """Give a line for each section, or with `descriptions` a line for each entry."""
    who = comma_list([sheet.name, sheet.class_name])
    lines = [described(who, sheet.class_description if descriptions else "")]
    for section, entries, pulled_out in sections(sheet):
        said = [pgettext("heading", "{section}:", section=messages.section_name(section))]
        said += by_kind(sheet, entries, descriptions)
        if sheet.pack and section == "items" and not pulled_out:
            said.append(sentence(messages.room(sheet.pack)))
        lines += said if descriptions else [sentences(said)]
    return lines


def by_kind(sheet: Sheet, entries: Iterable[SheetEntry], descriptions: bool) -> list[str]:
    """Give a sentence for each entry, and one before the items of each kind."""
    limited, said = {kind.name: kind for kind in sheet.kinds}, []
    for kind, group in groupby(entries, lambda entry: entry.kind):
        if kind in limited:
            said.append(sentence(messages.kind_load(limited[kind])))
        elif kind:
            said.append(pgettext("heading", "{section}:", section=kind))
        said += [described(messages.entry(entry), entry.description if descriptions else "") for entry in group]
    return said
