"""Show that a fight cannot be a stalemate, because in every run one side or the other can be hurt."""

from math import inf

from fatum_tui.analysis.proof.program.edges import FlowEdge
from fatum_tui.analysis.proof.program.expressions import as_set, reads_of
from fatum_tui.analysis.proof.program.sums import SumAbstraction
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL
from fatum_tui.analysis.proof.sets.induction import Induction, without_last_blows
from fatum_tui.analysis.proof.sets.space import Sets, StateSpace
from fatum_tui.model.adventure import Combat
from fatum_tui.model.terms import HEALTH


def leaving_fight(space: StateSpace, combat: Combat, fight: list[int], known: Sets) -> Sets:
    """Return a fight's locations, if every run there can come to a state that is `known`."""
    diagrams, escaped = space.diagrams, {at: FULL for at in known if known[at] == FULL}
    fight = [at for at in fight if at not in escaped]
    ranges = [each for at in fight for each in enumerate(space.bounds_at[at])]
    steady = as_set(slot for slot, (low, high) in ranges if high - low > space.tuning.narrow_range)
    inner = [edge for at in fight for edge in space.edges[at] if edge.head in fight]
    for edge in inner:
        steady &= ~edge.command.writes
    # What holds for every value of a variable holds for the sum that it stands for.
    sums = SumAbstraction(space.graph.make, steady, 2, space.variables.any_value_of)

    def abstracted(edge: FlowEdge) -> FlowEdge:
        return FlowEdge(edge.source, edge.head, space.graph.command(*sums.parts(edge.command)), edge.choice, ())

    # A roll that changes nothing is costly to work out, and is no help.
    blows = {
        at: [
            abstracted(each) for each in without_last_blows(space, at, escaped) if each.command.writes or not each.rolls
        ]
        for at in fight
    }
    healths = [len(space.adventure.numbers) + enemy.offsets[HEALTH] for enemy in combat.enemies]
    # A health that is worked out afresh, such as how many of a party stand, may seem to rise at any blow.
    updates = [edge.command.updates.get(combat.health) for edge in inner if edge.choice is None]
    if all(new is None or isinstance(new, int) or reads_of(new) >> combat.health & 1 for new in updates):
        healths.insert(0, combat.health)
    induction = Induction(
        space, {at: known[at] for at in fight if at in known} | escaped, 0, fight, dict.fromkeys(healths, True), blows
    )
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
            before = space.known(space.preimage(abstracted(edge), before, upper=True), upper=True)
        if diagrams.without(before, stalled[edge.source]) != EMPTY:
            stalled[edge.source] = diagrams.either(stalled[edge.source], before)
            waiting += [each for each in inner if each.head == edge.source and each not in waiting]
    return begun if all(stalled[at] == EMPTY for at in entrances) else {}
