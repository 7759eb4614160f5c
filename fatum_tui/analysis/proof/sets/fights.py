"""Summarise a fight: find once who can win it unharmed, whatever lies beyond it."""

from math import inf
from operator import itemgetter

from fatum_tui.analysis.proof.program.edges import FlowEdge, Location
from fatum_tui.analysis.proof.program.expressions import ALWAYS, NEVER, as_set, bounds_of, members, reads_of
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL, StateSet
from fatum_tui.analysis.proof.sets.induction import Induction, without_last_blows
from fatum_tui.analysis.proof.sets.space import Sets, Shortcut, StateSpace
from fatum_tui.engine.actions import Offer
from fatum_tui.model.terms import HEALTH, ROUND_SLOT


class FightSummary:
    """A shortcut from the `rounds` of one fight to its victory, for a backward search."""

    def __init__(self, space: StateSpace, plain: Location) -> None:
        self._space, scene = space, plain.scene
        locations = [at for at in space.in_scene[scene] if space.locations[at]._replace(pause=None) == plain]
        stages = {at: pause.stage.kind if (pause := space.locations[at].pause) else None for at in locations}
        self._victories = [at for at in locations if stages[at] == "victory"]
        self.rounds = [at for at in locations if space.locations[at].may_be_in_round]
        combat, first = space.adventure.scenes[scene].combat, len(space.adventure.numbers)
        self._healths = [first + enemy.offsets[HEALTH] for enemy in (combat.enemies if combat else ())]
        self._health = 1 << combat.health if combat else 0
        self._own = as_set([ROUND_SLOT, *range(first, space.variables.slots)])
        self._edges = [edge for at in self.rounds for edge in space.edges[at] if edge.head in stages]
        self._written = as_set(slot for edge in self._edges for slot in edge.command.updates)
        # What every blow sets to the same number cannot be kept as it was, but is known afterwards.
        blows = [edge.command.updates for edge in self._edges if edge.command.writes & as_set(self._healths)]
        self._settled = {
            slot: new
            for slot, new in (blows[0].items() if blows else ())
            if isinstance(new, int) and all(each.get(slot) == new for each in blows)
        }
        self._winners: dict[int, Sets] = {}

    def reaching(self, location: int, sets: Sets) -> StateSet:
        """Return states at a location of the rounds that can win, and then be in `sets`."""
        space, diagrams = self._space, self._space.diagrams
        after = FULL if self._victories and location in self.rounds else EMPTY
        for at in self._victories:
            after = diagrams.both(after, diagrams.quantify(sets.get(at, EMPTY), self._own, diagrams.both))
        if after == EMPTY:
            return EMPTY
        kept = (diagrams.support[after] | self._health) & self._written
        if kept not in self._winners:
            self._winners[kept] = self._unharmed(kept)
        winners = self._winners[kept].get(location, EMPTY)
        if winners == EMPTY:
            return EMPTY
        settling = space.graph.command(ALWAYS, {slot: new for slot, new in self._settled.items() if kept >> slot & 1})
        return diagrams.both(winners, space.landing(FlowEdge(location, self._victories[0], settling, None, ()), after))

    def _unharmed(self, kept: int) -> Sets:
        """Return the states that can win with some variables `kept` as they are, or else settled."""
        space, tuning = self._space, self._space.tuning
        with space.budget.beyond(tuning.summary_steps):
            edges: dict[int, list[FlowEdge]] = {at: [] for at in self.rounds}
            goal = dict.fromkeys(self._victories, FULL)
            # Whether a blow is the last is costly to work out, and matters only if it has something to settle.
            ending = {} if kept & as_set(self._settled) else goal
            for edge in (edge for at in self.rounds for edge in without_last_blows(space, at, ending)):
                # What uses something up cannot be done every round, and is costly to work out.
                if (edge.head in edges or edge.head in goal) and not self._has_cost(edge):
                    edges[edge.source] += self._harmless(edge, kept)
            return Induction(space, goal, 0, self.rounds, dict.fromkeys(self._healths, True), edges).run(inf)
        return {}

    def _has_cost(self, edge: FlowEdge) -> bool:
        return isinstance(edge.choice, Offer) and bool(edge.choice.action.cost)

    def _harmless(self, edge: FlowEdge, kept: int) -> list[FlowEdge]:
        """Return the part of an edge that changes nothing that is `kept`, with the dice that suit that best."""
        space, graph, make = self._space, self._space.graph, self._space.graph.make
        inputs, dice = space.variables.inputs, edge.command.reads & space.variables.dice
        corners = [graph.with_dice(edge, dice, high) for high in ((dice, 0) if dice else (0,))]
        found = []
        for case in [*graph.extreme_cases(edge), *corners]:
            updates, changes = case.command.updates, []
            for slot in members(kept):
                if slot not in self._settled:
                    changes.append(make.change(updates.get(slot, inputs[slot]), inputs[slot]))
                elif edge.head in self._victories:
                    changes.append(make.minus(updates.get(slot, inputs[slot]), self._settled[slot]))
            changes = [change for change in changes if space.localised(edge.source, change) != 0]
            guard = make.all_of([case.command.guard, *changes, *[make.minus(0, change) for change in changes]])
            if bounds_of(space.localised(edge.source, guard))[1] > NEVER and not (changes and dice & reads_of(guard)):
                part = FlowEdge(edge.source, edge.head, graph.command(guard, updates), edge.choice, ())
                found.append((len(changes), part))
        return [min(found, key=itemgetter(0))[1]] if found else []


def summary_at(space: StateSpace, location: int) -> Shortcut | None:
    """Return the summary of the fight in whose scene a location is."""
    plain = space.locations[location]._replace(pause=None)
    if plain not in space.summaries and plain.chooses and space.adventure.scenes[plain.scene].combat:
        space.summaries[plain] = FightSummary(space, plain)
    return space.summaries.get(plain)
