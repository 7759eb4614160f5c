"""Opens a book's pictures, fits them to the room given, and draws them in half blocks."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from fatum_tui.loading.picture_files import PictureError, open_picture, picture_path
from fatum_tui.model.adventure import Adventure
from fatum_tui.storage.file_stamp import file_stamp
from fatum_tui.tui.drawing.lines import Line, TextSegment
from fatum_tui.tui.pictures.terminal import cell_size

if TYPE_CHECKING:
    from PIL.Image import Image

_MOST_PIXELS_KEPT = (1600, 1600)
_USUAL_CELL = (1, 2)
_MARK = "picture"
_LIGHT_PAPER, _DARK_PAPER = "#faf6ec", "#15171c"
_serials = count()


@dataclass(frozen=True, eq=False)
class FittedPicture:
    """A picture at a size in cells. Each of its `lines` starts with an empty segment that says which row it is."""

    image: Image
    columns: int
    lines: list[Line]


_by_serial: WeakValueDictionary[int, FittedPicture] = WeakValueDictionary()


def marked_row(segment: TextSegment) -> tuple[FittedPicture, int] | None:
    """Give the picture and the row that start at a segment, if any do."""
    if segment.text or not segment.style.startswith(f"{_MARK} "):
        return None
    serial, row = map(int, segment.style.split()[1:3])
    picture = _by_serial.get(serial)
    return None if picture is None else (picture, row)


class Gallery:
    """The pictures of one adventure. A file is read again once it has changed. `on_drawn` is told of each drawing."""

    def __init__(self, adventure: Adventure, on_drawn: Callable[[], None]) -> None:
        self._adventure = adventure
        self._on_drawn = on_drawn

    def prepare(self, file: str) -> None:
        """Read a picture ahead of its drawing. This may be called from another thread."""
        if path := self._path(file):
            _opened(path, file_stamp(path))

    def lines(self, file: str, columns: int, rows: int) -> list[Line]:
        """Draw a picture within so many cells. Give no lines if it cannot be shown."""
        path = self._path(file)
        fitted = _fitted(path, file_stamp(path), columns, rows, cell_size() or _USUAL_CELL) if path else None
        if fitted is None:
            return []
        self._on_drawn()
        return fitted.lines

    def _path(self, file: str) -> str:
        try:
            return picture_path(self._adventure, file)
        except PictureError:
            return ""


@lru_cache(maxsize=16)
def _opened(path: str, _stamp: str) -> Image | None:
    """Read a picture as RGB. What is transparent gets the paper on which the rest shows best, whatever the theme."""
    from PIL import Image, ImageStat

    try:
        image = open_picture(path)
    except PictureError:
        return None
    image.thumbnail(_MOST_PIXELS_KEPT)
    ink = ImageStat.Stat(image.convert("L"), image.getchannel("A"))
    is_dark = ink.sum[0] < 128 * ink.count[0]
    paper = Image.new("RGBA", image.size, _LIGHT_PAPER if is_dark else _DARK_PAPER)
    return Image.alpha_composite(paper, image).convert("RGB")


@lru_cache(maxsize=32)
def _fitted(path: str, stamp: str, most_columns: int, most_rows: int, cell: tuple[int, int]) -> FittedPicture | None:
    from PIL.Image import Resampling

    image = _opened(path, stamp)
    if image is None:
        return None
    rows_per_column = image.height / image.width * cell[0] / cell[1]
    # No pixel is drawn wider than a cell.
    columns = max(min(most_columns, image.width, round(most_rows / rows_per_column)), 1)
    rows = max(min(round(columns * rows_per_column), most_rows), 1)
    pixels = image.resize((columns, 2 * rows), Resampling.HAMMING).tobytes()

    def colour(x: int, y: int) -> str:
        start = 3 * (y * columns + x)
        return f"#{pixels[start : start + 3].hex()}"

    serial = next(_serials)
    lines: list[Line] = [
        [
            TextSegment("", f"{_MARK} {serial} {row}"),
            *(TextSegment("▀", f"{colour(x, 2 * row)} {colour(x, 2 * row + 1)}") for x in range(columns)),
        ]
        for row in range(rows)
    ]
    fitted = _by_serial[serial] = FittedPicture(image, columns, lines)
    return fitted
