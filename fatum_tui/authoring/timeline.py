"""The moves of a play-test, kept so that they can be played again on an edited adventure.

After an edit the run is played afresh rather than patched. So the last action's text shows the edit too, and what is
on screen is always a true run of the files as they stand, which a walkthrough can repeat.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from fatum_tui.engine.characters import choice_groups
from fatum_tui.engine.playthrough import Move, Playthrough, settable
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import PlayError


class Played(NamedTuple):
    """A move, and the seed that rolled its dice: None if they were written out."""

    move: Move
    seed: int | None


class RecordedMove(NamedTuple):
    """A move as the author made it: from which `place`, among which `rivals`, and the numbers that it `changed`."""

    played: Played
    place: str = ""
    created: bool = False
    rivals: frozenset[str] = frozenset()
    changed: tuple[tuple[str, int], ...] = ()


class TimelineEntry(NamedTuple):
    """The run after one move. If an edit stops that move from working, it is `bridged`: `steps` stand in for it."""

    run: Playthrough
    intent: RecordedMove
    steps: tuple[Played, ...]
    bridged: bool = False


def moment_of(before: Playthrough | None, after: Playthrough, seeded: bool = True) -> TimelineEntry:
    played = Played(after.move, after.seed if seeded else None)
    if before is None:
        return TimelineEntry(after, RecordedMove(played), (played,))
    changed = tuple(
        (number.id, now)
        for number, was, now in zip(after.adventure.numbers, before.state.numbers, after.state.numbers, strict=False)
        if was != now and settable(number)
    )
    rivals = frozenset(offer.action.id for offer in before.offers)
    return TimelineEntry(
        after, RecordedMove(played, before.state.place, before.state.created, rivals, changed), (played,)
    )


def some_character(run: Playthrough, like: Move | None = None) -> Playthrough:
    """Create the first valid character, or the nearest to one that was created before."""
    adventure, liked = run.adventure, like.choose if like else ()
    choose: list[str] = []
    for pick in choice_groups(adventure):
        ids = sorted((adventure.numbers[option.slot].id for option in pick.options), key=lambda id: id not in liked)
        choose += ids[: min(max(sum(id in liked for id in ids), pick.fewest), pick.most)]
    return run.create(like.name if like else "", choose)


def retraced(adventure: Adventure, moments: Sequence[TimelineEntry]) -> list[TimelineEntry]:
    """The same moments, one for one, in an edited adventure."""
    again = [_begun(adventure, moments[0])]
    for moment in moments[1:]:
        again.append(_repeated(again[-1].run, moment.intent))
    return again


def _begun(adventure: Adventure, first: TimelineEntry) -> TimelineEntry:
    move, seed = first.intent.played
    if seed is None:
        with suppress(PlayError):
            return moment_of(None, Playthrough.begin(adventure, first.run.seed, move.dice), seeded=False)
    return moment_of(None, Playthrough.begin(adventure, first.run.seed))


def _repeated(run: Playthrough, intent: RecordedMove) -> TimelineEntry:
    move, seed = intent.played
    if seed is not None and seed != run.seed:
        run = replace(run, seed=seed)
    steps: tuple[Played, ...] = ()
    if intent.created and not run.state.created:
        run = some_character(run)
        steps = (Played(run.move, run.seed),)
    if move.kind != "do" or _is_at(run, intent.place):
        for after, seeded in _attempts(run, intent):
            if _is_at(after, move.place):
                moment = moment_of(run, after, seeded)
                return moment._replace(steps=(*steps, *moment.steps))
    stand_ins = list(_bridge(run, intent))
    steps += tuple(Played(each.move, each.seed) for each in stand_ins)
    return TimelineEntry(stand_ins[-1] if stand_ins else run, intent, steps, bridged=True)


def _exists(adventure: Adventure, place: str) -> bool:
    return place in adventure.scenes or place in adventure.endings


def _is_at(run: Playthrough, place: str) -> bool:
    """A place that is gone may have been renamed, so any will do for it."""
    return run.state.place == place or not _exists(run.adventure, place)


def _attempts(run: Playthrough, intent: RecordedMove) -> Iterator[tuple[Playthrough, bool]]:
    """Each way to make the same move again, the most faithful first, and whether the seed rolled its dice."""
    move, seed = intent.played
    actions: Iterable[str] = [move.action]
    # An action's id is usually its label, so mending a word in that makes it a new action, with other dice.
    reworded = move.kind == "do" and all(offer.action.id != move.action for offer in run.offers)
    if reworded:
        actions = dict.fromkeys(offer.action.id for offer in run.offers if offer.action.id not in intent.rivals)
    for action in actions:
        for dice in (move.dice, None) if reworded or seed is None else (None,):
            try:
                if move.kind == "do":
                    after = run.play(action, move.target, dice, move.outcome)
                elif move.kind == "create":
                    after = run.create(move.name, move.choose, dice, move.outcome)
                else:
                    after = run.given(dict(move.numbers), move.at, dice)
            except PlayError:
                continue
            yield after, not dice


def _bridge(run: Playthrough, intent: RecordedMove) -> Iterator[Playthrough]:
    """Get by an author's hand to where a move led, with the numbers that it left."""
    adventure, move = run.adventure, intent.played.move
    if move.kind == "create" and not run.state.created:
        run = some_character(run, move)
        yield run
    if run.state.created and not _is_at(run, move.place):
        run = run.given({}, move.place)
        yield run
    known = [(adventure.numbers[adventure.slots[id]], now) for id, now in intent.changed if id in adventure.slots]
    # A maximum goes first, or it would hold its resource down.
    known.sort(key=lambda change: change[0].kind != "maximum")
    differing = {
        number.id: now
        for number, now in known
        if settable(number) and run.state.numbers[number.slot] != now and move.kind != "create"
    }
    if differing:
        yield run.given(differing)
