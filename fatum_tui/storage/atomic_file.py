"""Name the files that sit beside a stored one, and say why a file could not be read or written."""

from pathlib import Path


def beside(path: Path, ending: str) -> Path:
    """Return the path with one more extension."""
    return path.with_name(f"{path.name}.{ending}")
