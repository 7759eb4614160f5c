"""The full-screen player: which screen is shown, and the ways between them."""

from typing import TYPE_CHECKING, Unpack

from fatum_tui.model.errors import AdventureError, FatumError
from fatum_tui.session import Library, LibraryEntry, Session
from fatum_tui.storage.settings import Changes, Settings
from fatum_tui.tui.screen_host import ScreenHost
from fatum_tui.tui.screens.base import BaseScreen, FullScreen
from fatum_tui.tui.widgets.layout import Callback

if TYPE_CHECKING:
    from fatum_tui.tui.screens.info_dialogs import HelpTopics
    from fatum_tui.tui.screens.play import PlayScreen


class PlayerApp(ScreenHost):
    """Plays `session`, or else opens on the `library`. Without a library there is only the one session."""

    TITLE = "Fatum"

    def __init__(self, library: Library | None, session: Session | None) -> None:
        settings_owner = library or session
        if settings_owner is None:
            raise ValueError("there is neither a library nor a session to show.")
        super().__init__(settings_owner.settings.theme)
        self.library = library
        self.session = session
        self.switching = False
        self._settings_owner = settings_owner

    def play_screen(self, session: Session, fresh: bool) -> "PlayScreen":
        from fatum_tui.tui.screens.play import PlayScreen

        return PlayScreen(session, fresh)

    def help_topics(self) -> "HelpTopics":
        from fatum_tui.tui.screens.info_dialogs import HELP

        return HELP

    @property
    def settings(self) -> Settings:
        return self._settings_owner.settings

    def change_settings(self, **changes: Unpack[Changes]) -> None:
        self._settings_owner.change_settings(**changes)
        self.use_theme(self.settings.theme)
        for screen in self.screen_stack:
            if isinstance(screen, BaseScreen):
                screen.settings_changed()

    def on_mount(self) -> None:
        if self.session:
            self.show_session()
        else:
            self.show_library()

    def _turn_to(self, screen: FullScreen) -> None:
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) == 2:
            self.switch_screen(screen)
        else:
            self.open(screen)

    def show_session(self, fresh: bool = False) -> None:
        """Whichever screen the session stands at. A `fresh` run has only just begun."""
        if self.session is None:
            return
        if self.session.in_progress and not self.session.lost:
            self._turn_to(self.play_screen(self.session, fresh))
            return
        from fatum_tui.tui.screens.title import LostScreen, TitleScreen

        self._turn_to(LostScreen(self.session) if self.session.lost else TitleScreen(self.session))

    def show_library(self) -> None:
        from fatum_tui.tui.screens.library import LibraryScreen

        if self.library is not None:
            if self.session:
                self.session.close()
            self.session = None
            self._turn_to(LibraryScreen(self.library))

    def open_adventure(self, entry: LibraryEntry) -> None:
        if self.library is None:
            return
        try:
            self.session = self.library.open(entry.path, entry.slot)
        except FatumError as fault:
            self.show_message("It cannot be opened", _as_sentence(fault))
        else:
            self.show_session()

    def show_help(self) -> None:
        from fatum_tui.tui.screens.info_dialogs import HelpDialog

        self.open(HelpDialog(self.help_topics()))

    def show_settings(self) -> None:
        from fatum_tui.tui.screens.menus import SettingsDialog

        self.open(SettingsDialog())

    def show_message(self, title: str, text: str) -> None:
        from fatum_tui.tui.screens.dialogs import QuestionDialog

        self.open(QuestionDialog(title, text, wide=True))

    def confirm(self, title: str, text: str, label: str, on_yes: Callback) -> None:
        from fatum_tui.tui.screens.dialogs import QuestionDialog

        self.open(QuestionDialog(title, text, [("Keep playing", None), (label, on_yes)]))

    def attempt(self, action: Callback) -> bool:
        """Do it, or show why it was refused."""
        try:
            action()
        except FatumError as fault:
            self.show_message("That cannot be done", _as_sentence(fault))
            return False
        return True

    def leave(self) -> None:
        self._unless_unsaved("Quit", self.exit)

    def leave_for_library(self) -> None:
        self._unless_unsaved("Go to the library", self.show_library)

    def _unless_unsaved(self, label: str, action: Callback) -> None:
        if self.library and self.session and self.session.in_progress and not self.session.saved:
            text = "This run could not be saved. If you leave it now, your latest moves are lost."
            self.confirm("Not saved", text, f"{label} all the same", action)
        else:
            action()

    def switch_to_screen_reader(self) -> None:
        if self.library:
            self.switching = True
            self.library.switch_front_end(True, self.session)
            self.exit()


def _as_sentence(fault: FatumError) -> str:
    """An adventure's errors begin with the name of a file, whose case must stay."""
    said = str(fault)
    return said if isinstance(fault, AdventureError) else said[:1].upper() + said[1:]


def run(library: Library, start: Session | None = None) -> int:
    """Play `start`, or else open the library. Gives the exit status."""
    app = PlayerApp(library, start)
    try:
        app.run()
    finally:
        if app.session:
            app.session.close()
    if app.session and app.session.in_progress and app.session.saved and not app.switching:
        print("Your run is saved.")
    return app.return_code or 0
