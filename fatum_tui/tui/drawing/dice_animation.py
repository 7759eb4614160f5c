"""Draws the frames of rolling dice. Until a die stops, nothing drawn depends on how it will land."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from fatum_tui.engine.results import Handful, Result
from fatum_tui.text.visual import rolls as labels
from fatum_tui.text.visual.dice import Tile, faces_of, first_roll
from fatum_tui.tui.drawing.dice import drawn, side_by_side, versus
from fatum_tui.tui.drawing.lines import Line, TextSegment, centred, clipped, heading, plain, space, width_of

# When the first and last dice stop, as fractions of the whole animation. They then lie still, to be read.
FIRST_STOP, LAST_STOP = 0.58, 0.76
_TURNS = 7
_BOUNCES = 3


class DiceAnimation(NamedTuple):
    """The dice that are shown rolling, and what they are rolled for."""

    name: str
    formula: str
    yours: list[Handful]
    theirs: list[Handful]
    odds: Sequence[Line] = ()

    def title(self, width: int) -> Line:
        """Draw the heading over the dice, with the fullest form of the odds that is not cut short."""
        ways = (heading(self.name, width, odds) for odds in self.odds)
        whole = (line for line, odds in zip(ways, self.odds, strict=True) if plain(line).endswith(plain(odds)))
        return next(whole, None) or heading(self.name, width)


def animation_of(result: Result, odds: Sequence[Line] = ()) -> DiceAnimation | None:
    """Pick the dice to animate, if any. `odds` are those that were foretold for the action's test."""
    roll = first_roll(result)
    return roll and DiceAnimation(roll.name, roll.formula, roll.yours, roll.theirs, odds if roll.is_test else ())


def frame(animation: DiceAnimation, progress: float, width: int, height: int, seed: int = 0) -> list[Line]:
    """Draw one frame, for `progress` from 0 to 1. All frames have the same height, and `seed` varies the motion."""
    yours, theirs = _first_faces(animation.yours, "yours"), _first_faces(animation.theirs, "theirs")
    count = len(yours) + len(theirs)
    large = height >= 7 and _width_of(yours, theirs, True) <= width
    while _width_of(yours, theirs, large) > width and len(yours) + len(theirs) > 1:
        longer = max(yours, theirs, key=len)
        del longer[min(len(longer) - 1, width // 4) :]
    tiles = [*yours, *theirs]
    tile_height = 5 if large else 3
    headroom = max(0, min(2, height - tile_height - 1))
    blocks = []
    for position, tile in enumerate(tiles):
        stop = FIRST_STOP + (LAST_STOP - FIRST_STOP) * (position + 1) / len(tiles)
        blocks.append(_rolling_die(tile, min(progress / stop, 1), large, headroom, Random(seed * 1000 + position)))
    if yours and theirs:
        blocks.insert(len(yours), [[space(_versus_width())]] * headroom + versus(tile_height))
    lines = side_by_side(blocks)
    still_to_go = (1 - min(progress / FIRST_STOP, 1)) ** 2
    slide = space(round((width - width_of(lines[0])) // 2 * (1 - still_to_go)))
    caption = animation.formula
    if count > len(tiles):
        caption = labels.with_more_dice(caption, count - len(tiles))
    caption_line = clipped([TextSegment(caption, "quiet")], width)
    return [*([slide, *line] for line in lines), *centred([caption_line], width)]


def _first_faces(dice: list[Handful], kind: str) -> list[Tile]:
    return [Tile(handful, die.rolls[0], kind) for handful in dice for die in handful.dice]


def _width_of(yours: list[Tile], theirs: list[Tile], large: bool) -> int:
    tiles = sum(width_of(drawn(tile, large)[0]) for tile in (*yours, *theirs))
    return tiles + _versus_width() if yours and theirs else tiles


def _versus_width() -> int:
    return width_of(versus(1)[0])


def _rolling_die(tile: Tile, progress: float, large: bool, headroom: int, random: Random) -> list[Line]:
    """Draw a die that turns more and more slowly, and bounces lower and lower within `headroom` lines."""
    lift, edge_on = 0, False
    if progress < 1:
        turns = _TURNS * (1 - (1 - progress) ** 1.7)
        faces = [random.choice(faces_of(tile.handful)) for _ in range(_TURNS + 1)]
        tile = tile._replace(face=faces[int(turns)])
        edge_on = turns % 1 > 0.72
        lift = round(
            headroom * abs(math.cos(math.pi * (_BOUNCES * progress + random.random()))) * (1 - progress) ** 0.6
        )
    lines = drawn(tile, large, edge_on)
    gap: list[Line] = [[space(width_of(lines[0]))]]
    return gap * (headroom - lift) + lines + gap * lift
