"""Import a story: read it, write it as Markdown, and load that."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from fatum_tui.importing.files import StoryFiles, refuse
from fatum_tui.importing.languages import read_story
from fatum_tui.importing.story import Omission
from fatum_tui.importing.writing.book import write_book
from fatum_tui.loading.build import build
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import AdventureError, Problem, Source
from fatum_tui.model.sanitize import clean_line
from fatum_tui.runtime import deep_recursion_without_gc

NOT_CARRIED_OVER = "not-carried-over"
_BOOK = "adventure.md"
_LONGEST_QUOTATION = 60


class ImportedStory(NamedTuple):
    """The book's Markdown, and the adventure that it loads to, whose positions and files are the story's own.

    `problems` has what is not carried over, and any file whose accents may have been misread. `pictures` are
    the files that go beside the book.
    """

    text: str
    adventure: Adventure
    problems: tuple[Problem, ...]
    pictures: Mapping[str, bytes]

    @property
    def complete(self) -> bool:
        return all(problem.code != NOT_CARRIED_OVER for problem in self.problems)


def import_story(path: str) -> ImportedStory:
    """Raises `AdventureError` if no playable book can be made."""
    files = StoryFiles(path)
    top = Source(files.main.name, 1, 1)
    if not files.main.text.strip():
        refuse(top, "this file is empty. Name the file that holds the story.")
    with deep_recursion_without_gc():
        try:
            story = read_story(files)
            if not story.passages:
                refuse(top, "this file has no passages. Name the file that holds the story.")
            book = write_book(story)
            relocator = _Relocator(book.sources)
            try:
                adventure: Adventure = relocator.moved(build(_BOOK, book.text))
            except AdventureError as error:
                raise AdventureError(
                    problem._replace(message=f"as a book, {problem.message}")
                    for problem in relocator.moved(error.problems)
                ) from None
        except (RecursionError, MemoryError):
            refuse(top, "this story is too large, or nested too deeply, to be imported. Make it simpler.")
    problems = (*files.warnings, *story.warnings, *dict.fromkeys(map(_problem, book.omissions)))
    # The other warnings are about how a book is written, and the story's author has not written this one.
    adventure = adventure._replace(path=os.path.abspath(path), files=tuple(files.paths), warnings=problems)
    # A picture that the story's file holds within itself has no file until the book is written.
    beside = (each for each in adventure.pictures if os.path.isfile(os.path.join(os.path.dirname(path), each[0])))
    adventure = adventure._replace(pictures=tuple(beside))
    return ImportedStory(book.text, adventure, problems, story.pictures)


def _problem(omission: Omission) -> Problem:
    original = clean_line(omission.original[: 10 * _LONGEST_QUOTATION])
    if len(original) > _LONGEST_QUOTATION:
        original = original[:_LONGEST_QUOTATION] + "…"
    message = f"{clean_line(omission.what)} is not carried over{': ' + original if original else '.'}"
    return Problem(omission.source, message, NOT_CARRIED_OVER, "warning", clean_line(omission.what))


class _Relocator:
    """Copies a model with each position in the book replaced by the story's. What was shared stays shared."""

    def __init__(self, sources: Sequence[Source]) -> None:
        self._sources = sources
        self._copies: dict[int, Any] = {}

    def moved(self, node: Any) -> Any:
        if isinstance(node, Source):
            return self._sources[min(node.line, len(self._sources)) - 1]
        if isinstance(node, dict):
            return {key: self.moved(value) for key, value in node.items()}
        if not isinstance(node, tuple):
            return node
        if id(node) not in self._copies:
            self._copies[id(node)] = tuple.__new__(type(node), map(self.moved, node))
        return self._copies[id(node)]
