"""What all the questions about one adventure share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from heapq import heapify, heappop, heappush
from math import inf
from typing import NamedTuple

from fatum_tui.analysis.graphs import distances
from fatum_tui.analysis.proof.budget import Budget
from fatum_tui.analysis.proof.ledger import Ledger
from fatum_tui.analysis.proof.machine import Summariser
from fatum_tui.analysis.proof.places import BEGINNING, Atlas
from fatum_tui.analysis.proof.playing import Player
from fatum_tui.analysis.proof.precision import Precision, Refiner
from fatum_tui.analysis.proof.projection import Projection, TooLarge
from fatum_tui.analysis.proof.searching import Find, Scout, Search
from fatum_tui.analysis.proof.survey import Survey

_SEARCH_BYTES = 40_000_000
_MOST_WEIGHT = 60_000
_MOST_STARTS = 150
_SWEEP = 4
_STRAIGHT_PATIENCE = 200


class Hunt(NamedTuple):
    """A state that was looked for or else, if there is one, the node nearest to the goal that was really reached."""

    found: Find | None
    nearest: int | None


class World:
    """`player` tries every die. `ruled_out` has the places that the survey allows but that are proved out of reach."""

    def __init__(self, player: Player, ledger: Ledger, budget: Budget) -> None:
        self.adventure = adventure = player.adventure
        self.player, self.ledger, self.budget = player, ledger, budget
        self.atlas = Atlas(Summariser(adventure, player.mentions, budget))
        self.places = self.atlas.places
        self.survey = Survey(self.atlas)
        self.refiner = Refiner(self.survey)
        self.scout = Scout(self.survey, self.refiner, Player(adventure, player.mentions, budget, sampling=True), ledger)
        self.ruled_out: set[int] = set()
        self.in_scene: dict[str, list[int]] = {scene: [] for scene in adventure.scenes}
        for place in list(self.survey.depth)[1:]:
            self.in_scene[self.places[place].scene].append(place)
        self.plain = Projection(self.survey, {}, self.survey.depth, inf)
        self.plain.from_anywhere_in(self.survey.depth)
        self._projections: list[Projection] = []
        self.beginnings = self.scout.beginnings()
        self._most_states = _SEARCH_BYTES // player.bytes_per_state

    def leading_to(self, places: Iterable[int]) -> dict[int, int]:
        possible = [place for place in places if place not in self.ruled_out]
        self.budget.spend(len(self.places) / 100)
        return distances(possible, self.survey.backward, lambda place: place not in self.ruled_out)

    def project(
        self, precision: Precision, within: Mapping[int, int], effort: int | None, origin: Find | None = None
    ) -> Projection:
        """From `origin` or the beginning of a run, which is node 0.

        Raises `TooLarge` if it takes too long for that `effort`. With none, only the budget can stop it.
        """
        if not precision and origin is None:
            return self.plain
        most_weight = _MOST_WEIGHT + 4 * len(self.places)
        graph = None if origin else self._recent(precision, within, unfinished=effort is not None)
        graph = graph or Projection(self.survey, precision, within, most_weight)
        if origin is None:
            self._projections = [graph, *(other for other in self._projections if other is not graph)]
        try:
            with self.budget.allowing(inf if effort is None else (4_000 + 12 * len(self.places)) * 3**effort):
                if origin is None:
                    graph.from_numbers(BEGINNING, [0] * len(self.survey.spans))
                else:
                    graph.from_numbers(origin.place, origin.visit.state.numbers)
                return graph
        finally:
            while sum(kept.weight for kept in self._projections[1:]) > _MOST_WEIGHT // 3:
                self._projections.pop()
        raise TooLarge(for_good=False)

    def _recent(self, precision: Precision, within: Mapping[int, int], unfinished: bool) -> Projection | None:
        """Like questions need like projections, and one that was cut short can go on."""
        for graph in self._projections:
            if (
                (unfinished or graph.finished)
                and graph.precision == precision
                and all(map(graph.within.__contains__, within))
            ):
                return graph
        return None

    def roam(self) -> None:
        """Play widely, in sweeps from the start to the end, for as long as new scenes and actions turn up."""
        depth = {self.plain.at[place][0]: steps for place, steps in self.survey.depth.items()}
        deepest = max(depth.values()) + 3 * _SWEEP

        def urgency(steps: int, weariness: int) -> int:
            return weariness // _SWEEP * deepest + steps + 3 * (weariness % _SWEEP)

        search = Search(self.scout, self.plain, depth, urgency)
        list(search.start_from(self.beginnings))
        met = 0
        for _ in search.go_on(200 + len(depth) // 2, self._most_states):
            if met < (met := len(self.ledger.reached) + len(self.ledger.offered)):
                search.stalled = 0

    def hunt(
        self,
        graph: Projection,
        distance: Mapping[int, int],
        patience: int,
        wanted: Callable[[Find], bool] = lambda _: True,
        starts: Sequence[Find] = (),
    ) -> Hunt:
        """Look for a state that is `wanted`, in a node at distance 0: from `starts`, or from any state known."""
        hunt = self._hunt(graph, distance, patience, wanted, starts)
        if hunt.found is None and graph.slots and (guide := self._by_deeds(graph, distance)):
            return hunt._replace(found=self._hunt(graph, guide, patience, wanted, starts).found)
        return hunt

    def _by_deeds(self, graph: Projection, distance: Mapping[int, int]) -> dict[int, int]:
        """Distances by which a state that has done what is needed comes before any that is merely further on."""
        steady = [position for position, slot in enumerate(graph.slots) if slot not in self.refiner.restless]
        self.budget.spend(len(distance) / 8)
        guide: dict[int, int] = {}
        queue = [(0, node) for node, steps in distance.items() if steps == 0]
        heapify(queue)
        while queue:
            cost, node = heappop(queue)
            if node not in guide:
                guide[node] = cost
                cell, laden = graph.cells[node], self.places[graph.places[node]].laden
                for tail in graph.backward[node]:
                    if tail in distance and tail not in guide:
                        deed = laden > self.places[graph.places[tail]].laden or any(
                            0 <= cell[position] != graph.cells[tail][position] for position in steady
                        )
                        heappush(queue, (cost + 1 + deed * len(self.places), tail))
        return guide if max(guide.values(), default=0) > len(self.places) else {}

    def _hunt(
        self,
        graph: Projection,
        distance: Mapping[int, int],
        patience: int,
        wanted: Callable[[Find], bool],
        starts: Sequence[Find],
    ) -> Hunt:
        search = Search(self.scout, graph, distance)
        first = starts or self._nearest_known(graph, distance) + self.beginnings
        for finds in (search.start_from(first), search.go_on(patience, self._most_states)):
            for find, node in finds:
                if distance[node] == 0 and wanted(find):
                    self.scout.keep(find)
                    if self.places[find.place].chooses:
                        self.ledger.note_offers(find.visit, self.player.offers(find.visit.state))
                    return Hunt(find, node)
        return Hunt(None, search.nearest)

    def straighter(
        self,
        found: Find,
        graph: Projection,
        distance: Mapping[int, int],
        wanted: Callable[[Find], bool] = lambda _: True,
    ) -> Find:
        """A find may have come by way of earlier searches. An author would rather read a run that goes straight."""
        with self.budget.allowing(min(self.budget.left / 4, 3_000 + 100 * len(found.visit.run()))):
            direct = self.hunt(graph, distance, _STRAIGHT_PATIENCE, wanted, self.beginnings).found
            if direct is not None and len(direct.visit.run()) < len(found.visit.run()):
                return direct
        return found

    def _nearest_known(self, graph: Projection, distance: Mapping[int, int]) -> list[Find]:
        known: list[tuple[int, int, Find]] = []
        for place in dict.fromkeys(map(graph.places.__getitem__, distance)):
            finds = self.scout.kept.get(place, ())
            self.budget.spend(len(finds) / 8)
            for find in finds:
                node = graph.node_of(place, find.visit.state.numbers)
                if node is not None and node in distance:
                    known.append((distance[node], len(known), find))
        return [find for _, _, find in sorted(known)[:_MOST_STARTS]]
