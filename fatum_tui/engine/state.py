"""The game state: all that the rules need to know between two actions."""

from typing import NamedTuple, Protocol

from fatum_tui.model.adventure import Adventure, Combat


class Numbers(Protocol):
    """A step's numbers by slot. The rules only index them, so analysis may supply its own."""

    def __getitem__(self, slot: int, /) -> int: ...

    def __setitem__(self, slot: int, number: int, /) -> None: ...


class State(NamedTuple):
    """A game state.

    Two equal states offer the same actions with the same odds. At an ending, `scene` is the last one.
    """

    scene: str
    numbers: tuple[int, ...]
    created: bool = True
    ending: str | None = None

    @property
    def place(self) -> str:
        return self.scene if self.ending is None else self.ending


def blank_state(adventure: Adventure) -> State:
    """The state from which a run begins."""
    size = len(adventure.numbers) + adventure.enemy_slots
    return State(adventure.start, (0,) * size, created=adventure.creation is None)


def combat_under_way(adventure: Adventure, state: State) -> Combat | None:
    return adventure.scenes[state.scene].combat if state.ending is None else None
