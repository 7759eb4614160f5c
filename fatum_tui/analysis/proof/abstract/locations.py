"""The adventure as places, and the moves that lead from one to another."""

from collections.abc import Callable, Container, Iterator
from itertools import islice
from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.proof.abstract.interpreter import ABSENT, IntervalStep, Summariser
from fatum_tui.analysis.proof.abstract.intervals import of_slot
from fatum_tui.analysis.proof.abstract.summaries import Intervals, Summary
from fatum_tui.analysis.proof.search.successors import ConcreteChoice, start
from fatum_tui.engine.actions import ActionRules, Offer
from fatum_tui.engine.characters import choice_groups, every_character
from fatum_tui.engine.state import State
from fatum_tui.engine.step import Continuation, Stage
from fatum_tui.model import terms
from fatum_tui.model.adventure import Adventure, CreationOption

BEGINNING = 0
_MOST_CHARACTERS = 600


class Location(NamedTuple):
    """Where a run is, with the two facts that ranges cannot hold: is the pack too full, and who is first standing.

    With a `pause` it is in the middle of a round.
    """

    scene: str
    created: bool = True
    ending: str | None = None
    pause: Continuation | None = None
    laden: bool = False
    first_standing: int | None = None

    @property
    def chooses(self) -> bool:
        """Whether the reader is to choose an action here."""
        return self.created and self.ending is None and self.pause is None and self.scene != ""


ControlEdge: TypeAlias = ConcreteChoice | Continuation


def place_of(menu: ActionRules, laden: bool, pause: Continuation | None = None) -> Location:
    if menu.ending is not None:
        return Location(menu.scene, ending=menu.ending)
    fighting = pause is None or pause.stage.kind in ("turn", "ticks")
    first = next(filter(menu.is_alive, range(len(menu.enemies))), None) if fighting else None
    return Location(menu.scene, menu.created, None, pause, laden, first)


class ControlFlowGraph:
    """Places are numbered as they are found. A move's summary has those numbers for its results."""

    def __init__(self, summariser: Summariser) -> None:
        self.adventure = adventure = summariser.adventure
        self.summariser = summariser
        self.places = [Location("", created=adventure.creation is None)]
        self.numbered = {self.places[BEGINNING]: BEGINNING}
        self.roomy = adventure.inventory.items if adventure.inventory else ()
        self._moves: dict[int, list[ControlEdge]] = {}
        self._characters = _Characters(adventure)

    def moves(self, number: int) -> list[ControlEdge]:
        if number not in self._moves:
            self._moves[number] = [None] if number == BEGINNING else list(self._list_moves(self.places[number]))
        return self._moves[number]

    def _list_moves(self, place: Location) -> Iterator[ControlEdge]:
        if place.pause is not None:
            yield place.pause
        elif not place.created:
            yield from self._characters.listed
        elif place.ending is None:
            menu = ActionRules(self.adventure, State(place.scene, ()))
            for action in self.adventure.drops if place.laden else menu.listed():
                targets = range(place.first_standing or 0, len(menu.enemies)) if action.aimed else [None]
                yield from (Offer(action, target) for target in targets)

    def summary(self, number: int, position: int, spans: Intervals) -> Summary:
        """Where a move can lead. Its result is `ABSENT` where it is not on offer."""
        move = self._moves[number][position]

        def work(machine: IntervalStep) -> int:
            if isinstance(move, Continuation):
                return self._arrival(machine, number, machine.resume(move))
            if isinstance(move, Offer):
                return self._arrival(machine, number, machine.act(move)) if _offered(machine, move) else ABSENT
            return self._arrival(
                machine, number, start(machine, None) if move is None else self._characters.create(machine, move)
            )

        return self._ask("move", number, position, spans, work)

    def offered(self, number: int, position: int, spans: Intervals) -> Summary:
        """Its results are 1 where a move is on offer, and 0 where it is not."""
        move = self._moves[number][position]
        return self._ask(
            "offered", number, position, spans, lambda machine: not isinstance(move, Offer) or _offered(machine, move)
        )

    def stuck(self, number: int, spans: Intervals) -> Summary:
        """Its results are 1 where the reader is to choose and nothing is on offer, and 0 elsewhere."""
        place = self.places[number]
        offers = {position: move for position, move in enumerate(self.moves(number)) if isinstance(move, Offer)}
        if not place.chooses:
            free = True
        elif place.laden:
            free = self.fits_without({offer.action.subject for offer in offers.values()}, spans)
        else:
            free = any(not self.offered(number, position, spans).may_give(0) for position in offers)
        if free:
            return self._ask("free", BEGINNING, 0, spans, lambda _: 0)

        def work(machine: IntervalStep) -> int:
            idle = not any(_offered(machine, offer) for offer in offers.values())
            return idle and (not place.laden or machine.overloaded())

        return self._ask("stuck", number, 0, spans, work)

    def fits_without(self, items: Container[int | None], spans: Intervals) -> bool:
        """If the pack surely fits without these items, then one that is too full holds some of them."""
        emptied = self._ask(
            "full", BEGINNING, 0, lambda slot: (0, 0) if slot in items else spans(slot), IntervalStep.overloaded
        )
        return not emptied.may_give(1)

    def _ask(
        self, question: str, number: int, position: int, spans: Intervals, work: Callable[[IntervalStep], int]
    ) -> Summary:
        place = self.places[number]
        blank = State(place.scene or self.adventure.start, (), place.created)
        return self.summariser.summary((question, number, position), spans, blank, work, narrowing=question == "move")

    def _arrival(self, machine: IntervalStep, origin: int, stage: Stage | None) -> int:
        while stage is not None and stage.kind in ("leave", "enter"):
            stage = machine.advance(stage)
        laden = machine.ending is None and self._laden(machine, self.places[origin].laden)
        pause = None if stage is None else machine.pause(stage)
        if pause is not None and not self._minds_the_aim(machine.scene):
            pause = pause._replace(target=None)
        place = place_of(machine, laden, pause)
        machine.marks = {}
        if place not in self.numbered:
            self.numbered[place] = len(self.places)
            self.places.append(place)
        return self.numbered[place]

    def _minds_the_aim(self, scene: str) -> bool:
        """Whether `foe.targeted` can be read once the reader's own part of a round is over."""
        later = (self.adventure.scenes[scene].combat, *self.adventure.statuses.values())
        atoms = (atom for term in later for atom in self.summariser.access.inputs(term))
        return any(type(atom) is terms.Foe and atom.key == terms.TARGETED for atom in atoms)

    def _laden(self, machine: IntervalStep, before: bool) -> bool:
        rises = [machine.rises(slot) for slot in self.roomy if slot in machine.values]
        if all(least >= 0 if before else most <= 0 for least, most in rises):
            return before
        # Every item has a say in this, so it would drown the doubts that matter.
        return machine.overloaded(blames=False)


