"""The view: all that the player may know. Front ends show this and nothing else."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from fatum_tui.engine.results import Paragraph, Result, Working


@dataclass(frozen=True, slots=True, kw_only=True)
class Cost:
    """An amount of something. `counted_name` is the plural that goes with the amount, unless that is `name`."""

    name: str
    amount: int
    counted_name: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class OutcomeChance:
    """One outcome of a test. It `passes` if it counts towards the forecast's `chance`."""

    name: str
    chance: Fraction
    passes: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Forecast:
    """The exact odds of the test that an action leads straight to.

    `chance` is that of passing, or None if the outcomes are not a matter of passing or failing. To pass, the dice must
    come to `need` or more (or less, as `succeeds` says); if the test is `opposed`, the margin must. `need` is None
    where no one number decides. `uses` names the player's numbers in the test.

    `total` and `difficulty` are private: workings with every die at its lowest, from which to write out the formulas.
    """

    name: str
    uses: tuple[str, ...]
    chance: Fraction | None
    need: int | None
    succeeds: Literal["at_least", "at_most"]
    opposed: bool
    outcomes: tuple[OutcomeChance, ...]
    total: Working
    difficulty: Working | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Choice:
    """An action on offer. An aimed one is listed once for each `target`, an enemy's position from 1.

    `costs` leaves out hidden numbers. A trade has the ware's name in `subject` and its `price`, which a sale pays to
    the player; `stock` is what is left, if there is a limit. It `overloads` if it would leave the player carrying too
    much. A use or a drop has a `subject` too. It is `fatal` if, however the dice fall, it uses up a visible resource
    and so ends the run in failure. One that has a question in `ask` is played with a typed answer.
    """

    id: str
    label: str
    kind: Literal["action", "buy", "sell", "service", "use", "drop"] = "action"
    target: int | None = None
    costs: tuple[Cost, ...] = ()
    free: bool = False
    subject: str = ""
    description: str = ""
    price: Cost | None = None
    stock: int | None = None
    overloads: bool = False
    forecast: Forecast | None = None
    fatal: bool = False
    ask: str = ""
    #: An earlier run took it. Only a saved session knows, so the engine leaves this false.
    taken_before: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class SheetEntry:
    """A line of the sheet. Traits, statuses and abilities have no `value`, and only resources have a `maximum`.

    An item that is a `currency` is shown with its number, even if that is 1.
    `counted_name` is the plural that goes with the maximum or the value, unless that is `name`. `shown_as` has the
    words that stand for the value, if there are any. `kind` is the name of an item's kind.
    """

    section: Literal["traits", "values", "resources", "statuses", "abilities", "items", "run"]
    name: str
    description: str = ""
    value: int | None = None
    maximum: int | None = None
    currency: bool = False
    counted_name: str = ""
    shown_as: str = ""
    kind: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class InventoryView:
    """The room taken under an inventory limit."""

    taken: int
    limit: int


@dataclass(frozen=True, slots=True, kw_only=True)
class KindView:
    """How many are held of a kind of item that has a limit."""

    name: str
    taken: int
    limit: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Sheet:
    name: str
    class_name: str = ""
    class_description: str = ""
    entries: tuple[SheetEntry, ...] = ()
    pack: InventoryView | None = None
    kinds: tuple[KindView, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Opponent:
    """An enemy, with `health` and `maximum`, or a `condition`, or neither, as the fight's settings allow.

    `intent` says what it is about to do. It is empty if the author gave none, and once the enemy is down.
    """

    position: int
    name: str
    down: bool
    health: int | None = None
    maximum: int | None = None
    condition: Literal["unharmed", "wounded", "bad shape"] | None = None
    stats: tuple[tuple[str, int], ...] = ()
    down_label: str = ""
    intent: str = ""
    health_label: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class FightView:
    """A fight under way. `you` is the resource that stands for the character's health.

    `opponents_label`, like an enemy's `down_label`, is the author's word for it, or empty for the usual one.
    """

    round: int
    enemies: tuple[Opponent, ...]
    you: SheetEntry
    opponents_label: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class ShopView:
    """The scene's shop, and what the player holds of its currency."""

    name: str
    purse: Cost


@dataclass(frozen=True, slots=True, kw_only=True)
class Grant:
    """A visible change that a class or trait always makes. `amount` is as declared, or None if it is worked out.

    A value that is shown as words has no `amount`. If it is set, `shown_as` has the words that it is set to.
    """

    name: str
    kind: Literal["value", "resource", "maximum", "item", "status", "ability", "trait"]
    verb: Literal["gain", "lose", "set"]
    amount: int | None
    description: str = ""
    counted_name: str = ""
    shown_as: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class FormAnswer:
    id: str
    name: str
    description: str = ""
    grants: tuple[Grant, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class FormQuestion:
    """The classes, or a group of traits: between `fewest` and `most` of the answers are chosen."""

    name: str
    description: str
    fewest: int
    most: int
    answers: tuple[FormAnswer, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Form:
    default_name: str
    questions: tuple[FormQuestion, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class EndingView:
    id: str
    title: str
    text: tuple[Paragraph, ...]
    failure: bool
    kept: tuple[SheetEntry, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class PageView:
    """A page of the book that the player can open now, without a turn."""

    id: str
    title: str
    text: tuple[Paragraph, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """One screen: the last `result`, the scene's `title` and `text`, and then a `form`, `actions` or an `ending`.

    At an ending the title and text are empty, unless the run ended as the player arrived in a scene.
    """

    result: Result
    title: str
    text: tuple[Paragraph, ...]
    sheet: Sheet
    actions: tuple[Choice, ...] = ()
    form: Form | None = None
    shop: ShopView | None = None
    fight: FightView | None = None
    ending: EndingView | None = None
    pages: tuple[PageView, ...] = ()
    #: For the front ends: the actions' ids by number, with those that have gone, and the action that can be repeated.
    numbering: tuple[str, ...] = field(default=(), compare=False, repr=False)
    last_attack: str = field(default="", compare=False, repr=False)

    @property
    def overloaded(self) -> bool:
        """The character carries too much, so the only actions are drops."""
        loads = (self.sheet.pack, *self.sheet.kinds)
        return self.form is None and self.ending is None and any(load and load.taken > load.limit for load in loads)

    @property
    def stuck(self) -> bool:
        """The adventure is at fault: it offers nothing here, and has not ended."""
        return not self.actions and self.form is None and self.ending is None
