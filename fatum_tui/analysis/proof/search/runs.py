"""Real runs along the graph's edges: taking an edge in one state, shortening a run, and handing it to the engine."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from operator import itemgetter
from random import Random
from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.proof.program.creation import Character
from fatum_tui.analysis.proof.program.edges import ENTRY, FlowEdge, GuardedCommand
from fatum_tui.analysis.proof.program.expressions import Expression, Value, conjuncts, evaluate, members, reads_of
from fatum_tui.analysis.proof.search.successors import ConcreteChoice, Throws, TraceNode, extremes
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL, StateSet
from fatum_tui.analysis.proof.sets.space import Sets, StateSpace
from fatum_tui.engine.state import State
from fatum_tui.model.terms import HEALTH

Rolled: TypeAlias = dict[int, int]
# The last edge of a run, its dice, and the run before it. It keeps no states, which are large.
Trail: TypeAlias = "tuple[FlowEdge, Rolled, Trail] | None"


class Visit(NamedTuple):
    """A state that a real run reaches."""

    location: int
    state: tuple[int, ...]
    trail: Trail

    def steps(self, since: Visit | None = None) -> list[tuple[FlowEdge, Rolled]]:
        found, trail = [], self.trail
        while trail is not None and not (since and trail is since.trail):
            found.append(trail[:2])
            trail = trail[2]
        return found[::-1]


class Runner:
    """Takes edges. Dice are picked from the diagram of those that will do, so a rare roll is as easy as any other."""

    def __init__(self, space: StateSpace, start: Visit | None = None) -> None:
        self.space, self.rng = space, Random(0)
        self._diagrams, self._variables = space.diagrams, space.variables
        self.start = start or Visit(ENTRY, (0,) * space.variables.size, None)
        self._cost = 1 + space.variables.size / 400
        self._guards: dict[int, list[tuple[FlowEdge, StateSet]]] = {}
        self._by_trial: set[GuardedCommand] = set()
        self._too_costly: set[Value] = set()
        self._load_of = itemgetter(0, *members(reads_of(space.graph.overloaded)))
        self._too_heavy: dict[object, bool] = {}
        self._landings: dict[tuple[FlowEdge, StateSet], StateSet] = {}

    def options(self, visit: Visit) -> list[tuple[FlowEdge, StateSet]]:
        """Return the edges that may be taken, each with the diagram of the dice that take it."""
        space, location = self.space, visit.location
        edges = space.edges[location]
        if self.is_unladen(visit):
            return [(edges[0], FULL)]
        space.budget.spend(0.3 + len(edges) / 10)
        given, state = self._diagrams.given, visit.state
        return [(edge, dice) for edge, guard in self.moves(location) if (dice := given(guard, state)) != EMPTY]

    def is_unladen(self, visit: Visit) -> bool:
        """Whether the inventory is being weighed and is within its limit, so that the first edge is the only one."""
        return visit.location in self.space.weighing and not self._overloaded(visit.state)

    def moves(self, location: int) -> list[tuple[FlowEdge, StateSet]]:
        """Return a location's moves with their guards. One that costs too much to reason about is simply tried."""
        if location not in self._guards:
            self._guards[location] = [
                (edge, self._guard(edge)) for edge in self.space.edges[location] if self.space.is_move(edge)
            ]
        return self._guards[location]

    def _guard(self, edge: FlowEdge) -> StateSet:
        space, command, of_state = self.space, edge.command, self._variables.of_state
        if isinstance(edge.choice, Character):
            return space.guard(edge.source, command)
        if command not in self._by_trial:
            with space.budget.allowing(space.tuning.guard_steps):
                return space.guard(edge.source, command)
        self._by_trial.add(command)
        found = FULL
        for part in conjuncts(command.guard):
            if reads_of(part) <= of_state and part not in self._too_costly:
                self._too_costly.add(part)
                with space.budget.allowing(space.tuning.guard_steps):
                    found = self._diagrams.both(found, space.condition(edge.source, part))
                    self._too_costly.remove(part)
        return found

    def is_in(self, sets: Sets, visit: Visit) -> bool:
        return self._diagrams.given(sets.get(visit.location, EMPTY), visit.state) == FULL

    def danger(self, visit: Visit) -> int:
        """Measure how far a fight is from being won: the enemies' health, less the character's."""
        adventure = self.space.adventure
        scene = adventure.scenes.get(self.space.locations[visit.location].scene)
        if scene is None or scene.combat is None:
            return 0
        first = len(adventure.numbers)
        health = sum([visit.state[first + enemy.offsets[HEALTH]] for enemy in scene.combat.enemies])
        return health - visit.state[scene.combat.health]

    def _overloaded(self, state: Sequence[int]) -> bool:
        load = self._load_of(state)
        if load not in self._too_heavy:
            self.space.budget.spend(reads_of(self.space.graph.overloaded).bit_count() / 20)
            self._too_heavy[load] = evaluate(self.space.graph.overloaded, state, {}, {}) >= 0
        return self._too_heavy[load]

    def take(self, visit: Visit, edge: FlowEdge, allowed: StateSet, target: StateSet = FULL) -> Visit | None:
        """Take an edge with some of the `allowed` dice, into `target`. Returns None if that fails."""
        diagrams, variables = self._diagrams, self._variables
        if target != FULL and edge.command.reads > variables.of_state:
            if (edge, target) not in self._landings:
                # A throw at random costs far less than the diagram of those that will do.
                for end in (None, None, 0, -1):
                    if (after := self.throw(visit, edge, allowed, end)) and diagrams.given(target, after.state) == FULL:
                        return after
                with self.space.budget.allowing(self.space.tuning.guard_steps):
                    self._landings[edge, target] = self.space.landing(edge, target)
            allowed = diagrams.both(allowed, diagrams.given(self._landings.get((edge, target), FULL), visit.state))
        after = self.throw(visit, edge, allowed)
        return after if after is not None and diagrams.given(target, after.state) == FULL else None

    def throw(self, visit: Visit, edge: FlowEdge, allowed: StateSet, end: int | None = None) -> Visit | None:
        """Take an edge with any of the `allowed` dice, or with those at one `end`: 0 for the lowest, -1 the highest."""
        sure = not self._diagrams.support[allowed] & ~self._variables.dice and edge.command not in self._by_trial
        return None if allowed == EMPTY else self._apply(visit, edge, self._pick_dice(visit, edge, allowed, end), sure)

    def _pick_dice(self, visit: Visit, edge: FlowEdge, allowed: StateSet, end: int | None) -> Rolled:
        diagrams, variables = self._diagrams, self._variables
        wanted = edge.command.reads & ~variables.of_state
        for roll in edge.rolls:
            wanted |= reads_of(roll.values[0])
        # A trait is still picked when an effect then overwrites it, so that the command does not read the pick.
        for _, pick in edge.choice.picks if isinstance(edge.choice, Character) else ():
            wanted |= reads_of(pick)
        if not wanted:
            return {}
        cells = {index: variables.limits[index] for index in members(wanted)}
        while allowed > FULL:
            index = diagrams.variable[allowed]
            open_cells = [cell for cell in diagrams.cells(allowed, variables.limits[index]) if cell[1] != EMPTY]
            cells[index], allowed = self.rng.choice(open_cells) if end is None else open_cells[end]
        dice = {
            index: self.rng.choice([*cell, self.rng.randint(*cell)]) if end is None else cell[end]
            for index, cell in cells.items()
        }
        for roll in edge.rolls:
            if not roll.listed and evaluate(roll.when, visit.state, dice, {}) >= 0:
                # Of a throw that is too large to list, only the two ends are known to be possible.
                count, sides = (evaluate(each, visit.state, dice, {}) for each in (roll.dice, roll.sides))
                values = self.rng.choice(extremes(roll.spec._replace(dice=count, sides=sides)))
                dice |= {
                    each.data: n for each, n in zip(roll.values, values, strict=True) if isinstance(each, Expression)
                }
        return dice

    def _apply(self, visit: Visit, edge: FlowEdge, dice: Rolled, sure: bool) -> Visit | None:
        command, state = edge.command, visit.state
        self.space.budget.spend(self._cost + len(dice) / 2 + len(command.updates) / 3)
        known: dict[Expression, int] = {}
        if not sure and evaluate(command.guard, state, dice, known) < 0:
            return None
        if command.updates:
            numbers = list(state)
            for slot, value in command.updates.items():
                numbers[slot] = evaluate(value, state, dice, known)
            state = tuple(numbers)
        return Visit(edge.head, state, (edge, dice, visit.trail))

    def replayed(self, visit: Visit, steps: list[tuple[FlowEdge, Rolled]]) -> Visit | None:
        """Return the visit that follows by these steps, or None if they cannot all be taken."""
        space, (location, _, trail), state = self.space, visit, list(visit.state)
        space.budget.spend(self._cost + len(steps) / 10)
        known: dict[Expression, int]
        for edge, dice in steps:
            if location in space.weighing and self._overloaded(state) != space.is_move(edge):
                return None
            location, trail, started = edge.head, (edge, dice, trail), trail is not None
            if edge.command is space.graph.no_change and not edge.rolls:
                continue
            updates, known = edge.command.updates, {}
            space.budget.spend(0.5 + len(dice) / 2 + len(updates) / 3)
            if evaluate(edge.command.guard, state, dice, known) < 0:
                return None
            if started and edge.rolls and not all(roll.listed for roll in edge.rolls):
                return None
            for slot, number in [(slot, evaluate(value, state, dice, known)) for slot, value in updates.items()]:
                state[slot] = number
        return Visit(location, tuple(state), trail)

    def along(self, steps: list[tuple[FlowEdge, Rolled]]) -> list[Visit]:
        """Return the start, and each visit that the first steps of a real run lead to."""
        visits = [self.start]
        for step in steps:
            visit = self._apply(visits[-1], *step, sure=True)
            assert visit is not None
            visits.append(visit)
        return visits

    def shortened(self, visit: Visit, will_do: Callable[[Visit], bool]) -> Visit:
        """Return a run that `will_do` as well as this one, with as many of its loops cut out as the budget allows."""
        steps = visit.steps(since=self.start)
        with self.space.budget.allowing(self.space.tuning.shorten_steps + 8 * len(steps)):
            at, position = self.start, 0
            while position < len(steps):
                returns = [n for n in range(position + 1, len(steps) + 1) if steps[n - 1][0].head == at.location]
                for later in dict.fromkeys([*returns[-1:], *returns[len(returns) // 2 :][:1], *returns[:1]]):
                    if (end := self.replayed(at, steps[later:])) and will_do(end):
                        visit, steps = end, steps[:position] + steps[later:]
                        break
                else:
                    after = self._apply(at, *steps[position], sure=True)
                    assert after is not None
                    at, position = after, position + 1
        return visit

    def trace(self, visit: Visit) -> TraceNode:
        """Return a run in the engine's own terms. It must end between two moves."""
        space, trace = self.space, None
        state = (0,) * self._variables.size
        choice: ConcreteChoice = None
        throws: Throws = ()
        for edge, dice in visit.steps():
            known: dict[Expression, int] = {}

            def value_of(
                value: int | Expression,
                state: tuple[int, ...] = state,
                dice: Rolled = dice,
                known: dict[Expression, int] = known,
            ) -> int:
                return evaluate(value, state, dice, known)

            if isinstance(edge.choice, Character):
                choice = tuple(slot for slot, pick in edge.choice.picks if value_of(pick))
            else:
                choice = edge.choice or choice
            for roll in edge.rolls:
                if value_of(roll.when) >= 0:
                    spec = roll.spec._replace(dice=value_of(roll.dice), sides=value_of(roll.sides))
                    throws += ((spec, tuple(map(value_of, roll.values))),)
            new = {slot: value_of(value) for slot, value in edge.command.updates.items()}
            state = tuple([new.get(slot, number) for slot, number in enumerate(state)]) if new else state
            head = space.locations[edge.head]
            if head.pause is None and (edge.choice is not None or not space.graph.weighs(edge.source)):
                real = State(head.scene, state[: self._variables.slots], head.created, head.ending)
                trace, throws = TraceNode(real, trace, choice, throws), ()
        assert trace is not None
        return trace
