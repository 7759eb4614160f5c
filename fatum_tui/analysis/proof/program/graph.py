"""The control-flow graph: an adventure's locations, and the guarded commands that lead from one to another."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.proof.program.creation import Character, create, every_class
from fatum_tui.analysis.proof.program.execution import SymbolicStep, Throw
from fatum_tui.analysis.proof.program.expressions import (
    ALWAYS,
    NEVER,
    Expression,
    Interval,
    Value,
    as_set,
    bounds_of,
    directions,
    members,
    reads_of,
)
from fatum_tui.analysis.proof.program.variables import Variables
from fatum_tui.analysis.proof.tuning import Tuning
from fatum_tui.engine.actions import Offer
from fatum_tui.engine.state import State
from fatum_tui.engine.step import Continuation, Stage
from fatum_tui.model import terms
from fatum_tui.model.access import AccessIndex
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.paths import RETURN, Action

ENTRY = 0
Opening: TypeAlias = Offer | Character | None
_Work: TypeAlias = Callable[[SymbolicStep], tuple[Opening, Stage | None] | None]


class Location(NamedTuple):
    """A state without its numbers.

    With a `pause` it is in the middle of an action. Unless it is `laden`, the inventory is within its limit.
    """

    scene: str
    created: bool = True
    ending: str | None = None
    pause: Continuation | None = None
    laden: bool = False

    @property
    def chooses(self) -> bool:
        """Whether the player is to choose an action here."""
        return self.created and self.ending is None and self.pause is None and self.scene != ""

    @property
    def returns(self) -> bool:
        """Whether the next thing is to go back to the caller."""
        return self.pause is not None and self.pause.stage.place == RETURN


class GuardedCommand:
    """If `guard` holds, each variable in `updates` gets its new value. It `reads` and `writes` sets of variables."""

    __slots__ = ("guard", "reads", "updates", "writes")

    def __init__(self, guard: Value, updates: dict[int, Value]) -> None:
        self.guard, self.updates, self.writes = guard, updates, as_set(updates)
        self.reads = reads_of(guard)
        for value in updates.values():
            self.reads |= reads_of(value)


class FlowEdge:
    """A command between two locations. One that begins a move has its `choice`."""

    __slots__ = ("choice", "command", "head", "rolls", "source")

    def __init__(
        self, source: int, head: int, command: GuardedCommand, choice: Opening, rolls: tuple[Throw, ...]
    ) -> None:
        self.source, self.head, self.command, self.choice, self.rolls = source, head, command, choice, rolls


class _Outgoing(NamedTuple):
    """An edge before it is tied to a source. If its head's scene is empty, it stays in the source's."""

    head: Location
    command: GuardedCommand
    choice: Opening
    rolls: tuple[Throw, ...]


# The branches of some work, and the condition on which it is begun at all.
_Branches: TypeAlias = tuple[list[_Outgoing], Value]


def _play(offer: Offer, step: SymbolicStep) -> tuple[Opening, Stage | None] | None:
    """Start an action on a branch where it is on offer."""
    if (offer.target is not None and not step.is_alive(offer.target)) or step.unavailable_reason(*offer) is not None:
        return None
    step.offered[step.guard_so_far()] = None
    return offer, step.act(offer)


class ControlFlowGraph:
    """Every location that the rules lead to, numbered as it is found.

    At a laden location where the player chooses, the first edge is no move: it leads to the same place unladen, and
    is for states that are not `overloaded`. The others are the drops, and are only for states that are.
    `offers` has what may be offered at each location, and on what condition.
    `wanting_bounds` has the locations whose dice would be better known with bounds on their numbers.
    """

    def __init__(self, adventure: Adventure, budget: Budget, tuning: Tuning) -> None:
        self.adventure, self.budget, self.tuning = adventure, budget, tuning
        self.variables = Variables(adventure)
        self.make = self.variables.make
        self.locations = [Location("", created=adventure.creation is None)]
        self.index_of = {self.locations[ENTRY]: ENTRY}
        self.edges: list[list[FlowEdge]] = []
        self.offers: dict[int, list[tuple[Offer, Value]]] = defaultdict(list)
        self.wanting_bounds: set[int] = set()
        self._access = AccessIndex(adventure)
        self._commands: dict[tuple[object, ...], GuardedCommand] = {}
        self._shared: dict[Hashable, _Branches] = {}
        # Alike actions have one number, which is found by an action's identity or by that of its parts.
        self._action_numbers: dict[Hashable, int] = {}
        self._fights: dict[str, Hashable] = {}
        self._directions: dict[Expression, tuple[int, int]] = {}
        self._extreme_cases: dict[FlowEdge, list[FlowEdge]] = {}
        self._reads_target: dict[str, bool] = {}
        self.no_change = self.command(ALWAYS, {})
        step = self._step(self.locations[ENTRY], None)
        self.overloaded = step.condition_for(step.overloaded)
        self._complete()

    def weighs(self, location: int) -> bool:
        """Whether a location is one at which the inventory is weighed."""
        return self.locations[location].laden and self.locations[location].chooses

    def rebuild(self, bounds_at: dict[int, list[Interval]]) -> list[int]:
        """Make the edges of the locations in `wanting_bounds` again, with bounds that hold there. Returns those."""
        locations = sorted(self.wanting_bounds & bounds_at.keys())
        for location in locations:
            self.edges[location] = self._edges_from(location, bounds_at[location])
        self._complete()
        return locations

    def _complete(self) -> None:
        while len(self.edges) < len(self.locations):
            self.edges.append(self._edges_from(len(self.edges), None))

    def _edges_from(self, source: int, bounds: Sequence[Interval] | None) -> list[FlowEdge]:
        scene, edges = self.locations[source].scene or self.adventure.start, []
        self.offers.pop(source, None)
        for head, command, choice, rolls in self._branches(source, bounds):
            location = head if head.scene else Location(scene, *head[1:])
            if location not in self.index_of:
                self.index_of[location] = len(self.locations)
                self.locations.append(location)
            edges.append(FlowEdge(source, self.index_of[location], command, choice, rolls))
        self.budget.spend(len(edges) / 10)
        return edges

    def _branches(self, source: int, bounds: Sequence[Interval] | None) -> Iterator[_Outgoing]:
        location = self.locations[source]
        pause = location.pause
        if source == ENTRY:
            yield from self._run(source, bounds, lambda step: (None, step.begin()))[0][0]
        elif pause is not None:
            name = pause if pause.stage.kind in ("turn", "ticks", "return") else source
            yield from self._shared_run(source, bounds, lambda step: (None, step.resume(pause)), name)[0]
        elif location.ending is not None:
            return
        elif not location.created:
            for chosen in every_class(self.adventure):
                yield from self._run(source, bounds, partial(create, chosen=chosen))[0][0]
        elif location.laden:
            yield _Outgoing(location._replace(laden=False), self.no_change, None, ())
            for action in self.adventure.drops:
                yield from self._action(source, bounds, action)
        else:
            for action in self._step(location, bounds).listed():
                yield from self._action(source, bounds, action)

    def _action(self, source: int, bounds: Sequence[Interval] | None, action: Action) -> Iterator[_Outgoing]:
        """Yield an action's branches. The same action in another scene differs only in its owner."""
        combat = self.adventure.scenes[self.locations[source].scene].combat
        if id(action) not in self._action_numbers:
            parts = tuple(map(id, action._replace(owner="")))
            self._action_numbers[id(action)] = self._action_numbers.setdefault(parts, len(self._action_numbers))
        for target in range(len(combat.enemies) if combat else 0) if action.aimed else [None]:
            offer, name = Offer(action, target), (self._action_numbers[id(action)], target)
            branches, offered = self._shared_run(source, bounds, partial(_play, offer), name)
            self.offers[source].append((offer, offered))
            yield from (_Outgoing(head, command, offer, rolls) for head, command, _, rolls in branches)

    def _shared_run(self, source: int, bounds: Sequence[Interval] | None, work: _Work, name: Hashable) -> _Branches:
        """Run some `work` once for all the scenes with alike fights, or none, unless it asks where it is."""
        location = self.locations[source]
        key = (name, self._kind_of_fight(location.scene), location.created, location.laden)
        if key in self._shared:
            return self._shared[key]
        found, local = self._run(source, bounds, work)
        if not local and bounds is None:
            self._shared[key] = found
        return found

    def _kind_of_fight(self, scene: str) -> Hashable:
        """Return what the rounds of a scene's fight depend on. Its enemies' numbers are in the state by then."""
        if scene not in self._fights and (combat := self.adventure.scenes[scene].combat):
            enemies = [(id(enemy.turn), *enemy.offsets.items()) for enemy in combat.enemies]
            # Terms of different types can be equal as tuples.
            ends = repr((combat.defeat_when, combat.victory_when))
            self._fights[scene] = (*enemies, combat.health, ends, self._target_matters(scene))
        return self._fights.get(scene)

    def _step(self, location: Location, bounds: Sequence[Interval] | None) -> SymbolicStep:
        state = State(location.scene or self.adventure.start, (), location.created)
        return SymbolicStep(self.variables, state, self.budget, self.tuning, bounds)

    def _run(self, source: int, bounds: Sequence[Interval] | None, work: _Work) -> tuple[_Branches, bool]:
        """Run `work` down every branch to the next location. Also returns whether they are peculiar to the source."""
        location, inputs = self.locations[source], self.variables.inputs
        step = self._step(location, bounds)
        fresh = dict(vars(step))
        cleared: dict[int, Value] = dict.fromkeys(self.variables.marks.values(), 0)
        before = cleared if location.pause is None else {}
        local = False

        def replay() -> tuple[Opening, Location] | None:
            nonlocal local
            vars(step).update({name: fresh[name] for name in fresh if not name.startswith("_")})
            step.written = dict(before)
            started = work(step)
            arrival = None if started is None else (started[0], self._arrival(step, started[1]))
            local |= step.knows_scene or step.wants_bounds
            if step.wants_bounds:
                self.wanting_bounds.add(source)
            return arrival

        guards: dict[tuple[object, ...], list[Value]] = {}
        found: dict[tuple[object, ...], tuple[Location, dict[int, Value], Opening, tuple[Throw, ...]]] = {}
        for each in step.replays(replay):
            if each.result is not None:
                choice, head = each.result
                written = each.written if head.pause else each.written | cleared
                updates = {slot: new for slot, new in written.items() if new != before.get(slot, inputs[slot])}
                if head.ending is None and (location.laden or self._adds_weight(updates)):
                    head = head._replace(laden=True)
                # Branches that differ only in why they were taken make one edge.
                throws = [(roll.when, roll.dice, roll.sides, roll.values, roll.spec[2:]) for roll in each.rolls]
                key: tuple[object, ...] = (head, *updates.items(), *throws)
                found.setdefault(key, (head, updates, choice, each.rolls))
                guards.setdefault(key, []).append(step.guard_of(each.answers))
        branches = []
        for key, (head, updates, choice, rolls) in found.items():
            if (guard := self.make.factored(guards[key])) != NEVER:
                branches.append(self._with_best_dice(_Outgoing(head, self.command(guard, updates), choice, rolls)))
        return (branches, self.make.any_of(step.offered)), local

    def _with_best_dice(self, branch: _Outgoing) -> _Outgoing:
        """Fix each die that only helps the guard, or only hinders it, at its best. The same states take the edge."""
        guard, updates = branch.command.guard, branch.command.updates
        if (
            not branch.rolls
            or branch.command.reads & self.variables.rolled_unknowns
            or isinstance(branch.choice, Character)
        ):
            return branch
        raising, lowering = directions(guard, self._directions)
        fixed = (raising ^ lowering) & self.variables.dice
        for new in updates.values():
            fixed &= ~reads_of(new)
        if not fixed:
            return branch
        fix = self._fixing(fixed, raising)
        rolls = [
            Throw(fix(roll.when), roll.spec, fix(roll.dice), fix(roll.sides), tuple(map(fix, roll.values)), roll.listed)
            for roll in branch.rolls
        ]
        return branch._replace(command=self.command(fix(guard), updates), rolls=tuple(rolls))

    def _fixing(self, dice: int, high: int) -> Callable[[Value], Value]:
        """Return a function that fixes some dice in an expression: the `high` ones at the top, the rest at the foot."""
        ends = {die: (self.variables.limits[die][high >> die & 1],) * 2 for die in members(dice)}
        return partial(self.make.rebuilt, bounds=ends.get, known={})

    def with_dice(self, edge: FlowEdge, dice: int, high: int) -> FlowEdge:
        """Return the case of an edge in which some dice are fixed: the `high` ones at the top, the rest at the foot."""
        fix = self._fixing(dice, high)
        command = self.command(fix(edge.command.guard), {slot: fix(new) for slot, new in edge.command.updates.items()})
        return FlowEdge(edge.source, edge.head, command, edge.choice, ())

    def extreme_cases(self, edge: FlowEdge) -> list[FlowEdge]:
        """Return two cases of an edge with many dice: they make its changes as low as can be, or as high.

        These are far cheaper to work with, and mostly show all that the edge can do. Any other edge has none.
        """
        command, dice = edge.command, edge.command.reads & self.variables.dice
        if dice.bit_count() < 2 or isinstance(edge.choice, Character):
            return []
        if edge not in self._extreme_cases:
            fixed = high = 0
            for new in command.updates.values():
                raising, lowering = directions(new, self._directions)
                high |= raising & ~lowering & ~fixed
                fixed |= (raising ^ lowering) & dice
            self._extreme_cases[edge] = [self.with_dice(edge, fixed, each) for each in (~high, high) if fixed]
        return self._extreme_cases[edge]

    def _arrival(self, step: SymbolicStep, stage: Stage | None) -> Location:
        """Run on to the next location. Entering a scene is a location of its own if there is much to it."""
        while stage is not None and stage.kind in ("return", "leave", "enter"):
            if stage.kind == "return" and (stage.place == RETURN or self.adventure.flow.interrupts):
                # A return has a branch for each caller, which would multiply those before it and the interrupts'.
                return Location(step.place_now, step.created, None, step.suspend(stage))
            if stage.kind == "enter":
                scene = self.adventure.scenes[stage.place]
                if scene.enter or scene.enter_once or scene.combat:
                    return Location(stage.place, step.created, None, step.suspend(stage))
            stage = step.advance(stage)
            step.knows_scene = True
        pause = None if stage is None else step.suspend(stage)
        if pause is not None and pause.target is not None and not self._target_matters(step.place_now):
            pause = pause._replace(target=None)
        return Location(step.place_now if step.knows_scene else "", step.created, step.ending, pause)

    def _target_matters(self, scene: str) -> bool:
        """Return whether `foe.targeted` can be read once the player's own part of a round is over."""
        if scene not in self._reads_target:
            later = (self.adventure.scenes[scene].combat, *self.adventure.statuses.values())
            atoms = (atom for term in later for atom in self._access.inputs(term))
            self._reads_target[scene] = any(type(atom) is terms.Foe and atom.key == terms.TARGETED for atom in atoms)
        return self._reads_target[scene]

    def _adds_weight(self, updates: dict[int, Value]) -> bool:
        weighed = reads_of(self.overloaded)
        return any(weighed >> slot & 1 and self.change_of(slot, new)[1] > 0 for slot, new in updates.items())

    def change_of(self, slot: int, new: Value) -> Interval:
        """Return the bounds of the change that an update makes."""
        return bounds_of(self.variables.change(slot, new))

    def command(self, guard: Value, updates: dict[int, Value]) -> GuardedCommand:
        key = (guard, *updates.items())
        if key not in self._commands:
            self._commands[key] = GuardedCommand(guard, updates)
        return self._commands[key]
