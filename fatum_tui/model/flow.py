"""The flow of play beyond going from scene to scene: conversations, calls and interrupts."""

from collections.abc import Mapping
from typing import NamedTuple

from fatum_tui.model.errors import Source
from fatum_tui.model.paths import Action, Path
from fatum_tui.model.terms import Condition

# The open conversation after a `return` with no call. It has no answers, so the run is at a dead end.
STRANDED = -1


class Conversation(NamedTuple):
    """The nested `actions` of a path. Saves know it by its `id`, which is empty if nothing leads to it.

    Its `answers` are listed with the actions of each scene that can open it, or with the uses.
    """

    id: str
    source: Source
    answers: tuple[Action, ...]


class Call(NamedTuple):
    """A path's `call` of a `scene`. Saves know it by its `id`. `callers` are the scenes in which it can be made."""

    id: str
    scene: str
    then: Path
    callers: tuple[str, ...]
    source: Source


class CallFrame(NamedTuple):
    """The two slots of an open call: the number of the calling scene, and that of the call. Both are 0 for none."""

    caller: int
    call: int


class Interrupt(NamedTuple):
    id: str
    source: Source
    when: Condition
    path: Path


class Flow(NamedTuple):
    """An adventure's conversations, calls and interrupts, and the slots that say which are open.

    Conversations, calls and `scenes` are numbered from 1. `conversation_slot` holds the number of the open
    conversation, 0 or `STRANDED`. `frames` are the call stack, the latest first, and as deep as calls can nest.
    """

    conversations: tuple[Conversation, ...] = ()
    calls: tuple[Call, ...] = ()
    interrupts: tuple[Interrupt, ...] = ()
    conversation_slot: int | None = None
    frames: tuple[CallFrame, ...] = ()
    scenes: tuple[str, ...] = ()
    scene_numbers: Mapping[str, int] = {}
