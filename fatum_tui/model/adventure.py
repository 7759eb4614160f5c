"""The adventure and its declarations: numbers, statuses, enemies, scenes and endings."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from fatum_tui.model.errors import Problem, Source
from fatum_tui.model.flow import Flow
from fatum_tui.model.paths import Action, Path
from fatum_tui.model.plurals import PluralNames
from fatum_tui.model.series import Prequel
from fatum_tui.model.terms import BILLION, Condition, DiceAggregate, Effects, Formula, Text

NumberKind: TypeAlias = Literal[
    "value",
    "resource",
    "maximum",
    "item",
    "event",
    "status",
    "ability",
    "class",
    "trait",
    # The engine's own bookkeeping, which no author can change by name.
    "round",
    "timer",
    "visited",
    "visits",
    "once",
    "sold",
    "carry",
    "flow",
]
SheetSection: TypeAlias = Literal["traits", "values", "resources", "statuses", "abilities", "items", "run"]


class Number(NamedTuple):
    """One slot of a state. All that a run holds is one of these, or an enemy's number.

    `visible` says whether the player may know it (a maximum follows its resource).
    A resource has a `max_slot`, whose number points back with `resource_slot`. A timed status has a `timer_slot`, whose
    number points back with `status_slot`. All four are None on every other number.
    `floor` is as low as a cost may take it: a value's `min`, or else 0.
    A value with a `formula` has a slot that stays 0. `description` is plain text, with newlines between paragraphs.
    A value whose `max` is a formula has it as `max_formula`, which reads the slots in `max_reads`. `caps` has the slots
    of all such values that a change to this number may lower, in declared order.
    Bookkeeping ids are `round`, `STATUS.timer`, `SCENE.visited`, `SCENE.visits`, `OWNER/ACTION.once` and
    `OWNER/ACTION.sold`.
    """

    id: str
    kind: NumberKind
    slot: int
    name: str
    source: Source
    description: str = ""
    visible: bool = False
    low: int = 0
    high: int = BILLION
    floor: int = 0
    max_slot: int | None = None
    resource_slot: int | None = None
    timer_slot: int | None = None
    status_slot: int | None = None
    formula: Formula | None = None
    currency: bool = False
    bulk: int = 0
    plural: PluralNames | None = None
    shown_as: Text = ()
    max_formula: Formula | None = None
    max_reads: tuple[int, ...] = ()
    caps: tuple[int, ...] = ()

    def counted_name(self, amount: int) -> str:
        """The name in the plural form that goes with an amount. Empty if that is just `name`."""
        name = self.name if self.plural is None else self.plural.rule.choose(amount, self.plural.names)
        return "" if name == self.name else name


class Status(NamedTuple):
    """The rules of a status.

    `ticks` is when `each` applies. With a `duration` it counts down in its number's `timer_slot`.
    If `lasts` is a formula, `duration` is `BILLION`, and an effect after each gain sets the timer.
    """

    slot: int
    ticks: Literal["arrival", "round"]
    duration: int | None
    each: Effects


class CreationOption(NamedTuple):
    """A class, or an option of a trait group."""

    slot: int
    effects: Effects


class TraitGroup(NamedTuple):
    """A group of traits. Between `fewest` and `most` of its options are picked at creation."""

    id: str
    name: str
    description: str
    fewest: int
    most: int
    options: tuple[CreationOption, ...]


class Inventory(NamedTuple):
    """A limit on what the character carries. `items` are the slots of the items that take room."""

    by: Literal["slots", "bulk"]
    limit: int
    items: tuple[int, ...]


class ItemKind(NamedTuple):
    """A kind of item. `items` are the slots of its items, of which `limit` can be carried in all."""

    id: str
    name: str
    items: tuple[int, ...]
    limit: int | None


class Shop(NamedTuple):
    id: str
    name: str
    currency: int


class Enemy(NamedTuple):
    """An enemy in its place in one combat, with the combat's `enemy_turn` as its default turn.

    `given_name` is empty if it has neither a name nor an id. `ordinal` numbers those that share a name, from 1.
    `offsets` maps `HEALTH`, `HEALTH_MAX` and each stat to where that number is kept, counted from the first slot
    after `Adventure.numbers`. The enemies of one combat never share an offset.
    """

    given_name: str
    ordinal: int | None
    health: Formula
    stats: tuple[tuple[str, Formula], ...]
    turn: Path | None
    offsets: Mapping[str, int]
    intent: Text = ()


class CombatLabels(NamedTuple):
    """The author's own words for a fight that is not one of blows. An empty one leaves the usual word."""

    opponents: str = ""
    down: str = ""
    missed: str = ""
    won: str = ""
    lost: str = ""
    health: str = ""


