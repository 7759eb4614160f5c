"""The view: all that the player may know. Front ends show this and nothing else."""

from dataclasses import dataclass
from typing import Literal

from fatum_tui.engine.results import Paragraph, Result


@dataclass(frozen=True, slots=True, kw_only=True)
class Cost:
    name: str
    amount: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Choice:
    """An action on offer. An aimed one is listed once for each `target`, an enemy's position from 1.

    `costs` leaves out hidden numbers. A trade has the ware's name in `subject` and its `price`, which a sale pays to
    the player; `stock` is what is left, if there is a limit. It `overloads` if it would leave the player carrying too
    much. A use or a drop has a `subject` too.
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


@dataclass(frozen=True, slots=True, kw_only=True)
class SheetEntry:
    """A line of the sheet. Traits, statuses and abilities have no `value`, and only resources have a `maximum`."""

    section: Literal["traits", "values", "resources", "statuses", "abilities", "items", "run"]
    name: str
    description: str = ""
    value: int | None = None
    maximum: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class InventoryView:
    """The room taken under an inventory limit."""

    taken: int
    limit: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Sheet:
    name: str
    class_name: str = ""
    class_description: str = ""
    entries: tuple[SheetEntry, ...] = ()
    pack: InventoryView | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Opponent:
    """An enemy, with `health` and `maximum`, or a `condition`, or neither, as the fight's settings allow."""

    position: int
    name: str
    down: bool
    health: int | None = None
    maximum: int | None = None
    condition: Literal["unharmed", "wounded", "bad shape"] | None = None
    stats: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class FightView:
    """A fight under way. `you` is the resource that stands for the character's health."""

    round: int
    enemies: tuple[Opponent, ...]
    you: SheetEntry


@dataclass(frozen=True, slots=True, kw_only=True)
class ShopView:
    """The scene's shop, and what the player holds of its currency."""

    name: str
    purse: Cost


@dataclass(frozen=True, slots=True, kw_only=True)
class FormAnswer:
    id: str
    name: str
    description: str = ""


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

    @property
    def overloaded(self) -> bool:
        """The character carries too much, so the only actions are drops."""
        pack = self.sheet.pack
        return self.form is None and self.ending is None and pack is not None and pack.taken > pack.limit

    @property
    def stuck(self) -> bool:
        """The adventure is at fault: it offers nothing here, and has not ended."""
        return not self.actions and self.form is None and self.ending is None