def _offered(machine: IntervalStep, offer: Offer) -> bool:
    return (offer.target is None or machine.is_alive(offer.target)) and machine.unavailable_reason(*offer) is None


class _Characters:
    """Every character or, where there are too many, each option of the largest trait groups as a maybe."""

    def __init__(self, adventure: Adventure) -> None:
        self._maybes: dict[int, int] = {}
        groups = list(adventure.traits)
        while True:
            listed = list(islice(every_character(adventure._replace(traits=tuple(groups))), _MOST_CHARACTERS + 1))
            if len(listed) <= _MOST_CHARACTERS or not groups:
                break
            largest = max(groups, key=lambda group: len(group.options) ** min(group.most, len(group.options)))
            groups.remove(largest)
            for option in largest.options:
                # A spare slot remembers the choice, since effects may change the trait before its own are run.
                self._maybes[option.slot] = len(adventure.numbers) + adventure.enemy_slots + len(self._maybes)
        self.listed = (
            list(every_character(adventure._replace(traits=tuple(groups)))) if choice_groups(adventure) else []
        )
        traits = tuple(group._replace(options=tuple(map(self._guarded, group.options))) for group in adventure.traits)
        self._adventure = adventure._replace(traits=traits)

    def _guarded(self, option: CreationOption) -> CreationOption:
        if option.slot not in self._maybes:
            return option
        chosen = terms.Compare(terms.Read(self._maybes[option.slot]), "at_least", 1)
        return CreationOption(self._maybes[option.slot], (terms.EffectsIf(chosen, option.effects, ()),))

    def create(self, machine: IntervalStep, chosen: tuple[int, ...]) -> Stage | None:
        for slot, spare in self._maybes.items():
            machine.values[slot] = machine.values[spare] = of_slot(machine, slot, 0, 1)
        machine.adventure = self._adventure
        stage = machine.create(_Chosen(chosen, set(self._maybes.values())))
        for spare in self._maybes.values():
            del machine.values[spare]
        return stage


class _Chosen:
    """Only what is sure is set to 1, but the guarded effects of each maybe are run too."""

    def __init__(self, sure: tuple[int, ...], maybes: set[int]) -> None:
        self._sure, self._maybes = sure, maybes

    def __iter__(self) -> Iterator[int]:
        return iter(self._sure)

    def __len__(self) -> int:
        return len(self._sure)

    def __contains__(self, slot: object) -> bool:
        return slot in self._sure or slot in self._maybes
