"""Holds back the gains with which a run opens, so that every front end gives its prose first."""

from dataclasses import replace
from itertools import takewhile

from fatum_tui.engine.results import Change, Result, Start
from fatum_tui.text.translation import _


def opening_gains(result: Result) -> tuple[Change | Start, ...]:
    """List the numbers that beginning a run, or creating the character, sets before any word is told."""
    if result.action:
        return ()
    leading = takewhile(lambda event: isinstance(event, Change | Start), result.events)
    return tuple(event for event in leading if isinstance(event, Change | Start))


def without_opening_gains(result: Result) -> Result:
    gains = opening_gains(result)
    return replace(result, events=result.events[len(gains) :]) if gains else result


def opening_heading() -> str:
    return _("To begin with")
