"""Declares what a screen may ask of the app that shows it, so that no screen imports the app itself."""

from abc import abstractmethod
from pathlib import Path
from typing import Unpack

from textual.screen import Screen

from fatum_tui.session import Library, LibraryEntry, Session
from fatum_tui.storage.settings import Changes, Settings
from fatum_tui.text.visual.help import HelpTopics
from fatum_tui.tui.base_app import BaseApp
from fatum_tui.tui.widgets.layout import Callback


class ScreenHost(BaseApp):
    """The app as its screens see it. `PlayerApp` implements it."""

    #: None when there is only the one session, as in a play-test.
    library: Library | None

    @property
    @abstractmethod
    def settings(self) -> Settings:
        """The player's settings as they stand."""

    @property
    def animates_dice(self) -> bool:
        """Whether dice are animated."""
        return self.settings.dice_animation and self.animation_level != "none"

    @abstractmethod
    def change_settings(self, **changes: Unpack[Changes]) -> None:
        """Change and store settings, and redraw every open screen."""

    @abstractmethod
    def change_language(self, **changes: Unpack[Changes]) -> None:
        """Change the setting for the language, and show everything afresh in it."""

    def open(self, screen: Screen[None]) -> None:
        """Put a screen on top. The next key waits until it is there."""
        self.call_next(self.push_screen(screen))

    @abstractmethod
    def show_session(self, fresh: bool = False) -> None:
        """Show whichever screen the session stands at. A `fresh` run has only just begun."""

    @abstractmethod
    def show_library(self) -> None:
        """Close the session and show the library, if there is one."""

    @abstractmethod
    def open_adventure(self, entry: LibraryEntry) -> None:
        """Open an entry of the library, or say why it cannot be opened."""

    @abstractmethod
    def play_session(self, session: Session) -> None:
        """Go on with a session that has just been opened, in place of any other."""

    @abstractmethod
    def show_saves(self, source: Session | Path, on_delete: Callback | None = None) -> None:
        """Open the saves of a session's adventure, or of the one at a path."""

    @abstractmethod
    def show_map(self, session: Session) -> None:
        """Open the map of a session's journey, if it keeps one."""

    @abstractmethod
    def show_help(self, first: HelpTopics = ()) -> None:
        """Open the list of keys, with the topics `first` above those of play."""

    @abstractmethod
    def show_settings(self) -> None:
        """Open the settings."""

    @abstractmethod
    def show_message(self, title: str, text: str) -> None:
        """Open a box that is only read."""

    @abstractmethod
    def confirm(self, title: str, text: str, label: str, on_yes: Callback) -> None:
        """Ask before doing something. The highlight starts on the answer that changes nothing."""

    @abstractmethod
    def attempt(self, action: Callback) -> bool:
        """Call `action`, or show why it was refused. Return whether it was done."""

    @abstractmethod
    def leave(self) -> None:
        """Quit, asking first if the run could not be saved."""

    @abstractmethod
    def leave_for_library(self) -> None:
        """Go to the library, asking first if the run could not be saved."""

    @abstractmethod
    def switch_to_screen_reader(self) -> None:
        """Quit the full screen, and go on in the line mode."""
