"""Plays a timeline's moves again on an edited adventure.

After an edit the run is played afresh rather than patched. So the last action's text shows the edit too, and what is
on screen is always a true run of the files as they stand, which a walkthrough can repeat.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from fatum_tui.authoring.timeline import RecordedMove, SeededMove, Timeline, TimelineEntry, is_talking, record_move
from fatum_tui.engine.characters import choice_groups
from fatum_tui.engine.playthrough import Move, Playthrough, settable
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import PlayError


def rerun(adventure: Adventure, timeline: Timeline) -> Timeline:
    """Return the same timeline, entry for entry, in an edited adventure."""
    first, *rest = timeline.entries
    entries = [_begin_again(adventure, first)]
    for entry in rest:
        entries.append(_move_again(entries[-1].run, entry.recorded))
    return Timeline(tuple(entries), timeline.step)


def create_default_character(run: Playthrough, like: Move | None = None) -> Playthrough:
    """Create the first valid character, or the nearest to one that was created before."""
    adventure = run.adventure
    preferred = like.choose if like else ()
    choose: list[str] = []
    for group in choice_groups(adventure):
        ids = [adventure.numbers[option.slot].id for option in group.options]
        kept = [id for id in ids if id in preferred]
        others = [id for id in ids if id not in preferred]
        count = min(max(len(kept), group.fewest), group.most)
        choose += [*kept, *others][:count]
    return run.create(like.name if like else "", choose)


def _begin_again(adventure: Adventure, first: TimelineEntry) -> TimelineEntry:
    move, seed = first.recorded.played
    if seed is None:
        with suppress(PlayError):
            return record_move(None, Playthrough.begin(adventure, first.run.seed, move.dice, move.carry), seeded=False)
    return record_move(None, Playthrough.begin(adventure, first.run.seed, carry=move.carry))


def _move_again(run: Playthrough, recorded: RecordedMove) -> TimelineEntry:
    """Make a move again, or skip it if it no longer leads where it did."""
    move, seed = recorded.played
    if seed is not None and seed != run.seed:
        run = replace(run, seed=seed)
    moves: tuple[SeededMove, ...] = ()
    if recorded.created and not run.state.created:
        run = create_default_character(run)
        moves = (SeededMove(run.move, run.seed),)
    if move.kind != "do" or _is_at(run, recorded.place):
        for after, seeded in _attempts(run, recorded):
            if _is_at(after, move.place):
                entry = record_move(run, after, seeded)
                return entry._replace(moves=(*moves, *entry.moves))
    stand_ins = list(_skip(run, recorded))
    moves += tuple(SeededMove(each.move, each.seed) for each in stand_ins)
    return TimelineEntry(stand_ins[-1] if stand_ins else run, recorded, moves, skipped=True)


def _is_at(run: Playthrough, place: str) -> bool:
    """Tell whether the run is at a place. One that is gone may have been renamed, so any will do for it."""
    exists = place in run.adventure.scenes or place in run.adventure.endings
    return run.state.place == place or not exists


def _attempts(run: Playthrough, recorded: RecordedMove) -> Iterator[tuple[Playthrough, bool]]:
    """Yield each way to make the same move again, the most faithful first, and whether the seed rolled its dice."""
    move, seed = recorded.played
    actions: Iterable[str] = [move.action]
    # An action's id is usually its label, so fixing a word in that makes it a new action, with other dice.
    reworded = move.kind == "do" and all(offer.action.id != move.action for offer in run.offers)
    if reworded and _is_same_list(run, recorded):
        actions = dict.fromkeys(offer.action.id for offer in run.offers if offer.action.id not in recorded.offered)
    dice_to_try = (move.dice, None) if reworded or seed is None else (None,)
    for action in actions:
        for dice in dice_to_try:
            try:
                after = run.make(move._replace(action=action), dice)
            except PlayError:
                continue
            yield after, not dice


def _is_same_list(run: Playthrough, recorded: RecordedMove) -> bool:
    """Tell whether the actions on offer are those that the move was chosen from, and not another conversation's."""
    if not recorded.talking:
        return not is_talking(run)
    offered = {offer.action.id for offer in run.offers}
    return is_talking(run) and (len(offered) == len(recorded.offered) or not offered.isdisjoint(recorded.offered))


def _skip(run: Playthrough, recorded: RecordedMove) -> Iterator[Playthrough]:
    """Yield the runs that jump to where a move led, and set the numbers that it changed."""
    adventure, move = run.adventure, recorded.played.move
    if move.kind == "create" and not run.state.created:
        run = create_default_character(run, move)
        yield run
    # A jump ends a conversation, as the move did.
    ends_talk = is_talking(run) and not recorded.talking_after and move.place == run.state.place
    if run.state.created and (ends_talk or not _is_at(run, move.place)):
        run = run.given({}, move.place)
        yield run
    if move.kind == "create":
        return
    known = [(adventure.numbers[adventure.slots[id]], value) for id, value in recorded.changed if id in adventure.slots]
    # A maximum goes first, or it would hold its resource down.
    known.sort(key=lambda change: change[0].kind != "maximum")
    differing = {
        number.id: value for number, value in known if settable(number) and run.state.numbers[number.slot] != value
    }
    if differing:
        yield run.given(differing)
