"""Opens an adventure from the disk: by its path, or by going through folders as numbered lists."""

from collections.abc import Callable
from functools import partial
from os.path import lexists
from pathlib import Path

from fatum_tui.line_mode.prompt import Prompt, Prompter, named, position, whole_number
from fatum_tui.session import file_browser
from fatum_tui.session.file_browser import BrowserEntry
from fatum_tui.text import file_browser as words
from fatum_tui.text.scenes import numbered


class FolderMenu:
    """Finds an adventure, and gives its path to `open_adventure`."""

    def __init__(self, prompter: Prompter, open_adventure: Callable[[Path], None]) -> None:
        self._prompter, self._open_adventure = prompter, open_adventure

    def open(self, typed: str) -> None:
        """Open what is at a typed path. With none, list the current folder."""
        folder = file_browser.starting_folder()
        if typed:
            self._choose(file_browser.entry_at(file_browser.typed_path(typed, folder)))
        else:
            self._list(folder, file_browser.entries_in(folder))

    def _choose(self, entry: BrowserEntry) -> None:
        if entry.kind == "adventure":
            self._open_adventure(entry.path)
        else:
            self._list(entry.path, file_browser.entries_in(entry.path))

    def _list(self, folder: Path, entries: list[BrowserEntry]) -> None:
        lines = [
            words.folder_heading(folder, sum(entry.kind == "adventure" for entry in entries)),
            *numbered(words.entry(entry.name, entry.kind) for entry in entries),
            words.how_to_browse(),
        ]
        self._prompter.ask(Prompt(lambda: lines, partial(self._answer, folder, entries), takes_text=True))

    def _answer(self, folder: Path, entries: list[BrowserEntry], line: str) -> None:
        if whole_number(line) is not None:
            self._choose(entries[position(line, len(entries))])
            return
        path = file_browser.typed_path(line, folder)
        names = [] if lexists(path) or path.parent != folder else named(line, [entry.name for entry in entries])
        matches = [entry for entry in entries if entry.name in names]
        if len(matches) > 1:
            self._list(folder, matches)
        else:
            self._choose(matches[0] if matches else file_browser.entry_at(path))
