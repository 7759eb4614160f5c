"""Reads a gettext catalogue from its .po file, so that there is no compiled copy to go stale.

Babel reads the same files for the tests and the translators' script, but is too slow to import at the start.
"""

import gettext
import re
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

#: A message's context, which may be empty, and its English.
MessageKey: TypeAlias = tuple[str, str]

_ESCAPES = {"n": "\n", "t": "\t"}


class Translations(NamedTuple):
    """Each message's forms, and the rule that picks one for a count. A message has no forms if it is not translated."""

    forms: dict[MessageKey, tuple[str, ...]]
    plural_form: Callable[[int], int]


def parse_catalogue(text: str) -> Translations:
    """Read the text of a .po file. Raises ValueError if its plural rule is missing or wrong."""
    entries = _entries(text)
    header = next((entry.get("msgstr", "") for entry in entries if entry.get("msgid") == ""), "")
    rule = re.search(r"\bplural=([^;\n]+)", header)
    if rule is None:
        raise ValueError("the header has no Plural-Forms.")
    forms = {(entry.get("msgctxt", ""), entry["msgid"]): _forms(entry) for entry in entries if entry.get("msgid")}
    return Translations(forms, gettext.c2py(rule[1]))


def placeholders(message: str) -> set[str]:
    return set(re.findall(r"\{(\w+)\}", message))


def _entries(text: str) -> list[dict[str, str]]:
    """Give each entry's strings by their keywords. One that awaits review has the keyword `fuzzy` too."""
    entries: list[dict[str, str]] = [{}]
    keyword = ""
    # Most lines are blank, or are comments that say nothing of whether an entry may be used.
    for line in map(str.strip, re.findall(r'\n[ \t]*((?:msg|"|#~|#,.*fuzzy).*)', f"\n{text}")):
        if keyword.startswith("msgstr") and line.startswith(("#", "msgctxt", "msgid")):
            entries.append({})
            keyword = ""
        if line.startswith("#,"):
            entries[-1]["fuzzy"] = ""
        elif line.startswith("#~"):
            entries[-1].clear()
        else:
            opening, _, string = line[:-1].partition('"')
            keyword = opening.strip() or keyword
            if "\\" in string:
                string = re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), string)
            entries[-1][keyword] = entries[-1].get(keyword, "") + string
    return entries


def _forms(entry: dict[str, str]) -> tuple[str, ...]:
    """Give an entry's translations, or none if any of them is empty or could not be filled in."""
    forms = tuple(string for keyword, string in entry.items() if keyword.startswith("msgstr"))
    if "fuzzy" in entry or not all(forms):
        return ()
    rest = "\n".join(forms)
    if "{" in entry["msgid"] or "msgid_plural" in entry:
        for name in placeholders(entry["msgid"] + entry.get("msgid_plural", "")):
            rest = rest.replace("{" + name + "}", " ")
    return () if "{" in rest or "}" in rest else forms
