"""Load an adventure from its YAML and Markdown files into the model, reporting every error."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fatum_tui.model.adventure import Adventure

__all__ = ["load", "load_text"]


def load(path: str | os.PathLike[str]) -> Adventure:
    """Read an adventure: a YAML or Markdown file, a folder with `adventure.yaml` or `adventure.md`, or a zip.

    Raises `AdventureError` with every problem, sorted by place.
    """
    from fatum_tui.loading.build import build

    return build(os.fspath(path))


def load_text(source: str, name: str = "adventure.yaml") -> Adventure:
    """Read an adventure from text, as if it were the file `name`. It cannot include other files."""
    from fatum_tui.loading.build import build

    return build(name, source)
