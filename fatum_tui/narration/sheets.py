"""The character sheet, as lines for the ear."""

from itertools import groupby

from fatum_tui.engine.view import Sheet
from fatum_tui.narration import phrases
from fatum_tui.narration.phrases import sentence


def described(name: str, description: str) -> str:
    """Such as "Rope. Thirty feet of it."."""
    return f"{sentence(name)} {sentence(description)}" if description else sentence(name)


def status(sheet: Sheet) -> str:
    """The numbers and statuses in one line, the most urgent first. Empty if there are none."""
    urgent = ("resources", "statuses", "run", "values")
    entries = [entry for section in urgent for entry in sheet.entries if entry.section == section]
    return " ".join(sentence(phrases.entry(entry)) for entry in entries)


def sheet(sheet: Sheet, descriptions: bool) -> list[str]:
    """A line for each section, or with `descriptions` a line for each entry."""
    who = f"{sheet.name}, {sheet.class_name}" if sheet.class_name else sheet.name
    lines = [described(who, sheet.class_description if descriptions else "")]
    for section, entries in groupby(sheet.entries, key=lambda entry: entry.section):
        heading = f"{phrases.SECTIONS[section]}:"
        if descriptions:
            lines += [heading, *(described(phrases.entry(entry), entry.description) for entry in entries)]
        else:
            lines.append(" ".join([heading, *(sentence(phrases.entry(entry)) for entry in entries)]))
    return [*lines, sentence(phrases.room(sheet.pack))] if sheet.pack else lines
