"""Load an adventure, or a story as if it had been imported."""

from __future__ import annotations

import os
from collections.abc import Callable

from fatum_tui import loading
from fatum_tui.importing.languages import is_story
from fatum_tui.model.adventure import Adventure


def load_any(path: str | os.PathLike[str], load: Callable[[str], Adventure] = loading.load) -> Adventure:
    """Import a story in memory, or give anything else to `load`. Raises `AdventureError`."""
    given = os.fspath(path)
    if not is_story(given):
        return load(given)
    # Imported late, so that an ordinary book does not wait for it.
    from fatum_tui.importing.convert import import_story

    return import_story(given).adventure
