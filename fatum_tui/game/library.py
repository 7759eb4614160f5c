"""The player's adventures and settings."""

import os
from pathlib import Path
from typing import NamedTuple

from fatum_tui.game.entries import LibraryEntry, list_entries
from fatum_tui.game.game import Session
from fatum_tui.game.preferences import SettingsAndNotices
from fatum_tui.game.saved import SavedSession
from fatum_tui.storage import catalogue, locations
from fatum_tui.storage.slots import DEFAULT_SLOT

__all__ = ["DEFAULT_SLOT", "Library", "LibraryEntry"]


class FrontEndSwitch(NamedTuple):
    screen_reader: bool
    game: Session | None


class Library(SettingsAndNotices):
    def __init__(self) -> None:
        super().__init__()
        self._handover: FrontEndSwitch | None = None

    @property
    def adventures_folder(self) -> Path:
        """Where the player can put more adventures."""
        return locations.adventures_folder()

    def entries(self) -> list[LibraryEntry]:
        """Runs in progress, the latest first; then bundled adventures, the player's own, and those played by path."""
        return list_entries()

    def open(
        self, adventure: str | os.PathLike[str], slot: str = DEFAULT_SLOT, seed: int | None = None, new: bool = False
    ) -> Session:
        """Open an adventure, by path or id, with its run if it has one. `new` sets that run aside.

        Raises `FatumError` if the adventure has errors (one to a line), the run is open in another window, or its
        save is from a newer release.
        """
        loaded = catalogue.load_adventure(catalogue.find_adventure(os.fspath(adventure)))
        return SavedSession(loaded, slot, seed, new, self._settings)

    def switch_front_end(self, screen_reader: bool, game: Session | None = None) -> None:
        """Remember this choice, and have the other front end go on with `game`, or else with the library.

        Call it, and then return from `run`; closing the game on the way out is harmless.
        Offer the full screen only if `storage.settings.has_terminal()`.
        """
        self.change_settings(screen_reader=screen_reader)
        self._handover = FrontEndSwitch(screen_reader, game)
        if isinstance(game, SavedSession):
            game.handed_over = True

    def take_handover(self) -> FrontEndSwitch | None:
        handover, self._handover = self._handover, None
        if handover is not None and isinstance(handover.game, SavedSession):
            handover.game.handed_over = False
        return handover
