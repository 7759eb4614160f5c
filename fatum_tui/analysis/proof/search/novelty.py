"""Real play for the searches: what is new about a state, and which states are worth keeping."""

from collections.abc import Iterable, Iterator
from itertools import compress, count, islice
from operator import ne
from typing import NamedTuple

from fatum_tui.analysis.proof.abstract.invariants import IntervalAnalysis
from fatum_tui.analysis.proof.abstract.locations import place_of
from fatum_tui.analysis.proof.abstract.precision import Refiner
from fatum_tui.analysis.proof.results import ProofResults
from fatum_tui.analysis.proof.search.successors import ConcreteChoice, Successors, TraceNode
from fatum_tui.engine.actions import ActionRules
from fatum_tui.engine.characters import choice_groups, every_character
from fatum_tui.engine.state import blank_state

_MOST_CHARACTERS = 150
_KEPT_AT_A_PLACE = 24
# Only a full pack makes the reader drop things, so room taken counts as wealth too.
_HOARDING = 6


class SearchNode(NamedTuple):
    """`facts` has a bit for each number that matters, with its value. `wealth` adds up resources and items."""

    visit: TraceNode
    place: int
    facts: int
    wealth: int
    room: int


class NoveltyFilter:
    """Plays, tells the ledger what it meets, and keeps varied states of each place for later searches to start from."""

    def __init__(self, survey: IntervalAnalysis, refiner: Refiner, player: Successors, ledger: ProofResults) -> None:
        self.survey, self.player, self.ledger = survey, player, ledger
        self.adventure = survey.adventure
        self.windows = {slot: refiner.window(slot) for slot in range(len(survey.spans)) if refiner.matters(slot)}
        goods = [number.slot for number in self.adventure.numbers if number.kind in ("resource", "item")]
        self._goods = {slot: self.windows[slot][1] for slot in goods if slot in self.windows}
        self.most_room = self.adventure.inventory.limit + 1 if self.adventure.inventory else 0
        self.restless = refiner.restless
        self._bits: dict[tuple[int, int], int] = {}
        # The facts about flags, keys and the like, and about the room taken.
        self.striking = 0
        # The facts about values and items that run into larger numbers.
        self.counting = 0
        self.kept: dict[int, list[SearchNode]] = {}
        self._kept_facts: dict[int, int] = {}

    def beginnings(self) -> list[SearchNode]:
        outcomes = self.player.outcomes(blank_state(self.adventure), None)
        return [self.find(TraceNode(state, None, None, throws)) for state, throws in outcomes.items()]

    def find(self, visit: TraceNode, before: SearchNode | None = None) -> SearchNode:
        state = visit.state
        self.ledger.note_state(state)
        menu = ActionRules(self.adventure, state)
        numbers = state.numbers
        if before is None:
            facts = sum(self._bit(slot, numbers[slot]) for slot in self.windows)
            wealth = sum(min(numbers[slot], enough) for slot, enough in self._goods.items())
            packed = True
        else:
            facts, wealth, old, packed = before.facts, before.wealth, before.visit.state.numbers, False
            for slot in compress(count(), map(ne, old, numbers)):
                packed = packed or slot in self.survey.atlas.roomy
                if slot in self.windows:
                    facts ^= self._bit(slot, old[slot]) ^ self._bit(slot, numbers[slot])
                if enough := self._goods.get(slot):
                    wealth += min(numbers[slot], enough) - min(old[slot], enough)
        if before is None or packed:
            laden, room = menu.overloaded(), min(menu.room_taken(), self.most_room)
            facts |= self._bit(-1, room)
            wealth += _HOARDING * (room - (before.room if before else 0))
        else:
            laden, room = self.survey.atlas.places[before.place].laden, before.room
        self.survey.budget.spend(0.3 + len(numbers) / 600)
        return SearchNode(visit, self.survey.atlas.numbered[place_of(menu, laden)], facts, wealth, room)

    def _bit(self, slot: int, number: int) -> int:
        bit = self._bits.get((slot, number))
        if bit is None:
            low, high = self.windows.get(slot, (0, 64))
            held = min(max(number, low), high)
            bit = self._bits[slot, number] = self._bits.setdefault((slot, held), 1 << len(self._bits))
            kind = self.adventure.numbers[slot].kind if 0 <= slot < len(self.adventure.numbers) else None
            if slot < 0 or (high - low <= 2 and slot not in self.restless):
                self.striking |= bit
            elif high - low > 2 and kind in ("value", "item", "round"):
                self.counting |= bit
        return bit

    def after(self, find: SearchNode) -> Iterator[SearchNode]:
        visit = find.visit
        if visit.state.ending is not None:
            return
        self.keep(find)
        choices: Iterable[ConcreteChoice]
        if visit.state.created:
            choices = offers = self.player.offers(visit.state)
            self.ledger.note_offers(visit, offers)
        else:
            choices = self._characters()
        for choice in choices:
            outcomes = self.player.outcomes(visit.state, choice)
            for state in sorted(outcomes, key=self.player.fortune):
                if state != visit.state:
                    yield self.find(TraceNode(state, visit, choice, outcomes[state]), find)

    def note(self, find: SearchNode) -> None:
        """For a state that a search ends on, and so does not play on from."""
        self.keep(find)
        if self.survey.atlas.places[find.place].chooses:
            self.ledger.note_offers(find.visit, self.player.offers(find.visit.state))

    def keep(self, find: SearchNode) -> None:
        kept, facts = self.kept.setdefault(find.place, []), self._kept_facts.get(find.place, 0)
        new = find.facts & ~facts
        self._kept_facts[find.place] = facts | new
        # The richest is kept first, and of the rest the earliest and the latest.
        if not kept or find.wealth > kept[0].wealth:
            kept.insert(0, find)
        elif new & self.striking or (new and len(kept) < _KEPT_AT_A_PLACE // 3):
            kept.append(find)
        if len(kept) > _KEPT_AT_A_PLACE:
            del kept[_KEPT_AT_A_PLACE // 3]

    def _characters(self) -> list[tuple[int, ...]]:
        characters = list(islice(every_character(self.adventure), _MOST_CHARACTERS + 1))
        if len(characters) <= _MOST_CHARACTERS:
            return characters
        luck, questions = self.player.luck, choice_groups(self.adventure)
        return [
            tuple(
                option.slot
                for pick in questions
                for option in luck.sample(pick.options, luck.choice([pick.fewest, pick.most, pick.most]))
            )
            for _ in range(_MOST_CHARACTERS)
        ]
