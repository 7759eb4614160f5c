"""Cut a book into its sections, and decide which of the numbers in them are references."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from fatum_tui.importing.numbered.headings import Heading, TextLayout
from fatum_tui.importing.numbered.paragraphs import UnwrappedParagraph, Unwrapper
from fatum_tui.importing.numbered.phrasebook import Phrasebook
from fatum_tui.importing.numbered.references import Reference, find_references

_LONGEST_TITLE = 60
# A doubtful form is the book's own way of writing references if this share of them have it.
_USUAL_SHARE = 0.1


class NumberedSection(NamedTuple):
    """A section's paragraphs, each with the references in it. Its `line` counts from 1."""

    number: int
    line: int
    title: str
    paragraphs: list[tuple[UnwrappedParagraph, list[Reference]]]

    @property
    def references(self) -> list[Reference]:
        return [reference for _, references in self.paragraphs for reference in references]


def cut_sections(lines: list[str], layout: TextLayout, phrasebook: Phrasebook) -> list[NumberedSection]:
    """Give the front matter, as section -1, and then the sections, with every possible reference."""
    unwrapper = Unwrapper(lines)
    headings = [Heading(-1, -1, "", ""), *layout.headings]
    sections = []
    for heading, end in zip(headings, [*(each.line for each in layout.headings), len(lines)], strict=True):
        body = [(at + 1, None if at in layout.furniture else lines[at]) for at in range(heading.line + 1, end)]
        title = _title(heading, [line for _, line in body], phrasebook)
        if heading.rest and not title:
            body.insert(0, (heading.line + 1, heading.rest))
        paragraphs = [(each, list(find_references(each.text, phrasebook))) for each in unwrapper.paragraphs(body)]
        sections.append(NumberedSection(heading.number, max(heading.line + 1, 1), title, paragraphs))
    return sections


def _title(heading: Heading, body: list[str | None], phrasebook: Phrasebook) -> str:
    """Give the words after a heading's number, if they are a title and not the start of its text."""
    title = heading.rest.strip("*_#= ")
    following = next((line.strip() for line in body if line and line.strip()), "")
    is_set_apart = bool(body) and not (body[0] or "").strip()
    is_short = len(title) <= (_LONGEST_TITLE if is_set_apart else _LONGEST_TITLE // 2)
    if not (is_short and title[-1:].isalnum() and following) or following[0].islower() or following[0].isdigit():
        return ""
    return "" if any(each.form != "bare" for each in find_references(title, phrasebook)) else title


def settle_references(sections: list[NumberedSection]) -> list[NumberedSection]:
    """Keep the plain references, and the doubtful ones for which the rest of the book gives evidence."""
    numbers = {section.number for section in sections}
    every = [reference for section in sections for reference in section.references]
    forms = Counter(
        each.form for each in every if each.form == "plain" or (each.form != "bare" and each.target in numbers)
    )
    usual = {form for form, count in forms.items() if count >= max(_USUAL_SHARE * forms.total(), 2)}
    reached = {each.target for each in every if each.form == "plain"} | {min(numbers - {-1})}
    highest = max(max(numbers) * 2, 999)

    def settled(section: NumberedSection, text: str, references: list[Reference]) -> list[Reference]:
        kept: list[Reference] = []
        for each in references:
            exists = each.target in numbers and each.target != section.number
            if each.form in ("plain", "bare"):
                holds = each.form == "plain"
            elif each.form == "second":
                holds = bool(kept) and (exists or each.start - kept[-1].end < 15)
            elif exists:
                has_sibling = any(other is not each and other.form in (each.form, "plain") for other in references[:20])
                is_last = text[each.end : each.end + 1] in "."
                is_likely = (has_sibling and each.form in ("see", "bracket")) or (is_last and each.form == "see")
                holds = each.form in usual or each.target not in reached or is_likely
            else:
                holds = each.form in usual and each.target not in numbers and 0 < each.target <= highest
            if holds:
                kept.append(each)
        return kept

    return [
        section._replace(paragraphs=[(each, settled(section, each.text, found)) for each, found in section.paragraphs])
        for section in sections
    ]
