"""The player's settings, and the choice of front end that they are part of."""

import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias, TypedDict, Unpack, get_args

from fatum_tui.storage import atomic_file, locations
from fatum_tui.text.files import error_reason

Verbosity: TypeAlias = Literal["brief", "normal", "full"]
Theme: TypeAlias = Literal["dark", "light", "high-contrast", "terminal"]
VERBOSITIES: tuple[Verbosity, ...] = get_args(Verbosity)
THEMES: tuple[Theme, ...] = get_args(Theme)
_MOST_BYTES = 100_000


class Settings(NamedTuple):
    """`screen_reader` is None until the player has been asked. `hints_heard` holds names of a front end's choosing."""

    screen_reader: bool | None = None
    verbosity: Verbosity = "normal"
    paging: bool = False
    theme: Theme = "dark"
    dice_animation: bool = True
    sheet_folded: bool = False
    hints_heard: frozenset[str] = frozenset()


class Changes(TypedDict, total=False):
    screen_reader: bool | None
    verbosity: Verbosity
    paging: bool
    theme: Theme
    dice_animation: bool
    sheet_folded: bool
    hints_heard: frozenset[str]


def _is_valid(key: str, value: object) -> bool:
    if key == "hints_heard":
        return isinstance(value, list) and all(isinstance(hint, str) for hint in value)
    if key in ("verbosity", "theme"):
        return value in (VERBOSITIES if key == "verbosity" else THEMES)
    return isinstance(value, bool) or (key == "screen_reader" and value is None)


def _read(path: Path) -> dict[str, Any] | None:
    """None if the file is damaged."""
    try:
        with open(path, "rb") as file:
            written = json.loads(file.read(_MOST_BYTES))
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError, RecursionError):
        return None
    return written if isinstance(written, dict) else None


class SettingsFile:
    """The `current` settings. No fault of the file or the disk raises: each leaves a sentence in `notices`."""

    def __init__(self) -> None:
        self.path = locations.settings_file()
        self.notices: list[str] = []
        self._unwritable = False
        written = _read(self.path)
        bad = [key for key in Settings._fields if written and key in written and not _is_valid(key, written[key])]
        good: dict[str, Any] = {key: value for key, value in (written or {}).items() if key not in bad}
        good["hints_heard"] = frozenset(good.get("hints_heard", ()))
        self.current = Settings(**{key: good[key] for key in Settings._fields if key in good})
        if written is None or bad:
            self._mend(bad)

    def change(self, **changes: Unpack[Changes]) -> None:
        """Change some settings, and remember them."""
        changed = self.current._replace(**changes)
        if changed != self.current:
            self.current = changed
            self._write(list(changes))

    def _mend(self, bad: list[str]) -> None:
        if bad:
            names = " and ".join(key.replace("_", " ") for key in bad)
            self.notices.append(f"The setting for {names} could not be read, so the default is used.")
        else:
            self.notices.append("Your settings could not be read, so the defaults are used.")
            with suppress(OSError):
                os.replace(self.path, atomic_file.beside(self.path, "damaged"))
        self._write(bad)

    def _write(self, keys: list[str]) -> None:
        # Read again, to keep what another window or a later release has put there.
        written = _read(self.path) or {}
        for key in keys:
            value = getattr(self.current, key)
            written[key] = sorted(value) if isinstance(value, frozenset) else value
        try:
            atomic_file.write_whole(self.path, json.dumps(written, indent=2).encode() + b"\n")
        except OSError as fault:
            if not self._unwritable:
                self.notices.append(f"Your settings will not be remembered, because {error_reason(fault)}.")
            self._unwritable = True


def has_terminal() -> bool:
    """Whether a full screen could be drawn and typed at."""
    return os.environ.get("TERM") != "dumb" and all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def wants_screen_reader(flag: bool | None, settings: Settings | None = None) -> bool | None:
    """The flag, else `ACCESSIBLE` or the lack of a terminal, else the saved setting. None means never asked."""
    if flag is not None:
        return flag
    if os.environ.get("ACCESSIBLE", "") not in ("", "0") or not has_terminal():
        return True
    if settings is None:
        written = (_read(locations.settings_file()) or {}).get("screen_reader")
        return written if isinstance(written, bool) else None
    return settings.screen_reader
