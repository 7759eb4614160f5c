"""What is said of the journey: choices taken before, the map, and the summary of a run."""

from collections.abc import Sequence

from fatum_tui.text.commands import CommandWords
from fatum_tui.text.joining import and_list, semicolon_list
from fatum_tui.text.messages import sentence, without_full_stop
from fatum_tui.text.template import Template
from fatum_tui.text.translation import _, ngettext, typed

# Choices.


def taken_mark() -> str:
    """Mark an action, on the full screen, as one that an earlier run took."""
    return "✓"


def taken_before() -> str:
    """Mark an action, by ear, as one that an earlier run took. It is the last of the action's terms."""
    return _("taken before")


def taken_before_in_all(taken: Sequence[int], others: Sequence[int]) -> str:
    """Say at once which of a list's numbers an earlier run took, by naming the shorter part."""
    if not others:
        return _("All taken before.")
    if len(others) < len(taken):
        # Translators: {numbers} are those of actions in a list, as in "2 and 5".
        return _("Not taken before: {numbers}.", numbers=and_list(map(str, others)))
    # Translators: {numbers} are those of actions in a list, as in "1, 2 and 5".
    return _("Taken before: {numbers}.", numbers=and_list(map(str, taken)))


# The map, in every front end.


def title_not_kept() -> str:
    return _("A place whose name was not kept")


def label_not_kept() -> str:
    return _("A way whose name was not kept")


def untitled_ending() -> str:
    return _("The end")


def onward() -> str:
    """Label a move that was no action, such as creating the character."""
    return _("Onward")


def nothing_seen() -> str:
    return _("The map is empty until you set out.")


# The map on the full screen.


def map_key_label() -> str:
    return _("Map")


def map_title() -> str:
    return _("The journey")


def map_menu_label() -> str:
    return _("Map of the journey")


def you_are_here() -> str:
    return _("you are here")


def ending_note(bad: bool) -> str:
    return _("a bad end") if bad else _("an ending")


def way_to() -> Template:
    return Template("{way} → {place}")


def legend_this_run() -> str:
    return _("this run")


def legend_before() -> str:
    # Translators: in the map's legend: a way that an earlier run took.
    return _("before")


def legend_not_taken() -> str:
    return _("not taken")


def legend_done() -> str:
    # Translators: in the map's legend: actions that were taken in a place, and led nowhere else.
    return _("done there")


def places_seen(this_run: int, in_all: int) -> str:
    if this_run == in_all:
        return ngettext("{count} place seen.", "{count} places seen.", in_all)
    if this_run == 0:
        return ngettext("{count} place seen before.", "{count} places seen before.", in_all)
    return ngettext(
        "{count} place seen, {this_run} of them in this run.",
        "{count} places seen, {this_run} of them in this run.",
        in_all,
        this_run=this_run,
    )


# The map by ear.


def map_command() -> CommandWords:
    return CommandWords.of(typed("map"), _("the places near you and their ways, taken or not. Add all for every place"))


def map_usage() -> str:
    return _("Type map for the places near you, or map all for every place that you have seen.")


def this_run_heading() -> str:
    return _("Map. This run, in order:")


def before_heading(alone: bool) -> str:
    """Head the places that this run has not reached. They are `alone` when there is no run."""
    return _("Map. Seen before:") if alone else _("Seen only before:")


def place(title: str, here: bool) -> str:
    return sentence(_("You are here: {title}", title=title) if here else title)


def ending(title: str, bad: bool, here: bool) -> str:
    if here:
        return (
            _("You are here: {title}, a bad end.", title=title)
            if bad
            else _("You are here: {title}, an ending.", title=title)
        )
    return _("{title}, a bad end.", title=title) if bad else _("{title}, an ending.", title=title)


def way(label: str, destination: str) -> str:
    label = without_full_stop(label)
    # Translators: an action's label, and the place that it led to.
    return _("{action}, to {place}", action=label, place=destination) if destination else label


def ways_taken(ways: Sequence[str]) -> str:
    return sentence(_("Took: {ways}", ways=semicolon_list(ways)))


def ways_taken_before(ways: Sequence[str]) -> str:
    return sentence(_("Took before: {ways}", ways=semicolon_list(ways)))


def ways_not_taken(ways: Sequence[str]) -> str:
    return sentence(_("Not taken: {ways}", ways=semicolon_list(ways)))


def more_places(count: int) -> str:
    return ngettext("Type map all for {count} more place.", "Type map all for {count} more places.", count)


# The summary of a run.


def turns_played(turns: int) -> str:
    return ngettext("{count} turn", "{count} turns", turns)


def scenes_seen(seen: int, total: int) -> str:
    return ngettext("{seen} of {count} scene seen", "{seen} of {count} scenes seen", total, seen=seen)


def run_figures(turns: int, seen: int, total: int) -> str:
    """Say, by ear, what `turns_played` and `scenes_seen` show."""
    return ngettext(
        "This run: {count} turn, and {seen} of {total} scenes seen.",
        "This run: {count} turns, and {seen} of {total} scenes seen.",
        turns,
        seen=seen,
        total=total,
    )


def luck(passed: int, tests: int, expected: float) -> str:
    """Set the tests passed beside the passes that the odds foretold. Empty if there were no tests."""
    if tests == 0:
        return ""
    whole, tenths = f"{expected:.1f}".split(".")
    # Translators: a number with your decimal mark, as in "2.5".
    foretold = whole if tenths == "0" else _("{whole}.{tenths}", whole=whole, tenths=tenths)
    return ngettext(
        "Luck: you passed {passed} of {count} test, and the odds foretold {foretold}.",
        "Luck: you passed {passed} of {count} tests, and the odds foretold {foretold}.",
        tests,
        passed=passed,
        foretold=foretold,
    )
