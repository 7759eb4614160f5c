"""Paints real pixels over the half blocks that are in sight, by sixel or by kitty's graphics protocol."""

from base64 import b64encode
from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from typing import Literal, NamedTuple, TypeAlias

from rich.control import Control
from textual.geometry import Offset, Region

from fatum_tui.tui.drawing.lines import Line, width_of
from fatum_tui.tui.pictures.gallery import FittedPicture, marked_row

PixelProtocol: TypeAlias = Literal["sixel", "kitty"]

_SAVE_CURSOR, _RESTORE_CURSOR = "\x1b7", "\x1b8"
_KITTY_CLEAR = "\x1b_Ga=d,d=A,q=2\x1b\\"
_KITTY_CHUNK = 4096


class Placement(NamedTuple):
    """The rows of a picture that are in sight, and the cell of the screen at which they start."""

    picture: FittedPicture
    rows: range
    at: Offset

    @property
    def region(self) -> Region:
        return Region(*self.at, self.picture.columns, len(self.rows))


def placements(lines: Iterable[tuple[Offset, Line]]) -> list[Placement]:
    """Find the pictures among lines of the screen, each given with the cell at which it starts."""
    found: list[Placement] = []
    for start, line in lines:
        for position, segment in enumerate(line):
            if marked := marked_row(segment):
                picture, row = marked
                at, last = start + Offset(width_of(line[:position]), 0), found[-1] if found else None
                if last and (last.picture, last.rows.stop, last.region.bottom_left) == (picture, row, at):
                    found[-1] = last._replace(rows=range(last.rows.start, row + 1))
                else:
                    found.append(Placement(picture, range(row, row + 1), at))
    return found


class PixelOverlay:
    """Remembers what is on the screen, so that a frame which leaves the pictures alone sends no pixels."""

    def __init__(self, protocol: PixelProtocol) -> None:
        self._protocol = protocol
        self._shown: list[Placement] = []

    def update(self, wanted: list[Placement], repainted: list[Region], cell: tuple[int, int]) -> str:
        """Give the escapes that follow a frame in which those regions were painted."""
        stale = [each for each in wanted if each not in self._shown or any(map(each.region.overlaps, repainted))]
        clear = ""
        # Text replaces sixels, but kitty's pictures stay until they are deleted.
        if self._protocol == "kitty" and (stale or wanted != self._shown):
            clear, stale = _KITTY_CLEAR, wanted
        self._shown = wanted
        painted = "".join(
            f"{Control.move_to(*each.at)}{_encoded(each.picture, each.rows, cell, self._protocol)}" for each in stale
        )
        return clear + (painted and _SAVE_CURSOR + painted + _RESTORE_CURSOR)


@lru_cache(maxsize=32)
def _encoded(picture: FittedPicture, rows: range, cell: tuple[int, int], protocol: PixelProtocol) -> str:
    from PIL.Image import Resampling

    image, per_row = picture.image, picture.image.height / len(picture.lines)
    box = (0, rows.start * per_row, image.width, min(rows.stop * per_row, image.height))
    part = image.resize((picture.columns * cell[0], len(rows) * cell[1]), Resampling.LANCZOS, box)
    if protocol == "sixel":
        # The library's public names query the terminal as they are imported, which would take the player's keys.
        from textual_image._sixel import SixelOptions, image_to_sixels

        return image_to_sixels(part, SixelOptions(quantize="adaptive"))
    png = BytesIO()
    part.save(png, "PNG", compress_level=1)
    data = b64encode(png.getvalue()).decode()
    chunks = [data[start : start + _KITTY_CHUNK] for start in range(0, len(data), _KITTY_CHUNK)]
    first = f"a=T,f=100,C=1,c={picture.columns},r={len(rows)},"
    return "".join(
        f"\x1b_G{first if number == 1 else ''}q=2,m={int(number < len(chunks))};{chunk}\x1b\\"
        for number, chunk in enumerate(chunks, 1)
    )
