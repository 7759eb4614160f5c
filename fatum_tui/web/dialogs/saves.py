"""The saves: slots and runs set aside, and a save as a file, which goes to and from the terminal."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple, assert_never

from fatum_tui.model.errors import FatumError
from fatum_tui.model.sanitize import clean_line
from fatum_tui.session.saved import SavedSession
from fatum_tui.session.saved_runs import ListedRun, SaveCommand, SavedRuns
from fatum_tui.session.session import Session
from fatum_tui.storage import locations, manage
from fatum_tui.storage.format.save import Save
from fatum_tui.storage.save_folder import slug
from fatum_tui.storage.settings import Settings
from fatum_tui.storage.slots import SUFFIX, SaveError
from fatum_tui.text import menus as menu_words
from fatum_tui.text import notices, web_page
from fatum_tui.text import saves_screen as words
from fatum_tui.text.grammar import quoted
from fatum_tui.text.joining import sentences
from fatum_tui.web.drawing.creation import text_field
from fatum_tui.web.drawing.menus import ListEntry, menu, menu_entry, numbered_menu
from fatum_tui.web.elements import FormValues, element, first_value, form
from fatum_tui.web.window import BrowserWindow

_LONGEST_SLOT = 40


class _PageBookOpener(NamedTuple):
    """Opens the page's book, which has no source to load, in any slot."""

    settings: Settings
    open_slot: Callable[[str], SavedSession]

    def open(self, path: str, slot: str, /) -> Session:
        return self.open_slot(slot)


class SavesList:
    """Lists the book's runs. `open_slot` opens a session, and `play` goes on in one."""

    def __init__(
        self,
        window: BrowserWindow,
        session: SavedSession,
        open_slot: Callable[[str], SavedSession],
        play: Callable[[Session], None],
    ) -> None:
        self._window, self._session, self._open_slot, self._play = window, session, open_slot, play
        self._runs = SavedRuns(_PageBookOpener(session.settings, open_slot), session)

    def show(self) -> None:
        listed = self._runs.runs()
        files = [menu_entry(web_page.download_save(), self.download)] if self._session.journey.latest_save else []
        # The script asks for the file, since only a press may open the browser's picker.
        files.append(menu_entry(web_page.upload_save(), self.show, data_upload=True))
        slots = [self._entry(each) for each in listed if each.run.aside is None]
        slots.append(menu_entry(words.new_slot(), self._ask_for_slot, about=words.about_new_slot()))
        aside = [self._entry(each) for each in listed if each.run.aside is not None]
        set_aside = numbered_menu(enumerate(aside, len(files) + len(slots) + 1))
        self._window.open_dialog(
            menu_words.saves(),
            element("p.quiet", sentences([web_page.where_saves_are(), web_page.about_save_files()])),
            menu(files),
            element("h3.rubric", words.slots_heading()),
            numbered_menu(enumerate(slots, len(files) + 1)),
            set_aside and [element("h3.rubric", words.set_aside_heading()), set_aside],
        )

    def download(self, save: Save | None = None) -> None:
        """Give a save as the file that `fatum saves export` writes: by default, that of the run being played."""
        if save := save or self._session.journey.latest_save:
            self._window.download(slug(save.adventure) + SUFFIX, save.encode())

    def upload(self, name: str, data: bytes) -> None:
        """Go on with the run in a save file, and set aside the one that was in its place."""
        session, save = self._session, _read_upload(name, data)
        if save.adventure != session.adventure.id:
            raise SaveError(web_page.save_of_another_book(save.title))
        session.close()
        displaced = manage.import_run(save, session.adventure, session.slot)
        opened = self._open_slot(session.slot)
        if displaced:
            opened.notices.append(notices.run_set_aside())
        self._play(opened)

    def _entry(self, listed: ListedRun) -> ListEntry:
        about = sentences([listed.progress, listed.details])
        return menu_entry(listed.label, partial(self._offer, listed), words.open_now() if listed.is_open else "", about)

    def _offer(self, listed: ListedRun) -> None:
        labels = listed.commands
        entries = [menu_entry(label, partial(self._confirm, command, listed)) for command, label in labels.items()]
        if SaveCommand.READ_TRANSCRIPT in labels:
            entries.insert(1, menu_entry(web_page.download_save(), lambda: self.download(listed.run.read())))
        about = element("p", sentences([listed.progress, listed.details]))
        self._window.open_dialog(listed.label, about, menu([*entries, menu_entry(words.back(), self.show)]))

    def _confirm(self, command: SaveCommand, listed: ListedRun) -> None:
        self._window.confirm(self._runs.confirmation(command, listed), partial(self._perform, command, listed))

    def _perform(self, command: SaveCommand, listed: ListedRun) -> None:
        runs, window = self._runs, self._window
        match command:
            case SaveCommand.OPEN:
                self._play(runs.open(listed.run))
            case SaveCommand.RESTORE:
                self._play(runs.restore(listed.run))
            case SaveCommand.READ_TRANSCRIPT:
                paragraphs = (element("p", each) for each in runs.transcript(listed.run).rstrip().split("\n\n"))
                window.open_dialog(words.transcript_title(), element("div.prose", paragraphs), wide=True)
            case SaveCommand.WRITE_TRANSCRIPT:
                window.download(runs.transcript_file(), runs.transcript(listed.run).encode())
            case SaveCommand.DELETE:
                window.show_status(runs.delete(listed.run))
                self.show()
            case _:
                assert_never(command)

    def _ask_for_slot(self) -> None:
        def open_new(values: FormValues) -> None:
            self._play(self._runs.new_slot(first_value(values, "slot")))

        field = text_field(words.slot_name_hint(), "slot", _LONGEST_SLOT, required=True, data_focus=True)
        send = element("button.primary", words.open_slot())
        self._window.open_dialog(words.new_slot(), form("form", open_new, field, send))


def _read_upload(name: str, data: bytes) -> Save:
    """Check a save as `fatum saves import` does. A message names the file as the player knows it."""
    path = Path(locations.cache_folder(), "upload")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    try:
        return manage.read_verified(path)
    except FatumError as error:
        raise SaveError(str(error).replace(str(path), quoted(clean_line(name)))) from None
    finally:
        path.unlink()
