"""The parts of the control-flow graph: locations, guarded commands and edges."""

from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.proof.program.creation import Character
from fatum_tui.analysis.proof.program.expressions import Value, as_set, reads_of
from fatum_tui.analysis.proof.program.replays import Throw
from fatum_tui.analysis.proof.program.variables import CallStack
from fatum_tui.engine.actions import Offer
from fatum_tui.engine.step import Continuation

ENTRY = 0
Opening: TypeAlias = Offer | Character | None
SceneCopy: TypeAlias = tuple[str, CallStack | None]


class Location(NamedTuple):
    """A state without its numbers.

    With a `pause` it is in the middle of an action. Unless it is `laden`, the inventory is within its limit.
    `calls` are those that are open, or None if they may be anything.
    So a scene that is called has locations for each caller, as if it were written out there.
    """

    scene: str
    created: bool = True
    ending: str | None = None
    pause: Continuation | None = None
    laden: bool = False
    calls: CallStack | None = ()

    @property
    def chooses(self) -> bool:
        """Whether the player is to choose an action here."""
        return self.created and self.ending is None and self.pause is None and self.scene != ""

    @property
    def may_be_in_round(self) -> bool:
        """Whether a round is under way or about to begin here, if the scene has a fight."""
        return self.pause.stage.kind in ("turn", "ticks") if self.pause else self.chooses

    @property
    def scene_copy(self) -> SceneCopy:
        """The scene, and which of its copies this is in."""
        return self.scene, self.calls


class GuardedCommand:
    """If `guard` holds, each variable in `updates` gets its new value. It `reads` and `writes` sets of variables."""

    __slots__ = ("guard", "reads", "updates", "writes")

    def __init__(self, guard: Value, updates: dict[int, Value]) -> None:
        self.guard, self.updates, self.writes = guard, updates, as_set(updates)
        self.reads = reads_of(guard)
        for value in updates.values():
            self.reads |= reads_of(value)


class FlowEdge:
    """A command between two locations. One that begins a move has its `choice`."""

    __slots__ = ("choice", "command", "head", "rolls", "source")

    def __init__(
        self, source: int, head: int, command: GuardedCommand, choice: Opening, rolls: tuple[Throw, ...]
    ) -> None:
        self.source, self.head, self.command, self.choice, self.rolls = source, head, command, choice, rolls
