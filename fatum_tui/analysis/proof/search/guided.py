"""Guided local search: a beam search for the run whose numbers come nearest to a box within some states.

A number that is still wrong when a pass ends counts for more in the next. This only finds witnesses.
"""

from collections import defaultdict
from heapq import heappop, heappush
from itertools import count
from math import inf
from operator import itemgetter

from fatum_tui.analysis.core.graphs import distances
from fatum_tui.analysis.proof.program.expressions import as_set
from fatum_tui.analysis.proof.search.runs import Visit
from fatum_tui.analysis.proof.search.walks import Question, Walker
from fatum_tui.analysis.proof.sets.boxes import Box, box_near, outside
from fatum_tui.analysis.proof.sets.space import Sets, StateSpace

# Each pass draws its settings from these: the states that a cell may try with no gain, the numbers that split the
# cells, and what each edge still to go adds to the distance.
_WIDTHS, _NICHES, _PULLS = (1, 2, 3), (0, 0, 1, 1, 2), (0, 0.001, 0.1)
# The first passes split no cells. Later ones may split them by a counter with a range this small, with this weight.
_PLAIN_PASSES, _LARGEST_COUNTER, _COUNTER_WEIGHT = 2, 30, 2.0
# A weight varies at random by up to this factor, and is multiplied by it at each miss. That wears off by this power.
_WEIGHT_FACTOR, _FORGETTING = 4, 0.8
# A weight is divided by a power of its number's range, up to the widest that counts.
_RANGE_POWER, _WIDEST = 0.7, 20
# The chances that a pass goes on from the last, that it also looks at other searches' runs, and that it mends its run
# from the beginning; and how many of those others it looks at.
_GOING_ON, _BORROWING, _FROM_THE_START, _BORROWED_RUNS = 0.7, 0.7, 0.3, 6


class _Distance:
    """Measures how far a state is from a box at a goal. A change that no edge on the way makes is infinitely far.

    Each edge still to go adds the `pull`.
    """

    def __init__(self, space: StateSpace, goal: int, box: Box, weights: dict[int, float], pull: float) -> None:
        self.goal, self.slots, self._region_of, self._pull = goal, as_set(box), space.region_of, pull
        self._terms = [
            (slot, low, high, weights[slot], space.last_chance(slot, True, goal), space.last_chance(slot, False, goal))
            for slot, (low, high) in box.items()
        ]
        # The enemies' numbers count only in the goal's own scene.
        self._own_terms = [term for term in self._terms if term[0] < len(space.adventure.numbers)]
        self._scene = set(space.in_scene[space.locations[goal].scene])
        self._ahead = distances([goal], space.sources)
        space.budget.spend(len(self._ahead) / 10)

    def of(self, visit: Visit) -> float:
        location, state, _ = visit
        if location not in self._ahead:
            return inf
        total, region = self._pull * self._ahead[location], self._region_of[location]
        terms = self._terms if location in self._scene else self._own_terms
        for slot, low, high, weight, last_rise, last_fall in terms:
            if state[slot] < low:
                total += weight * (low - state[slot]) if last_rise <= region else inf
            elif state[slot] > high:
                total += weight * (state[slot] - high) if last_fall <= region else inf
        return total


