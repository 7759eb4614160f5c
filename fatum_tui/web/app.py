"""Defines `PageApp`, which the page's script starts, and then asks about all that the player does."""

import json
import pickle
from base64 import b64decode
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fatum_tui.atomic_write import write_whole
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import FatumError
from fatum_tui.runtime import deep_recursion_without_gc, freeze_heap
from fatum_tui.session.saved import SavedSession
from fatum_tui.session.session import Session
from fatum_tui.storage import save_folder
from fatum_tui.storage.settings import SettingsFile
from fatum_tui.storage.slots import DEFAULT_SLOT
from fatum_tui.text import menus, notices, web_page
from fatum_tui.text.translation import current_language, use_language
from fatum_tui.web.dialogs.settings import show_settings
from fatum_tui.web.elements import element
from fatum_tui.web.screens import PageScreens
from fatum_tui.web.stored_files import StoredFiles
from fatum_tui.web.window import BrowserWindow

if TYPE_CHECKING:
    from fatum_tui.web.dialogs.saves import SavesList


def start(book_file: str) -> "PageApp":
    """Open the compiled book that the page holds."""
    with deep_recursion_without_gc():
        adventure: Adventure = pickle.loads(Path(book_file).read_bytes())
    freeze_heap()
    return PageApp(adventure)


class PageApp:
    """Answers the script's requests, which `static/types.d.ts` describes. The first must be to open."""

    def __init__(self, adventure: Adventure) -> None:
        self._adventure = adventure
        self._window = BrowserWindow(adventure.language)
        self._files = StoredFiles()
        self._screens: _Screens | None = None

    def answer(self, request: str) -> str:
        """Take a request and give the reply, both in JSON. The script stores `files` before it draws the rest."""
        try:
            self._handle(json.loads(request))
        except FatumError as refusal:
            self._refuse(notices.error_sentence(refusal))
        reply = self._window.take_reply()
        reply |= {"files": self._files.take_changes(), "language": current_language(), "words": web_page.script_words()}
        return json.dumps(reply)

    def _refuse(self, sentence: str) -> None:
        if self._screens is None:
            self._window.show_failure(sentence)
        else:
            self._window.open_dialog(menus.refused_title(), element("p", sentence))

    def _handle(self, request: dict[str, Any]) -> None:
        if request["kind"] == "open":
            self._open(request["files"], request["hasUnstoredMoves"])
        elif request["kind"] == "press":
            self._window.press(request["control"], request["values"])
        elif self._screens and request["kind"] == "download":
            self._screens.saves().download()
        elif self._screens and request["kind"] == "upload":
            self._screens.saves().upload(request["name"], b64decode(request["data"]))

    def _open(self, files: dict[str, str], has_unstored_moves: bool) -> None:
        """Open the run in the browser's storage: at the start, or because another tab has changed it."""
        before = self._screens.session if self._screens else None
        if before:
            before.close()
        self._screens = None
        self._files.replace_all(files)
        settings = SettingsFile()
        use_language(settings.current.language or self._adventure.language)
        session = SavedSession(self._adventure, before.slot if before else self._latest_slot(), None, False, settings)
        if before:
            session.notices.append(web_page.played_in_another_tab())
            if has_unstored_moves and (save := before.journey.latest_save):
                write_whole(session.folder.slot(session.slot).next_aside(), save.encode())
                session.notices.append(notices.run_set_aside())
        self._screens = _Screens(self._window, session, self._files, settings)
        self._screens.show_afresh()

    def _latest_slot(self) -> str:
        folder = save_folder.find_folder(self._adventure)
        times = {slot: save.time for slot, save in folder.saves()} if folder else {}
        return max(times, key=times.__getitem__, default=DEFAULT_SLOT)


class _Screens(PageScreens):
    """Adds the settings and the saves, which reach beyond one session."""

    def __init__(
        self, window: BrowserWindow, session: SavedSession, files: StoredFiles, settings: SettingsFile
    ) -> None:
        super().__init__(window, session)
        self._files, self._settings = files, settings

    def show_settings(self) -> None:
        show_settings(self.window, self.session, self._files, self.redraw)

    def show_saves(self) -> None:
        self.saves().show()

    def saves(self) -> "SavesList":
        # Imported late, since Pyodide compiles each module as the page starts.
        from fatum_tui.web.dialogs.saves import SavesList

        return SavesList(self.window, self.session, self._open_slot, self._go_on_in)

    def _open_slot(self, slot: str) -> SavedSession:
        return SavedSession(self.session.adventure, slot, None, False, self._settings)

    def _go_on_in(self, session: Session) -> None:
        assert isinstance(session, SavedSession)
        self.session = session
        self.show_afresh()
