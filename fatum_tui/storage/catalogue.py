"""Finding adventures: by path, among the bundled ones, and in the player's adventures folder."""

import os
from pathlib import Path
from unicodedata import normalize

from fatum_tui.loading.cache import load_cached
from fatum_tui.loading.includes import main_file
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import FatumError
from fatum_tui.storage import locations
from fatum_tui.text.grammar import clean_path


class NoSuchAdventure(FatumError):
    pass


def adventures_in(folder: Path) -> list[Path]:
    """Each YAML file and each adventure's folder, by name."""
    try:
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError:
        return []
    return [path for path in paths if _is_adventure(path)]


def is_yaml(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def _is_adventure(path: Path) -> bool:
    main = main_file(str(path))
    return main is not None and is_yaml(main) and os.path.isfile(main)


def installed() -> list[Path]:
    """The bundled adventures, and then the player's own."""
    return adventures_in(locations.bundled_folder()) + adventures_in(locations.adventures_folder())


def short_name(path: Path) -> str:
    return normalize("NFC", path.name if os.path.isdir(path) else path.stem)


def is_title(typed: str, title: str) -> bool:
    return bool(title) and normalize("NFC", typed).casefold().split() == normalize("NFC", title).casefold().split()


def find_adventure(name: str) -> Path:
    """The adventure that a user means: a path, or the id or title of one that is bundled or in their folder."""
    path = Path(os.path.expanduser(name))
    if name and (os.path.isfile(path) or _is_adventure(path)):
        return path
    known = installed()
    for candidate in known:
        if short_name(candidate) == normalize("NFC", name):
            return candidate
    if name and os.path.exists(path):
        return path
    # Only now is it worth reading adventures, for one whose file is not named after its id.
    from fatum_tui.storage.library_cache import summaries_of

    blurbs = summaries_of(known)
    for candidate, blurb in blurbs.items():
        if blurb.id and blurb.id == normalize("NFC", name):
            return candidate
    titled = [candidate for candidate, blurb in blurbs.items() if is_title(name, blurb.title)]
    if len(titled) == 1:
        return titled[0]
    names = ", ".join(clean_path(short_name(candidate)) for candidate in known)
    choices = f", or one of these: {names}" if names else ""
    raise NoSuchAdventure(f'there is no adventure "{clean_path(name)}". Give the path of its file or folder{choices}.')


def load_adventure(path: str | os.PathLike[str]) -> Adventure:
    """Load for play, through the cache. Raises `AdventureError`."""
    return load_cached(path, locations.cache_folder())
