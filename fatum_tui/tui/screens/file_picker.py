"""The dialog that finds an adventure on the disk."""

import os
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path

from textual import events

from fatum_tui.model.errors import FatumError
from fatum_tui.session import file_browser
from fatum_tui.session.file_browser import BrowserEntry
from fatum_tui.text import file_browser as words
from fatum_tui.text.grammar import clean_path
from fatum_tui.text.notices import error_sentence
from fatum_tui.tui.drawing.lines import Line, TextSegment, left_right_clipped, optional, wrapped
from fatum_tui.tui.screens.base import notice_lines
from fatum_tui.tui.screens.dialogs import Dialog
from fatum_tui.tui.screens.picker import field_line
from fatum_tui.tui.widgets.field import TextField
from fatum_tui.tui.widgets.layout import PageLayout


class FilePicker(Dialog):
    """Lists a folder, narrowed to the name typed. A typed path lists its own folder instead."""

    def __init__(self, open_adventure: Callable[[Path], object]) -> None:
        super().__init__(words.title(), wide=True)
        self._open_adventure = open_adventure
        self._folder = file_browser.starting_folder()
        self._field = TextField(placeholder=words.field_hint(), longest=4096)
        self._entries_in = lru_cache(maxsize=8)(file_browser.entries_in)

    @property
    def field(self) -> TextField:
        return self._field

    def press(self, event: events.Key) -> bool:
        if event.key in ("backspace", "left") and not self._field.text:
            self._go_to(self._folder.parent)
            return True
        return super().press(event)

    def after_typing(self) -> None:
        self.page.redraw(from_top=True, keep_selection=False)
        self.page.refresh(layout=True)

    def _go_to(self, folder: Path) -> None:
        self._folder, self._field = folder, TextField(placeholder=words.field_hint(), longest=4096)
        self.after_typing()

    def _folder_and_name(self) -> tuple[Path, str]:
        """Split what is typed into the folder to list, and the part of a name to look for."""
        typed = self._field.text.strip()
        path = Path(os.path.abspath(file_browser.typed_path(typed, self._folder)))
        if typed in ("", "~") or typed.endswith(("/", os.sep, "..")):
            return path, ""
        return (self._folder, typed) if typed == "." else (path.parent, path.name)

    def draw(self, layout: PageLayout) -> None:
        width, (folder, name) = layout.width, self._folder_and_name()
        top = layout.section("field", share=4)
        top.add([*wrapped(clean_path(folder), width, "heading"), field_line(self._field, width)])
        section = layout.section("entries", share=layout.height)
        try:
            entries = self._entries_in(folder, name.startswith("."))
        except FatumError as error:
            section.add(notice_lines([error_sentence(error)], width))
            return
        if wanted := name.casefold():
            entries = [entry for entry in entries if entry.kind != "parent" and wanted in entry.name.casefold()]
            entries.sort(key=lambda entry: (entry.name != name, not entry.name.casefold().startswith(wanted)))
        for entry in entries:
            section.add_option(entry.path, [_entry_line(entry, width)], partial(self._choose_entry, entry))
        if not entries:
            why = words.not_an_adventure(folder / name) if os.path.exists(folder / name) else words.no_match()
            section.add(wrapped(why, width, "quiet italic"))

    def _choose_entry(self, entry: BrowserEntry) -> None:
        if entry.kind == "adventure":
            self._open_adventure(entry.path)
        else:
            self._go_to(entry.path)


def _entry_line(entry: BrowserEntry, width: int) -> Line:
    if entry.kind == "adventure":
        label = [TextSegment("◆ ", "trim"), TextSegment(entry.name, "bold")]
        return left_right_clipped(label, optional(words.adventure_note(), "quiet"), width)
    if entry.kind == "parent":
        return left_right_clipped([TextSegment(f"↑ {entry.name}", "quiet")], (), width)
    return left_right_clipped([TextSegment(f"  {entry.name}"), TextSegment(os.sep, "quiet")], (), width)
