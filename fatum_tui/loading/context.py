"""Hold the loader's state while it builds one adventure: declarations, slots and scope requirements.

A declaration is compiled once, to one shared object. Whatever it asks of its surroundings (a test's variables, a
foe, a destination) is noted as a `ScopeRequirement`, handed on to each place that names it, and checked there by
`checks.scope`. A function that opens a scope notes `len(context.requirements)`, reads what is inside, and then
checks the requirements added since.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from fatum_tui.loading import limits
from fatum_tui.loading.hints import markdown, unknown_keys
from fatum_tui.loading.hints.destinations import DestinationIndex
from fatum_tui.loading.keys import NUMBER_SECTIONS, SECTIONS
from fatum_tui.loading.yaml.nodes import Mapping, Node, Scalar, items_of
from fatum_tui.loading.yaml.values import NodeReader
from fatum_tui.model.adventure import ItemKind, Number, NumberKind
from fatum_tui.model.errors import Problem, Source
from fatum_tui.model.paths import Path
from fatum_tui.model.terms import DiceAggregate, NumberChange, Read
from fatum_tui.text.grammar import one_of, quoted, with_article

Built = TypeVar("Built")
Fallback = TypeVar("Fallback")
_DESTINATIONS = ("scenes", "endings", "paths")

RequirementKind: TypeAlias = Literal[
    "test_variable",  # reads `total`, `difficulty`, `margin`, or a name that can only be a part
    "part_dice",  # rereads a part's dice with `of`
    "unbound",  # either of those two, which the nearest test does not have
    "dice",
    "fight",  # reads `round` or `enemies_left`
    "foe",  # reads or changes the foe's number of this name, outside `each_foe`
    "foe_text",  # the same in a text, or with no name, `{foe}`
    "each_foe",
    "stat",  # uses this stat inside `each_foe`
    "wounds",  # has a `lose` on `foe.health`
    "here",  # may lead `here`
    "no_destination",  # lacks a destination; the name is the message
    "error",  # wrong wherever it is used; the name is the message
    "hidden_number",  # shows this hidden number in a roll
]


class ScopeRequirement(NamedTuple):
    """Something that a term needs from the place where it is used, such as a foe.

    `origin` is where it is written, and `place` where it is used: the same, or where a declaration is named.
    """

    kind: RequirementKind
    name: str
    place: Node
    origin: Node


class Declaration(NamedTuple):
    """An entry of a section: its id and its body."""

    key: Scalar
    node: Node


class Deferred(NamedTuple):
    """A path's `actions` or `call`, at `key`. What follows is for a later turn, so it is read later, and may loop.

    `declared_path` is the entry of `paths` that it is written in, if any. That and the rest are as they were at `key`.
    """

    key: Node
    fields: dict[str, Node]
    declared_path: str
    gather: Path | None
    depth: int


class _Compiled(NamedTuple):
    """A shared node's result, with what each use of it adds."""

    built: Any
    requirements: tuple[ScopeRequirement, ...]
    terms: int
    levels: int


