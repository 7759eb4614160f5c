"""Writes a new adventure from a template."""

import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from unicodedata import normalize

from fatum_tui.authoring.paths import write_new
from fatum_tui.loading.locate import MAIN_NAMES
from fatum_tui.loading.schema import schema
from fatum_tui.loading.sections.ids import is_id
from fatum_tui.model.errors import FatumError, UsageError
from fatum_tui.text.files import error_reason
from fatum_tui.text.grammar import clean_path

RULES = ("fate", "d20", "2d6")
SCHEMA = "adventure.schema.json"

_TEMPLATES = Path(__file__).parent / "templates"
_MAX_NAME_LENGTH = 60


def start_adventure(folder: Path, rules: str | None = None, markdown: bool = False) -> list[str]:
    """Write a new adventure, and return the names of its files."""
    return write_adventure(folder, _files(rules or "plain", Path(os.path.abspath(folder)).name, markdown))


def write_adventure(folder: Path, files: Mapping[str, str | bytes]) -> list[str]:
    """Write every file or none, and return their names. The folder may exist, but none of the files may."""
    for name in (*files, *MAIN_NAMES):
        if os.path.lexists(folder / name):
            raise UsageError(f'"{clean_path(folder / name)}" is already there, and is left alone. Name a new folder.')
    created: list[Path] = []
    try:
        for name, text in files.items():
            path = folder / name
            for parent in reversed(path.parents):
                if not parent.is_dir():
                    parent.mkdir()
                    created.append(parent)
            write_new(path, text)
            created.append(path)
    except OSError as error:
        for path in reversed(created):
            with suppress(OSError):
                if path.is_dir():
                    path.rmdir()
                else:
                    path.unlink()
        raise FatumError(
            f'"{clean_path(folder)}" cannot be written, because {error_reason(error)}. Name another folder.'
        ) from None
    return list(files)


def _files(template: str, folder_name: str, markdown: bool) -> dict[str, str]:
    """Return the text of each file of a new adventure, by its path in the folder."""
    source = _TEMPLATES / template
    modeline = f"# yaml-language-server: $schema={SCHEMA}\n"
    files = {path.name: modeline + path.read_text("utf-8") for path in sorted(source.glob("*.yaml"))}
    main = "adventure.md" if markdown else "adventure.yaml"
    if markdown:
        del files["adventure.yaml"]
        files = {main: (source / "markdown" / main).read_text("utf-8"), **files}
        files |= {path.name: modeline + path.read_text("utf-8") for path in source.glob("markdown/*.yaml")}
    id, title = names_for(folder_name)
    files[main] = files[main].replace(
        "id: new-adventure\ntitle: New Adventure\n", f"id: {_scalar(id)}\ntitle: {_scalar(title)}\n"
    )
    files |= {f"walkthroughs/{path.name}": path.read_text("utf-8") for path in source.glob("walkthroughs/*.yaml")}
    return {**files, SCHEMA: json.dumps(schema(), indent=2) + "\n"}


def names_for(folder_name: str) -> tuple[str, str]:
    """Make an id and a title from a folder's name: `the_wet stair` gives `the-wet-stair` and `The Wet Stair`."""
    name = normalize("NFC", folder_name).replace("’", "'")[:_MAX_NAME_LENGTH]
    spaced = "".join(letter if letter == "'" or (is_id(letter) and letter not in "_-") else " " for letter in name)
    words = [word.strip("'") for word in spaced.split() if word.strip("'")] or ["new", "adventure"]
    title = " ".join(word[0].title() + word[1:] for word in words)
    return normalize("NFC", "-".join(words).replace("'", "").lower()), title


def _scalar(text: str) -> str:
    """Write text as a YAML scalar, quoted wherever an editor's YAML would not take it for text."""
    plain = re.match(r"[^\W\d]", text) and text.lower() not in ("true", "false", "yes", "no", "on", "off", "null")
    return text if plain else f'"{text}"'
