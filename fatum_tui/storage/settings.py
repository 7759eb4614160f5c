"""Read and write the player's settings, and choose the front end by them."""

import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias, TypedDict, Unpack, get_args

from fatum_tui.atomic_write import replace_file, retry_while_in_use, write_whole
from fatum_tui.storage import locations
from fatum_tui.storage.locations import with_extension
from fatum_tui.storage.system_language import system_languages
from fatum_tui.streams import is_terminal
from fatum_tui.text import saves as messages
from fatum_tui.text.settings import Verbosity
from fatum_tui.text.translation import use_language

Theme: TypeAlias = Literal["dark", "light", "high-contrast", "terminal", "high-contrast-light"]
VERBOSITIES: tuple[Verbosity, ...] = get_args(Verbosity)
THEMES: tuple[Theme, ...] = get_args(Theme)
#: The widths of a braille display. 0 is none.
BRAILLE_WIDTHS = (40, 20, 0)
_MOST_BYTES = 100_000


class Settings(NamedTuple):
    """The player's settings. The names of the fields are the keys of settings.json, and so never change.

    `screen_reader` is None until the player has been asked. `hints_heard` holds names that a front end chooses.
    """

    screen_reader: bool | None = None
    verbosity: Verbosity = "normal"
    paging: bool = True
    theme: Theme = "dark"
    dice_animation: bool = True
    sheet_folded: bool = False
    hints_heard: frozenset[str] = frozenset()
    forecast: bool = True
    #: The name of a catalogue, or empty to follow the adventure and the system.
    language: str = ""
    spacing: bool = False
    braille: int = 0
    sounds: bool = False


class Changes(TypedDict, total=False):
    screen_reader: bool | None
    verbosity: Verbosity
    paging: bool
    theme: Theme
    dice_animation: bool
    sheet_folded: bool
    hints_heard: frozenset[str]
    forecast: bool
    language: str
    spacing: bool
    braille: int
    sounds: bool


def _is_valid(key: str, value: object) -> bool:
    if key == "language":
        return isinstance(value, str)
    if key == "braille":
        return type(value) is int and value in BRAILLE_WIDTHS
    if key == "hints_heard":
        return isinstance(value, list) and all(isinstance(hint, str) for hint in value)
    if key in ("verbosity", "theme"):
        return value in (VERBOSITIES if key == "verbosity" else THEMES)
    return isinstance(value, bool) or (key == "screen_reader" and value is None)


def _read(path: Path) -> dict[str, Any] | None:
    """Return the JSON object in the file: empty if there is no file, and None if it is damaged."""
    try:
        with retry_while_in_use(path, lambda: open(path, "rb")) as file:
            stored = json.loads(file.read(_MOST_BYTES))
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError, RecursionError):
        return None
    return stored if isinstance(stored, dict) else None


class SettingsFile:
    """Holds the `current` settings. Trouble with the file never raises, but adds a sentence to `notices`."""

    def __init__(self) -> None:
        self.path = locations.settings_file()
        self.notices: list[str] = []
        self._unwritable = False
        stored = _read(self.path)
        if stored is None:
            self.current = Settings()
            self.notices.append(messages.settings_unreadable())
            with suppress(OSError):
                replace_file(self.path, with_extension(self.path, "damaged"))
            self._write([])
            return
        valid = {key: stored[key] for key in Settings._fields if key in stored and _is_valid(key, stored[key])}
        invalid = [key for key in Settings._fields if key in stored and key not in valid]
        valid["hints_heard"] = frozenset(valid.get("hints_heard", ()))
        self.current = Settings(**valid)
        if invalid:
            self.notices.append(messages.settings_invalid(invalid))
            self._write(invalid)

    def change(self, **changes: Unpack[Changes]) -> None:
        """Change some settings, and remember them."""
        changed = self.current._replace(**changes)
        if changed != self.current:
            self.current = changed
            self._write(list(changes))

    def _write(self, keys: list[str]) -> None:
        # Read again, to keep what another window or a later release has put there.
        stored = _read(self.path) or {}
        for key in keys:
            value = getattr(self.current, key)
            stored[key] = sorted(value) if isinstance(value, frozenset) else value
        try:
            write_whole(self.path, json.dumps(stored, indent=2).encode() + b"\n")
        except OSError as error:
            if not self._unwritable:
                self.notices.append(messages.settings_not_saved(error))
            self._unwritable = True


def use_player_language() -> None:
    """Use the language of the saved setting, or else the system's, as all does that is outside an adventure."""
    stored = (_read(locations.settings_file()) or {}).get("language")
    use_language(*([stored] if stored and isinstance(stored, str) else system_languages()))


def has_terminal() -> bool:
    """Say whether there is a terminal that the full screen can use."""
    return os.environ.get("TERM") != "dumb" and all(map(is_terminal, (sys.stdin, sys.stdout)))


def wants_screen_reader(flag: bool | None, settings: Settings | None = None) -> bool | None:
    """Say whether to use the line mode, or return None if the player has never been asked.

    The flag decides; failing that, `ACCESSIBLE` or the lack of a terminal; failing that, the saved setting.
    """
    if flag is not None:
        return flag
    if os.environ.get("ACCESSIBLE", "") not in ("", "0") or not has_terminal():
        return True
    if settings is None:
        stored = (_read(locations.settings_file()) or {}).get("screen_reader")
        return stored if isinstance(stored, bool) else None
    return settings.screen_reader
