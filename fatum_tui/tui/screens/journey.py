"""The dialog that shows the map of the journey."""

from fatum_tui.session.journey.outline import JourneyMap
from fatum_tui.text import journey as words
from fatum_tui.tui.drawing import journey
from fatum_tui.tui.drawing.journey import DrawnMap
from fatum_tui.tui.drawing.lines import wrapped
from fatum_tui.tui.screens.dialogs import Dialog
from fatum_tui.tui.widgets.layout import PageLayout

_ROWS_FOR_A_LEGEND = 14


class MapDialog(Dialog):
    """The whole map under its legend, scrolled to where the run stands."""

    closing_keys = "p enter"

    def __init__(self, journey_map: JourneyMap) -> None:
        super().__init__(words.map_title(), wide=True)
        self._map = journey_map
        self._by_width: dict[int, DrawnMap] = {}

    def draw(self, layout: PageLayout) -> None:
        places, width = self._map.places, layout.width
        if not places:
            layout.section("map").add(wrapped(words.nothing_seen(), width, "quiet"))
            return
        if layout.height >= _ROWS_FOR_A_LEGEND:
            count = words.places_seen(sum(place.this_run for place in places.values()), len(places))
            key = [*wrapped(count, width), *journey.legend(width)]
            layout.section("legend", share=len(key)).add(key)
        if width not in self._by_width:
            self._by_width[width] = journey.draw_map(self._map, width)
        lines, here = self._by_width[width]
        section = layout.section("map", share=layout.height)
        section.add(lines)
        section.focus = here
