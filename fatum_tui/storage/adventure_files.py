"""Recognise an adventure's files, and load them through the compiled cache."""

import os
from pathlib import Path

from fatum_tui.loading.cache import load_cached
from fatum_tui.loading.includes import MAIN_NAMES, is_markdown, main_file
from fatum_tui.loading.markdown.front_matter import has_front_matter
from fatum_tui.model.adventure import Adventure
from fatum_tui.storage import locations


def is_source(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml")) or is_markdown(name)


def is_adventure(path: Path) -> bool:
    """Say whether the path is a YAML file, a Markdown file with front matter, or a folder with a main file."""
    main = main_file(str(path))
    if main is None or not is_source(main) or not os.path.isfile(main):
        return False
    return not is_markdown(main) or os.path.basename(main) in MAIN_NAMES or has_front_matter(main)


def load_adventure(path: str | os.PathLike[str]) -> Adventure:
    """Load an adventure for play. Raises `AdventureError`."""
    return load_cached(path, locations.cache_folder())
