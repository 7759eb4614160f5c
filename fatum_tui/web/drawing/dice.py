"""Draws dice, as they fell and as they tumble."""

import json
from collections.abc import Sequence

from fatum_tui.engine.results import Handful
from fatum_tui.engine.view import Choice
from fatum_tui.text import forecast as odds_words
from fatum_tui.text import key_labels
from fatum_tui.text.joining import comma_list
from fatum_tui.text.notation import SIGNS, WORDS
from fatum_tui.text.visual import rolls as labels
from fatum_tui.text.visual.dice import FirstRoll, Tile, faces_of, has_pips, tiles_of
from fatum_tui.web.elements import Content, Element, element, optional, separated

_MOST_DRAWN = 24
_MOST_FACES_TUMBLED = 20


def dice_row(yours: Sequence[Handful], theirs: Sequence[Handful] = (), tumbling: bool = False) -> Element | None:
    """Draw the player's dice, and any against them. A screen reader says their faces."""
    if not any(handful.dice for handful in (*yours, *theirs)):
        return None
    versus = element("span.versus", labels.versus()) if yours and theirs else None
    drawn = [_tiles(tiles_of(yours), tumbling), versus, _tiles(tiles_of(theirs, "theirs"), tumbling)]
    if tumbling:
        return element("div.dice", drawn, aria_hidden="true")
    faces, opposing = (comma_list(map(WORDS.dice, handfuls)) for handfuls in (yours, theirs))
    spoken = comma_list([faces, labels.opposing_dice().format(dice=opposing) if opposing else ""])
    return element("div.dice", drawn, role="img", aria_label=spoken)


def tumbling_dice(roll: FirstRoll, choice: Choice | None) -> Content:
    """Draw what stands over the page while the dice roll. With a `choice`, its odds are under them."""
    forecast = choice.forecast if choice and roll.is_test else None
    odds = [odds_words.need(forecast), odds_words.percent(forecast.chance)] if forecast and forecast.chance else []
    return [
        element("h2", roll.name or roll.formula, id="dice-title"),
        optional("p.quiet", roll.formula if roll.name else ""),
        dice_row(roll.yours, roll.theirs, tumbling=True),
        optional("p", separated(odds)),
        element("button.tool", key_labels.skip_dice(), type="button"),
    ]


def _tiles(tiles: Sequence[Tile], tumbling: bool) -> Content:
    more = element("span.versus", "…") if len(tiles) > _MOST_DRAWN else None
    return [[_tile(tile, tumbling) for tile in tiles[:_MOST_DRAWN]], more]


def _tile(tile: Tile, tumbling: bool) -> Element:
    handful, face = tile.handful, SIGNS.face(tile.handful, tile.face)
    faces = faces_of(handful)
    passing = faces[:: max(len(faces) // _MOST_FACES_TUMBLED, 1)]
    return element(
        f"span.die.{tile.kind}.pips" if has_pips(handful) else f"span.die.{tile.kind}",
        face,
        data_face=face,
        data_faces=json.dumps([SIGNS.face(handful, each) for each in passing]) if tumbling else None,
    )
