"""Tells a play-test of its pictures: which files to watch, and which cannot be shown."""

from contextlib import suppress

from fatum_tui.loading.picture_files import PictureError, picture_path, picture_problems
from fatum_tui.model.adventure import Adventure


def picture_paths(adventure: Adventure) -> set[str]:
    """Give the paths of the pictures inside the book's folder, whether or not they exist yet."""
    paths = set()
    for file in dict(adventure.pictures):
        with suppress(PictureError):
            paths.add(picture_path(adventure, file))
    return paths


def with_picture_warnings(adventure: Adventure) -> Adventure:
    """Add the pictures' faults as warnings, since the book still plays."""
    faults = [problem._replace(severity="warning") for problem in picture_problems(adventure)]
    return adventure._replace(warnings=(*faults, *adventure.warnings)) if faults else adventure
