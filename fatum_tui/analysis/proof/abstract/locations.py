"""The control-flow graph of an adventure: its locations, and the edges that lead from one to another."""

from collections.abc import Callable, Container, Iterator
from itertools import islice
from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.proof.abstract.interpreter import ABSENT, IntervalStep, Summariser
from fatum_tui.analysis.proof.abstract.intervals import of_slot
from fatum_tui.analysis.proof.abstract.summaries import Intervals, StepSummary
from fatum_tui.analysis.proof.search.successors import ConcreteChoice, start
from fatum_tui.engine.actions import ActionRules, Offer
from fatum_tui.engine.characters import choice_groups, every_character
from fatum_tui.engine.state import State
from fatum_tui.engine.step import Continuation, Stage
from fatum_tui.model import terms
from fatum_tui.model.adventure import Adventure, CreationOption

ENTRY = 0


class Location(NamedTuple):
    """A state without its numbers.

    It keeps the two facts that intervals cannot express: whether the inventory is over its limit, and which enemy is
    the first still alive. With a `pause` it is in the middle of a round.
    """

    scene: str
    created: bool = True
    ending: str | None = None
    pause: Continuation | None = None
    overloaded: bool = False
    first_living: int | None = None

    @property
    def chooses(self) -> bool:
        """Whether the player is to choose an action here."""
        return self.created and self.ending is None and self.pause is None and self.scene != ""


ControlEdge: TypeAlias = ConcreteChoice | Continuation


def location_of(rules: ActionRules, overloaded: bool, pause: Continuation | None = None) -> Location:
    """Return the location of the state that `rules` holds."""
    if rules.ending is not None:
        return Location(rules.scene, ending=rules.ending)
    fighting = pause is None or pause.stage.kind in ("turn", "ticks")
    first = next(filter(rules.is_alive, range(len(rules.enemies))), None) if fighting else None
    return Location(rules.scene, rules.created, None, pause, overloaded, first)


class ControlFlowGraph:
    """The locations, numbered as they are found. An edge's summary has those numbers as its results."""

    def __init__(self, summariser: Summariser) -> None:
        self.adventure = adventure = summariser.adventure
        self.summariser = summariser
        self.locations = [Location("", created=adventure.creation is None)]
        self.index_of = {self.locations[ENTRY]: ENTRY}
        self.inventory_slots = adventure.inventory.items if adventure.inventory else ()
        self._edges: dict[int, list[ControlEdge]] = {}
        self._characters = _CharacterChoices(adventure, summariser.tuning.max_listed_characters)

    def edges(self, number: int) -> list[ControlEdge]:
        """Return a location's edges: actions, characters to create, or the rest of a round."""
        if number not in self._edges:
            self._edges[number] = [None] if number == ENTRY else list(self._list_edges(self.locations[number]))
        return self._edges[number]

    def _list_edges(self, location: Location) -> Iterator[ControlEdge]:
        if location.pause is not None:
            yield location.pause
        elif not location.created:
            yield from self._characters.listed
        elif location.ending is None:
            rules = ActionRules(self.adventure, State(location.scene, ()))
            for action in self.adventure.drops if location.overloaded else rules.listed():
                targets = range(location.first_living or 0, len(rules.enemies)) if action.aimed else [None]
                yield from (Offer(action, target) for target in targets)

    def summary(self, number: int, position: int, intervals: Intervals) -> StepSummary:
        """Summarise where an edge can lead. The result is `ABSENT` where it is not on offer."""
        edge = self._edges[number][position]

        def work(step: IntervalStep) -> int:
            if isinstance(edge, Continuation):
                return self._arrival(step, number, step.resume(edge))
            if isinstance(edge, Offer):
                return self._arrival(step, number, step.act(edge)) if _offered(step, edge) else ABSENT
            return self._arrival(
                step, number, start(step, None) if edge is None else self._characters.create(step, edge)
            )

        return self._summarise("edge", number, position, intervals, work)

    def offered(self, number: int, position: int, intervals: Intervals) -> StepSummary:
        """Summarise an edge's guard. The result is 1 where it is on offer, and 0 where it is not."""
        edge = self._edges[number][position]
        return self._summarise(
            "offered", number, position, intervals, lambda step: not isinstance(edge, Offer) or _offered(step, edge)
        )

    def dead_end(self, number: int, intervals: Intervals) -> StepSummary:
        """Summarise whether a location is a dead end.

        The result is 1 where the player is to choose and nothing is offered, and 0 elsewhere.
        """
        location = self.locations[number]
        offers = {position: edge for position, edge in enumerate(self.edges(number)) if isinstance(edge, Offer)}
        if not location.chooses:
            free = True
        elif location.overloaded:
            free = self.fits_without({offer.action.subject for offer in offers.values()}, intervals)
        else:
            free = any(not self.offered(number, position, intervals).may_give(0) for position in offers)
        if free:
            return self._summarise("free", ENTRY, 0, intervals, lambda _: 0)

        def work(step: IntervalStep) -> int:
            none_offered = not any(_offered(step, offer) for offer in offers.values())
            return none_offered and (not location.overloaded or step.overloaded())

        return self._summarise("dead end", number, 0, intervals, work)

    def fits_without(self, items: Container[int | None], intervals: Intervals) -> bool:
        """Return whether the inventory surely fits without these items, so that one too full holds some of them."""
        emptied = self._summarise(
            "full", ENTRY, 0, lambda slot: (0, 0) if slot in items else intervals(slot), IntervalStep.overloaded
        )
        return not emptied.may_give(1)

    def _summarise(
        self, kind: str, number: int, position: int, intervals: Intervals, work: Callable[[IntervalStep], int]
    ) -> StepSummary:
        location = self.locations[number]
        blank = State(location.scene or self.adventure.start, (), location.created)
        return self.summariser.summary((kind, number, position), intervals, blank, work, narrowing=kind == "edge")

    def _arrival(self, step: IntervalStep, origin: int, stage: Stage | None) -> int:
        """Run on to the next location, and return its number."""
        while stage is not None and stage.kind in ("leave", "enter"):
            stage = step.advance(stage)
        overloaded = step.ending is None and self._overloaded_after(step, self.locations[origin].overloaded)
        pause = None if stage is None else step.suspend(stage)
        if pause is not None and not self._reads_target(step.scene):
            pause = pause._replace(target=None)
        location = location_of(step, overloaded, pause)
        step.status_changes = {}
        if location not in self.index_of:
            self.index_of[location] = len(self.locations)
            self.locations.append(location)
        return self.index_of[location]

    def _reads_target(self, scene: str) -> bool:
        """Return whether `foe.targeted` can be read once the player's own part of a round is over."""
        later = (self.adventure.scenes[scene].combat, *self.adventure.statuses.values())
        atoms = (atom for term in later for atom in self.summariser.access.inputs(term))
        return any(type(atom) is terms.Foe and atom.key == terms.TARGETED for atom in atoms)

    def _overloaded_after(self, step: IntervalStep, before: bool) -> bool:
        """Decide whether the inventory is over its limit after a step, given whether it was `before`."""
        delta_of = [step.delta_of(slot) for slot in self.inventory_slots if slot in step.values]
        if all(least >= 0 if before else most <= 0 for least, most in delta_of):
            return before
        # Every item has a say in this, so it would drown the hints that matter.
        return step.overloaded(with_hints=False)


