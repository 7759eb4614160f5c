"""Notes what the player is shown: from views during play, or afterwards from a save."""

from fatum_tui.engine.playthrough import Move, Playthrough
from fatum_tui.model.adventure import Adventure
from fatum_tui.session.journey import first_release
from fatum_tui.session.transcript import is_replayable, replay
from fatum_tui.storage.format.journey import Discoveries
from fatum_tui.storage.format.save import Save

# Trades, uses and drops would bury the map, so they are on it only once they have led somewhere.
_WAY_KINDS = ("action", "service")


def note_view(found: Discoveries, playthrough: Playthrough) -> None:
    """Note the place on screen, and the ways that it offers."""
    view, place = playthrough.view, playthrough.state.place
    found.add_place(place, view.ending.title if view.ending else view.title)
    for choice in view.actions:
        if choice.kind in _WAY_KINDS:
            found.add_way(place, choice.id, choice.label)


def note_move(found: Discoveries, origin: str, move: Move, label: str) -> None:
    """Note where a move from `origin` led."""
    action = way_id(move)
    if move.place != origin or action in found.labels.get(origin, ()):
        found.add_way(origin, action, label if action else "")
        found.add_lead(origin, action, move.place)


def way_id(move: Move) -> str:
    return move.action if move.kind == "do" else ""


def discoveries_in(save: Save, adventure: Adventure | None) -> Discoveries:
    """Work out what a saved run was shown.

    The run is played again if the adventure is as it was. Otherwise that could show what the player never saw, so
    there are only the journal's moves, with the titles and labels that the history has kept; and, in a bundled
    adventure, the ways that it is known to have had then.
    """
    found, moves = Discoveries(), list(save.run.moves(lenient=True))
    replayed = 0
    if adventure and is_replayable(save, adventure):
        for playthrough in replay(adventure, save.run.seed, moves):
            if replayed:
                note_move(found, moves[replayed - 1].place, playthrough.move, playthrough.result.action)
            note_view(found, playthrough)
            replayed += 1
    if replayed == len(moves):
        return found
    if adventure:
        _note_released_ways(found, save, moves, adventure)
    turns = {turn.number: turn for turn in save.run.past_turns()} if len(moves) == save.run.turns else {}
    for number, move in enumerate(moves[replayed:], replayed):
        turn = turns.get(number)
        found.add_place(move.place, None if turn is None else turn.ending.title if turn.ending else turn.title)
        if number:
            origin, label = moves[number - 1].place, turn.label if turn else ""
            if move.owner.startswith("scene:"):
                found.add_way(origin, move.action, label)
            note_move(found, origin, move, label)
    return found


def _note_released_ways(found: Discoveries, save: Save, moves: list[Move], adventure: Adventure) -> None:
    """Play a run of the first release again while it keeps to its journal, and note the ways that are not new."""
    released = first_release.released_actions(save.run)
    if not released:
        return
    for playthrough, move in zip(replay(adventure, save.run.seed, moves), moves, strict=False):
        if playthrough.state.place != move.place:
            return
        for offer, choice in zip(playthrough.offers, playthrough.view.actions, strict=True):
            if choice.kind in _WAY_KINDS and first_release.checksum(move.place, offer.action) in released:
                found.add_way(move.place, choice.id, choice.label)
