"""Breadth-first search of whole states. It settles small adventures, and its walkthroughs are the shortest."""

from collections.abc import Iterable

from fatum_tui.analysis.core.graphs import closed_components, distances, reversed_edges
from fatum_tui.analysis.proof.results import ProofResults
from fatum_tui.analysis.proof.search.successors import ConcreteChoice, Incomplete, Successors, TraceNode
from fatum_tui.engine.characters import every_character
from fatum_tui.engine.state import State, blank_state


class Exhaustive:
    """All that follows from `origin`, or from the beginning of a run. `player` must try every die."""

    def __init__(self, player: Successors, ledger: ProofResults, origin: TraceNode | None = None) -> None:
        self._player = player
        self._ledger = ledger
        self._index: dict[State, int] = {}
        self.visits: list[TraceNode] = []
        self._edges: list[tuple[int, ...]] = []
        if origin is not None:
            self._node(origin)

    def search(self, most_states: int) -> bool:
        """Whether every state has now been met. A search that was cut short can be called again to go on."""
        try:
            if not self.visits:
                for state, throws in self._player.outcomes(blank_state(self._player.adventure), None).items():
                    self._node(TraceNode(state, None, None, throws))
            while len(self._edges) < len(self.visits):
                heads: dict[int, None] = {}
                for visit in self._after(self.visits[len(self._edges)]):
                    if len(self.visits) > most_states:
                        return False
                    heads[self._node(visit)] = None
                self._edges.append(tuple(heads))
        except Incomplete:
            return False
        return True

    def _node(self, visit: TraceNode) -> int:
        node = self._index.setdefault(visit.state, len(self.visits))
        if node == len(self.visits):
            self.visits.append(visit)
            self._ledger.note_state(visit.state)
        return node

    def _after(self, visit: TraceNode) -> Iterable[TraceNode]:
        state = visit.state
        if state.ending is not None:
            return
        choices: Iterable[ConcreteChoice] = every_character(self._player.adventure)
        if state.created:
            choices = offers = self._player.offers(state)
            self._ledger.note_offers(visit, offers)
        for choice in choices:
            for after, throws in self._player.outcomes(state, choice).items():
                yield TraceNode(after, visit, choice, throws)

    def note_dead_ends(self) -> None:
        for visit, heads in zip(self.visits, self._edges, strict=False):
            if not heads and visit.state.ending is None:
                self._ledger.note_offers(visit, [])

    def note_traps(self) -> None:
        """For a complete search."""
        final = [node for node, heads in enumerate(self._edges) if not heads]
        free = distances(final, reversed_edges(self._edges))
        trapped = [node for node, visit in enumerate(self.visits) if node not in free and visit.state.created]
        first_trapped = {self.visits[node].state.scene: node for node in reversed(trapped)}
        for loop in sorted(map(sorted, closed_components(trapped, self._edges))):
            scenes = list(dict.fromkeys(self.visits[node].state.scene for node in loop))
            self._ledger.note_trap(self.visits[min(map(first_trapped.__getitem__, scenes))], scenes)

    def note_doom(self) -> None:
        """For a complete search."""
        endings = self._player.adventure.endings
        ends: dict[bool, list[int]] = {True: [], False: []}
        for node, visit in enumerate(self.visits):
            if visit.state.ending is not None:
                ends[endings[visit.state.ending].failure].append(node)
        backwards = reversed_edges(self._edges)
        hopeful, failing = distances(ends[False], backwards), distances(ends[True], backwards)
        witnesses = self._ledger.witnesses["doomed"]
        for node in sorted(hopeful):
            for head in self._edges[node]:
                state = self.visits[head].state
                if head in failing and head not in hopeful and self._edges[head] and state.scene not in witnesses:
                    witnesses[state.scene] = next(way for way in self._after(self.visits[node]) if way.state == state)
