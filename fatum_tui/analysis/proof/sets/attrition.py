"""Show that a fight cannot be a stalemate, because in every run one side or the other can be hurt."""

from math import inf

from fatum_tui.analysis.proof.program.edges import FlowEdge
from fatum_tui.analysis.proof.program.expressions import Expression, Value, as_set, bounds_of, reads_of
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL
from fatum_tui.analysis.proof.sets.induction import Induction, without_last_blows
from fatum_tui.analysis.proof.sets.space import Sets, StateSpace
from fatum_tui.model.adventure import Combat
from fatum_tui.model.terms import HEALTH


def leaving_fight(space: StateSpace, combat: Combat, fight: list[int], known: Sets) -> Sets:
    """Return a fight's locations, if every run there can come to a location whose `known` set is full."""
    diagrams, escaped = space.diagrams, {at: FULL for at in known if known[at] == FULL}
    fight = [at for at in fight if at not in escaped]
    ranges = [each for at in fight for each in enumerate(space.bounds_at[at])]
    steady = as_set(slot for slot, (low, high) in ranges if high - low > space.tuning.narrow_range)
    inner = [edge for at in fight for edge in space.edges[at] if edge.head in fight]
    for edge in inner:
        steady &= ~edge.command.writes
    bonuses = _Bonuses(space, steady)
    # A roll that changes nothing is costly to work out, and is no help.
    blows = {
        at: [
            bonuses.edge(each)
            for each in without_last_blows(space, at, escaped)
            if each.command.writes or not each.rolls
        ]
        for at in fight
    }
    healths = [combat.health, *(len(space.adventure.numbers) + enemy.offsets[HEALTH] for enemy in combat.enemies)]
    induction = Induction(space, escaped, 0, fight, dict.fromkeys(healths, True), blows)
    begun = {at: FULL for at in fight if (pause := space.locations[at].pause) is None or pause.stage.kind != "enter"}
    hurting = induction.progressing(begun, inf)
    # Work back from the states in which nobody can be hurt. No way into the fight may lead to one.
    stalled = {at: diagrams.complement(hurting[at]) if at in begun else EMPTY for at in fight}
    entrances = [at for at in fight if at in space.weighing or any(edge not in inner for edge in space.into[at])]
    waiting = list(inner)
    while waiting and all(stalled[at] == EMPTY for at in entrances):
        edge = waiting.pop()
        before = stalled[edge.head]
        if edge.command.writes & diagrams.support[before]:
            before = space.known(space.preimage(bonuses.edge(edge), before, upper=True), upper=True)
        if diagrams.without(before, stalled[edge.source]) != EMPTY:
            stalled[edge.source] = diagrams.either(stalled[edge.source], before)
            waiting += [each for each in inner if each.head == edge.source and each not in waiting]
    return begun if all(stalled[at] == EMPTY for at in entrances) else {}


class _Bonuses:
    """Stands one variable for each sum of several `steady` numbers. What holds for all its values holds for theirs."""

    def __init__(self, space: StateSpace, steady: int) -> None:
        self._variables, self._make, self._steady = space.variables, space.graph.make, steady
        self._graph = space.graph
        self._merged: dict[Expression, Value] = {}
        self._stand_ins: dict[Value, Value] = {}

    def edge(self, edge: FlowEdge) -> FlowEdge:
        updates = {slot: self.merged(new) for slot, new in edge.command.updates.items()}
        command = self._graph.command(self.merged(edge.command.guard), updates)
        return FlowEdge(edge.source, edge.head, command, edge.choice, ())

    def merged(self, value: Value) -> Value:
        if isinstance(value, int) or (value.reads & self._steady).bit_count() < 2:
            return value
        if value not in self._merged:
            self._merged[value] = self._rewritten(value)
        return self._merged[value]

    def _rewritten(self, value: Expression) -> Value:
        make = self._make
        terms = list(zip(value.parts, value.data[1], strict=True)) if value.kind == "sum" else []
        bonuses = [(part, factor) for part, factor in terms if not reads_of(part) & ~self._steady]
        if len(bonuses) < 2:
            return make.with_parts(value, tuple(map(self.merged, value.parts)))
        sign = 1 if bonuses[0][1] > 0 else -1
        bonus = make.total([(part, sign * factor) for part, factor in bonuses])
        if bonus not in self._stand_ins:
            self._stand_ins[bonus] = make.variable(self._variables.add(bounds_of(bonus)), bounds_of(bonus))
        others = [(self.merged(part), factor) for part, factor in terms if reads_of(part) & ~self._steady]
        return make.total([*others, (self._stand_ins[bonus], sign)], value.data[0])
