"""Finding adventures: by path, among the bundled ones, and in the player's adventures folder."""

import os
from pathlib import Path
from unicodedata import normalize

from fatum_tui.model.adventure import Adventure
from fatum_tui.model.problems import FatumError
from fatum_tui.storage import disk, locations

_MAIN_FILES = ("adventure.yaml", "adventure.yml")


class NoSuchAdventure(FatumError):
    pass


def adventures_in(folder: Path) -> list[Path]:
    """Each YAML file and each adventure's folder, by name."""
    try:
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError:
        return []
    return [path for path in paths if _is_adventure(path)]


def _is_adventure(path: Path) -> bool:
    if os.path.isdir(path):
        return any(os.path.isfile(path / name) for name in _MAIN_FILES)
    return path.suffix.lower() in (".yaml", ".yml") and os.path.isfile(path)


def installed() -> list[Path]:
    """The bundled adventures, and then the player's own."""
    return adventures_in(locations.bundled_folder()) + adventures_in(locations.adventures_folder())


def short_name(path: Path) -> str:
    return normalize("NFC", path.name if os.path.isdir(path) else path.stem)


def find_adventure(name: str) -> Path:
    """The adventure that a user means: a path, a bundled id, or an id in their adventures folder."""
    path = Path(os.path.expanduser(name))
    if name and (os.path.isfile(path) or _is_adventure(path)):
        return path
    known = installed()
    for candidate in known:
        if short_name(candidate) == normalize("NFC", name):
            return candidate
    if name and os.path.exists(path):
        return path
    names = ", ".join(disk.shown(short_name(candidate)) for candidate in known)
    choices = f", or one of these: {names}" if names else ""
    raise NoSuchAdventure(f'there is no adventure "{disk.shown(name)}". Give the path of its file or folder{choices}.')


def load_adventure(path: str | os.PathLike[str]) -> Adventure:
    """Load for play, through the cache. Raises `AdventureError`."""
    from fatum_tui.loading import load

    return load(path)
