"""Sums up a run: its turns, the scenes that it saw, and its luck."""

from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.engine.results import Result, Roll
from fatum_tui.model.adventure import Adventure
from fatum_tui.session.transcript import is_replayable, replay
from fatum_tui.storage.format.luck import MILLION, Luck
from fatum_tui.storage.format.save import Save, StoredRun


class RunSummary(NamedTuple):
    """The figures that an ending shows beside the count of endings found."""

    turns: int
    scenes_seen: int
    scenes: int
    luck: Luck


def summary_of(run: StoredRun, playthrough: Playthrough, early_luck: Luck) -> RunSummary:
    """Sum up a run. `early_luck` is that of the moves which it has not counted itself."""
    scenes = playthrough.adventure.scenes
    seen = sum(scene in scenes for scene in playthrough.visited | {playthrough.state.scene})
    # The run's opening is in the journal, but is no turn of the player's.
    return RunSummary(max(run.turns - 1, 0), seen, len(scenes), early_luck.plus(run.luck or Luck()))


def luck_after(run: StoredRun, before: Playthrough | None, after: Playthrough) -> Luck:
    """Return the run's count with one more move."""
    luck = run.luck or Luck(since=run.turns)
    return luck if before is None else luck.plus(_luck_of_move(before, after))


def uncounted_moves(run: StoredRun) -> int:
    return run.turns if run.luck is None else run.luck.since


def replayed_luck(save: Save, adventure: Adventure) -> Luck:
    """Count the tests of the run's uncounted moves, by playing them again.

    If the adventure has been edited, a test counts only if it comes out just as the history shows it.
    """
    run, luck = save.run, Luck()
    moves = list(islice(run.moves(lenient=True), uncounted_moves(run)))
    shown = None if is_replayable(save, adventure) else {turn.number: turn.result for turn in run.past_turns()}
    for number, (before, after) in enumerate(pairwise(replay(adventure, run.seed, moves)), 1):
        if after.move.place != moves[number].place:
            break
        if shown is None or _figures(shown.get(number, Result())) == _figures(after.result):
            luck = luck.plus(_luck_of_move(before, after))
    return luck


def _luck_of_move(before: Playthrough, after: Playthrough) -> Luck:
    move, roll = after.move, next(_rolls(after.result), None)
    if roll is None or move.kind != "do":
        return Luck()
    played = (each for each in before.view.actions if (each.id, each.target) == (move.action, move.target))
    forecast = next((choice.forecast for choice in played), None)
    if forecast is None or forecast.chance is None:
        return Luck()
    passed = roll.succeeded
    if passed is None:
        passed = any(outcome.passes and outcome.name == roll.verdict for outcome in forecast.outcomes)
    return Luck(1, int(passed), round(forecast.chance * MILLION))


def _rolls(result: Result) -> Iterator[Roll]:
    """Yield a result's rolls in order. The first is the one that a forecast is about."""
    in_round = [event for blow in result.round.blows for event in blow.events] if result.round else []
    return (event for event in (*in_round, *result.events) if isinstance(event, Roll))


def _figures(result: Result) -> tuple[object, ...]:
    roll = next(_rolls(result), Roll())
    return roll.succeeded, roll.succeeds, *(part and part.value for part in (roll.total, roll.difficulty))
