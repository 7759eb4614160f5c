"""Undo and redo as every front end offers them. Each returns what to tell the player, or raises `PlayError`."""

from fatum_tui.model.errors import PlayError
from fatum_tui.session.session import Session, Turn
from fatum_tui.text import undo as words


def undo(session: Session, turns: int = 1) -> str:
    """Take back so many turns, or as many as there are."""
    _check(session)
    present, label = session.turn, session.view.result.action
    if present == 0:
        raise PlayError(words.nothing_to_undo())
    wanted = max(present - turns, 0)
    session.rewind(wanted)
    if session.turn == present:
        raise PlayError(words.edit_prevents_undo())
    if session.turn > wanted:
        session.notices.append(words.edit_stopped_undo(session.turn))
    if session.turn == present - 1:
        return words.took_back_move(label) if session.view.form is None else words.took_back_creation()
    return words.took_back_turns(present - session.turn, session.turn)


def go_back_to(session: Session, turn: int) -> str:
    """Take back all that came after a turn of the history."""
    _check(session)
    if turn >= session.turn:
        raise PlayError(words.not_an_earlier_turn(session.turn))
    return undo(session, session.turn - turn)


def redo(session: Session, turns: int | None = None) -> str:
    """Bring back so many turns, or else all that the latest undo took."""
    _check(session)
    if not session.can_redo:
        raise PlayError(words.nothing_to_redo())
    before = session.turn
    session.replay_undone(turns)
    if session.turn == before:
        raise PlayError(words.edit_prevents_redo())
    if session.turn == before + 1:
        return words.brought_back_move(session.view.result.action)
    return words.brought_back_turns(session.turn - before, session.turn)


def can_undo(session: Session) -> bool:
    """Tell whether to offer going back."""
    return session.has_view and not session.no_undo and session.turn > 0


def can_redo(session: Session) -> bool:
    """Tell whether to offer bringing back what was undone."""
    return session.can_redo and not session.no_undo


def can_go_back_to(session: Session, turn: Turn) -> bool:
    return can_undo(session) and turn.number < session.turn


def _check(session: Session) -> None:
    if session.no_undo:
        raise PlayError(words.no_going_back())
    session.playthrough  # noqa: B018 - it raises unless a run is under way
