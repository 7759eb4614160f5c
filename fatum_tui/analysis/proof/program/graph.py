"""The control-flow graph: an adventure's locations, and the guarded commands that lead from one to another."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from enum import IntEnum
from functools import partial
from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.proof.program.creation import Character, create, every_class
from fatum_tui.analysis.proof.program.edges import ENTRY, FlowEdge, GuardedCommand, Location, Opening
from fatum_tui.analysis.proof.program.execution import SymbolicStep
from fatum_tui.analysis.proof.program.expressions import (
    ALWAYS,
    NEVER,
    Expression,
    Interval,
    Value,
    bounds_of,
    directions,
    members,
    reads_of,
)
from fatum_tui.analysis.proof.program.replays import Throw
from fatum_tui.analysis.proof.program.sums import FightSums
from fatum_tui.analysis.proof.program.variables import CallStack, Variables
from fatum_tui.analysis.proof.tuning import Tuning
from fatum_tui.engine.actions import Offer
from fatum_tui.engine.state import State
from fatum_tui.engine.step import Stage
from fatum_tui.model import terms
from fatum_tui.model.access import AccessIndex
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.paths import Action

_Work: TypeAlias = Callable[[SymbolicStep], tuple[Opening, Stage | None] | None]


class _Outgoing(NamedTuple):
    """An edge before it is tied to a source. If its head's scene is empty, it stays in the source's."""

    head: Location
    command: GuardedCommand
    choice: Opening
    rolls: tuple[Throw, ...]


class _Sharing(IntEnum):
    """How widely the branches of some work can be shared."""

    ALIKE_SCENES = 0
    ONE_SCENE = 1
    ONE_LOCATION = 2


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
        self._inlined = 0
        self._endings: dict[str, tuple[list[Value], bool]] = {}
        self.no_change = self.command(ALWAYS, {})
        step = self._step(self.locations[ENTRY], None)
        self.overloaded = step.condition_for(step.overloaded)
        self._fight_sums = FightSums(self.variables, tuning.long_sum, self.command)
        self._complete([])

    def weighs(self, location: int) -> bool:
        """Whether a location is one at which the inventory is weighed."""
        return self.locations[location].laden and self.locations[location].chooses

    def rebuild(self, bounds_at: dict[int, list[Interval]]) -> list[int]:
        """Make the edges of the locations in `wanting_bounds` again, with bounds that hold there. Returns those."""
        locations = sorted(self.wanting_bounds & bounds_at.keys())
        for location in locations:
            self.edges[location] = self._edges_from(location, bounds_at[location])
        self._complete(locations)
        return locations

    def _complete(self, remade: list[int]) -> None:
        """Give every new location its edges, and finish those and the ones that were `remade`."""
        scenes, known = self.adventure.scenes, len(self.edges)
        while len(self.edges) < len(self.locations):
            self.edges.append(self._edges_from(len(self.edges), None))
        in_fight = {at for at, each in enumerate(self.locations) if each.may_be_in_round and scenes[each.scene].combat}
        sources = (*remade, *range(known, len(self.edges)))
        self._fight_sums.rewrite([edge for at in sources for edge in self.edges[at]], in_fight)

    def _edges_from(self, source: int, bounds: Sequence[Interval] | None) -> list[FlowEdge]:
        scene, edges = self.locations[source].scene or self.adventure.start, []
        self.offers.pop(source, None)
        for head, command, choice, rolls in self._branches(source, bounds):
            location = head._replace(scene=head.scene or scene, calls=self._calls_after(source, command))
            edges.append(FlowEdge(source, self._number(location), command, choice, rolls))
        self.budget.spend(len(edges) / 10)
        return edges

    def _calls_after(self, source: int, command: GuardedCommand) -> CallStack | None:
        """Return the calls that are open after a command, or None if they are not known."""
        calls = self.locations[source].calls
        if command.updates.keys().isdisjoint(self.variables.frames):
            return calls
        after = {slot: command.updates.get(slot, old) for slot, old in self.variables.frame_values(calls).items()}
        known = [(slot, number) for slot, number in after.items() if isinstance(number, int)]
        return tuple([each for each in known if each[1]]) if len(known) == len(after) else None

    def _number(self, location: Location) -> int:
        """Return a location's number. Past the limit on copies, a new one is merged with those of other callers."""
        is_over_limit = self._inlined >= self.tuning.max_inlined and location not in self.index_of
        if location.ending is not None or (location.calls and is_over_limit):
            location = location._replace(calls=None)
        if location not in self.index_of:
            self._inlined += bool(location.calls)
            self.index_of[location] = len(self.locations)
            self.locations.append(location)
        return self.index_of[location]

    def _branches(self, source: int, bounds: Sequence[Interval] | None) -> Iterator[_Outgoing]:
        location = self.locations[source]
        pause = location.pause
        if source == ENTRY:
            yield from self._run(source, bounds, lambda step: (None, step.begin()))[0][0]
        elif pause is not None:
            name = pause if pause.stage.kind in ("turn", "ticks") else (location.scene, pause)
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
        """Run some `work` once for all the scenes with alike fights, or none, and for all their callers.

        That is, unless it asks where it is, or who called.
        """
        location = self.locations[source]
        anywhere = (name, self._kind_of_fight(location.scene), location.created, location.laden)
        keys = {_Sharing.ALIKE_SCENES: anywhere, _Sharing.ONE_SCENE: (anywhere, location.scene)}
        if bounds is not None:
            return self._run(source, bounds, work)[0]
        if known := next(filter(None, map(self._shared.get, keys.values())), None):
            return known
        found, sharing = self._run(source, bounds, work)
        if sharing in keys:
            self._shared[keys[sharing]] = found
        return found

    def _kind_of_fight(self, scene: str) -> Hashable:
        """Return what the rounds of a scene's fight depend on. Its enemies' numbers are in the state by then."""
        if scene not in self._fights and (combat := self.adventure.scenes[scene].combat):
            enemies = [(id(enemy.turn), *enemy.offsets.items()) for enemy in combat.enemies]
            # Terms of different types can be equal as tuples.
            ends = repr((combat.defeat_when, combat.victory_when))
            self._fights[scene] = (*enemies, combat.health, ends, self._target_matters(scene))
        return self._fights.get(scene)

    def _endings_ruled_out(self, location: Location) -> tuple[list[Value], bool]:
        """Return the endings' conditions that cannot hold at a location, and whether they are peculiar to its scene.

        Outside a fight, the player has a choice only if the last move did not end the run.
        """
        if not location.chooses or self.adventure.scenes[location.scene].combat:
            return [], False
        if (found := self._endings.get("") or self._endings.get(location.scene)) is None:
            step = self._step(location, None)
            found = step.ending_conditions(), step.knows_scene
            self._endings[location.scene if step.knows_scene else ""] = found
        return found

    def invariant(self, location: int) -> Value:
        """Return a condition that holds in every run at a location."""
        return self.make.negation(self.make.any_of(self._endings_ruled_out(self.locations[location])[0]))

    def _step(self, location: Location, bounds: Sequence[Interval] | None) -> SymbolicStep:
        state = State(location.scene or self.adventure.start, (), location.created)
        return SymbolicStep(self.variables, state, self.budget, self.tuning, bounds, location.calls)

    def _run(self, source: int, bounds: Sequence[Interval] | None, work: _Work) -> tuple[_Branches, _Sharing]:
        """Run `work` down every branch to the next location."""
        location, inputs = self.locations[source], self.variables.inputs
        step = self._step(location, bounds)
        endings, step.knows_scene = self._endings_ruled_out(location)
        for condition in endings:
            step.rule_out(condition)
        fresh = dict(vars(step))
        cleared: dict[int, Value] = dict.fromkeys(self.variables.marks.values(), 0)
        before = cleared if location.pause is None else {}
        sharing = _Sharing.ALIKE_SCENES

        def replay() -> tuple[Opening, Location] | None:
            nonlocal sharing
            vars(step).update({name: fresh[name] for name in fresh if not name.startswith("_")})
            step.written = dict(before)
            started = work(step)
            arrival = None if started is None else (started[0], self._arrival(step, started[1]))
            if step.knows_calls or step.wants_bounds:
                sharing = _Sharing.ONE_LOCATION
            elif step.knows_scene:
                sharing = max(sharing, _Sharing.ONE_SCENE)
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
        return (branches, self.make.any_of(step.offered)), sharing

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
        while stage is not None and stage.kind in ("leave", "enter"):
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

    def ways_of(self, slot: int, new: Value) -> list[bool]:
        """Return the ways in which an update may move its number: true for a rise, and false for a fall."""
        low, high = self.change_of(slot, new)
        return [True] * (high > 0) + [False] * (low < 0)

    def command(self, guard: Value, updates: dict[int, Value]) -> GuardedCommand:
        key = (guard, *updates.items())
        if key not in self._commands:
            self._commands[key] = GuardedCommand(guard, updates)
        return self._commands[key]
