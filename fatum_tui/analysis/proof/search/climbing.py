"""Hill climbing: a walk that tries to bring the numbers to where a question wants them, on its way to the place."""

from collections import defaultdict

from fatum_tui.analysis.core.graphs import distances
from fatum_tui.analysis.proof.program.expressions import Interval, as_set
from fatum_tui.analysis.proof.program.graph import FlowEdge
from fatum_tui.analysis.proof.search.runs import Visit
from fatum_tui.analysis.proof.search.walks import Question, Walker
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL, StateSet
from fatum_tui.analysis.proof.sets.space import Sets

# What it is worth to bring a number one nearer, beside taking an edge once more.
_WEIGHTS = (1, 3, 10, 30)
_STARTS_TRIED = 60


def climb(walker: Walker, question: Question, hope: Sets) -> None:
    """Make one walk towards a random corner of a question's states. It stays hopeful, if they may be."""
    space, rng, given = walker.space, walker.rng, walker.space.diagrams.given
    goal = rng.choice(list(question.certain))
    wanted = corner(walker, goal, question.certain[goal])
    weights = {slot: rng.choice(_WEIGHTS) * (1 if _is_resource(walker, slot) else 8) for slot in wanted}
    watched = as_set(wanted)
    away = distances([goal], space.sources)
    space.budget.spend(5 + len(away) / 20)

    def gap(visit: Visit) -> int:
        state = visit.state
        return sum(
            [weights[slot] * max(low - state[slot], state[slot] - high, 0) for slot, (low, high) in wanted.items()]
        )

    def is_hopeful(visit: Visit) -> bool:
        return given(hope.get(visit.location, EMPTY), visit.state) == FULL

    hopeful = space.diagrams.both(question.certain[goal], hope.get(goal, EMPTY)) != EMPTY
    places = rng.choices([location for location in away if walker.pool.get(location)], k=_STARTS_TRIED)
    starts = [rng.choice(walker.pool[location]) for location in places[: rng.choice([1, 5, _STARTS_TRIED])]]
    visit = min([walker.start, *(each for each in starts if not hopeful or is_hopeful(each))], key=gap)
    weariness: dict[FlowEdge, float] = defaultdict(rng.random)
    best, patience = gap(visit), space.tuning.climb_length
    while patience and question.is_open:
        now, scored = gap(visit), []
        for edge, dice in walker.options(visit):
            target = hope.get(edge.head, EMPTY) if hopeful and is_hopeful(visit) else FULL
            if edge.head in away and target != EMPTY:
                for _ in range(2 if edge.rolls and edge.command.writes & watched else 1):
                    if after := walker.take(visit, edge, dice, target):
                        change = gap(after) - now if edge.command.writes & watched else 0
                        # While the numbers are wrong it is better to linger, and then to hurry.
                        pull = (away[edge.head] - away[edge.source]) * (0 if now else 3)
                        leaves = now > 0 and space.region_of[edge.head] != space.region_of[edge.source]
                        scored.append((weariness[edge] + change + pull + 2 * leaves, edge, after))
        if not scored:
            return
        _, edge, visit = min(scored, key=lambda each: each[0])
        weariness[edge] += 0.5 + rng.random()
        walker.record(visit, keep=gap(visit) <= best and weariness[edge] < 2.5)
        patience -= 1
        if gap(visit) < best:
            best, patience = gap(visit), space.tuning.climb_length


def _is_resource(walker: Walker, slot: int) -> bool:
    """Whether a slot holds a resource or an enemy's number, which is easier to move again than the rest."""
    numbers = walker.space.adventure.numbers
    return slot >= len(numbers) or numbers[slot].kind == "resource"


def corner(walker: Walker, location: int, diagram: StateSet) -> dict[int, Interval]:
    """Return the ranges along one random path through a diagram, mostly the path of a state that is known there."""
    space, rng = walker.space, walker.rng
    known = rng.choice(walker.pool.get(location) or [walker.start]).state
    wanted = {}
    while diagram > FULL:
        slot = space.diagrams.variable[diagram]
        space.budget.spend(len(space.diagrams.cuts[diagram]) / 4)
        cells = [cell for cell in space.diagrams.cells(diagram, space.variables.limits[slot]) if cell[1] != EMPTY]
        nearest = min(cells, key=lambda cell: max(cell[0][0] - known[slot], known[slot] - cell[0][1]))
        wanted[slot], diagram = nearest if rng.random() < 0.8 else rng.choice(cells)
    return wanted
