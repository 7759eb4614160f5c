"""A walkthrough as a play-test steps through it."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from fatum_tui.analysis.walkthroughs.counterexamples import CounterexampleStatus, counterexample_status
from fatum_tui.analysis.walkthroughs.parse import read_walkthrough
from fatum_tui.analysis.walkthroughs.run import replay
from fatum_tui.authoring.timeline import TimelineEntry, moment_of
from fatum_tui.loading.sections.ids import is_id
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import AdventureError, PlayError, Problem
from fatum_tui.storage import locations
from fatum_tui.text.files import error_reason
from fatum_tui.text.grammar import clean_path, quoted
from fatum_tui.text.terms import clipped_list


class OpenWalkthrough(NamedTuple):
    """As many `moments` as can be played. A finding of check has no `failure`: its mend is what makes it fail."""

    path: Path
    moments: list[TimelineEntry]
    comment: str
    failure: tuple[Problem, ...]
    finding: CounterexampleStatus | None


def follow(adventure: Adventure, path: Path) -> OpenWalkthrough:
    moments: list[TimelineEntry] = []
    failure: tuple[Problem, ...] = ()
    try:
        walkthrough = read_walkthrough(nearby(path))
        seeded = walkthrough.dice is None and all(step.dice is None for step in walkthrough.steps)
        for run in replay(adventure, walkthrough):
            moments.append(moment_of(moments[-1].run if moments else None, run, seeded))
    except AdventureError as fault:
        if not moments:
            raise PlayError(f"that walkthrough cannot be played.\n{fault}") from None
        failure = fault.problems
    finding = counterexample_status(walkthrough, moments[-1].run, failure)
    return OpenWalkthrough(path, moments, walkthrough.comment, () if finding else failure, finding)


_SUFFIXES = (".yaml", ".yml")
_LONGEST_NAME = 60


class WalkthroughFolder:
    def __init__(self, adventure: Adventure) -> None:
        self.folder = Path(adventure.path).parent / "walkthroughs"
        # What is written inside an installed package is lost at the next upgrade.
        installed = Path(adventure.source.file).is_relative_to(locations.bundled_folder())
        self._written_in = Path() if installed else self.folder

    def files(self) -> list[Path]:
        try:
            paths = sorted(self.folder.iterdir())
        except OSError:
            return []
        return [path for path in paths if path.suffix.lower() in _SUFFIXES and not path.name.startswith(".")]

    def find(self, name: str) -> Path:
        """A path, or the name of a file on the shelf."""
        name = name.strip()
        if os.path.isfile(os.path.expanduser(name)):
            return Path(os.path.abspath(os.path.expanduser(name)))
        files = self.files()
        for path in files:
            if name in (path.name, path.stem):
                return path
        names = clipped_list(clean_path(path.stem) for path in files)
        mend = f"give the path of its file{f', or one of {names}' if names else ''}."
        raise PlayError(f"there is no walkthrough {quoted(name)}: {mend}" if name else f"to open a walkthrough, {mend}")

    def free_name(self, like: str) -> str:
        names = (like[:50] if number == 1 else f"{like[:50]}-{number}" for number in count(1))
        return next(name for name in names if not os.path.lexists(self._written_in / f"{name}.yaml"))

    def path_for(self, name: str) -> Path:
        return self._written_in / (name if name.lower().endswith(_SUFFIXES) else f"{name}.yaml")

    def write(self, name: str, text: str) -> Path:
        stem = name.rpartition(".")[0] if name.lower().endswith(_SUFFIXES) else name
        if not (is_id(stem) and len(stem) <= _LONGEST_NAME):
            words = "".join(letter if is_id(letter) else " " for letter in stem[:_LONGEST_NAME]).split()
            like = f", like {self.free_name('-'.join(words))}" if words else ""
            rule = f'up to {_LONGEST_NAME} letters, digits, "-" and "_"'
            raise PlayError(f"{quoted(name)} will not do as a name: give {rule}{like}.")
        path = self.path_for(name)
        if os.path.lexists(path):
            free = self.free_name(path.stem)
            raise PlayError(f"there is a {shown_path(path)} already: give another name, like {free}.")
        try:
            path.parent.mkdir(exist_ok=True)
            write_new(path, text)
        except OSError as fault:
            raise PlayError(f"the file {shown_path(path)} cannot be written, because {error_reason(fault)}.") from None
        return path


def write_new(path: Path, text: str) -> None:
    """Write a file that must not exist yet, whole or not at all."""
    file = open(path, "x", encoding="utf-8", newline="\n")  # noqa: SIM115
    try:
        with file:
            file.write(text)
    except OSError:
        with suppress(OSError):
            path.unlink()
        raise


def shown_path(path: str | os.PathLike[str]) -> str:
    return clean_path(nearby(path))


def nearby(path: str | os.PathLike[str]) -> Path:
    """From the working folder, if it is inside that and that is still there."""
    try:
        return Path(os.path.abspath(path)).relative_to(Path.cwd())
    except (OSError, ValueError):
        return Path(path)
