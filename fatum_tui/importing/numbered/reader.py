"""Turn a numbered text into a story, and say what in it the engine will not do for the player."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from itertools import islice, zip_longest

from fatum_tui.importing.files import StoryFile, StoryFiles, refuse
from fatum_tui.importing.numbered.choices import TurnTo, divide
from fatum_tui.importing.numbered.front_matter import read_title_page
from fatum_tui.importing.numbered.headings import find_layout
from fatum_tui.importing.numbered.phrasebook import Phrasebook, pattern, phrasebook_for
from fatum_tui.importing.numbered.references import NUMBER
from fatum_tui.importing.numbered.sections import NumberedSection, cut_sections, settle_references
from fatum_tui.importing.story import (
    Ask,
    End,
    Jump,
    Omission,
    Option,
    ParagraphBreak,
    Remark,
    Show,
    Statement,
    Story,
    StoryPassage,
)
from fatum_tui.importing.walk import statements_in
from fatum_tui.model.errors import Source

MOST_LINES = 200_000
MOST_NUMBERS = 50_000

_NOT_A_GAMEBOOK = (
    'this text has no numbered sections that lead to one another. Head each with its number, such as "12" on a line '
    'of its own, and join them with words such as "turn to 12".'
)
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,2}|_{1,2})(?=[^\s*_])([^*_]{1,300})(?<=\S)\1(?![\w*])")
_QUOTED_CHARACTERS = 60


def read_story(files: StoryFiles) -> Story:
    """Read a numbered text. Raises `AdventureError` if it is none, or is past a limit."""
    name, text = files.main
    _check_limits(files.main)
    lines, phrasebook = text.split("\n"), phrasebook_for(text)
    layout = find_layout(lines, phrasebook)
    if len(layout.headings) < 2:
        refuse(Source(name, 1, 1), _NOT_A_GAMEBOOK)
    page = read_title_page({at: lines[at] for at in range(layout.headings[0].line) if at not in layout.furniture})
    lines = ["" if at in page.lines else line for at, line in enumerate(lines)]
    possible = cut_sections(lines, layout, phrasebook)
    front, *sections = settle_references(possible)

    reader = _SectionReader(
        name, phrasebook, sections, has_emphasis=bool(re.search(r"[*#_]n", layout.headings[0].style))
    )
    reader.note_possible_references(possible[1:], front)
    passages = [reader.passage(*pair) for pair in zip_longest(sections, sections[1:])]
    if all(isinstance(passage.body[-1], End) for passage in passages):
        refuse(Source(name, 1, 1), _NOT_A_GAMEBOOK)
    if front.paragraphs:
        passages.insert(0, reader.introduction(front))
    passages += reader.missing_sections()
    start = passages[0].name if front.paragraphs else str(reader.first)
    notes: list[Omission | Remark] = list(_out_of_reach(passages, start, sections, name))
    if layout.furniture:
        listed = ", ".join(str(at + 1) for at in sorted(layout.furniture))
        notes.append(Remark(f"Left out as page numbers and running titles: lines {listed}."))
    return Story(
        page.title or os.path.splitext(os.path.basename(name))[0],
        start,
        tuple(passages),
        notes=tuple(notes),
        author=page.author,
        language=phrasebook.code,
    )


def _check_limits(file: StoryFile) -> None:
    if file.text.count("\n") > MOST_LINES:
        refuse(Source(file.name, 1, 1), f"this text passes the limit of {MOST_LINES:,} lines. Split it.")
    if any(islice(re.finditer(r"\d+", file.text), MOST_NUMBERS, None)):
        refuse(Source(file.name, 1, 1), f"this text passes the limit of {MOST_NUMBERS:,} numbers. Split it.")


def _out_of_reach(
    passages: list[StoryPassage], start: str, sections: list[NumberedSection], file: str
) -> Iterator[Omission]:
    """Report it if choices lead to little of the book. A few secret sections are usual."""
    bodies = {passage.name: passage.body for passage in passages}
    reached, waiting = {start}, [start]
    while waiting:
        targets = {each.target for each in statements_in(bodies[waiting.pop()]) if isinstance(each, Jump)}
        waiting += targets - reached
        reached |= targets
    lost = [section for section in sections if str(section.number) not in reached]
    if len(lost) > max(3, len(sections) / 5):
        what = f"the way to {len(lost):,} of the {len(sections):,} sections"
        yield Omission(what, ", ".join(str(section.number) for section in lost), Source(file, lost[0].line, 1))


class _SectionReader:
    """Makes a passage of each section. With `has_emphasis`, stars and underscores are read as in Markdown."""

    def __init__(self, file: str, phrasebook: Phrasebook, sections: list[NumberedSection], has_emphasis: bool) -> None:
        self._file, self._phrasebook, self._has_emphasis = file, phrasebook, has_emphasis
        self._by_number = {section.number: section for section in reversed(sections)}
        self._reached = {each.target for section in sections for each in section.references}
        self._notes: dict[int, list[Omission]] = {}
        self._missing: dict[int, Source] = {}
        top = sections[0].number
        counts_down = top > sections[1].number and 1 in self._reached and top not in self._reached
        self.first = top if top == 0 or counts_down or 1 not in self._by_number else 1

    def note_possible_references(self, possible: list[NumberedSection], front: NumberedSection) -> None:
        """Report each number that was not taken for a reference, if nothing else leads to its section."""
        unreached = self._by_number.keys() - self._reached - {self.first} - {each.target for each in front.references}
        for section in possible:
            for paragraph, references in section.paragraphs:
                for each in references:
                    if each.target in unreached and each.target != section.number:
                        source = self._source(paragraph.line_at(each.end - 1))
                        what = "a number that may be a reference"
                        note = Omission(what, _around(paragraph.text, each.start, each.end), source)
                        self._notes.setdefault(section.line, []).append(note)

    def introduction(self, front: NumberedSection) -> StoryPassage:
        """Make the opening. Its references count only at its very end, since rules quote them as examples."""
        *earlier, (last, found) = front.paragraphs
        offered = front.references if all(each.target in self._by_number for each in front.references) else found
        is_choice = found and not NUMBER.search(last.text, found[-1].end) and len(last.text) - found[-1].end < 60
        targets = {each.target for each in offered}
        if not (is_choice and (self.first in targets or not targets & self._reached)):
            front = front._replace(paragraphs=[(paragraph, []) for paragraph, _ in front.paragraphs])
        else:
            start = max((at + 1 for at, (_, references) in enumerate(earlier) if not references), default=0)
            front = front._replace(paragraphs=[*((each, []) for each, _ in earlier[:start]), *front.paragraphs[start:]])
        prose, choices = divide(front.paragraphs, self._phrasebook)
        # A lone "If ..., turn to 39" is one of the rules, and no way in.
        if not choices or (
            len(choices) == 1 and choices[0].label != self._phrasebook.go_on and self.first not in targets
        ):
            choices.append(TurnTo(self._phrasebook.go_on, self.first, front.line))
        name = self._phrasebook.introduction
        return StoryPassage(name, self._source(front.line), tuple(self._body(front, prose, choices, "")), name)

    def passage(self, section: NumberedSection, following: NumberedSection | None) -> StoryPassage:
        prose, choices = divide(section.paragraphs, self._phrasebook)
        turns_page = prose and pattern(rf"(?:{self._phrasebook.next_page})\W*$").search(prose[-1][-100:])
        if following and (turns_page or not section.paragraphs):
            choices.append(TurnTo(self._phrasebook.go_on, following.number, section.line))
        name, source = str(section.number), self._source(section.line)
        ending = section.title or f"{self._phrasebook.the_end} ({name})"
        body = list(self._body(section, prose, choices, ending))
        if section.number not in self._reached and section.number != self.first:
            body.insert(0, Remark("No other section names this one."))
        if self._by_number[section.number] is not section:
            body.insert(0, Omission("a second section with one number, to which nothing leads", name, source))
            name = f"{name} at line {section.line}"
        return StoryPassage(name, source, tuple(body), section.title)

    def missing_sections(self) -> list[StoryPassage]:
        """Give an empty passage for each section that a choice so far has named, and that the text lacks."""
        note = Remark("This section is missing from the text.")
        return [StoryPassage(str(number), source, (note,)) for number, source in sorted(self._missing.items())]

    def _body(
        self, section: NumberedSection, prose: list[str], choices: list[TurnTo], ending: str
    ) -> Iterator[Statement]:
        yield from self._rules_in(section)
        yield from self._notes.get(section.line, ()) if section.number >= 0 else ()
        yield from self._paragraphs(prose)
        for choice in choices:
            source = self._source(choice.line)
            if choice.target is None:
                body = (*self._paragraphs(choice.text.split("\n")), End(ending))
            else:
                body = (Jump(str(choice.target), source),)
                if choice.target not in self._by_number:
                    self._missing.setdefault(choice.target, source)
                    yield Omission(f"the missing section {choice.target}", "", source)
            yield Option(tuple(self._words(choice.label)), body, source)
        yield Ask() if choices else End(ending)

    def _rules_in(self, section: NumberedSection) -> Iterator[Omission]:
        """Report the first place in a section for each kind of rule that is left to the player."""
        words = self._phrasebook
        for what, rule in (
            ("a dice rule (it stays as prose)", rf"{words.dice}|\d?[dw](?:4|6|8|10|12|20|100)"),
            ("a fight (it stays as prose)", words.fight),
            ("a change to the character (it stays as prose)", words.scores),
            ("a reference that the reader has to work out", words.computed),
        ):
            for paragraph, _ in section.paragraphs:
                found = pattern(rf"\b(?:{rule})\b").search(paragraph.text)
                if found and not pattern(words.next_page).match(found[0]):
                    source = self._source(paragraph.line_at(found.start()))
                    yield Omission(what, _around(paragraph.text, *found.span()), source)
                    break

    def _paragraphs(self, prose: list[str]) -> Iterator[Statement]:
        for text in prose:
            yield from self._words(text)
            yield ParagraphBreak()

    def _words(self, text: str) -> Iterator[Show]:
        position = 0
        for found in _EMPHASIS.finditer(text) if self._has_emphasis else ():
            yield Show(text[position : found.start()])
            yield Show(found[2], italic=len(found[1]) == 1, bold=len(found[1]) == 2)
            position = found.end()
        yield Show(text[position:])

    def _source(self, line: int) -> Source:
        return Source(self._file, line, 1)


def _around(text: str, start: int, end: int) -> str:
    """Quote part of a text, with as much of its sentence as is near."""
    before = re.split(r"[.!?] ", text[max(start - _QUOTED_CHARACTERS, 0) : start])[-1]
    after = re.split(r"(?<=[.!?]) ", text[end : end + _QUOTED_CHARACTERS])[0]
    if len(before) == _QUOTED_CHARACTERS:
        before = "…" + before.partition(" ")[2]
    if len(after) == _QUOTED_CHARACTERS:
        after = after.rpartition(" ")[0] + "…"
    return before + text[start:end] + after
