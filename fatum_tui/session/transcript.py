"""Writes a saved run out as a story to read."""

from collections.abc import Iterable, Iterator
from dataclasses import fields, replace
from itertools import islice
from typing import Any

from fatum_tui.engine.playthrough import Move, Playthrough
from fatum_tui.engine.results import Blow, Narration, Paragraph, Result, Round, Span
from fatum_tui.engine.view import EndingView
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import PlayError
from fatum_tui.storage.format.history import Turn, turn_of
from fatum_tui.storage.format.save import Save
from fatum_tui.text import history, results, scenes
from fatum_tui.text.default_labels import DefaultLabels
from fatum_tui.text.messages import sentence
from fatum_tui.text.translation import current_language, use_language


def is_replayable(save: Save, adventure: Adventure | None) -> bool:
    """Return whether the whole run was played on this very source."""
    return adventure is not None and not save.run.edited and adventure.has_fingerprint(save.run.fingerprint)


def transcript(save: Save, adventure: Adventure | None, language: str = "") -> str:
    """Write out a run, in `language` or else in the adventure's. Raises `CorruptFile`."""
    before = current_language()
    use_language(language or (adventure.language if adventure else before))
    try:
        return _transcript(save, adventure)
    finally:
        use_language(before)


def _transcript(save: Save, adventure: Adventure | None) -> str:
    """Write out a run. The save has the latest turns as they were shown, and older ones are played again."""
    run, labels = save.run, DefaultLabels(adventure)
    character = labels.character(run.character)
    kept = run.past_turns()
    missing = kept[0].number if kept else run.turns
    older = list(islice(run.moves(), missing))
    replayed = list(_turns(adventure, run.seed, older)) if adventure and is_replayable(save, adventure) else []

    paragraphs = [sentence(save.title)]
    for turn in replayed:
        paragraphs += _paragraphs(labels.within(turn), character)
    if len(replayed) < len(older):
        paragraphs.append(history.earliest_turns_not_replayed())
        bare = islice(enumerate(older), max(len(replayed), 1), None)
        paragraphs.append(
            "\n".join(history.transcript_heading(number, history.move_label(move), character) for number, move in bare)
        )
    for turn in kept:
        paragraphs += _paragraphs(labels.within(turn), character)
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def _turns(adventure: Adventure, seed: int, moves: Iterable[Move]) -> Iterator[Turn]:
    before = None
    for number, playthrough in enumerate(replay(adventure, seed, moves)):
        yield turn_of(number, playthrough.view, before)
        before = playthrough.view


def replay(adventure: Adventure, seed: int, moves: Iterable[Move]) -> Iterator[Playthrough]:
    """Play the moves again, up to any that cannot be played, which only a tampered save can hold."""
    before: Playthrough | None = None
    for move in moves:
        try:
            if before is None:
                now = Playthrough.begin(adventure, seed, move.dice, move.carry)
            elif move.kind == "given":
                return
            else:
                now = before.make(move, move.dice)
        except PlayError:
            return
        yield now
        before = now


def _with_drawings(part: Any) -> Any:
    """Copy a turn, or a part of one, with each drawing set out under its description. Speech has only the latter."""
    if isinstance(part, Paragraph):
        return (
            Paragraph(spans=(Span(text=f"{part.alt}\n"), *part.spans), verse=True) if part.alt and part.spans else part
        )
    if isinstance(part, tuple):
        return tuple(map(_with_drawings, part))
    if isinstance(part, Turn | EndingView | Result | Round | Blow | Narration):
        return replace(part, **{field.name: _with_drawings(getattr(part, field.name)) for field in fields(part)})
    return part


def _paragraphs(turn: Turn, character: str) -> list[str]:
    turn = _with_drawings(turn)
    paragraphs = [history.transcript_heading(turn.number, turn.label, character)] if turn.number else []
    paragraphs += results.describe_result(turn.result, "full")
    if turn.result.arrived:
        paragraphs.append(sentence(turn.title))
    paragraphs += map(str, turn.text)
    return [*paragraphs, *scenes.ending(turn.ending)] if turn.ending else paragraphs
