"""The dice in the air. Until a die stops, nothing drawn here depends on how it will land."""

import math
from random import Random
from typing import NamedTuple

from fatum_tui.engine.results import Change, Event, Handful, Result, Roll, Start, Wound, handfuls
from fatum_tui.text.notation import SIGNS
from fatum_tui.tui.drawing.dice import Tile, drawn, faces_of, side_by_side, versus
from fatum_tui.tui.drawing.lines import Line, TextSegment, centred, clipped, space, width_of
from fatum_tui.tui.drawing.results import named_in_formula

# As parts of the whole animation. The dice then lie still for a moment, to be read.
FIRST_STOP, LAST_STOP = 0.58, 0.76
_TURNS = 7
_BOUNCES = 3


class DiceAnimation(NamedTuple):
    """The dice that are shown rolling, and what they are rolled for."""

    name: str
    formula: str
    yours: list[Handful]
    theirs: list[Handful]


def animation_of(result: Result) -> DiceAnimation | None:
    """Only the first dice of an action: that there are later ones, such as damage, would give the verdict away."""
    events = [*(event for blow in (result.round.blows if result.round else ()) for event in blow.events)]
    events += result.events
    if starts := [event for event in events if isinstance(event, Start)]:
        dice = [handful for start in starts for handful in handfuls(start.working)]
        return _with_dice(DiceAnimation("Starting numbers", ", ".join(start.name for start in starts), dice, []))
    for event in events:
        if isinstance(event, Roll) or (isinstance(event, Change | Wound) and event.working and result.action):
            return _with_dice(_animation_for(event, result.action))
    return None


def _animation_for(event: Event, action: str) -> DiceAnimation:
    if isinstance(event, Change | Wound):
        dice = handfuls(event.working)
        return DiceAnimation(action, " + ".join(map(SIGNS.dice_term, dice)), dice, [])
    if not isinstance(event, Roll) or event.total is None:
        return DiceAnimation(action, "", [], [])
    dice = [*handfuls(event.total), *event.aside]
    name = action if named_in_formula(event) else event.name
    return DiceAnimation(
        name or action or event.name, SIGNS.formula_with_values(event.total), dice, handfuls(event.difficulty)
    )


def _with_dice(animation: DiceAnimation) -> DiceAnimation | None:
    return animation if any(handful.dice for handful in (*animation.yours, *animation.theirs)) else None


def frame(animation: DiceAnimation, progress: float, width: int, height: int, seed: int = 0) -> list[Line]:
    """One frame, for `progress` from 0 to 1. It has as many lines in each frame, and `seed` varies the tumbling."""
    yours, theirs = _landing(animation.yours, "yours"), _landing(animation.theirs, "theirs")
    count = len(yours) + len(theirs)
    large = height >= 7 and _width_of(yours, theirs, True) <= width
    while _width_of(yours, theirs, large) > width and len(yours) + len(theirs) > 1:
        longer = max(yours, theirs, key=len)
        del longer[min(len(longer) - 1, width // 4) :]
    tiles = [*yours, *theirs]
    tall = 5 if large else 3
    air = max(0, min(2, height - tall - 1))
    blocks = []
    for position, tile in enumerate(tiles):
        stop = FIRST_STOP + (LAST_STOP - FIRST_STOP) * (position + 1) / len(tiles)
        blocks.append(_in_flight(tile, min(progress / stop, 1), large, air, Random(seed * 1000 + position)))
    if yours and theirs:
        blocks.insert(len(yours), [[space(4)]] * air + versus(tall))
    lines = side_by_side(blocks)
    still_to_go = (1 - min(progress / FIRST_STOP, 1)) ** 2
    slide = space(round((width - width_of(lines[0])) // 2 * (1 - still_to_go)))
    caption = animation.formula + (f"  (and {count - len(tiles)} more dice)" if count > len(tiles) else "")
    return [*([slide, *line] for line in lines), *centred([clipped([TextSegment(caption, "quiet")], width)], width)]


def _landing(thrown: list[Handful], kind: str) -> list[Tile]:
    return [Tile(handful, die.rolls[0], kind) for handful in thrown for die in handful.dice]


def _width_of(yours: list[Tile], theirs: list[Tile], large: bool) -> int:
    return sum(width_of(drawn(tile, large)[0]) for tile in (*yours, *theirs)) + (4 if yours and theirs else 0)


def _in_flight(tile: Tile, flown: float, large: bool, air: int, whim: Random) -> list[Line]:
    """A die that turns over more and more slowly, and bounces lower and lower."""
    lift, edge_on = 0, False
    if flown < 1:
        turns = _TURNS * (1 - (1 - flown) ** 1.7)
        faces = [whim.choice(faces_of(tile.handful)) for _ in range(_TURNS + 1)]
        tile = tile._replace(face=faces[int(turns)])
        edge_on = turns % 1 > 0.72
        lift = round(air * abs(math.cos(math.pi * (_BOUNCES * flown + whim.random()))) * (1 - flown) ** 0.6)
    lines = drawn(tile, large, edge_on)
    gap: list[Line] = [[space(width_of(lines[0]))]]
    return gap * (air - lift) + lines + gap * lift
