"""Explicit-state model checking by breadth-first search. It decides small adventures, with the shortest witnesses."""

from collections.abc import Iterable

from fatum_tui.analysis.core.graphs import closed_components, distances, reversed_edges
from fatum_tui.analysis.proof.results import ProofResults
from fatum_tui.analysis.proof.search.successors import ConcreteChoice, Successors, TooManyOutcomes, TraceNode
from fatum_tui.engine.characters import every_character
from fatum_tui.engine.state import State, blank_state


class ExhaustiveSearch:
    """The graph of all states that follow from `origin`, or from the start. `successors` must try every die."""

    def __init__(self, successors: Successors, results: ProofResults, origin: TraceNode | None = None) -> None:
        self._successors = successors
        self._results = results
        self._index: dict[State, int] = {}
        self.traces: list[TraceNode] = []
        self._edges: list[tuple[int, ...]] = []
        if origin is not None:
            self._node(origin)

    def search(self, max_states: int) -> bool:
        """Explore on, and return whether every state has now been visited.

        It can be called again if it was cut short.
        """
        try:
            if not self.traces:
                for state, throws in self._successors.outcomes(blank_state(self._successors.adventure), None).items():
                    self._node(TraceNode(state, None, None, throws))
            while len(self._edges) < len(self.traces):
                heads: dict[int, None] = {}
                for trace in self._after(self.traces[len(self._edges)]):
                    if len(self.traces) > max_states:
                        return False
                    heads[self._node(trace)] = None
                self._edges.append(tuple(heads))
        except TooManyOutcomes:
            return False
        return True

    def _node(self, trace: TraceNode) -> int:
        node = self._index.setdefault(trace.state, len(self.traces))
        if node == len(self.traces):
            self.traces.append(trace)
            self._results.record_state(trace.state)
        return node

    def _after(self, trace: TraceNode) -> Iterable[TraceNode]:
        state = trace.state
        if state.ending is not None:
            return
        choices: Iterable[ConcreteChoice] = every_character(self._successors.adventure)
        if state.created:
            choices = offers = self._successors.offers(state)
            self._results.record_offers(trace, offers)
        for choice in choices:
            for after, throws in self._successors.outcomes(state, choice).items():
                yield TraceNode(after, trace, choice, throws)

    def record_dead_ends(self) -> None:
        """Record a witness for each scene that has an explored state with no successor and no ending."""
        for trace, heads in zip(self.traces, self._edges, strict=False):
            if not heads and trace.state.ending is None:
                self._results.record_offers(trace, [])

    def record_traps(self) -> None:
        """Record each closed component that reaches no ending and no dead end. The search must be complete."""
        final = [node for node, heads in enumerate(self._edges) if not heads]
        free = distances(final, reversed_edges(self._edges))
        trapped = [node for node, trace in enumerate(self.traces) if node not in free and trace.state.created]
        first_trapped = {self.traces[node].state.scene: node for node in reversed(trapped)}
        for loop in sorted(map(sorted, closed_components(trapped, self._edges))):
            scenes = list(dict.fromkeys(self.traces[node].state.scene for node in loop))
            self._results.record_trap(self.traces[min(map(first_trapped.__getitem__, scenes))], scenes)

    def record_doom(self) -> None:
        """Record each step from a state that can end well to one that can only fail. The search must be complete."""
        endings = self._successors.adventure.endings
        ends: dict[bool, list[int]] = {True: [], False: []}
        for node, trace in enumerate(self.traces):
            if trace.state.ending is not None:
                ends[endings[trace.state.ending].failure].append(node)
        backwards = reversed_edges(self._edges)
        can_succeed, can_fail = distances(ends[False], backwards), distances(ends[True], backwards)
        witnesses = self._results.witnesses["doomed"]
        for node in sorted(can_succeed):
            for head in self._edges[node]:
                state = self.traces[head].state
                if head in can_fail and head not in can_succeed and self._edges[head] and state.scene not in witnesses:
                    witnesses[state.scene] = next(
                        after for after in self._after(self.traces[node]) if after.state == state
                    )