class Context(NodeReader):
    """The symbol tables and counters of one load."""

    def __init__(self) -> None:
        super().__init__()
        self.declared: dict[str, dict[str, Declaration]] = {section: {} for section in SECTIONS}
        self.numbers: list[Number] = []
        self.slots: dict[str, int] = {}
        # The stored numbers that an author can name.
        self.reads: dict[str, Read] = {}
        self.value_formulas: dict[str, Node] = {}
        self.kinds: dict[str, ItemKind] = {}
        # In the copies of an action with `for_each`: the name that `{this.item}` has in each text.
        self.item_names: dict[Scalar, str] = {}
        # By a status's slot, the effect that sets its timer, if its `lasts` is a formula.
        self.duration_rolls: dict[int, NumberChange] = {}
        self.ability_costs: dict[str, Node | None] = {}
        self.visits: dict[str, int] = {}
        self.counts_visits = False
        self.conversations: list[Deferred] = []
        self.calls: list[Deferred] = []
        # The `return` of each path that has one, by the path's identity.
        self.returns: dict[int, tuple[Path, Node]] = {}
        # Where a path that names no destination goes on, in a conversation or after a call.
        self.gather: Path | None = None
        self.declared_path = ""
        self.language: Scalar | None = None
        self.phrases_filled = 0
        self.pictures: dict[tuple[str, Source], None] = {}
        # How many texts of narration there are, and those that stand in double quotes.
        self.texts_read = 0
        self.double_quoted: dict[Scalar, None] = {}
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
        self.requirements: list[ScopeRequirement] = []
        self.unbound: list[ScopeRequirement] = []
        self.terms = 0
        self.depth = 0
        self._deepest = 0
        self._work_left = limits.MOST_NODES
        self._compiled: dict[Hashable, _Compiled] = {}
        self._following: dict[tuple[str, str], None] = {}

    @cached_property
    def primary_language(self) -> str:
        """The adventure's language without its region or script: "zh" for `zh-Hant`."""
        return self.language.word.replace("_", "-").partition("-")[0].lower() if self.language else ""

    def warn(self, place: Node | Source, code: str, subject: str, message: str) -> None:
        """Add a warning, unless its code and subject have one already."""
        source = place.source if isinstance(place, Node) else place
        self.warnings.setdefault((code, subject), Problem(source, message, code, "warning", subject))

    def key_hint(self, node: Mapping, key: str, keys: Collection[str]) -> str:
        if node.file in self.markdown_files and (hint := markdown.key_hint(key, keys)):
            return hint
        if unknown_keys.is_scene(node, key, keys):
            self.misplaced.add(key)
        elif unknown_keys.is_top_level(keys) or unknown_keys.is_section(node, key):
            self.note_misplaced(node.values[key])
        return (
            unknown_keys.certain_hint(node, key, keys, self.reads, self.declared["enemies"])
            or super().key_hint(node, key, keys)
            or unknown_keys.likely_hint(node, key, keys)
        )

    def is_misspelt(self, node: Node, key: str, keys: Collection[str]) -> bool:
        written = node.values.items() if isinstance(node, Mapping) else ()
        unknown = [other for other, value in written if other not in keys and not value.blank]
        return any(unknown_keys.format_word(other, [key]) for other in unknown) or super().is_misspelt(node, key, keys)

    def note_misplaced(self, section: Node) -> None:
        """Note the ids in a section that is in the wrong place, so that using them earns no further errors."""
        if not isinstance(section, Mapping):
            self.misplaced.update(item.word for item in items_of(section) if isinstance(item, Scalar))
            return
        self.misplaced.update(section.values)
        for entry in section.values.values():
            if isinstance(entry, Mapping) and isinstance(options := entry.values.get("options"), Mapping):
                self.misplaced.update(options.values)

    def name_hint(self, name: str, sections: Collection[str], *candidates: Collection[str]) -> str:
        """Suggest what an unknown name may mean, where one from these sections is wanted."""
        if name in self.misplaced:
            return ""
        for section in sections:
            if (meant := self._titles.get((section, name.casefold()))) and meant.casefold() != name.casefold():
                return f" Write its id, {quoted(meant)}."
        if list(sections) == ["scenes"] and (name in self.declared["endings"] or name in self.declared["paths"]):
            return f" It is {'an ending' if name in self.declared['endings'] else 'a path'}. Name a scene here."
        if hint := unknown_keys.declared_elsewhere(name, self.declared):
            return hint
        if "scenes" in sections and (meant := self._destinations.meant_by(name, candidates)):
            return f" Did you mean {quoted(meant)}?"
        return self.suggest(name, *candidates)

    @cached_property
    def _destinations(self) -> DestinationIndex:
        ids = [name for section in _DESTINATIONS for name in self.declared[section]]
        titles = [(title, name) for (section, title), name in self._titles.items() if section in _DESTINATIONS]
        return DestinationIndex(ids, titles)

    @cached_property
    def _titles(self) -> dict[tuple[str, str], str]:
        """Map a section and a title or name, as the player sees it, to its id."""
        return {
            (section, title.word.casefold()): name
            for section, declared in self.declared.items()
            for name, (_, node) in declared.items()
            if isinstance(node, Mapping)
            and isinstance(title := node.values.get("title") or node.values.get("name"), Scalar)
        }

    def add_requirement(self, kind: RequirementKind, name: str, node: Node) -> None:
        """Note that the term at `node` needs something of its scope."""
        self.requirements.append(ScopeRequirement(kind, name, node, node))

    def take_requirements(self, start: int) -> list[ScopeRequirement]:
        """Remove and give the requirements noted since `len(self.requirements)` was `start`."""
        taken = self.requirements[start:]
        del self.requirements[start:]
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
        self._work_left -= nodes
        if self._work_left < 0:
            self.refuse(place, limits.TOO_MUCH_SHARED)

    def shared(self, read: Callable[[Context, Node], Built], node: Node, place: Node | None) -> Built:
        """Read a node once, and add its requirements, size and depth at each use.

        The requirements are moved to `place`, or with None stay where they are written.
        """
        compiled = self._compiled.get((read, node))
        if compiled is None:
            start, terms, deepest = len(self.requirements), self.terms, self._deepest
            self._deepest = self.depth
            built = read(self, node)
            distinct = {(each.kind, each.name): each for each in reversed(self.take_requirements(start))}
            compiled = _Compiled(built, tuple(distinct.values()), self.terms - terms, self._deepest - self.depth)
            self._compiled[read, node] = compiled
            self.terms, self._deepest = terms, deepest
        self.terms += compiled.terms
        self._reach(self.depth + compiled.levels, place or node)
        if compiled.requirements:
            self.spend(len(compiled.requirements), place or node)
            self.requirements += [
                ScopeRequirement(kind, name, place or at, origin) for kind, name, at, origin in compiled.requirements
            ]
        result: Built = compiled.built
        return result

    def follow(
        self,
        section: str,
        name: str,
        node: Node,
        read: Callable[[Context, Node], Built],
        place: Node,
        fallback: Fallback,
    ) -> Built | Fallback:
        """Read, as `shared` does, a declaration that is named at `place`. A cycle is reported, and gives `fallback`."""
        entry = (section, name)
        if entry in self._following:
            chain = list(self._following)
            names = [other for _, other in chain[chain.index(entry) :]]
            cycle = " -> ".join([*names, name])
            self.error(place, f"{quoted(name)} leads back to itself: {cycle}. Break the circle at one of them.")
            return fallback
        self._following[entry] = None
        built = self.shared(read, node, place)
        del self._following[entry]
        return built

    def defer(self, key: Node, fields: dict[str, Node]) -> Deferred:
        following = (name for section, name in reversed(self._following) if section == "paths")
        return Deferred(key, fields, next(following, self.declared_path), self.gather, self.depth)

    def conversation_slot(self, source: Source) -> int:
        """Give the slot that holds the number of the open conversation."""
        return self.counter("flow.conversation", "flow", source)

    def find(self, section: str, what: str, node: Node) -> Declaration | None:
        """Look up the declaration that a node names, reporting an unknown id."""
        name = self.word(node, f"the id of {what}")
        if name is None:
            return None
        declaration = self.declared[section].get(name)
        if declaration is None:
            hint = self.name_hint(name, [section], self.declared[section])
            if not hint:
                in_markdown = node.file in self.markdown_files
                hint = markdown.undeclared(section, name) if in_markdown else f' Declare it under "{section}".'
            self.error(node, f"there is no {what.partition(' ')[2]} {quoted(name)}.{hint}", name)
        self.used.add((section, name))
        return declaration

    def slot_of(self, node: Node, what: str, *kinds: NumberKind) -> int | None:
        """Look up the slot of the number that a node names, which must be of one of these kinds."""
        name = self.word(node, f"the id of {what}")
        if name is None:
            return None
        self.used_numbers.add(name)
        slot = self.slots.get(name)
        if slot is not None and self.numbers[slot].kind in kinds:
            return slot
        if name in self.misplaced:
            return None
        sections = [NUMBER_SECTIONS[kind] for kind in kinds]
        hint = self.name_hint(name, sections, [number.id for number in self.numbers if number.kind in kinds])
        if name in self.reads or name in self.value_formulas:
            kind = self.numbers[self.slots[name]].kind
            self.error(node, f"{quoted(name)} is declared as {with_article(kind)}.{hint or f' Name {what} here.'}")
        else:
            hint = hint or f" Declare it under {one_of(map(quoted, sections))}."
            self.error(node, f"{quoted(name)} is not declared as {what}.{hint}", name)
        return None

    def add_number(self, number_id: str, kind: NumberKind, source: Source, **details: Any) -> int:
        """Declare a number, and give its slot."""
        slot = self.slots[number_id] = len(self.numbers)
        details.setdefault("name", number_id)
        self.numbers.append(Number(id=number_id, kind=kind, slot=slot, source=source, **details))
        return slot

    def counter(self, name: str, kind: NumberKind, source: Source, high: int = 1) -> int:
        """Give the slot of a bookkeeping number, declaring it when it is first asked for."""
        slot = self.slots.get(name)
        return self.add_number(name, kind, source, high=high) if slot is None else slot

    def visit_slot(self, scene: str) -> int:
        """Give the slot that remembers a visit to a scene."""
        source = self.declared["scenes"][scene].key.source
        slot = self.visits[scene] = self.counter(f"{scene}.visited", "visited", source)
        return slot
