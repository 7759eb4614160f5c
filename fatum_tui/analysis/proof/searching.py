"""Looking for a real run, with a projection for a map.

The search prefers nodes near the goal, tires of those it has often tried, and at each one prefers a state that has
something which no state there had before: that is what finds the lever that the projection knows nothing of.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from heapq import heappop, heappush
from itertools import compress, count, islice
from operator import ne
from typing import NamedTuple

from fatum_tui.analysis.proof.ledger import Ledger
from fatum_tui.analysis.proof.places import place_of
from fatum_tui.analysis.proof.playing import Choice, Player, Visit
from fatum_tui.analysis.proof.precision import Refiner
from fatum_tui.analysis.proof.projection import Projection
from fatum_tui.analysis.proof.survey import Survey
from fatum_tui.engine.characters import every_character, picks
from fatum_tui.engine.offers import Menu
from fatum_tui.engine.state import State, blank_state
from fatum_tui.model.terms import BILLION

_MOST_CHARACTERS = 150
_KEPT_AT_A_PLACE = 24
# In an enemy's health: a quick win is not worth what it burns.
_WORTH = 3
# Only a full pack makes the reader drop things, so room taken counts as wealth too.
_HOARDING = 6
# How a state stands among those met at its node.
_STRIKING, _POOREST, _NEW, _FAMILIAR = range(4)


class Find(NamedTuple):
    """`facts` has a bit for each number that matters, with its value. `wealth` adds up resources and items."""

    visit: Visit
    place: int
    facts: int
    wealth: int
    room: int


class Scout:
    """Plays, tells the ledger what it meets, and keeps varied states of each place for later searches to start from."""

    def __init__(self, survey: Survey, refiner: Refiner, player: Player, ledger: Ledger) -> None:
        self.survey, self.player, self._ledger = survey, player, ledger
        self.adventure = survey.adventure
        self.windows = {slot: refiner.window(slot) for slot in range(len(survey.spans)) if refiner.matters(slot)}
        goods = [number.slot for number in self.adventure.numbers if number.kind in ("resource", "item")]
        self._goods = {slot: self.windows[slot][1] for slot in goods if slot in self.windows}
        self._most_room = self.adventure.inventory.limit + 1 if self.adventure.inventory else 0
        self._restless = refiner.restless
        self._bits: dict[tuple[int, int], int] = {}
        # The facts about flags, keys and the like, and about the room taken.
        self.striking = 0
        # The facts about values and items that run into larger numbers.
        self.counting = 0
        self.kept: dict[int, list[Find]] = {}
        self._kept_facts: dict[int, int] = {}

    def beginnings(self) -> list[Find]:
        outcomes = self.player.outcomes(blank_state(self.adventure), None)
        return [self.find(Visit(state, None, None, throws)) for state, throws in outcomes.items()]

    def find(self, visit: Visit, before: Find | None = None) -> Find:
        state = visit.state
        self._ledger.note_state(state)
        menu = Menu(self.adventure, state)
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
            laden, room = menu.overloaded(), min(menu.room_taken(), self._most_room)
            facts |= self._bit(-1, room)
            wealth += _HOARDING * (room - (before.room if before else 0))
        else:
            laden, room = self.survey.atlas.places[before.place].laden, before.room
        self.survey.budget.spend(0.3 + len(numbers) / 600)
        return Find(visit, self.survey.atlas.numbered[place_of(menu, laden)], facts, wealth, room)

    def _bit(self, slot: int, number: int) -> int:
        bit = self._bits.get((slot, number))
        if bit is None:
            low, high = self.windows.get(slot, (0, 64))
            held = min(max(number, low), high)
            bit = self._bits[slot, number] = self._bits.setdefault((slot, held), 1 << len(self._bits))
            kind = self.adventure.numbers[slot].kind if 0 <= slot < len(self.adventure.numbers) else None
            if slot < 0 or (high - low <= 2 and slot not in self._restless):
                self.striking |= bit
            elif high - low > 2 and kind in ("value", "item", "round"):
                self.counting |= bit
        return bit

    def after(self, find: Find) -> Iterator[Find]:
        visit = find.visit
        if visit.state.ending is not None:
            return
        self.keep(find)
        choices: Iterable[Choice]
        if visit.state.created:
            choices = offers = self.player.offers(visit.state)
            self._ledger.note_offers(visit, offers)
        else:
            choices = self._characters()
        for choice in choices:
            outcomes = self.player.outcomes(visit.state, choice)
            for state in sorted(outcomes, key=self.player.fortune):
                if state != visit.state:
                    yield self.find(Visit(state, visit, choice, outcomes[state]), find)

    def keep(self, find: Find) -> None:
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
        luck, questions = self.player.luck, picks(self.adventure)
        return [
            tuple(
                option.slot
                for pick in questions
                for option in luck.sample(pick.options, luck.choice([pick.fewest, pick.most, pick.most]))
            )
            for _ in range(_MOST_CHARACTERS)
        ]


class Search:
    """`distance` has the nodes worth entering, and `urgency` ranks a distance that was tried so many times."""

    def __init__(
        self,
        scout: Scout,
        graph: Projection,
        distance: Mapping[int, int],
        urgency: Callable[[int, int], int] = int.__add__,
    ) -> None:
        self._scout, self._graph, self._distance, self._urgency = scout, graph, distance, urgency
        self._followed = [(slot, *scout.windows[slot]) for slot in graph.slots if slot in scout.windows]
        self._seen: set[State] = set()
        self._facts: dict[tuple[int, ...], int] = {}
        self._all_facts = 0
        self._scores: dict[tuple[int, ...], tuple[int, int]] = {}
        self._waiting: dict[tuple[int, int], list[tuple[tuple[int, ...], Find]]] = {}
        self._tries: Counter[tuple[int, int]] = Counter()
        self._queue: list[tuple[int, int, int]] = []
        self._values: set[tuple[int, int]] = set()
        self.nearest: int | None = None
        # How many states have been tried since the search last got anywhere.
        self.stalled = 0

    def start_from(self, finds: Iterable[Find]) -> Iterator[tuple[Find, int]]:
        """Gives each new state that is worth trying, with its node."""
        for find in finds:
            node = self._graph.node_of(find.place, find.visit.state.numbers)
            if node in self._distance and find.visit.state not in self._seen:
                assert node is not None
                self._seen.add(find.visit.state)
                self._add(find, node)
                yield find, node

    def go_on(self, patience: int, most_states: int) -> Iterator[tuple[Find, int]]:
        while self._queue and self.stalled < patience and len(self._seen) < most_states:
            _, node, standing = heappop(self._queue)
            waiting = self._waiting[node, standing]
            _, find = heappop(waiting)
            self._tries[node, standing] += 1
            if waiting:
                self._enqueue(node, standing)
            self.stalled += 1
            yield from self.start_from(self._scout.after(find))

    def _add(self, find: Find, node: int) -> None:
        state = find.visit.state
        numbers = state.numbers
        values = [(slot, min(max(numbers[slot], low), high)) for slot, low, high in self._followed]
        if self.nearest is None or self._distance[node] < self._distance[self.nearest]:
            self.nearest, self.stalled = node, 0
        if not self._values.issuperset(values):
            self._values.update(values)
            self.stalled = 0
        if state.ending is not None:
            return
        score = self._scout.player.fortune(state)[0] - _WORTH * find.wealth
        part = (node, *[value for _, value in values])
        new = find.facts & ~self._facts.get(part, 0)
        best, worst = self._scores.get(part, (score + 1, score))
        self._scores[part] = (min(best, score), max(worst, score))
        self._facts[part] = self._facts.get(part, 0) | new
        if find.facts & self._scout.counting & ~self._all_facts:
            # A counter has got further than ever: keep at it.
            standing, score = _STRIKING, -BILLION
            self._tries[node, standing] = 0
        elif score < best or new & self._scout.striking:
            standing = _STRIKING
        elif score > worst:
            standing, score = _POOREST, -score
        else:
            standing = _NEW if new else _FAMILIAR
        self._all_facts |= find.facts
        waiting = self._waiting.setdefault((node, standing), [])
        heappush(waiting, ((score, numbers.count(0), -len(self._seen)), find))
        if len(waiting) == 1:
            self._enqueue(node, standing)

    def _enqueue(self, node: int, standing: int) -> None:
        tries = self._tries[node, standing]
        weariness = (tries // 4, 1 + tries // 3, 2 + tries, 6 + 2 * tries)[standing]
        heappush(self._queue, (self._urgency(self._distance[node], weariness), node, standing))
