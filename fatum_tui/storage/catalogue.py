"""Find adventures: by path, among the bundled ones, and in the player's adventures folder."""

import os
import re
from pathlib import Path
from unicodedata import normalize

from fatum_tui.loading.book_files import on_disk, zip_of
from fatum_tui.model.errors import FatumError
from fatum_tui.storage import locations
from fatum_tui.storage.adventure_files import is_adventure
from fatum_tui.text import saves as messages


class NoSuchAdventure(FatumError):
    """Raised when a name is not the path, id or title of any adventure."""


def adventures_in(folder: Path) -> list[Path]:
    """List the adventures in a folder, in the natural order of their names, with the zips last."""
    try:
        paths = sorted((path for path in folder.iterdir() if not path.name.startswith(".")), key=_library_order)
    except OSError:
        return []
    return [path for path in paths if is_adventure(path)]


def _library_order(path: Path) -> tuple[bool, tuple[list[tuple[str, int]], str]]:
    # Scripts choose from the library by number, so capitals, accents and extensions count as in the first release,
    # and the zips that it did not list come last.
    return zip_of(path) is not None, natural_order(os.path.normcase(path.name))


def natural_order(name: str) -> tuple[list[tuple[str, int]], str]:
    """Sort by character, except that a run of digits counts as one number: "Book 9" comes before "Book 10"."""
    parts = re.findall(r"([0-9]+)|([^0-9])", name)
    return [("0", int(digits)) if digits else (other, 0) for digits, other in parts], name


def installed() -> list[Path]:
    """List the bundled adventures, and then the player's own."""
    return adventures_in(locations.bundled_folder()) + adventures_in(locations.adventures_folder())


def short_name(path: Path) -> str:
    """Return the name of an adventure's folder, or of its file without the extension."""
    return normalize("NFC", path.name if os.path.isdir(path) else path.stem)


def is_title(typed: str, title: str) -> bool:
    """Say whether the typed text is this title, whatever its case and spacing."""
    return bool(title) and normalize("NFC", typed).casefold().split() == normalize("NFC", title).casefold().split()


def find_adventure(name: str) -> Path:
    """Find an adventure by its path or, if it is installed, by its id or title. Raises `NoSuchAdventure`."""
    path = Path(os.path.expanduser(name))
    if name and (os.path.isfile(on_disk(path)) or is_adventure(path)):
        return path
    known = installed()
    for candidate in known:
        if short_name(candidate) == normalize("NFC", name):
            return candidate
    if name and os.path.exists(path):
        return path
    # Only now is it worth reading adventures, for one whose file is not named after its id.
    from fatum_tui.storage.library_cache import summaries_of

    summaries = summaries_of(known)
    for candidate, summary in summaries.items():
        if summary.id and summary.id == normalize("NFC", name):
            return candidate
    titled = [candidate for candidate, summary in summaries.items() if is_title(name, summary.title)]
    if len(titled) == 1:
        return titled[0]
    raise NoSuchAdventure(messages.no_such_adventure(name, [short_name(candidate) for candidate in known]))
