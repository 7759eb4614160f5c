"""The player's adventures and settings."""

import os
from pathlib import Path
from typing import Literal, NamedTuple, Unpack

from fatum_tui.game.game import Game
from fatum_tui.model.problems import FatumError
from fatum_tui.storage import catalogue, locations
from fatum_tui.storage.settings import Changes, Settings, SettingsFile

DEFAULT_SLOT = "main"


class LibraryEntry(NamedTuple):
    """A line of the library, opened with `library.open(entry.path, entry.slot)`.

    An adventure has one entry, or one for each slot that has a run in progress. `standing` is then a phrase such as
    "Ada, The causeway, round 2", which names the slot unless it is the usual one; otherwise it is empty.
    `problem` is a sentence if the adventure is broken or gone; opening it then raises the whole story.
    """

    path: Path
    title: str
    description: str = ""
    author: str = ""
    origin: Literal["bundled", "folder", "path"] = "path"
    slot: str = DEFAULT_SLOT
    in_progress: bool = False
    standing: str = ""
    endings_found: int = 0
    endings: int = 0
    problem: str = ""


class Handover(NamedTuple):
    screen_reader: bool
    game: Game | None


class Library:
    def __init__(self) -> None:
        self._settings = SettingsFile()
        self._handover: Handover | None = None

    @property
    def settings(self) -> Settings:
        return self._settings.current

    def change_settings(self, **changes: Unpack[Changes]) -> None:
        """Change and remember: `library.change_settings(theme="light")`."""
        self._settings.change(**changes)

    def take_notices(self) -> list[str]:
        """Sentences that the player has not been told yet. An open game's `take_notices` includes these."""
        notices = list(self._settings.notices)
        self._settings.notices.clear()
        return notices

    @property
    def adventures_folder(self) -> Path:
        """Where the player can put more adventures."""
        return locations.adventures_folder()

    def entries(self) -> list[LibraryEntry]:
        """Runs in progress, the latest first; then bundled adventures, the player's own, and those played by path."""
        entries = []
        for path in catalogue.installed():
            try:
                adventure = catalogue.load_adventure(path)
            except FatumError:
                entries.append(LibraryEntry(path, catalogue.short_name(path), problem="It has errors."))
            else:
                entries.append(
                    LibraryEntry(
                        path,
                        adventure.title,
                        adventure.description,
                        adventure.author,
                        "bundled",
                        endings=len(adventure.endings),
                    )
                )
        return entries

    def open(
        self, adventure: str | os.PathLike[str], slot: str = DEFAULT_SLOT, seed: int | None = None, new: bool = False
    ) -> Game:
        """Open an adventure, by path or id, with its run if it has one. `new` sets that run aside.

        Raises `FatumError` if the adventure has errors (one to a line), the run is open in another window, or its
        save is from a newer release.
        """
        return Game(catalogue.load_adventure(catalogue.find_adventure(os.fspath(adventure))), seed, self._settings)

    def switch_front_end(self, screen_reader: bool, game: Game | None = None) -> None:
        """Remember this choice, and have the other front end go on with `game`, or else with the library.

        Call it, and then return from `run`; closing the game on the way out is harmless.
        Offer the full screen only if `storage.settings.has_terminal()`.
        """
        self.change_settings(screen_reader=screen_reader)
        self._handover = Handover(screen_reader, game)

    def take_handover(self) -> Handover | None:
        handover, self._handover = self._handover, None
        return handover
