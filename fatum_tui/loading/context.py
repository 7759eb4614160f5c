"""What the loader knows while it builds one adventure.

A declaration is compiled once, to one shared object. Whatever it asks of its surroundings (a test's figures, a foe,
a destination) is noted as a need, handed on to each place that names it, and judged there.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from fatum_tui.loading import limits
from fatum_tui.loading.hints import keys as slips
from fatum_tui.loading.keys import NUMBER_SECTIONS, SECTIONS
from fatum_tui.loading.yaml.nodes import Mapping, Node, Scalar, items_of
from fatum_tui.loading.yaml.values import NodeReader
from fatum_tui.model.adventure import Number, NumberKind
from fatum_tui.model.errors import Problem, Source
from fatum_tui.model.terms import DiceAggregate, Read
from fatum_tui.text.grammar import one_of, quoted

Built = TypeVar("Built")
Cut = TypeVar("Cut")

NeedKind: TypeAlias = Literal[
    "figure",  # reads `total`, `difficulty`, `margin`, or a name that can only be a part
    "pool",  # rereads a part's dice with `of`
    "unbound",  # a figure or a pool that the nearest test does not have
    "dice",
    "fight",  # reads `round` or `enemies_left`
    "foe",  # reads or changes the foe's number of this name, outside `each_foe`
    "foe_text",  # the same in a text, or with no name, `{foe}`
    "each_foe",
    "stat",  # uses this stat inside `each_foe`
    "wounds",  # has a `lose` on `foe.health`
    "here",  # may lead `here`
    "open",  # lacks a destination; the name is the message
    "fault",  # wrong wherever it is used; the name is the message
    "leak",  # shows this hidden number in a roll
]


class ScopeRequirement(NamedTuple):
    """`origin` is where it is written, and `place` where it is used: the same, or where a declaration is named."""

    kind: NeedKind
    name: str
    place: Node
    origin: Node


class Declaration(NamedTuple):
    key: Scalar
    node: Node


class _Summary(NamedTuple):
    built: Any
    needs: tuple[ScopeRequirement, ...]
    terms: int
    levels: int


class Context(NodeReader):
    def __init__(self) -> None:
        super().__init__()
        self.declared: dict[str, dict[str, Declaration]] = {section: {} for section in SECTIONS}
        self.numbers: list[Number] = []
        self.slots: dict[str, int] = {}
        # The stored numbers that an author can name.
        self.reads: dict[str, Read] = {}
        self.value_formulas: dict[str, Node] = {}
        self.ability_costs: dict[str, Node | None] = {}
        self.visits: dict[str, int] = {}
        self.rereads: dict[str, dict[DiceAggregate, None]] = {}
        self.part_names: set[str] = set()
        # Each test's parts, and which of those are read there.
        self.parts: list[tuple[Source, dict[str, Declaration]]] = []
        self.parts_read: set[tuple[Source, str]] = set()
        # The parts and stats that `like` replaces somewhere.
        self.replaced: set[Scalar] = set()
        # Each enemy's name and stats.
        self.stats: dict[Node, tuple[str, dict[str, Declaration]]] = {}
        self.stats_read: set[str] = set()
        self.stats_missed: set[tuple[Node, str]] = set()
        self.used_numbers: set[str] = set()
        self.used: set[tuple[str, str]] = set()
        self.warnings: dict[tuple[str, str], Problem] = {}
        self.needs: list[ScopeRequirement] = []
        self.unbound: list[ScopeRequirement] = []
        self.terms = 0
        self.depth = 0
        self._deepest = 0
        self._sharing_left = limits.MOST_NODES
        self._summaries: dict[Hashable, _Summary] = {}
        self._following: dict[tuple[str, str], None] = {}

    def warn(self, place: Node | Source, code: str, subject: str, message: str) -> None:
        source = place.source if isinstance(place, Node) else place
        self.warnings.setdefault((code, subject), Problem(source, message, code, "warning", subject))

    def mend_key(self, node: Mapping, key: str, keys: Collection[str]) -> str:
        if slips.is_scene(node, key, keys):
            self.mislaid.add(key)
        elif slips.is_top_level(keys) or slips.is_section(node, key):
            self.mislay(node.values[key])
        return (
            slips.sure_mend(node, key, keys, self.reads, self.declared["enemies"])
            or super().mend_key(node, key, keys)
            or slips.likely_mend(node, key, keys)
        )

    def mislay(self, section: Node) -> None:
        """Note the ids in a section that is not read, for an error that is reported."""
        if not isinstance(section, Mapping):
            self.mislaid.update(item.word for item in items_of(section) if isinstance(item, Scalar))
            return
        self.mislaid.update(section.values)
        for entry in section.values.values():
            if isinstance(entry, Mapping) and isinstance(options := entry.values.get("options"), Mapping):
                self.mislaid.update(options.values)

    def mend_name(self, name: str, sections: Collection[str], *candidates: Collection[str]) -> str:
        """What an unknown name may mean, where one from these sections is wanted."""
        if name in self.mislaid:
            return ""
        for section in sections:
            if (meant := self._titles.get((section, name.casefold()))) and meant.casefold() != name.casefold():
                return f" Write its id, {quoted(meant)}."
        return slips.declared_elsewhere(name, self.declared) or self.suggest(name, *candidates)

    @cached_property
    def _titles(self) -> dict[tuple[str, str], str]:
        """Ids by their section and what the reader sees."""
        return {
            (section, title.word.casefold()): name
            for section, declared in self.declared.items()
            for name, (_, node) in declared.items()
            if isinstance(node, Mapping)
            and isinstance(title := node.values.get("title") or node.values.get("name"), Scalar)
        }

    def need(self, kind: NeedKind, name: str, node: Node) -> None:
        self.needs.append(ScopeRequirement(kind, name, node, node))

    def take_needs(self, start: int) -> list[ScopeRequirement]:
        """Remove and give the needs noted since `len(self.needs)` was `start`."""
        taken = self.needs[start:]
        del self.needs[start:]
        if len(taken) > 1000:
            self.spend(len(taken), taken[0].place)
        return taken

    def descend(self, node: Node) -> None:
        """Count a level of nesting; the caller takes 1 from `depth` when it is done."""
        self.depth += 1
        if self.depth > self._deepest:
            self._reach(self.depth, node)

    def _reach(self, depth: int, node: Node) -> None:
        if depth > limits.MOST_LEVELS:
            self.refuse(node, limits.TOO_DEEP)
        self._deepest = max(self._deepest, depth)

    def count_terms(self, start: int, node: Node) -> None:
        """Close a formula or a list of effects that began when `terms` was `start`. An empty one counts too."""
        if self.terms == start:
            self.terms += 1
        elif self.terms - start > limits.MOST_TERMS:
            self.refuse(node, limits.TOO_MANY_TERMS)

    def spend(self, nodes: int, place: Node | Source) -> None:
        """Count work that sharing multiplies, so that a small file cannot ask for an endless load."""
        self._sharing_left -= nodes
        if self._sharing_left < 0:
            self.refuse(place, limits.TOO_MUCH_SHARED)

    def shared(self, read: Callable[[Context, Node], Built], node: Node, place: Node | None) -> Built:
        """Read a node once, and hand on its needs, size and depth to `place` each time (None leaves them be)."""
        summary = self._summaries.get((read, node))
        if summary is None:
            start, terms, deepest = len(self.needs), self.terms, self._deepest
            self._deepest = self.depth
            built = read(self, node)
            distinct = {need[:2]: need for need in reversed(self.take_needs(start))}
            summary = _Summary(built, tuple(distinct.values()), self.terms - terms, self._deepest - self.depth)
            self._summaries[read, node] = summary
            self.terms, self._deepest = terms, deepest
        self.terms += summary.terms
        self._reach(self.depth + summary.levels, place or node)
        if summary.needs:
            self.spend(len(summary.needs), place or node)
            self.needs += [
                ScopeRequirement(kind, name, place or at, origin) for kind, name, at, origin in summary.needs
            ]
        result: Built = summary.built
        return result

    def follow(
        self, section: str, name: str, node: Node, read: Callable[[Context, Node], Built], place: Node, cut: Cut
    ) -> Built | Cut:
        """`shared` for a declaration that is named at `place`; `cut` stands in for it if that closes a cycle."""
        entry = (section, name)
        if entry in self._following:
            trail = list(self._following)
            names = [other for _, other in trail[trail.index(entry) :]]
            circle = " -> ".join([*names, name])
            self.error(place, f"{quoted(name)} leads back to itself: {circle}. Break the circle at one of them.")
            return cut
        self._following[entry] = None
        built = self.shared(read, node, place)
        del self._following[entry]
        return built

    def find(self, section: str, what: str, node: Node) -> Declaration | None:
        """The declaration that a node names, reporting an unknown id."""
        name = self.word(node, f"the id of {what}")
        if name is None:
            return None
        declaration = self.declared[section].get(name)
        if declaration is None:
            mend = self.mend_name(name, [section], self.declared[section]) or f' Declare it under "{section}".'
            self.error(node, f"there is no {what.partition(' ')[2]} {quoted(name)}.{mend}", name)
        self.used.add((section, name))
        return declaration

    def slot_of(self, node: Node, what: str, *kinds: NumberKind) -> int | None:
        """The slot of the number that a node names, which must be of one of these kinds."""
        name = self.word(node, f"the id of {what}")
        if name is None:
            return None
        self.used_numbers.add(name)
        slot = self.slots.get(name)
        if slot is not None and self.numbers[slot].kind in kinds:
            return slot
        if name in self.mislaid:
            return None
        sections = [NUMBER_SECTIONS[kind] for kind in kinds]
        mend = self.mend_name(name, sections, [number.id for number in self.numbers if number.kind in kinds])
        if name in self.reads or name in self.value_formulas:
            kind = self.numbers[self.slots[name]].kind
            self.error(node, f"{quoted(name)} is declared as {a(kind)}.{mend or f' Name {what} here.'}")
        else:
            mend = mend or f" Declare it under {one_of(map(quoted, sections))}."
            self.error(node, f"{quoted(name)} is not declared as {what}.{mend}", name)
        return None

    def add_number(self, number_id: str, kind: NumberKind, source: Source, **details: Any) -> int:
        slot = self.slots[number_id] = len(self.numbers)
        details.setdefault("name", number_id)
        self.numbers.append(Number(id=number_id, kind=kind, slot=slot, source=source, **details))
        return slot

    def counter(self, name: str, kind: NumberKind, source: Source, high: int = 1) -> int:
        """The slot of a piece of the engine's bookkeeping, made when it is first asked for."""
        slot = self.slots.get(name)
        return self.add_number(name, kind, source, high=high) if slot is None else slot

    def visit_slot(self, scene: str) -> int:
        source = self.declared["scenes"][scene].key.source
        slot = self.visits[scene] = self.counter(f"{scene}.visited", "visited", source)
        return slot


def a(noun: str) -> str:
    return f"an {noun}" if noun[0] in "aeiou" else f"a {noun}"
