"""The control flow of the rules: paths, tests, branches and actions."""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias, final

from fatum_tui.model.answers import TypedAnswer
from fatum_tui.model.errors import Source
from fatum_tui.model.terms import Comparison, Condition, Effects, Formula, Target, Text

HERE = "here"
# The destination of `return`. No id holds a space, so it cannot be taken for an author's.
RETURN = "the calling scene"


class Outcome(NamedTuple):
    """One result of a test. The last has no `when`.

    `name` defaults to the id, but is empty for a `success` or `failure` that the author did not name.
    """

    id: str
    name: str
    when: Condition | None
    text: Text
    effects: Effects


class Test(NamedTuple):
    """A test with `like` worked in.

    One with `succeeds` has the outcomes `success` (when `margin` compares so with 0) and `failure`.
    A plain roll has no outcomes. `name` is empty if the author gave none, and `id` if it was written in place.
    `forecast` is false if the author keeps its odds from the player.
    """

    id: str
    name: str
    parts: tuple[tuple[str, Formula], ...]
    roll: Formula
    difficulty: Formula | None
    succeeds: Comparison | None
    outcomes: tuple[Outcome, ...]
    effects: Effects
    display: Literal["dice", "result", "hidden"]
    source: Source
    forecast: bool = True


@final
class TestWithPaths(NamedTuple):
    """A test where it is used: one path for each outcome, in their order, or one in all for a plain roll."""

    test: Test
    paths: tuple[Path, ...]


@final
class Branch(NamedTuple):
    """A choice of paths: the first whose condition holds."""

    arms: tuple[tuple[Condition, Path], ...]
    otherwise: Path


@final
class Path(NamedTuple):
    """Text and effects, and where play goes next.

    `then` is `HERE`, `RETURN`, the id of a scene or an ending, a declared path to follow on, a test or a branch.
    A path that ends in `actions` has the number of that `conversation`: its last effect opens it, and it leads `HERE`.
    One that ends in `call` has the number of that `call`, and leads to the scene. Both count from 1.
    """

    text: Text
    effects: Effects
    then: str | Path | TestWithPaths | Branch
    conversation: int = 0
    call: int = 0


STAY = Path((), (), HERE)


class Trade(NamedTuple):
    """What a `buy` or `sell` exchanges. `sold` is the slot that counts purchases of a ware that has `stock`."""

    currency: int
    price: Formula
    stock: int | None = None
    sold: int | None = None


ActionKind: TypeAlias = Literal["action", "buy", "sell", "service", "use", "drop"]


class Action(NamedTuple):
    """An action as one scene lists it: a shared combat or shop has its own copies in each scene.

    `owner` and `id` fix its dice: the owner is `scene:ID`, `shop:ID`, or empty for a use or a drop.
    `label` is empty for a trade, a drop, or a use that the author did not label: see `text.labels`.
    `cost` already holds the ability's cost and a service's price; a trade's exchange is in `trade` alone.
    `subject` is the slot of the item or ability that is bought, sold, used or dropped; `ability` the slot of the
    ability that must be held; `once` the slot that remembers a `once` action, one for each owner and id.
    `aimed` says that it mentions `foe`, and `wounds` that it has a `lose` on `foe.health` somewhere.
    One that asks is listed once for each `answer`. One with `for_each` is listed for each item, all of one `family`.
    `answers_in` is the number of its conversation, if it is an answer. `guard` is what the flow of play asks, such as
    that this conversation be the one that is open.
    A `fallback` is offered only if none of its `rivals` could be. Those are copies without their paths.
    """

    id: str
    owner: str
    kind: ActionKind
    label: Text
    path: Path
    source: Source
    when: Condition | None = None
    cost: tuple[tuple[Target, Formula], ...] = ()
    subject: int | None = None
    ability: int | None = None
    once: int | None = None
    trade: Trade | None = None
    free: bool = False
    aimed: bool = False
    wounds: bool = False
    answer: TypedAnswer | None = None
    family: Source | None = None
    answers_in: int = 0
    guard: Condition | None = None
    fallback: bool = False
    rivals: tuple[Action, ...] = ()

    @property
    def is_later_answer(self) -> bool:
        """Whether this is the action before it again, with another of its answers."""
        return self.answer is not None and self.answer.position > 0
