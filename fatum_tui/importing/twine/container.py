"""Take the passages out of a published or archived HTML file, or out of Twee 3."""

from __future__ import annotations

import json
import re
from bisect import bisect_left
from dataclasses import dataclass, field
from functools import cached_property
from html.parser import HTMLParser

from fatum_tui.importing.files import StoryFile, cleaned, refuse
from fatum_tui.importing.story import Omission, Remark
from fatum_tui.importing.twine.limits import MAX_PASSAGE_LENGTH, MAX_PASSAGES
from fatum_tui.importing.twine.nodes import Spot
from fatum_tui.model.errors import Source

_TWEE_HEADER = re.compile(r"^::(.*)\n?", re.MULTILINE)
_TWEE_NAME_AND_TAGS = re.compile(r"((?:\\.|[^\\\[{])*+)(?:\[((?:\\.|[^\\\]])*+)\])?")
_DATA_ADDRESS = re.compile(r"data:[\w/+.-]{1,40};base64, ?([\w+/=]{40,})")
#: With a number, this stands in a passage for a `data:` address, which may be megabytes long.
EMBEDDED = "data:"


@dataclass(frozen=True)
class TwinePassage:
    """A passage as written. `source` is where its text starts."""

    name: str
    tags: tuple[str, ...]
    text: str
    source: Source

    def spot(self, start: int, end: int) -> Spot:
        """Give a stretch of the text with its place in the file."""
        line = bisect_left(self._line_ends, start)
        column = start - self._line_ends[line - 1] if line else self.source.column + start
        return Spot(Source(self.source.file, self.source.line + line, column), self.text[start:end])

    @cached_property
    def _line_ends(self) -> list[int]:
        return [found.start() for found in re.finditer("\n", self.text)]


@dataclass
class TwineStory:
    """A story as its file holds it. Scripts and style sheets are passages with those tags, as in Twee."""

    source: Source
    title: str = ""
    ifid: str = ""
    story_format: str = ""
    start: str = ""
    passages: list[TwinePassage] = field(default_factory=list)
    notes: list[Omission | Remark] = field(default_factory=list)
    embedded: dict[str, str] = field(default_factory=dict)

    def _set_aside(self, found: re.Match[str]) -> str:
        address = f"{EMBEDDED}picture-{len(self.embedded) + 1}"
        self.embedded[address] = found[1]
        return address

    def add(self, name: str, tags: str, text: str, source: Source) -> None:
        text = _DATA_ADDRESS.sub(self._set_aside, text)
        passage = TwinePassage(name, tuple(tags.split()), text, source)
        if len(self.passages) >= MAX_PASSAGES:
            refuse(source, f"the story has more than {MAX_PASSAGES:,} passages. Split it into several stories.")
        if len(text) > MAX_PASSAGE_LENGTH and not {"script", "stylesheet"}.intersection(passage.tags):
            refuse(source, f"the passage '{name}' has more than {MAX_PASSAGE_LENGTH:,} characters. Split it.")
        self.passages.append(passage)


def read_twee(file: StoryFile, story: TwineStory) -> None:
    """Add the passages of a Twee file to a story."""
    before, *parts = _TWEE_HEADER.split(file.text)
    if before.strip():
        story.notes.append(Remark(before.strip()))
    line = before.count("\n") + 1
    for header, text in zip(parts[::2], parts[1::2], strict=True):
        found = _TWEE_NAME_AND_TAGS.match(header)
        assert found
        name, tags = (_unescaped(part or "") for part in found.groups())
        source = Source(file.name, line + 1, 1)
        line += 1 + text.count("\n")
        text = re.sub(r"(?m)^\\::", "::", text.rstrip())
        if name == "StoryTitle":
            story.title = " ".join(text.split())
        elif name == "StoryData":
            _read_story_data(text, source, story)
        else:
            story.add(name, tags, text, source)


def _unescaped(written: str) -> str:
    """Read a part of a header. Twine escapes a space at either end of a name, since "bed" and "bed " may both exist."""
    trimmed = written.strip()
    ends_in_escape = (len(trimmed) - len(trimmed.rstrip("\\"))) % 2 and trimmed != written.lstrip()
    return re.sub(r"\\(.)", r"\1", trimmed + " " * ends_in_escape)


def _read_story_data(text: str, source: Source, story: TwineStory) -> None:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        story.notes.append(Omission("StoryData that is not a JSON object", text, source))
        return
    story.ifid, story.story_format, story.start = (
        _tidy(str(data.get(key) or "")) for key in ("ifid", "format", "start")
    )


def read_html(file: StoryFile) -> TwineStory:
    """Read the story of a published page, or the first of an archive."""
    parser = _StoryDataParser(file.name)
    parser.feed(file.text)
    parser.close()
    stories = [story for story in parser.stories if story.passages]
    if not stories:
        old = re.search(r"""id=["']?store-?area""", file.text, re.IGNORECASE)
        refuse(
            Source(file.name, 1, 1),
            "this is a Twine 1 story. Convert it to Twee with `tweego -d`, and import that."
            if old
            else "this page holds no Twine story. In Twine 2, choose Build and then Publish to File.",
        )
    first = stories[0]
    first.notes += (Omission("another story of the archive", each.title, each.source) for each in stories[1:])
    if parser.is_inside_story:
        last = stories[-1].passages[-1]
        first.notes.append(Omission("the rest of a file that is cut short after this passage", last.name, last.source))
    return first


def _tidy(text: str) -> str:
    """Clean text again once its escapes are decoded, since they can spell any character."""
    return cleaned(text.replace("\r\n", "\n"))


class _StoryDataParser(HTMLParser):
    def __init__(self, file: str) -> None:
        super().__init__()
        self.stories: list[TwineStory] = []
        self.is_inside_story = False
        self._file = file
        self._start_id = ""
        self._open: tuple[str, str, str, Source] | None = None
        self._text: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {key: _tidy(value or "") for key, value in attrs}
        line, column = self.getpos()
        written = self.get_starttag_text() or ""
        if self._open:
            self._text.append(written)
        elif tag == "tw-storydata":
            self.is_inside_story, self._start_id = True, given.get("startnode", "")
            title, ifid, story_format = (given.get(key, "") for key in ("name", "ifid", "format"))
            self.stories.append(TwineStory(Source(self._file, line, column + 1), title, ifid, story_format))
        elif self.is_inside_story and tag in ("tw-passagedata", "script", "style"):
            tags = {"script": "script", "style": "stylesheet"}.get(tag, given.get("tags", ""))
            name = given.get("name", "")
            if given.get("pid") == self._start_id:
                self.stories[-1].start = name
            source = Source(self._file, line + written.count("\n"), column + len(written) + 1)
            self._open, self._text = (tag, name, tags, source), []

    def handle_data(self, data: str) -> None:
        if self._open:
            self._text.append(data)

    def handle_endtag(self, tag: str) -> None:
        if self._open and tag == self._open[0]:
            _, name, tags, source = self._open
            self.stories[-1].add(name, tags, _tidy("".join(self._text)), source)
            self._open = None
        elif self._open:
            self._text.append(f"</{tag}>")
        elif tag == "tw-storydata":
            self.is_inside_story = False
