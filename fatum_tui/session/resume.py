"""Turns a stored run into a playable one, and says what an edit to the adventure has done to it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.engine.results import Result
from fatum_tui.engine.snapshot import MigratedState, StateSerializer, migrate_to_edit
from fatum_tui.engine.stored_flow import with_calls_of
from fatum_tui.model.adventure import Adventure
from fatum_tui.session.relabelling import taken_under_old_labels
from fatum_tui.storage.format.history import turn_of
from fatum_tui.storage.format.save import StoredRun
from fatum_tui.text import notices
from fatum_tui.text.history import went_back
from fatum_tui.text.joining import sentences


class Resumed(NamedTuple):
    """A resumed run. If its scene was deleted, `fallback` is the run in the latest scene that still exists."""

    run: StoredRun
    playthrough: Playthrough
    spare: Mapping[str, int]
    notices: Sequence[str] = ()
    lossy: bool = False
    fallback: Playthrough | None = None


def resume(adventure: Adventure, run: StoredRun, changed: str = "") -> Resumed:
    """Fit a stored run to the adventure as it is now. `changed` replaces the usual words for an edit."""
    edited = not adventure.has_fingerprint(run.fingerprint)
    run = _with_relabelled_actions(adventure, run) if edited else run._replace(fingerprint=adventure.fingerprint)
    changed = changed or notices.adventure_changed(since_bookmark=False)
    at_the_form = adventure.creation is not None and (run.state.scene, run.state.ending) == (adventure.start, None)
    if not run.state.created and (edited or not at_the_form):
        return _restart(adventure, run, changed)

    times_left = run.times_left() if adventure.counts_visits else {}
    migrated = migrate_to_edit(
        adventure, run.state, run.seed, run.action_counts.taken, run.action_counts.visited, edited, times_left
    )
    result = Result(arrived=True) if migrated.fight else run.last_result()
    if migrated.state.scene != run.state.scene:
        result = replace(result, arrived=False)
    playthrough = Playthrough(
        adventure,
        run.seed,
        run.character,
        migrated.state,
        run.action_counts.taken,
        run.action_counts.visited,
        result,
        times_left=times_left,
        carry=run.carry,
    )
    if migrated.fight is None and not migrated.lost and not migrated.conversation_ended:
        playthrough = replace(playthrough, stay=run.stay)
    lossy = migrated.lossy
    if not edited and not lossy:
        return Resumed(run, playthrough, migrated.spare)

    state = StateSerializer(adventure).store(migrated.state, migrated.spare)
    # A lost run keeps the state that it had, so that no undo takes the stand-in for a turn that was played.
    run = run.refitted(adventure.fingerprint, run.state if migrated.lost else state).with_result(result)
    details = _details(migrated)
    if migrated.lost:
        fallback = _fallback_run(playthrough, run._replace(state=state))
        return Resumed(run, playthrough, migrated.spare, details, lossy, fallback)
    return Resumed(
        run, playthrough, migrated.spare, [sentences([changed, *(details or [notices.run_goes_on()])])], lossy
    )


def _with_relabelled_actions(adventure: Adventure, run: StoredRun) -> StoredRun:
    """Count each `once` action as taken if it was taken under another spelling of its label."""
    counts = run.action_counts
    carried = taken_under_old_labels(adventure, counts.taken)
    counts = counts._replace(taken={**counts.taken, **carried}, recent_taken={**counts.recent_taken, **carried})
    return run._replace(action_counts=counts)


def _restart(adventure: Adventure, run: StoredRun, notice: str) -> Resumed:
    """Restart a run that has no character yet. Nothing is lost, as the same seed rolls the same dice."""
    playthrough = Playthrough.begin(adventure, run.seed, carry=run.carry)
    state = StateSerializer(adventure).store(playthrough.state, {})
    blank = StoredRun(adventure.fingerprint, run.seed, playthrough.character, state, no_undo=run.no_undo)
    return Resumed(blank.after(playthrough, state, turn_of(0, playthrough.view, None)), playthrough, {}, [notice])


def _fallback_run(playthrough: Playthrough, run: StoredRun) -> Playthrough:
    adventure = playthrough.adventure
    latest = adventure.start
    for move in run.moves(lenient=True):
        if move.place in adventure.scenes:
            latest = move.place
    # From the scene itself, so that no other comes to count as visited.
    there = migrate_to_edit(
        adventure,
        run.state._replace(scene=latest, ending=None, fight=None),
        run.seed,
        run.action_counts.taken,
        run.action_counts.visited,
        edited=True,
        times_left=playthrough.times_left,
    )
    arrived = replace(playthrough, state=there.state).given({}, at=latest)
    if arrived.state.scene == latest:
        arrived = replace(arrived, state=with_calls_of(adventure, there.state, arrived.state))
    return replace(arrived, result=replace(arrived.result, action=went_back()))


def _details(migrated: MigratedState) -> list[str]:
    """Say what an edit has done to the sheet, the fight and the flow of play."""
    details = []
    if migrated.added:
        details.append(notices.added_to_sheet(migrated.added))
    if migrated.gone:
        details.append(notices.gone_from_sheet(migrated.gone))
    if migrated.adjusted:
        details.append(notices.fitted_to_limits(migrated.adjusted))
    if migrated.fight:
        details.append(notices.fight_changed(migrated.fight))
    if migrated.conversation_ended:
        details.append(notices.conversation_ended())
    if migrated.call_changed:
        details.append(notices.way_back_changed())
    return details
