"""Recognise an adventure's files, and load them through the compiled cache."""

import os
from pathlib import Path

from fatum_tui.importing.load import load_any
from fatum_tui.loading.book_files import zip_of
from fatum_tui.loading.cache import load_cached
from fatum_tui.loading.locate import (
    MAIN_NAMES,
    files_at,
    has_front_matter,
    is_markdown,
    is_source,
    main_file,
    main_files_in_zip,
)
from fatum_tui.model.adventure import Adventure
from fatum_tui.storage import locations


def is_adventure(path: Path) -> bool:
    """Say whether the path is a YAML file, a Markdown file with front matter, or a folder or zip with a main file.

    A zip that cannot be opened, or that holds several adventures, counts too, so that opening it says what is wrong.
    """
    main = main_file(str(path))
    if zip_of(path) == str(path) and (main == str(path) or (main is None and main_files_in_zip(str(path)))):
        return True
    if main is None or not is_source(main) or files_at(main).kind(main) != "file":
        return False
    return not is_markdown(main) or os.path.basename(main) in MAIN_NAMES or has_front_matter(main)


def load_adventure(path: str | os.PathLike[str]) -> Adventure:
    """Load an adventure, or import a story, for play. Raises `AdventureError`."""
    return load_any(path, lambda book: load_cached(book, locations.cache_folder()))
