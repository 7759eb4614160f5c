"""Remember what each edge does to the few numbers that it reads, so that a search need not work it out again."""

from collections.abc import Callable, Sequence
from itertools import islice
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.proof.program.edges import FlowEdge
from fatum_tui.analysis.proof.program.expressions import as_set, members, reads_of
from fatum_tui.analysis.proof.search.runs import Rolled, Runner, Visit
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, StateSet

# Dice for each result that has been seen, which is the new number of each slot that the edge writes.
_Outcomes: TypeAlias = dict[tuple[tuple[int, int], ...], Rolled]
# The throws that are tried at first: the lowest, the highest, and one at random or, for making a character, many.
_FIRST_THROWS, _CHARACTER_THROWS = (0, -1, None), (0, -1, *[None] * 16)
# The chance of one more throw on a later visit.
_THROWING_AGAIN = 0.25


class _CachedEdge(NamedTuple):
    """An edge's outcomes by the numbers that it reads. Dice change the `rolled` slots."""

    edge: FlowEdge
    guard: StateSet
    rolled: int
    key_of: Callable[[Sequence[int]], object]
    outcomes: dict[object, _Outcomes]


class OutcomeCache:
    """Gives a sample of a state's successors."""

    def __init__(self, runner: Runner) -> None:
        self._runner, self._space = runner, runner.space
        self._edges: dict[int, list[_CachedEdge]] = {}
        self._cost = 0.22 + runner.space.variables.size / 1200

    def after(self, visit: Visit, varied: int) -> list[Visit]:
        """Return a state that each edge leads to, or several where its dice change one of the `varied` slots."""
        (location, state, trail), found = visit, []
        if self._runner.is_unladen(visit):
            edge = self._space.edges[location][0]
            return [Visit(edge.head, state, (edge, {}, trail))]
        if location not in self._edges:
            self._edges[location] = [self._cached(*move) for move in self._runner.moves(location)]
        for edge, guard, rolled, key_of, outcomes in self._edges[location]:
            known = outcomes.get(key := key_of(state))
            if known is None:
                is_making = self._space.makes_character(location)
                throws = (_CHARACTER_THROWS if is_making else _FIRST_THROWS) if rolled & varied else (None,)
                known = outcomes[key] = self._thrown(visit, edge, guard, throws)
            elif known and rolled & varied and self._runner.rng.random() < _THROWING_AGAIN:
                known |= self._thrown(visit, edge, guard, (None,))
            for changes, dice in known.items() if rolled & varied else islice(known.items(), 1):
                numbers = list(state)
                for slot, number in changes:
                    numbers[slot] = number
                found.append(Visit(edge.head, tuple(numbers), (edge, dice, trail)))
        self._space.budget.spend(len(self._edges[location]) / 16 + len(found) * self._cost)
        return found

    def _cached(self, edge: FlowEdge, guard: StateSet) -> _CachedEdge:
        command, of_state = edge.command, self._space.variables.of_state
        rolled = as_set(slot for slot, new in command.updates.items() if reads_of(new) > of_state)
        reads = command.reads
        # How many dice are thrown may turn on numbers that the command itself does not read.
        for roll in edge.rolls:
            reads |= reads_of(roll.when) | reads_of(roll.dice) | reads_of(roll.sides)
        read = list(members(reads & of_state))
        return _CachedEdge(edge, guard, rolled, itemgetter(*read) if read else len, {})

    def _thrown(self, visit: Visit, edge: FlowEdge, guard: StateSet, throws: Sequence[int | None]) -> _Outcomes:
        self._space.budget.spend(0.4)
        dice = self._space.diagrams.given(guard, visit.state)
        visits = [self._runner.throw(visit, edge, dice, end) for end in throws if dice != EMPTY]
        return {
            tuple([(slot, after.state[slot]) for slot in edge.command.updates]): after.trail[1]
            for after in visits
            if after and after.trail
        }
