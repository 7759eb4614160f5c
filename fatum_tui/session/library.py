"""Defines `Library`, which lists adventures, opens sessions, and passes one from a front end to the other."""

import math
import os
from pathlib import Path
from typing import NamedTuple

from fatum_tui.model.errors import FatumError
from fatum_tui.session.library_entries import LibraryEntry, LibraryListing
from fatum_tui.session.preferences import SettingsAndNotices
from fatum_tui.session.saved import SavedSession
from fatum_tui.session.session import Session
from fatum_tui.storage import adventure_files, catalogue, locations
from fatum_tui.storage.settings import use_player_language
from fatum_tui.storage.slots import DEFAULT_SLOT
from fatum_tui.storage.system_language import system_languages
from fatum_tui.text.translation import current_language, use_language


class FrontEndSwitch(NamedTuple):
    """The front end to go on in, and the session to go on with."""

    screen_reader: bool
    session: Session | None


class Library(SettingsAndNotices):
    """The adventures and runs on this computer."""

    def __init__(self) -> None:
        # First, since reading the settings may give notices.
        use_player_language()
        super().__init__()
        self._switch: FrontEndSwitch | None = None

    def use_language(self) -> None:
        use_language(*([self.settings.language] if self.settings.language else system_languages()))

    @property
    def adventures_folder(self) -> Path:
        """Where the player can put more adventures."""
        return locations.adventures_folder()

    def entries(self) -> list[LibraryEntry]:
        """List runs in progress, the latest first; then bundled adventures, the player's own, and any others."""
        listing = self.listing()
        listing.fill_in(math.inf)
        return listing.entries

    def listing(self) -> LibraryListing:
        """List the same at once, with the details of new adventures left to be filled in."""
        return LibraryListing()

    def open(
        self, adventure: str | os.PathLike[str], slot: str = DEFAULT_SLOT, seed: int | None = None, new: bool = False
    ) -> Session:
        """Open an adventure, by path or id, with its run if it has one. `new` sets that run aside.

        Raises `FatumError` if the adventure has errors (one to a line), the run is open in another window, or its
        save is from a newer release.
        """
        loaded = adventure_files.load_adventure(catalogue.find_adventure(os.fspath(adventure)))
        before = current_language()
        use_language(self.settings.language or loaded.language)
        try:
            return SavedSession(loaded, slot, seed, new, self._settings)
        except FatumError:
            use_language(before)
            raise

    def switch_front_end(self, screen_reader: bool, session: Session | None = None) -> None:
        """Remember this choice, and have the other front end go on with `session`, or else with the library.

        Call it, and then return from `run`; closing the session on the way out is harmless.
        Offer the full screen only if `storage.settings.has_terminal()`.
        """
        self.change_settings(screen_reader=screen_reader)
        self._switch = FrontEndSwitch(screen_reader, session)
        if isinstance(session, SavedSession):
            session.switching_front_end = True

    def take_switch(self) -> FrontEndSwitch | None:
        """Return and forget the switch that a front end asked for before it ended."""
        switch, self._switch = self._switch, None
        if switch is not None and isinstance(switch.session, SavedSession):
            switch.session.switching_front_end = False
        return switch
