"""The contract between `Step` and its subclasses: the methods that may be overridden, and what each promises.

A subclass overrides nothing else; `tests/engine/test_hooks.py` checks that. An override may watch the rules, or reach
their result by another route. It never changes the result.
"""

from collections.abc import Collection
from typing import Protocol

from fatum_tui.engine.actions import Offer
from fatum_tui.engine.state import Numbers
from fatum_tui.engine.step import Stage, Step
from fatum_tui.model.paths import Action, Test
from fatum_tui.model.terms import Condition, Effects, Formula, NumberChange, Target, Text, Verb
from fatum_tui.probability.dice_source import DiceSource


class StepHooks(Protocol):
    """What a subclass of `Step` may replace."""

    # The rules use a number only in +, -, *, // and comparisons, and through `max`, `min` and `clamp`. They never
    # take its truth, hash it or index by it, so an expression can stand in for it.
    numbers: Numbers
    # Every die comes from here, a whole dice term at a time.
    dice_source: DiceSource

    def max(self, one: int, other: int, /) -> int:
        """The larger number. The rules never call the built-in on a number of the state."""

    def min(self, one: int, other: int, /) -> int:
        """The smaller number."""

    def clamp(self, number: int, low: int, high: int) -> int:
        """`min(max(number, low), high)`. In a `change` that loses, `number` is never above `high`."""

    def value(self, formula: Formula) -> int:
        """Evaluate a formula. It may roll dice, and writes no number. `holds` may skip it for a `Read` or an int."""

    def holds(self, condition: Condition) -> bool:
        """Evaluate a condition. It rolls no dice and writes no number."""

    def is_alive(self, position: int) -> bool:
        """Whether an enemy's health is 1 or more."""

    def scene_has_fight(self) -> bool:
        """Whether the current scene has a combat. It reads nothing else of the scene, and writes no number."""

    def attempt(self, test: Test) -> int:
        """Call `decide` once, apply the test's own effects and its outcome's, and return the outcome's position."""

    def decide(self, test: Test) -> int:
        """Roll a test and return its outcome's position. It writes no number.

        Afterwards `test_variables` and `pools` answer at least for `AccessIndex.outliving(test)`.
        """

    def roll_variable(self, name: str, formula: Formula) -> int:
        """Evaluate a test's part, total or difficulty, and fill `pools` if its dice are read again."""

    def apply(self, effects: Effects) -> None:
        """Apply effects in order. Nested lists come through here too."""

    def apply_change(self, change: NumberChange) -> None:
        """Evaluate the amount once, and call `change`."""

    def change(self, verb: Verb, target: Target, amount: int) -> None:
        """Change a number within its bounds. Every effect and cost does so here, as `access.writes_of` declares."""

    def store(self, slot: int, number: int) -> None:
        """Write a number that is already within its bounds.

        Timers, `round`, the `once`, `sold`, `visited`, `visits` and `flow` slots, the options chosen at creation, and
        enemies as a fight starts and ends are written to `numbers` directly.
        """

    def emit_text(self, text: Text) -> None:
        """Narration is due. It changes nothing."""

    def tick_status(self, slot: int) -> None:
        """Apply a status's `each` and count it down. It is called at most once for a status in each `tick`."""

    def pay(self, action: Action) -> None:
        """Take an action's cost, and make its trade."""

    def start_number(self, slot: int, formula: Formula) -> None:
        """Set one starting number."""

    def create(self, chosen: Collection[int]) -> Stage | None:
        """Play the first stage of character creation."""

    def act(self, offer: Offer) -> Stage | None:
        """Play the first stage of an action."""

    def advance(self, stage: Stage) -> Stage | None:
        """Play a later stage. It depends only on the state, the `Continuation` and the dice."""

    def finish(self, stage: Stage | None) -> None:
        """Call `advance` until the action is over."""

    def count_visit(self) -> None:
        """The player leaves the scene. With a return or an interrupt, one action may leave several."""

    def clear_fight(self) -> None:
        """Zero the enemies and `round`. It is called once, however a fight ends."""


def hooks_of(step: Step) -> StepHooks:
    """A step, seen through its contract. This is where mypy checks that the two agree."""
    return step
