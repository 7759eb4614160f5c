"""From a stored run to one that can be played, with a word on what an edit to the adventure has done to it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.engine.results import Result
from fatum_tui.engine.snapshot import MigratedState, StateSerializer, migrate_to_edit
from fatum_tui.model.adventure import Adventure
from fatum_tui.storage.format.history import turn_of
from fatum_tui.storage.format.save import StoredRun
from fatum_tui.text.grammar import abridged, listed

GO_BACK = "Go back"
_MOST_NAMED = 8
_FIGHTS = {
    "restarted": "The enemies here are different, so the fight starts again.",
    "started": "There is now a fight here.",
    "ended": "There is no longer a fight here.",
}


class Resumed(NamedTuple):
    """With a `way_back`, the run's place is gone, and that is the run in the latest scene that is not."""

    run: StoredRun
    playthrough: Playthrough
    spare: Mapping[str, int]
    notices: Sequence[str] = ()
    lossy: bool = False
    way_back: Playthrough | None = None


def resume(adventure: Adventure, run: StoredRun, since: str = "you last played") -> Resumed:
    edited = run.fingerprint != adventure.fingerprint
    changed = f"The adventure has changed since {since}."
    at_the_form = adventure.creation is not None and (run.state.scene, run.state.ending) == (adventure.start, None)
    if not run.state.created and (edited or not at_the_form):
        return _begun_again(adventure, run.seed, changed)

    fitted = migrate_to_edit(adventure, run.state, run.seed, run.action_counts.taken, run.action_counts.visited, edited)
    result = Result(arrived=True) if fitted.fight else run.last_result()
    if fitted.state.scene != run.state.scene:
        result = replace(result, arrived=False)
    playthrough = Playthrough(
        adventure, run.seed, run.character, fitted.state, run.action_counts.taken, run.action_counts.visited, result
    )
    lossy = fitted.lossy
    if not edited and not lossy:
        return Resumed(run, playthrough, fitted.spare)

    state = StateSerializer(adventure).store(fitted.state, fitted.spare)
    run = run._replace(fingerprint=adventure.fingerprint, edited=True, state=state).with_result(result)
    details = _details(fitted)
    if fitted.lost:
        return Resumed(run, playthrough, fitted.spare, details, lossy, _way_back(playthrough, run))
    return Resumed(run, playthrough, fitted.spare, [" ".join([changed, *(details or ["Your run goes on."])])], lossy)


def _begun_again(adventure: Adventure, seed: int, notice: str) -> Resumed:
    """With no character yet there is nothing to lose, and the same seed rolls the same dice."""
    playthrough = Playthrough.begin(adventure, seed)
    state = StateSerializer(adventure).store(playthrough.state, {})
    blank = StoredRun(adventure.fingerprint, seed, playthrough.character, state)
    return Resumed(blank.after(playthrough, state, turn_of(0, playthrough.view, None)), playthrough, {}, [notice])


def _way_back(playthrough: Playthrough, run: StoredRun) -> Playthrough:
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
    )
    arrived = replace(playthrough, state=there.state).given({}, at=latest)
    return replace(arrived, result=replace(arrived.result, action=GO_BACK))


def _details(fitted: MigratedState) -> list[str]:
    lists = {
        "New on your sheet": fitted.added,
        "Gone from your sheet": fitted.gone,
        "Changed to fit new limits": fitted.adjusted,
    }
    details = [f"{heading}: {_changed_names(names)}." for heading, names in lists.items() if names]
    return [*details, _FIGHTS[fitted.fight]] if fitted.fight else details


def _changed_names(names: Sequence[str]) -> str:
    return listed(abridged(names, _MOST_NAMED)) if len(names) > _MOST_NAMED else ", ".join(names)
