"""Lays out the panel that a wide window has to the left of the story: the map, or a fight's cards."""

from collections.abc import Callable
from functools import partial

from fatum_tui.engine.results import Round
from fatum_tui.engine.view import FightView
from fatum_tui.session import Session
from fatum_tui.text import journey as journey_words
from fatum_tui.tui.drawing.fight import table_heading
from fatum_tui.tui.drawing.fighter_cards import cards
from fatum_tui.tui.drawing.journey import legend, map_pane
from fatum_tui.tui.drawing.lines import BLANK, TextSegment, heading, ornament
from fatum_tui.tui.widgets.layout import Callback, PageLayout
from fatum_tui.tui.widgets.viewport import MARGIN

# The bars, the top margin, the heading and the ornament, with their gaps.
_ROWS_ROUND_CARDS = 11
_ROWS_ROUND_LEGEND = 2


def cards_fit(fight: FightView, columns: int, rows: int) -> bool:
    """Tell whether a panel of that many columns, in a terminal of that many rows, can show every fighter's card."""
    drawn = cards(fight, None, None, columns - 2 * MARGIN - 1)
    return sum(map(len, drawn)) + _ROWS_ROUND_CARDS <= rows


def draw_cards(
    layout: PageLayout, fight: FightView, report: Round | None, target: int | None, aim_at: Callable[[int], None]
) -> None:
    """Add the opponents' cards, which can be clicked to aim, and under them the character's."""
    *enemies, you = cards(fight, report, target if len(fight.enemies) > 1 else None, layout.width)
    section = layout.section("cards", head=[table_heading(fight, layout.width), BLANK])
    for enemy, lines in zip(fight.enemies, enemies, strict=True):
        section.add(lines, link=partial(aim_at, enemy.position))
    section.add_block(ornament(layout.width))
    section.add_block(you)
    layout.centred = True


def draw_map(layout: PageLayout, session: Session, open_map: Callback) -> None:
    """Add the part of the map round the player, over its legend. A click opens the whole."""
    key = legend(layout.width)
    head = [heading(journey_words.map_title(), layout.width, [TextSegment("p", "key")]), BLANK]
    lines = map_pane(session, layout.width, layout.height - len(head) - len(key) - _ROWS_ROUND_LEGEND)
    section = layout.section("map", head=head)
    section.add(lines, link=open_map)
    section.add_block(key if lines else [])
