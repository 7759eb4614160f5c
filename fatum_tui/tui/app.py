"""The full-screen player: which screen is shown, and the ways between them."""

from typing import TYPE_CHECKING, Unpack

from textual.screen import Screen

from fatum_tui.model.errors import AdventureError, FatumError
from fatum_tui.session import Library, LibraryEntry, Session
from fatum_tui.storage.settings import Changes, Settings
from fatum_tui.tui.base_app import BaseApp
from fatum_tui.tui.screens.base import BaseScreen, FullScreen
from fatum_tui.tui.widgets.layout import Callback

if TYPE_CHECKING:
    from fatum_tui.tui.screens.info_dialogs import HelpTopics
    from fatum_tui.tui.screens.play import PlayScreen


class PlayerApp(BaseApp):
    """Plays `game`, or else opens on the `library`. Without a library there is only the one game."""

    TITLE = "Fatum"

    def __init__(self, library: Library | None, game: Session | None) -> None:
        keeper = library or game
        if keeper is None:
            raise ValueError("there is neither a library nor a game to show.")
        super().__init__(keeper.settings.theme)
        self.library = library
        self.game = game
        self.switching = False
        self._keeper = keeper

    def play_screen(self, game: Session, fresh: bool) -> "PlayScreen":
        from fatum_tui.tui.screens.play import PlayScreen

        return PlayScreen(game, fresh)

    def help_topics(self) -> "HelpTopics":
        from fatum_tui.tui.screens.info_dialogs import HELP

        return HELP

    @property
    def settings(self) -> Settings:
        return self._keeper.settings

    @property
    def dice_tumble(self) -> bool:
        return self.settings.dice_animation and self.animation_level != "none"

    def change_settings(self, **changes: Unpack[Changes]) -> None:
        self._keeper.change_settings(**changes)
        self.use_theme(self.settings.theme)
        for screen in self.screen_stack:
            if isinstance(screen, BaseScreen):
                screen.settings_changed()

    def on_mount(self) -> None:
        if self.game:
            self.show_game()
        else:
            self.show_library()

    def open(self, screen: Screen[None]) -> None:
        """Put a screen on top. The next key waits until it is there."""
        self.call_next(self.push_screen(screen))

    def _turn_to(self, screen: FullScreen) -> None:
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) == 2:
            self.switch_screen(screen)
        else:
            self.open(screen)

    def show_game(self, fresh: bool = False) -> None:
        """Whichever screen the game stands at. A `fresh` run has only just begun."""
        if self.game is None:
            return
        if self.game.in_progress and not self.game.lost:
            self._turn_to(self.play_screen(self.game, fresh))
            return
        from fatum_tui.tui.screens.title import LostScreen, TitleScreen

        self._turn_to(LostScreen(self.game) if self.game.lost else TitleScreen(self.game))

    def show_library(self) -> None:
        from fatum_tui.tui.screens.library import LibraryScreen

        if self.library is not None:
            if self.game:
                self.game.close()
            self.game = None
            self._turn_to(LibraryScreen(self.library))

    def open_adventure(self, entry: LibraryEntry) -> None:
        if self.library is None:
            return
        try:
            self.game = self.library.open(entry.path, entry.slot)
        except FatumError as fault:
            self.show_message("It cannot be opened", _as_sentence(fault))
        else:
            self.show_game()

    def show_help(self) -> None:
        from fatum_tui.tui.screens.info_dialogs import HelpDialog

        self.open(HelpDialog(self.help_topics()))

    def show_settings(self) -> None:
        from fatum_tui.tui.screens.menus import SettingsDialog

        self.open(SettingsDialog())

    def show_message(self, title: str, text: str) -> None:
        from fatum_tui.tui.screens.dialogs import QuestionDialog

        self.open(QuestionDialog(title, text, wide=True))

    def confirm(self, title: str, text: str, label: str, deed: Callback) -> None:
        """The highlight starts on the answer that changes nothing."""
        from fatum_tui.tui.screens.dialogs import QuestionDialog

        self.open(QuestionDialog(title, text, [("Keep playing", None), (label, deed)]))

    def attempt(self, deed: Callback) -> bool:
        """Do it, or show why it was refused."""
        try:
            deed()
        except FatumError as fault:
            self.show_message("That cannot be done", _as_sentence(fault))
            return False
        return True

    def leave(self) -> None:
        self._unless_unsaved("Quit", self.exit)

    def leave_for_library(self) -> None:
        self._unless_unsaved("Go to the library", self.show_library)

    def _unless_unsaved(self, label: str, deed: Callback) -> None:
        if self.library and self.game and self.game.in_progress and not self.game.saved:
            text = "This run could not be saved. If you leave it now, your latest moves are lost."
            self.confirm("Not saved", text, f"{label} all the same", deed)
        else:
            deed()

    def switch_to_screen_reader(self) -> None:
        if self.library:
            self.switching = True
            self.library.switch_front_end(True, self.game)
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
        if app.game:
            app.game.close()
    if app.game and app.game.in_progress and app.game.saved and not app.switching:
        print("Your run is saved.")
    return app.return_code or 0