def _offered(step: IntervalStep, offer: Offer) -> bool:
    return (offer.target is None or step.is_alive(offer.target)) and step.unavailable_reason(*offer) is None


class _CharacterChoices:
    """The characters that can be created.

    Where there are too many to list, each option of the largest trait groups becomes an unknown 0 or 1.
    """

    def __init__(self, adventure: Adventure, max_listed: int) -> None:
        self._optional: dict[int, int] = {}
        groups = list(adventure.traits)
        while True:
            listed = list(islice(every_character(adventure._replace(traits=tuple(groups))), max_listed + 1))
            if len(listed) <= max_listed or not groups:
                break
            largest = max(groups, key=lambda group: len(group.options) ** min(group.most, len(group.options)))
            groups.remove(largest)
            for option in largest.options:
                # A spare slot remembers the choice, since effects may change the trait before its own are run.
                self._optional[option.slot] = len(adventure.numbers) + adventure.enemy_slots + len(self._optional)
        self.listed = (
            list(every_character(adventure._replace(traits=tuple(groups)))) if choice_groups(adventure) else []
        )
        traits = tuple(group._replace(options=tuple(map(self._guarded, group.options))) for group in adventure.traits)
        self._adventure = adventure._replace(traits=traits)

    def _guarded(self, option: CreationOption) -> CreationOption:
        if option.slot not in self._optional:
            return option
        chosen = terms.Compare(terms.Read(self._optional[option.slot]), "at_least", 1)
        return CreationOption(self._optional[option.slot], (terms.EffectsIf(chosen, option.effects, ()),))

    def create(self, step: IntervalStep, chosen: tuple[int, ...]) -> Stage | None:
        for slot, spare in self._optional.items():
            step.values[slot] = step.values[spare] = of_slot(step, slot, 0, 1)
        step.adventure = self._adventure
        stage = step.create(_PartialChoice(chosen, set(self._optional.values())))
        for spare in self._optional.values():
            del step.values[spare]
        return stage


class _PartialChoice:
    """A character's options, some of them unknown.

    Only the sure ones are set to 1, but the guarded effects of the unknown ones are run too.
    """

    def __init__(self, sure: tuple[int, ...], optional: set[int]) -> None:
        self._sure, self._optional = sure, optional

    def __iter__(self) -> Iterator[int]:
        return iter(self._sure)

    def __len__(self) -> int:
        return len(self._sure)

    def __contains__(self, slot: object) -> bool:
        return slot in self._sure or slot in self._optional
