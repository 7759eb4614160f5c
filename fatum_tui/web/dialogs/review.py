"""The dialogs that take no turn: the sheet, the pages, the odds, the map, and the rounds of fighting on."""

from collections.abc import Callable
from functools import partial

from fatum_tui.engine.view import Choice, PageView, View
from fatum_tui.session.fight_on import Bout
from fatum_tui.session.journey.outline import JourneyMap, MapPlace, Way
from fatum_tui.session.targeting import ActionList
from fatum_tui.text import fight_on, forecast, journey, pages
from fatum_tui.text.joining import sentences
from fatum_tui.text.visual import fights as fight_labels
from fatum_tui.text.visual import sheet as sheet_labels
from fatum_tui.web.drawing.choices import choice_entry, odds_in_full
from fatum_tui.web.drawing.menus import menu, menu_entry, numbered_menu
from fatum_tui.web.drawing.prose import authored, prose
from fatum_tui.web.drawing.results import round_report
from fatum_tui.web.drawing.sheet import character_sheet
from fatum_tui.web.elements import Element, element, filled, optional, separated
from fatum_tui.web.window import BrowserWindow


def show_sheet(window: BrowserWindow, actions: ActionList, play: Callable[[Choice], None]) -> None:
    """Show the whole sheet, and under it what can be used now, by the numbers that it has in the scene."""
    view = actions.view
    usable = [(number, choice) for number, choice in actions.numbered.items() if choice.kind == "use"]
    uses = numbered_menu((number, choice_entry(view, choice, play, with_odds=False)) for number, choice in usable)
    window.open_dialog(
        sheet_labels.title(),
        element("div.sheet", character_sheet(view.sheet, described=True)),
        uses and [element("h3.rubric", sheet_labels.usable_now()), uses],
    )


def show_pages(window: BrowserWindow, view: View) -> None:
    """Open the only page, or else their list."""

    def show(page: PageView) -> None:
        window.open_dialog(page.title, prose(page.text), wide=True)

    if len(view.pages) == 1:
        show(view.pages[0])
    else:
        entries = (menu_entry(authored("span", page.title), partial(show, page)) for page in view.pages)
        window.open_dialog(pages.title(), menu(entries))


def show_odds(window: BrowserWindow, actions: ActionList) -> None:
    window.open_dialog(forecast.title(), odds_in_full(actions))


def show_bout(window: BrowserWindow, bout: Bout) -> None:
    reason = element("p.notice", sentences([fight_on.rounds_fought(len(bout.rounds)), bout.reason]))
    rounds = [
        [element("h3.rubric", fight_labels.round_number(number)), round_report(view.result.round)]
        for number, view in bout.rounds
        if view.result.round
    ]
    window.open_dialog(fight_on.title(), reason, rounds, wide=True)


def show_map(window: BrowserWindow, journey_map: JourneyMap) -> None:
    places = journey_map.places.values()
    count = journey.places_seen(sum(place.this_run for place in places), len(places)) if places else ""
    drawn = optional("ol.map", map(_place, places))
    window.open_dialog(journey.map_title(), element("p.quiet", count or journey.nothing_seen()), drawn)


def _place(place: MapPlace) -> Element:
    notes = [
        "" if place.kind == "scene" else journey.ending_note(place.kind == "bad ending"),
        "" if place.this_run else journey.legend_before(),
        journey.you_are_here() if place.here else "",
    ]
    title = [authored("span", place.title), " ", optional("span.note", separated(notes))]
    heading = element("h3", title, tabindex=-1, data_focus=place.here)
    ways = optional("ul", map(_way, place.ways))
    return element("li.this-run" if place.this_run else "li", heading, ways)


def _way(way: Way) -> Element:
    label = authored("span", way.label)
    words = filled(journey.way_to(), way=label, place=authored("span", way.destination)) if way.destination else label
    note = {"this run": "", "before": journey.legend_before(), "never": journey.legend_not_taken()}[way.taken]
    return element("li.quiet" if note else "li", words, " ", optional("span.note", note))
