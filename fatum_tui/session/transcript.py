"""A run as a story to read."""

from collections.abc import Iterable, Iterator
from itertools import islice

from fatum_tui.engine.playthrough import Move, Playthrough
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import PlayError
from fatum_tui.session.resume import GO_BACK
from fatum_tui.storage.format.history import Turn, turn_of
from fatum_tui.storage.format.save import Save
from fatum_tui.text import results, scenes
from fatum_tui.text.messages import sentence


def is_replayable(save: Save, adventure: Adventure | None) -> bool:
    """The whole run was played on this very source."""
    return adventure is not None and not save.run.edited and save.run.fingerprint == adventure.fingerprint


def transcript(save: Save, adventure: Adventure | None) -> str:
    """Raises `Damaged`. The save has the latest turns as they were shown, and older ones are played again."""
    run = save.run
    kept = run.past_turns()
    missing = kept[0].number if kept else run.turns
    older = list(islice(run.moves(), missing))
    replayed = list(_replay(adventure, run.seed, older)) if adventure and is_replayable(save, adventure) else []

    paragraphs = [sentence(save.title)]
    for turn in replayed:
        paragraphs += _told(turn, run.character)
    if len(replayed) < len(older):
        paragraphs.append("The adventure has changed or is not at hand, so the earliest turns have only their actions.")
        bare = islice(enumerate(older), max(len(replayed), 1), None)
        paragraphs.append("\n".join(_heading(number, _label(move), run.character) for number, move in bare))
    for turn in kept:
        paragraphs += _told(turn, run.character)
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def _replay(adventure: Adventure, seed: int, moves: Iterable[Move]) -> Iterator[Turn]:
    """It stops at a move that cannot be played, which only a save that was tampered with can hold."""
    before: Playthrough | None = None
    for number, move in enumerate(moves):
        try:
            if before is None:
                now = Playthrough.begin(adventure, seed, move.dice)
            elif move.kind == "create":
                now = before.create(move.name, move.choose, move.dice)
            else:
                now = before.play(move.action, move.target, move.dice)
        except PlayError:
            return
        yield turn_of(number, now.view, before.view if before else None)
        before = now


def _label(move: Move) -> str:
    return {"do": move.action.replace("\n", " "), "given": GO_BACK}.get(move.kind, "")


def _heading(number: int, label: str, character: str) -> str:
    return sentence(f"Turn {number}: {label or f'{character} sets out'}")


def _told(turn: Turn, character: str) -> list[str]:
    paragraphs = [_heading(turn.number, turn.label, character)] if turn.number else []
    paragraphs += results.describe_result(turn.result, "full")
    if turn.result.arrived:
        paragraphs.append(sentence(turn.title))
    paragraphs += map(str, turn.text)
    return [*paragraphs, *scenes.ending(turn.ending)] if turn.ending else paragraphs
