"""Takes a stored run back to an earlier turn, as far as edits to the adventure allow."""

from typing import NamedTuple

from fatum_tui.engine.playthrough import Move
from fatum_tui.engine.results import Result
from fatum_tui.engine.snapshot import migrate_to_edit
from fatum_tui.model.adventure import Adventure
from fatum_tui.session.relabelling import taken_under_old_labels
from fatum_tui.session.replay import rebuilt_turns, with_way_back
from fatum_tui.storage.format.past import RunPast
from fatum_tui.storage.format.save import Bookmark, StoredRun


class Rewound(NamedTuple):
    """A run at an earlier turn, and the moves that were taken back, the latest first."""

    run: StoredRun
    moves: list[Move]


def rewind(adventure: Adventure, run: StoredRun, turn: int, bookmark: Bookmark | None) -> Rewound | None:
    """Go back to a turn, or to the first after it that can be restored. None if none can. Raises `CorruptFile`."""
    past = RunPast(run, turn)
    if past.first > turn:
        run = with_way_back(adventure, run, bookmark, turn)
        past = RunPast(run, turn)
    for reached in range(past.first, past.present):
        if _still_stands(adventure, past.outline_at(reached)):
            moves = past.moves_after(reached)
            return Rewound(_with_result(adventure, _uninherited(adventure, past.run_at(reached), moves)), moves)
    return None


def _uninherited(adventure: Adventure, run: StoredRun, undone: list[Move]) -> StoredRun:
    """Give back each `once` action that counted as taken only through an undone move under its old label."""
    if adventure.has_fingerprint(run.fingerprint):
        return run
    inherited = taken_under_old_labels(adventure, {(move.owner, move.action): 1 for move in undone})
    moves = [Move("do", action, owner) for owner, action in inherited]
    return run._replace(action_counts=run.action_counts.before(moves, frozenset(), frozenset))


def _still_stands(adventure: Adventure, run: StoredRun) -> bool:
    """Tell whether a turn's scene still exists, with the same fight: one that started again would be a re-roll."""
    if run.state.scene not in adventure.scenes or not (
        run.state.ending is None or run.state.ending in adventure.endings
    ):
        return False
    if adventure.has_fingerprint(run.fingerprint) or not run.state.created:
        return True
    migrated = migrate_to_edit(adventure, run.state, run.seed, {}, (), edited=True, times_left={})
    return not migrated.lost and migrated.fight is None


def _with_result(adventure: Adventure, run: StoredRun) -> StoredRun:
    """Give a run the result that its latest turn showed."""
    if not (shown := run.past_turns(1)):
        shown = list(rebuilt_turns(adventure, run, range(run.turns - 1, run.turns)))
        for turn in shown:
            run = run.with_turn(turn)
    result = shown[0].result if shown else Result()
    fight = run.state.fight
    if run.edited and fight is not None and fight.round == 1 and not result.arrived:
        # An edit may have started this fight again, after a round against other enemies.
        result = Result(arrived=True)
    return run.with_result(result)
