"""Open a book's pictures within their limits, and find the faults of those that cannot be shown.

Pillow is imported only when a picture is opened.
"""

from __future__ import annotations

import io
import os
import warnings
from typing import TYPE_CHECKING

from fatum_tui.loading.book_files import ZipError
from fatum_tui.loading.locate import files_at
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import Problem
from fatum_tui.text.grammar import quoted

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_BYTES = 10 * 1024 * 1024
MOST_PIXELS_A_SIDE = 4096

_OUTSIDE = "leaves the adventure's folder. Move the picture inside it, and give a relative path"
_TOO_MANY_PIXELS = "passes the limit of 4,096 pixels a side. Scale it down"


class PictureError(Exception):
    """A picture cannot be shown. The message follows its name, and gives the fix."""


def picture_path(adventure: Adventure, file: str) -> str:
    return path_beside(adventure.path, file)


def path_beside(book: str, file: str) -> str:
    """Give a picture's path, with links followed. Raises `PictureError` if it is outside the book's folder."""
    files = files_at(book)
    folder = os.path.join(files.real_path(os.path.dirname(book)), "")
    if "://" in file or file.startswith(("http:/", "https:/")):
        raise PictureError("is an address, and nothing is downloaded. Save the picture in the adventure's folder")
    if file.startswith("/") or file[1:3] == ":/" or file.split("/")[0] == "..":
        raise PictureError(_OUTSIDE)
    path = files.real_path(os.path.join(folder, file))
    if not os.path.join(path, "").startswith(folder):
        raise PictureError("leaves the adventure's folder by a link. Put the picture itself inside the folder")
    return path


def read_picture(path: str) -> bytes:
    """Give the bytes of a picture's file, within the limit on their number. Raises `PictureError`."""
    files = files_at(path)
    try:
        if files.kind(path) != "file":
            raise PictureError(f"is not a file. {files.check_the_name()}")
        size = files.status(path).size
        if size > MOST_BYTES:
            raise PictureError("passes the limit of 10 MB for a picture. Scale it down")
        return files.read(path, size)
    except ZipError:
        raise PictureError("is damaged in the zip. Download or copy the zip again") from None
    except OSError:
        raise PictureError("cannot be read. Check its permissions") from None


def open_picture(path: str) -> Image:
    return decode_picture(read_picture(path))


def decode_picture(data: bytes) -> Image:
    """Decode a PNG or a JPEG, turned as its camera meant. Raises `PictureError`."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    file = io.BytesIO(data)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(file, formats=("PNG", "JPEG")) as image:
            if max(image.size) > MOST_PIXELS_A_SIDE:
                raise PictureError(_TOO_MANY_PIXELS)
            upright = ImageOps.exif_transpose(image)
            # Pillow would clip 16 bits of grey to 8, which leaves nearly all of it white.
            return (upright.point(lambda grey: grey / 257) if image.mode == "I;16" else upright).convert("RGBA")
    except Image.DecompressionBombError:
        raise PictureError(_TOO_MANY_PIXELS) from None
    except UnidentifiedImageError:
        raise PictureError("is not a PNG or a JPEG. Save it as one of those") from None
    except (OSError, ValueError, SyntaxError):
        raise PictureError("is damaged or cut short. Save it again") from None


def picture_problems(adventure: Adventure) -> list[Problem]:
    """Give an error at each place that names a picture which cannot be shown."""
    faults = {file: _fault(adventure, file) for file in dict(adventure.pictures)}
    return [
        Problem(source, f"the picture {quoted(file)} {faults[file]}.", "picture", subject=file)
        for file, source in sorted(adventure.pictures, key=lambda picture: picture[1])
        if faults[file]
    ]


def _fault(adventure: Adventure, file: str) -> str:
    try:
        open_picture(picture_path(adventure, file))
    except PictureError as error:
        return str(error)
    return ""
