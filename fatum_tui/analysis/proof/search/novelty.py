"""Novelty search: tell what is new about a state, and keep an archive of varied states for each location."""

from collections.abc import Iterable, Iterator
from itertools import compress, count, islice
from operator import ne
from typing import NamedTuple

from fatum_tui.analysis.proof.abstract.invariants import IntervalAnalysis
from fatum_tui.analysis.proof.abstract.locations import location_of
from fatum_tui.analysis.proof.abstract.precision import Refiner
from fatum_tui.analysis.proof.results import ProofResults
from fatum_tui.analysis.proof.search.successors import ConcreteChoice, Successors, TraceNode
from fatum_tui.engine.actions import ActionRules
from fatum_tui.engine.characters import choice_groups, every_character
from fatum_tui.engine.state import blank_state


class SearchNode(NamedTuple):
    """A trace with its location and the features that the searches rank it by.

    `facts` has a bit for each number that matters, paired with its value. `wealth` adds up resources and items, and
    `room` is the inventory room taken.
    """

    trace: TraceNode
    location: int
    facts: int
    wealth: int
    room: int


class NoveltyFilter:
    """Expands search nodes, records what they reach, and archives the novel ones for later searches."""

    def __init__(
        self, invariants: IntervalAnalysis, refiner: Refiner, successors: Successors, results: ProofResults
    ) -> None:
        self.invariants, self.successors, self.results = invariants, successors, results
        self.adventure, self.tuning = invariants.adventure, invariants.tuning
        self.windows = {
            slot: refiner.window(slot) for slot in range(len(invariants.intervals)) if refiner.matters(slot)
        }
        goods = [number.slot for number in self.adventure.numbers if number.kind in ("resource", "item")]
        self._goods = {slot: self.windows[slot][1] for slot in goods if slot in self.windows}
        self.max_room = self.adventure.inventory.limit + 1 if self.adventure.inventory else 0
        self.volatile = refiner.volatile
        self._bits: dict[tuple[int, int], int] = {}
        # The facts about flags, keys and the like, and about the room taken.
        self.flag_facts = 0
        # The facts about values and items that run into larger numbers.
        self.counter_facts = 0
        self.kept: dict[int, list[SearchNode]] = {}
        self._kept_facts: dict[int, int] = {}

    def initial_states(self) -> list[SearchNode]:
        """Return the states in which a run can begin."""
        outcomes = self.successors.outcomes(blank_state(self.adventure), None)
        return [self.evaluate(TraceNode(state, None, None, throws)) for state, throws in outcomes.items()]

    def evaluate(self, trace: TraceNode, before: SearchNode | None = None) -> SearchNode:
        """Return the search node for a trace, working from the node `before` it if that is given."""
        state = trace.state
        self.results.record_state(state)
        rules = ActionRules(self.adventure, state)
        numbers = state.numbers
        if before is None:
            facts = sum(self._bit(slot, numbers[slot]) for slot in self.windows)
            wealth = sum(min(numbers[slot], enough) for slot, enough in self._goods.items())
            items_changed = True
        else:
            facts, wealth, old, items_changed = before.facts, before.wealth, before.trace.state.numbers, False
            for slot in compress(count(), map(ne, old, numbers)):
                items_changed = items_changed or slot in self.invariants.cfg.inventory_slots
                if slot in self.windows:
                    facts ^= self._bit(slot, old[slot]) ^ self._bit(slot, numbers[slot])
                if enough := self._goods.get(slot):
                    wealth += min(numbers[slot], enough) - min(old[slot], enough)
        if before is None or items_changed:
            overloaded, room = rules.overloaded(), min(rules.room_taken(), self.max_room)
            facts |= self._bit(-1, room)
            wealth += self.tuning.wealth_per_room * (room - (before.room if before else 0))
        else:
            overloaded, room = self.invariants.cfg.locations[before.location].overloaded, before.room
        self.invariants.budget.spend(0.3 + len(numbers) / 600)
        return SearchNode(trace, self.invariants.cfg.index_of[location_of(rules, overloaded)], facts, wealth, room)

    def _bit(self, slot: int, number: int) -> int:
        """Return the bit for the fact that a slot has a value. Slot -1 stands for the room taken."""
        bit = self._bits.get((slot, number))
        if bit is None:
            low, high = self.windows.get(slot, (0, 64))
            held = min(max(number, low), high)
            bit = self._bits[slot, number] = self._bits.setdefault((slot, held), 1 << len(self._bits))
            kind = self.adventure.numbers[slot].kind if 0 <= slot < len(self.adventure.numbers) else None
            if slot < 0 or (high - low <= 2 and slot not in self.volatile):
                self.flag_facts |= bit
            elif high - low > 2 and kind in ("value", "item", "round"):
                self.counter_facts |= bit
        return bit

    def after(self, candidate: SearchNode) -> Iterator[SearchNode]:
        """Archive a node and yield its successors, each choice's best outcomes first."""
        trace = candidate.trace
        if trace.state.ending is not None:
            return
        self.keep(candidate)
        choices: Iterable[ConcreteChoice]
        if trace.state.created:
            choices = offers = self.successors.offers(trace.state)
            self.results.record_offers(trace, offers)
        else:
            choices = self._characters()
        for choice in choices:
            outcomes = self.successors.outcomes(trace.state, choice)
            for state in sorted(outcomes, key=self.successors.combat_score):
                if state != trace.state:
                    yield self.evaluate(TraceNode(state, trace, choice, outcomes[state]), candidate)

    def record(self, candidate: SearchNode) -> None:
        """Archive a node that a search ends on, and record its offers, since it will not be expanded."""
        self.keep(candidate)
        if self.invariants.cfg.locations[candidate.location].chooses:
            self.results.record_offers(candidate.trace, self.successors.offers(candidate.trace.state))

    def keep(self, candidate: SearchNode) -> None:
        """Archive a node if it is the richest at its location, or has a fact that is new there."""
        kept, facts = self.kept.setdefault(candidate.location, []), self._kept_facts.get(candidate.location, 0)
        new = candidate.facts & ~facts
        self._kept_facts[candidate.location] = facts | new
        # The richest is kept first, and of the rest the earliest and the latest.
        if not kept or candidate.wealth > kept[0].wealth:
            kept.insert(0, candidate)
        elif new & self.flag_facts or (new and len(kept) < self.tuning.states_per_location // 3):
            kept.append(candidate)
        if len(kept) > self.tuning.states_per_location:
            del kept[self.tuning.states_per_location // 3]

    def _characters(self) -> list[tuple[int, ...]]:
        """Return every character, or a random sample if there are too many."""
        characters = list(islice(every_character(self.adventure), self.tuning.max_sampled_characters + 1))
        if len(characters) <= self.tuning.max_sampled_characters:
            return characters
        rng, questions = self.successors.rng, choice_groups(self.adventure)
        return [
            tuple(
                option.slot
                for pick in questions
                for option in rng.sample(pick.options, rng.choice([pick.fewest, pick.most, pick.most]))
            )
            for _ in range(self.tuning.max_sampled_characters)
        ]