class Combat(NamedTuple):
    """A fight. `defeat_when` has its default filled in. `show_stats` pairs a stat with its name."""

    enemies: tuple[Enemy, ...]
    health: int
    defeat_when: Condition
    victory_when: Condition | None
    show_stats: tuple[tuple[str, str], ...]
    enemies_show: Literal["exact", "condition", "nothing"]
    report: Literal["full", "summary", "nothing"]
    victory: Path
    defeat: Path
    source: Source
    labels: CombatLabels = CombatLabels()


class Scene(NamedTuple):
    """A place or moment of the story.

    `actions` holds the combat's, the shop's and the scene's own, in the order listed, and then the answers of its
    conversations. `indirect_paths` may be followed from here though no action holds them: the `then` of each call
    that can be made here, and the interrupts. It `may_return` if some way leads from it to a `return`.
    """

    id: str
    source: Source
    title: Text = ()
    text: Text = ()
    enter_once: Effects = ()
    enter: Effects = ()
    actions: tuple[Action, ...] = ()
    shop: Shop | None = None
    combat: Combat | None = None
    indirect_paths: tuple[Path, ...] = ()
    may_return: bool = False


class Ending(NamedTuple):
    id: str
    source: Source
    title: Text
    text: Text
    failure: bool
    keeps: tuple[int, ...]
    when: Condition | None


class BookPage(NamedTuple):
    """A page that the player can open at any time while `when` holds. Like all text, it decides nothing."""

    id: str
    source: Source
    title: Text
    text: Text
    when: Condition | None


class Cover(NamedTuple):
    file: str
    alt: str


class Adventure(NamedTuple):
    """A loaded adventure. Every collection is in declared order.

    A state has `len(numbers) + enemy_slots` numbers: the last hold the enemies of the fight under way.
    `slots` finds a number by its id, bookkeeping included; `formulas` holds the entries of that section.
    `default_name` is empty if the author gave none.
    `starts` is what a new run works out, in order: each value's start, then each resource's maximum and start.
    `visits` has the slot of each scene whose visit matters: it has `enter_once`, or a `visited` names it.
    `visit_counters` has the slot of each scene whose count of visits a rule reads. `counts_visits` says that a rule
    or a text reads some count, so that a run must keep them all.
    `rereads` has, by the name of a part, each aggregate that some `of` makes of it.
    `forecast` is false if the author keeps all odds from the player.
    `creation` is None if a run does not open on character creation.
    `sheet` lists the slots that can appear on the sheet, in order, each with its section.
    `path` is the absolute path of the main file, and `files` those of all the files read.
    `fingerprint` changes whenever the source does, other than in its line ends. `byte_fingerprints` are of the files
    byte for byte, as the first release stored them: as they are, with LF line ends, and with CRLF.
    `colour` is `#rrggbb`, or empty. `pictures` has each picture's file with each place that names it.
    `undo` is false if the author asks for runs with no going back.
    `endless` says that runs need not end, and `doom_intended` has the scenes in which they may be doomed.
    `capped` has the slots of the values with a `max_formula`. `duration_rolls` set each timer that awaits its formula.
    `prequels` are the books that this one continues. `carrying` is empty except for the proof: see `model.series`.
    """

    id: str
    title: str
    description: str
    author: str
    version: str
    language: str
    default_name: str
    start: str
    numbers: tuple[Number, ...]
    enemy_slots: int
    slots: Mapping[str, int]
    formulas: Mapping[str, Formula]
    starts: tuple[tuple[int, Formula], ...]
    visits: Mapping[str, int]
    rereads: Mapping[str, tuple[DiceAggregate, ...]]
    statuses: Mapping[int, Status]
    classes: tuple[CreationOption, ...]
    traits: tuple[TraitGroup, ...]
    creation: Path | None
    inventory: Inventory | None
    sheet: tuple[tuple[SheetSection, int], ...]
    scene_uses: tuple[Action, ...]
    fight_uses: tuple[Action, ...]
    drops: tuple[Action, ...]
    scenes: Mapping[str, Scene]
    endings: Mapping[str, Ending]
    conditional_endings: tuple[Ending, ...]
    source: Source
    path: str
    files: tuple[str, ...]
    fingerprint: str
    byte_fingerprints: tuple[str, ...]
    warnings: tuple[Problem, ...]
    visit_counters: Mapping[str, int] = {}
    counts_visits: bool = False
    forecast: bool = True
    flow: Flow = Flow()
    undo: bool = True
    endless: bool = False
    doom_intended: frozenset[str] = frozenset()
    kinds: tuple[ItemKind, ...] = ()
    capped: tuple[int, ...] = ()
    duration_rolls: Effects = ()
    prequels: tuple[Prequel, ...] = ()
    carrying: Effects = ()
    pages: tuple[BookPage, ...] = ()
    cover: Cover | None = None
    colour: str = ""
    pictures: tuple[tuple[str, Source], ...] = ()

    def has_fingerprint(self, stored: str) -> bool:
        """Say whether a fingerprint from a save or a record, of any release, is of this source."""
        return stored == self.fingerprint or stored in self.byte_fingerprints

    def __repr__(self) -> str:
        return f"<Adventure {self.id}>"
