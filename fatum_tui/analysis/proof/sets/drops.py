"""Work back through all the drops that an overloaded player has to make, at once."""

from fatum_tui.analysis.proof.program.edges import FlowEdge, GuardedCommand
from fatum_tui.analysis.proof.program.expressions import as_set, bounds_of, reads_of
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL, StateSet
from fatum_tui.analysis.proof.sets.space import StateSpace
from fatum_tui.engine.actions import Offer


def keeping(space: StateSpace, location: int, target: StateSet) -> StateSet:
    """Return the states of a set in which the inventory fits, or can be made to by drops that stay in the set."""
    space.drops = space.drops or _DropSummary(space)
    return space.drops.keeping(location, target)


class _DropSummary:
    """Shares its answers among all the locations at which the inventory is weighed."""

    def __init__(self, space: StateSpace) -> None:
        self._space, self._diagrams = space, space.diagrams
        self._lowering: dict[GuardedCommand, bool] = {}
        self._kept: dict[tuple[tuple[GuardedCommand, ...], StateSet, bool], StateSet] = {}

    def keeping(self, location: int, target: StateSet) -> StateSet:
        space, diagrams = self._space, self._diagrams
        drops = tuple([edge.command for edge in space.graph.edges[location] if self._only_lowers(edge)])
        are_all = all(map(self._only_lowers, filter(space.is_move, space.edges[location])))
        target = space.without_sums(location, target)
        start = target if diagrams.support[target] & reads_of(space.graph.overloaded) else FULL
        if (key := (drops, start, are_all)) not in self._kept:
            self._kept[key] = self._fixpoint(*key)
        return diagrams.both(space.restricted(location, self._kept[key]), target)

    def _fixpoint(self, drops: tuple[GuardedCommand, ...], kept: StateSet, are_all: bool) -> StateSet:
        """Take from a set the overloaded states that no drop keeps in it, until there are none.

        Every drop lowers a count, so they cannot go on for ever. That makes this a greatest fixpoint.
        If these `are_all` the drops, whatever is held beyond the most that the set asks for can go at no loss.
        """
        space, diagrams, spans = self._space, self._diagrams, self._diagrams.spans(kept)
        within = space.capped({slot: spans.get(slot, (0, 0))[1] for each in drops for slot in each.updates if are_all})
        overloaded, before = space.condition(within, space.graph.overloaded), EMPTY
        while kept != before:
            before, stranded = kept, diagrams.both(kept, overloaded)
            for command in reversed(drops):
                if stranded and (guard := space.guard(within, command)):
                    after = space.substitute(within, command, kept, space.bounds_at[within])
                    stranded = diagrams.without(stranded, diagrams.both(guard, after))
            kept = space.known(diagrams.without(kept, stranded), upper=False)
        return kept

    def _only_lowers(self, edge: FlowEdge) -> bool:
        """Whether an edge does nothing but lower what is dropped. An interrupt may do more, or undo it."""
        variables, make, command = self._space.variables, self._space.graph.make, edge.command
        slot = edge.choice.action.subject if isinstance(edge.choice, Offer) else None
        if slot is None or edge.head != edge.source:
            return False
        if command not in self._lowering:
            change = make.change(command.updates.get(slot, variables.inputs[slot]), variables.inputs[slot])
            falls = bounds_of(make.rebuilt(change, {slot: (1, variables.limits[slot][1])}.get, {}))[1] < 0
            self._lowering[command] = falls and command.writes & ~as_set(variables.sums) == 1 << slot
        return self._lowering[command]
