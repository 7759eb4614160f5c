"""Finds, names and writes the files in an adventure's `walkthroughs` folder."""

import os
from itertools import count
from pathlib import Path

from fatum_tui.authoring.paths import display_path, write_new
from fatum_tui.loading.book_files import zip_of
from fatum_tui.loading.locate import files_at
from fatum_tui.loading.sections.ids import is_id
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import PlayError
from fatum_tui.storage import locations
from fatum_tui.text.files import error_reason
from fatum_tui.text.grammar import clean_path, quoted
from fatum_tui.text.terms import clipped_list

_SUFFIXES = (".yaml", ".yml")
_MAX_NAME_LENGTH = 60
# A suggested name leaves room for a number after it.
_MAX_SUGGESTED_LENGTH = 50


def walkthroughs_in(folder: Path) -> list[Path]:
    """List a folder's walkthroughs, without the hidden companions that editors and macOS leave beside a file."""
    try:
        paths = sorted(folder / name for name in files_at(folder).listing(folder))
    except OSError:
        return []
    return [path for path in paths if path.suffix.lower() in _SUFFIXES and not path.name.startswith(".")]


class WalkthroughFolder:
    """An adventure's `walkthroughs` folder, which need not exist yet. Its methods refuse with `PlayError`."""

    def __init__(self, adventure: Adventure) -> None:
        self.path = Path(adventure.path).parent / "walkthroughs"
        # What is written inside an installed package is lost at the next upgrade, and a zip is never changed.
        installed = Path(adventure.source.file).is_relative_to(locations.bundled_folder())
        self._output_folder = Path() if installed or zip_of(self.path) else self.path

    def files(self) -> list[Path]:
        return walkthroughs_in(self.path)

    def find(self, name: str) -> Path:
        """Find a walkthrough by its path, or by the name of one of `files`."""
        name = name.strip()
        expanded = os.path.expanduser(name)
        if files_at(expanded).kind(expanded) == "file":
            return Path(os.path.abspath(expanded))
        files = self.files()
        for path in files:
            if name in (path.name, path.stem):
                return path
        advice = "give the path of its file"
        if names := clipped_list(clean_path(path.stem) for path in files):
            advice += f", or one of {names}"
        if not name:
            raise PlayError(f"to open a walkthrough, {advice}.")
        raise PlayError(f"there is no walkthrough {quoted(name)}: {advice}.")

    def free_name(self, like: str) -> str:
        """Suggest a name that no file has yet: `like`, or else `like-2` and so on."""
        stem = like[:_MAX_SUGGESTED_LENGTH]
        names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        return next(name for name in names if not os.path.lexists(self._output_folder / f"{name}.yaml"))

    def path_for(self, name: str) -> Path:
        """Return where `write` would put a walkthrough of this name."""
        return self._output_folder / (name if name.lower().endswith(_SUFFIXES) else f"{name}.yaml")

    def write(self, name: str, text: str) -> Path:
        """Write a new walkthrough, never over a file that is there, and return its path."""
        self._check_name(name)
        path = self.path_for(name)
        if os.path.lexists(path):
            free = self.free_name(path.stem)
            raise PlayError(f"there is a {display_path(path)} already: give another name, like {free}.")
        try:
            path.parent.mkdir(exist_ok=True)
            write_new(path, text)
        except OSError as error:
            reason = error_reason(error)
            raise PlayError(f"the file {display_path(path)} cannot be written, because {reason}.") from None
        return path

    def _check_name(self, name: str) -> None:
        stem = name.rpartition(".")[0] if name.lower().endswith(_SUFFIXES) else name
        if is_id(stem) and len(stem) <= _MAX_NAME_LENGTH:
            return
        words = "".join(letter if is_id(letter) else " " for letter in stem[:_MAX_NAME_LENGTH]).split()
        example = f", like {self.free_name('-'.join(words))}" if words else ""
        rule = f'up to {_MAX_NAME_LENGTH} letters, digits, "-" and "_"'
        raise PlayError(f"{quoted(name)} will not do as a name: give {rule}{example}.")