class GuidedSearch:
    """Makes passes towards a question's states, through those that are in `hope` if it is given.

    `nearest` is where the last pass ended, and `goal` the location that it made for.
    """

    def __init__(self, walker: Walker, hope: Sets | None, question: Question) -> None:
        self._walker, self._space, self._hope, self._question = walker, walker.space, hope, question
        self.nearest: Visit | None = None
        self.goal: int | None = None
        self._passes = 0
        self._boosts: dict[int, float] = {}
        # How many numbers the last pass to each location left wrong.
        self._wrong: dict[int, int] = defaultdict(lambda: 1)

    def run(self, steps: float) -> None:
        """Make one pass."""
        walker, space, goals = self._walker, self._space, list(self._question.certain)
        self._passes += 1
        self.goal = goal = walker.rng.choices(goals, [self._wrong[each] ** -2 for each in goals])[0]
        weights, guesses = self._weights(goal), self._guesses(goal)
        position, box = box_near(space, goal, self._question.certain[goal], [each.state for each in guesses], weights)
        guess = guesses[position]
        distance = _Distance(space, goal, box, weights, walker.rng.choice(_PULLS))
        best: dict[int, tuple[float, Visit]] = {}
        ends = []
        with space.budget.allowing(steps):
            self._beam(distance, self._starts(guess, distance), best)
            ends = [best[goal]] if goal in best else []
        for location, (_, visit) in best.items():
            if space.locations[location].chooses and not any(visit is each for each in walker.best[location]):
                walker.best[location].append(visit)
        # A pass that did not get there is judged by the best of the states that got furthest.
        ends = ends or list(best.values()) or [(0, guess)]
        self.nearest = min(ends, key=lambda each: (space.region_of[each[1].location], each[0]))[1]
        walker.near_misses.append(self.nearest)
        wrong = outside(box, self.nearest.state)
        self._wrong[goal] = len(wrong) or self._wrong[goal] + 2
        self._boosts = {slot: boost**_FORGETTING for slot, boost in self._boosts.items()}
        self._boosts |= {slot: self._boosts.get(slot, 1) * _WEIGHT_FACTOR for slot in wrong}

    def _weights(self, goal: int) -> dict[int, float]:
        """Weigh each number that matters. A point of one with a wide range counts for less than a flag."""
        space, weights = self._space, {}
        for slot in space.diagrams.spans(self._question.certain[goal]):
            low, high = space.bounds_at[goal][slot]
            chance = _WEIGHT_FACTOR ** self._walker.rng.uniform(-1, 1)
            weights[slot] = self._boosts.get(slot, 1) * chance / min(max(high - low, 1), _WIDEST) ** _RANGE_POWER
        return weights

    def _guesses(self, goal: int) -> list[Visit]:
        """Return the ends of some runs, one of which the pass will try to mend."""
        walker, rng = self._walker, self._walker.rng
        known = [*walker.best[goal], *walker.pool[goal]] or [walker.start]
        own = self.nearest if self.nearest and rng.random() < _GOING_ON else rng.choice(known)
        borrowed = min(len(walker.near_misses), _BORROWED_RUNS) if rng.random() < _BORROWING else 0
        return [own, *rng.sample(walker.near_misses, borrowed)]

    def _starts(self, guess: Visit, distance: _Distance) -> list[Visit]:
        """Return a stretch of a run, from the part in which it was not yet too late."""
        walker, rng = self._walker, self._walker.rng
        run = [each for each in walker.along(guess.steps(since=walker.start)) if distance.of(each) < inf]
        run = run[: rng.choice([len(run), rng.randint(1, len(run) + 1)])]
        return run if rng.random() < _FROM_THE_START else run[int(len(run) * rng.random()) :]

    def _niche(self, goal: int) -> list[int]:
        """Pick a few numbers: mostly those that were missed lately, or else small counters, such as of days."""
        space, rng, bounds = self._space, self._walker.rng, self._space.bounds_at[goal]
        if self._passes <= _PLAIN_PASSES:
            return []
        values = (each.slot for each in space.adventure.numbers if each.kind == "value")
        moving = (slot for slot in values if (slot, True) in space.movers or (slot, False) in space.movers)
        chances = {slot: _COUNTER_WEIGHT for slot in moving if bounds[slot][1] - bounds[slot][0] <= _LARGEST_COUNTER}
        chances |= {slot: chances.get(slot, 0) + boost - 0.9 for slot, boost in self._boosts.items()}
        return rng.choices(list(chances), list(chances.values()), k=rng.choice(_NICHES)) if chances else []

    def _beam(self, distance: _Distance, starts: list[Visit], best: dict[int, tuple[float, Visit]]) -> None:
        """Search a region at a time, and note the `best` state at each location, after its distance.

        States compete only within a cell: a location, and the values of a few numbers. So a run that has spent its
        days does not crowd out one that has them left. One that has hurt the enemies more always goes on.
        """
        walker, space, hope = self._walker, self._space, self._hope
        niche, width = self._niche(distance.goal), walker.rng.choice(_WIDTHS)
        niche_of = itemgetter(*niche) if niche else len
        enemies = slice(len(space.adventure.numbers), space.variables.slots)
        waiting: list[tuple[int, float, int, int, Visit]] = []
        order, seen = count(0, -1), set()
        # The least distance in each cell, and since then the states tried there and their enemies' least health.
        cells: dict[object, tuple[float, int, float]] = {}

        def push(visit: Visit) -> None:
            if (gap := distance.of(visit)) < inf:
                at, state, _ = visit
                health, (least, tried, weakest) = sum(state[enemies]), cells.get((at, niche_of(state)), (inf, 0, inf))
                if gap < least or tried < width or health < weakest:
                    heappush(waiting, (-space.region_of[at], gap, health, next(order), visit))

        for start in starts:
            push(start)
        while waiting and self._question.is_open:
            _, gap, health, _, visit = heappop(waiting)
            at, state, _ = visit
            least, tried, weakest = cells.get(cell := (at, niche_of(state)), (inf, 0, inf))
            if (gap >= least and tried >= width and health >= weakest) or (at, state) in seen:
                continue
            seen.add((at, state))
            space.budget.spend(0.45)
            walker.record(visit)
            if hope is None or walker.is_in(hope, visit):
                cells[cell] = (gap, 1, health) if gap < least else (least, tried + 1, min(weakest, health))
                if at not in best or gap < best[at][0]:
                    best[at] = gap, visit
                for after in walker.outcomes.after(visit, distance.slots | -1 << enemies.start):
                    push(after)
