"""Defines the full-screen app, which decides the screen that is shown and moves between them."""

from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from fatum_tui.model.errors import FatumError
from fatum_tui.session import Library, LibraryEntry, Session, menus
from fatum_tui.session.menus import MenuCommand
from fatum_tui.storage.settings import Changes, Settings
from fatum_tui.text import library as library_words
from fatum_tui.text import menus as menu_words
from fatum_tui.text.notices import error_sentence, run_not_saved, run_saved
from fatum_tui.text.visual import help as help_text
from fatum_tui.tui.screen_host import ScreenHost
from fatum_tui.tui.screens.base import BaseScreen, FullScreen
from fatum_tui.tui.widgets.layout import Callback

if TYPE_CHECKING:
    from fatum_tui.tui.screens.play import PlayScreen


class PlayerApp(ScreenHost):
    """Plays `session`, or else opens on the `library`. Without a library there is only the one session.

    Screens are imported when they are first shown, to keep start-up short.
    """

    TITLE = "Fatum"

    def __init__(self, library: Library | None, session: Session | None) -> None:
        settings_owner = library or session
        if settings_owner is None:
            raise ValueError("there is neither a library nor a session to show.")
        super().__init__(settings_owner.settings.theme)
        self.library = library
        self.session = session
        self.switching = False
        #: The player has quit by the key that asks first if the run is not saved, and not by Ctrl-C.
        self.quit_knowingly = False
        self._settings_owner = settings_owner
        self.use_book(session.adventure if session else None)

    def play_screen(self, session: Session, fresh: bool) -> "PlayScreen":
        from fatum_tui.tui.screens.play import PlayScreen

        return PlayScreen(session, fresh)

    def help_topics(self) -> help_text.HelpTopics:
        return help_text.topics()

    @property
    def settings(self) -> Settings:
        return self._settings_owner.settings

    def change_settings(self, **changes: Unpack[Changes]) -> None:
        self._settings_owner.change_settings(**changes)
        self.use_theme(self.settings.theme)
        for screen in self.screen_stack:
            if isinstance(screen, BaseScreen):
                screen.settings_changed()

    def change_language(self, **changes: Unpack[Changes]) -> None:
        """Show the library or the run afresh in another language, with the settings open over it."""
        self._settings_owner.change_settings(**changes)
        (self.session or self._settings_owner).use_language()
        self._show_first_screen()
        self.show_settings()

    def on_mount(self) -> None:
        self._show_first_screen()

    def _show_first_screen(self) -> None:
        if self.session:
            self.show_session()
        else:
            self.show_library()

    def _replace_screens(self, screen: FullScreen) -> None:
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) == 2:
            self.switch_screen(screen)
        else:
            self.open(screen)

    def show_session(self, fresh: bool = False) -> None:
        if self.session is None:
            return
        self.use_book(self.session.adventure)
        if self.session.has_view:
            self._replace_screens(self.play_screen(self.session, fresh))
            return
        from fatum_tui.tui.screens.title import LostScreen, RunQuestionScreen, TitleScreen

        if self.session.run_question:
            self._replace_screens(RunQuestionScreen(self.session, self.session.run_question))
            return
        self._replace_screens(LostScreen(self.session) if self.session.lost else TitleScreen(self.session))

    def show_library(self) -> None:
        from fatum_tui.tui.screens.library import LibraryScreen

        if self.library is not None:
            if self.session:
                self.session.close()
            self.session = None
            self.library.use_language()
            self.use_book(None)
            self._replace_screens(LibraryScreen(self.library))

    def open_adventure(self, entry: LibraryEntry) -> None:
        if self.library is None:
            return
        try:
            self.session = self.library.open(entry.path, entry.slot)
        except FatumError as error:
            self.show_message(library_words.cannot_open_title(), error_sentence(error))
        else:
            self.show_session()

    def play_session(self, session: Session) -> None:
        self.session = session
        self.show_session()

    def show_saves(self, source: Session | Path, on_delete: Callback | None = None) -> None:
        from fatum_tui.session.saved_runs import SavedRuns
        from fatum_tui.tui.screens.saves import SavesDialog

        if library := self.library:
            self.attempt(lambda: self.open(SavesDialog(SavedRuns(library, source), on_delete)))

    def show_map(self, session: Session) -> None:
        from fatum_tui.tui.screens.journey import MapDialog

        if journey_map := session.journey_map():
            self.open(MapDialog(journey_map))

    def show_help(self, first: help_text.HelpTopics = ()) -> None:
        from fatum_tui.tui.screens.help import HelpDialog

        self.open(HelpDialog([*first, *self.help_topics()]))

    def show_settings(self) -> None:
        from fatum_tui.tui.screens.menus import SettingsDialog

        self.open(SettingsDialog())

    def show_message(self, title: str, text: str) -> None:
        from fatum_tui.tui.screens.dialogs import QuestionDialog

        self.open(QuestionDialog(title, text, wide=True))

    def confirm(self, title: str, text: str, label: str, on_yes: Callback) -> None:
        from fatum_tui.tui.screens.dialogs import QuestionDialog

        self.open(QuestionDialog(title, text, [(menu_words.keep_playing(), None), (label, on_yes)]))

    def attempt(self, action: Callback) -> bool:
        try:
            action()
        except FatumError as error:
            self.show_message(menu_words.refused_title(), error_sentence(error))
            return False
        return True

    def leave(self) -> None:
        self._unless_unsaved(MenuCommand.QUIT, self._quit)

    def _quit(self) -> None:
        self.quit_knowingly = True
        self.exit()

    def leave_for_library(self) -> None:
        self._unless_unsaved(MenuCommand.LIBRARY, self.show_library)

    def _unless_unsaved(self, command: MenuCommand, leave: Callback) -> None:
        # A session with no library is never saved, so there is nothing to warn of.
        if self.library and self.session and (confirmation := menus.leaving_confirmation(self.session, command)):
            self.confirm(*confirmation, leave)
        else:
            leave()

    def switch_to_screen_reader(self) -> None:
        if self.library:
            self.switching = True
            self.library.switch_front_end(True, self.session)
            self.exit()


def run(library: Library, start: Session | None = None) -> int:
    """Play `start`, or else open the library. Return the exit status."""
    app = PlayerApp(library, start)
    try:
        app.run()
    finally:
        if app.session:
            app.session.close()
    if app.session and app.session.in_progress and not app.switching:
        print(run_saved() if app.session.saved else run_not_saved())
        if not app.session.saved and not app.quit_knowingly:
            return app.return_code or 1
    return app.return_code or 0
