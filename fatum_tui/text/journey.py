"""What is said of the journey: choices taken before, the map, and the summary of a run."""

from collections.abc import Sequence

from fatum_tui.text.commands import CommandWords
from fatum_tui.text.messages import sentence
from fatum_tui.text.template import Template

# Choices.


def taken_mark() -> str:
    """Mark an action, on the full screen, as one that an earlier run took."""
    return "✓"


def taken_before() -> str:
    """Mark an action, by ear, as one that an earlier run took. It is the last of the action's terms."""
    return "taken before"


# The map, in both front ends.


def title_not_kept() -> str:
    return "A place whose name was not kept"


def label_not_kept() -> str:
    return "A way whose name was not kept"


def untitled_ending() -> str:
    return "The end"


def onward() -> str:
    """Label a move that was no action, such as creating the character."""
    return "Onward"


def nothing_seen() -> str:
    return "The map is empty until you set out."


# The map on the full screen.


def map_key_label() -> str:
    return "Map"


def map_title() -> str:
    return "The journey"


def map_menu_label() -> str:
    return "Map of the journey"


def you_are_here() -> str:
    return "you are here"


def ending_note(bad: bool) -> str:
    return "a bad end" if bad else "an ending"


def way_to() -> Template:
    return Template("{way} → {place}")


def legend_this_run() -> str:
    return "this run"


def legend_before() -> str:
    return "before"


def legend_not_taken() -> str:
    return "not taken"


def legend_done() -> str:
    return "done there"


def places_seen(this_run: int, in_all: int) -> str:
    if this_run == in_all:
        return "1 place seen." if in_all == 1 else f"{in_all} places seen."
    if this_run == 0:
        return "1 place seen before." if in_all == 1 else f"{in_all} places seen before."
    return f"{in_all} places seen, {this_run} of them in this run."


# The map by ear.


def map_command() -> CommandWords:
    return CommandWords("map", "", "the places near you and their ways, taken or not. Add all for every place")


def map_usage() -> str:
    return "Type map for the places near you, or map all for every place that you have seen."


def this_run_heading() -> str:
    return "Map. This run, in order:"


def before_heading(alone: bool) -> str:
    """Head the places that this run has not reached. They are `alone` when there is no run."""
    return "Map. Seen before:" if alone else "Seen only before:"


def place(title: str, here: bool) -> str:
    return sentence(f"You are here: {title}" if here else title)


def ending(title: str, bad: bool, here: bool) -> str:
    if here:
        return f"You are here: {title}, a bad end." if bad else f"You are here: {title}, an ending."
    return f"{title}, a bad end." if bad else f"{title}, an ending."


def way(label: str, destination: str) -> str:
    label = label.removesuffix(".")
    return f"{label}, to {destination}" if destination else label


def ways_taken(ways: Sequence[str]) -> str:
    return sentence(f"Took: {'; '.join(ways)}")


def ways_taken_before(ways: Sequence[str]) -> str:
    return sentence(f"Took before: {'; '.join(ways)}")


def ways_not_taken(ways: Sequence[str]) -> str:
    return sentence(f"Not taken: {'; '.join(ways)}")


def more_places(count: int) -> str:
    return "Type map all for 1 more place." if count == 1 else f"Type map all for {count} more places."


# The summary of a run.


def turns_played(turns: int) -> str:
    return "1 turn" if turns == 1 else f"{turns} turns"


def scenes_seen(seen: int, total: int) -> str:
    return f"{seen} of 1 scene seen" if total == 1 else f"{seen} of {total} scenes seen"


def run_figures(turns: int, seen: int, total: int) -> str:
    """Say, by ear, what `turns_played` and `scenes_seen` show."""
    if turns == 1:
        return f"This run: 1 turn, and {seen} of {total} scenes seen."
    return f"This run: {turns} turns, and {seen} of {total} scenes seen."


def luck(passed: int, tests: int, expected: float) -> str:
    """Set the tests passed beside the passes that the odds foretold. Empty if there were no tests."""
    foretold = f"{expected:.1f}".removesuffix(".0")
    if tests == 0:
        return ""
    if tests == 1:
        return f"Luck: you passed {passed} of 1 test, and the odds foretold {foretold}."
    return f"Luck: you passed {passed} of {tests} tests, and the odds foretold {foretold}."
