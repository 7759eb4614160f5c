"""Recognise an adventure's files, and load them through the compiled cache."""

import os
from pathlib import Path

from fatum_tui.loading.cache import load_cached
from fatum_tui.loading.includes import main_file
from fatum_tui.model.adventure import Adventure
from fatum_tui.storage import locations


def is_yaml(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def is_adventure(path: Path) -> bool:
    """Say whether the path is a YAML file, or a folder with a main file."""
    main = main_file(str(path))
    return main is not None and is_yaml(main) and os.path.isfile(main)


def load_adventure(path: str | os.PathLike[str]) -> Adventure:
    """Load an adventure for play. Raises `AdventureError`."""
    return load_cached(path, locations.cache_folder())
