"""Plays a journal's moves again, to work out what a save does not hold: old turns, and an old save's way back."""

from collections.abc import Iterator
from contextlib import suppress

from fatum_tui.engine.build_view import view_of
from fatum_tui.engine.playthrough import Move, Playthrough
from fatum_tui.engine.results import Change, Result
from fatum_tui.engine.snapshot import StateSerializer
from fatum_tui.engine.view import View
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import PlayError
from fatum_tui.session.resume import resume
from fatum_tui.storage.format.envelope import CorruptFile
from fatum_tui.storage.format.history import Turn, turn_of
from fatum_tui.storage.format.merge_patch import difference
from fatum_tui.storage.format.paged_log import PagedLog
from fatum_tui.storage.format.past import RunPast
from fatum_tui.storage.format.save import JOURNAL_ENTRY, MOVE, Bookmark, JournalEntry, StoredRun, journal_with
from fatum_tui.text.history import move_label


def play_again(before: Playthrough, move: Move) -> Playthrough | None:
    """Make a move again. None if it is not on offer, or rolls other dice, or leads somewhere else."""
    if move.kind == "given":
        return None
    try:
        after = before.make(move)
    except PlayError:
        return None
    return after if (after.move.dice, after.move.place) == (move.dice, move.place) else None


def rebuilt_turns(adventure: Adventure, run: StoredRun, turns: range) -> Iterator[Turn]:
    """Work out past turns. One that was played on another source has only its action. Raises `CorruptFile`."""
    past = RunPast(run, max(turns.start - 1, 0))
    shown: View | None = None
    before: Playthrough | None = None
    diverged = False
    for number, move in zip(turns, run.journal.last(MOVE, run.turns - turns.start), strict=False):
        after, previous = None, max(number - 1, 0)
        if not diverged and previous >= past.first and adventure.has_fingerprint(past.fingerprint_at(previous)):
            if number == 0:
                after = Playthrough.begin(adventure, run.seed, carry=run.carry)
            elif move.kind != "given":
                before = before or resume(adventure, past.run_at(previous)).playthrough
                after = play_again(before, move)
                diverged = after is None
        if after is None:
            shown = None
            yield Turn(number=number, result=Result(action=move_label(move)))
        else:
            earlier = shown or (_without_actions(before) if before else None)
            shown = _without_actions(after)
            yield turn_of(number, shown, earlier)
        before = after


def _without_actions(playthrough: Playthrough) -> View:
    """Build a view without its actions and their odds, which a past turn does not show and which cost the most."""
    return view_of(playthrough.rules(), (), playthrough.character, playthrough.result)


def with_way_back(adventure: Adventure, run: StoredRun, bookmark: Bookmark | None, wanted: int) -> StoredRun:
    """Give patches to the moves that have none, if one lies after the turn `wanted`. Raises `CorruptFile`.

    The moves are played again from the beginning, or else from the bookmark. That counts only if every die and
    every place agree with the journal, and it ends in the very state that was saved.
    """
    past = RunPast(run, wanted)
    if past.first <= wanted:
        return run
    known = past.run_at(past.first)
    entries = run.journal.last(JOURNAL_ENTRY, run.turns)
    for turn, start in _starts(adventure, run, bookmark):
        if turn < past.first and (patched := _patched(start, entries[turn + 1 : known.turns], known)):
            entries[known.turns - len(patched) : known.turns] = patched
            journal = PagedLog()
            for entry in entries:
                journal = journal_with(journal, entry)
            return run._replace(journal=journal)
    return run


def _starts(adventure: Adventure, run: StoredRun, bookmark: Bookmark | None) -> Iterator[tuple[int, Playthrough]]:
    yield 0, Playthrough.begin(adventure, run.seed, carry=run.carry)
    if bookmark is not None:
        with suppress(CorruptFile):
            marked = bookmark.restore(run)
            resumed = resume(adventure, marked)
            if not resumed.lossy:
                yield marked.turns - 1, resumed.playthrough


def _patched(before: Playthrough, entries: list[JournalEntry], end: StoredRun) -> list[JournalEntry]:
    """Replay entries that should lead to `end`, and return the latest of them that are sure, with their patches."""
    adventure = before.adventure
    saved, serializer = resume(adventure, end), StateSerializer(adventure)
    if saved.fallback is not None:
        return []
    shown = {turn.number: turn.result for turn in end.past_turns()} if saved.run.edited else {}

    def stored(playthrough: Playthrough) -> StoredRun:
        state = serializer.store(playthrough.state, {})
        return saved.run._replace(character=playthrough.character, state=state, stay=playthrough.stay)

    patched: list[JournalEntry] = []
    earlier = stored(before).outline()
    for number, entry in enumerate(entries, end.turns - len(entries)):
        after = play_again(before, entry.move)
        if after is None:
            return []
        later = (end if number == end.turns - 1 else stored(after)).outline()
        if number in shown and _changes(shown[number]) != _changes(after.result):
            # The numbers may still come right by the end, but before this move they were not these.
            patched.clear()
        else:
            patched.append(JournalEntry.of(entry.move, difference(later, earlier), before.visited))
        before, earlier = after, later
    return patched if before.state == saved.playthrough.state else []


def _changes(result: Result) -> list[object]:
    """List what a result did to the numbers, without the names, which an edit may have changed harmlessly."""
    events = (
        [*result.events, *(event for blow in result.round.blows for event in blow.events)]
        if result.round
        else result.events
    )
    return [(event.kind, event.amount, event.now) for event in events if isinstance(event, Change)]
