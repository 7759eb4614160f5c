"""The paths of the player's saves, adventures, settings and cache. Nothing here creates a folder."""

import os
from pathlib import Path
from typing import Literal

HOME_VARIABLE = "FATUM_HOME"


def _folder(kind: Literal["data", "config", "cache"]) -> Path:
    home = os.environ.get(HOME_VARIABLE)
    if home:
        root = Path(os.path.abspath(os.path.expanduser(home)))
        return root / "cache" if kind == "cache" else root
    import platformdirs

    return Path(getattr(platformdirs, f"user_{kind}_dir")("fatum-tui", appauthor=False))


def saves_folder() -> Path:
    return _folder("data") / "saves"


def adventures_folder() -> Path:
    """Return the folder whose adventures join the library."""
    return _folder("data") / "adventures"


def settings_file() -> Path:
    return _folder("config") / "settings.json"


def cache_folder() -> Path:
    return _folder("cache")


def bundled_folder() -> Path:
    """Return the bundled adventures' folder: inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    inside = package / "adventures"
    return inside if inside.is_dir() else package.parent / "adventures"


def with_extension(path: Path, extension: str) -> Path:
    """Add an extension to a path, after any that it has."""
    return path.with_name(f"{path.name}.{extension}")
