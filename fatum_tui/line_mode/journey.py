"""Says the map of the journey as an outline: a line for each place, with its ways. Sums up a run."""

from fatum_tui.line_mode.pages import pages_called
from fatum_tui.line_mode.prompt import BadInput, Command, Prompter
from fatum_tui.session import Session
from fatum_tui.session.journey.outline import JourneyMap, MapPlace
from fatum_tui.text import commands
from fatum_tui.text import journey as words
from fatum_tui.text.joining import sentences
from fatum_tui.text.messages import place_name

_PLACES_NEARBY = 8


def map_commands(prompter: Prompter, session: Session) -> list[Command]:
    """Give the `map` command, if the session keeps a journey."""

    def say_map(rest: str) -> None:
        if rest.casefold() not in ("", *commands.all_turns_words()):
            raise BadInput(words.map_usage())
        if journey_map := session.journey_map(most=None if rest else _PLACES_NEARBY):
            prompter.say(*pages_called(session, command.words), *outline(journey_map))

    command = Command.of(words.map_command(), say_map)
    return [command] if session.journey else []


def summary(session: Session) -> list[str]:
    """Sum up the run, as is said at its ending."""
    figures = session.run_summary()
    if figures is None:
        return []
    turns, seen, scenes, luck = figures
    return [words.run_figures(turns, seen, scenes), words.luck(luck.passed, luck.tests, luck.expected)]


def outline(journey_map: JourneyMap) -> list[str]:
    places = journey_map.places.values()
    this_run = [_place(place) for place in places if place.this_run]
    before = [_place(place) for place in places if not place.this_run]
    lines = [words.this_run_heading(), *this_run] if this_run else []
    if before:
        lines += [words.before_heading(alone=not this_run), *before]
    if journey_map.left_out:
        lines.append(words.more_places(journey_map.left_out))
    return lines or [words.nothing_seen()]


def _place(place: MapPlace) -> str:
    if place.kind != "scene":
        return words.ending(place.title, place.kind == "bad ending", place.here)
    said = [words.place(place_name(place.title), place.here)]
    wordings = {"this run": words.ways_taken, "before": words.ways_taken_before, "never": words.ways_not_taken}
    for taken, wording in wordings.items():
        if ways := [words.way(way.label, place_name(way.destination)) for way in place.ways if way.taken == taken]:
            said.append(wording(ways))
    return sentences(said)
