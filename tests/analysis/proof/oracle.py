"""The truth about a small adventure, by the plainest search there is: every state, through every roll.

It shares nothing with the proof but the engine. To compare the two at length:

    python -m tests.analysis.proof.oracle FIRST_SEED LAST_SEED [STEPS] [--hubs | --packs]

The search stops after STEPS rolls, and the proof gets ten times as many steps. The adventures use every feature.
With --hubs they are of the kind that dooms runs, and with --packs they turn on what is carried.
"""

import sys
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import product

from fatum_tui.analysis.core.budget import Budget, BudgetExceeded
from fatum_tui.analysis.core.carrying import with_any_character
from fatum_tui.analysis.proof.checks.outlook import Outlook
from fatum_tui.analysis.proof.program.expressions import evaluate
from fatum_tui.analysis.proof.program.graph import ControlFlowGraph
from fatum_tui.analysis.proof.prove import analyse
from fatum_tui.analysis.proof.report import report
from fatum_tui.analysis.proof.sets.attrition import leaving_fight
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL
from fatum_tui.analysis.proof.sets.progress import Measure, leaving_region
from fatum_tui.analysis.proof.sets.space import StateSpace
from fatum_tui.analysis.proof.sets.trips import TripSearch
from fatum_tui.analysis.proof.tuning import DEFAULT_TUNING, Tuning
from fatum_tui.engine.characters import every_character
from fatum_tui.engine.state import blank_state
from fatum_tui.engine.step import Step
from fatum_tui.model.series import Carry, carry_effects
from fatum_tui.probability.enumerate import every_branch
from tests.analysis.proof.hubs import load_hub
from tests.analysis.proof.packs import load_pack
from tests.random_adventures import load_random

# Takes on small adventures the short cuts that are otherwise kept for large dice, ranges and sets.
COARSE = Tuning(
    max_dice_results=2,
    max_dice_cases=1,
    widening_steps=(),
    max_cases=1,
    small_numbers=2,
    max_inlined=0,
    long_sum=2,
    many_reads=1,
    first_set_size=1,
    accelerate_after=1,
    wide_range=0,
    widen_beyond=0,
    narrow_range=1,
    least_measure=0,
    question_steps=40,
    exploring_steps_per_location=0,
    states_per_location=2,
    max_loop_states=0,
    min_region_for_implications=1,
    min_suspects_for_trips=1,
)
# Leaves every witness to plans and the backward search, and tries induction, implications and retracing often.
EAGER = Tuning(
    first_set_size=1,
    accelerate_after=1,
    wide_range=0,
    exploring_steps_per_location=0,
    min_region_for_implications=1,
    first_hope_steps=0,
    first_hope_steps_per_location=3,
    plan_failures=1,
    min_suspects_for_trips=1,
    guard_steps=1,
    max_inlined=3,
    long_sum=2,
    many_reads=1,
)
# The hopeful states are seldom finished, so that doom is shown only in what follows from one state.
ROUGH = Tuning(first_set_size=1, first_hope_size=1, max_hope_size=1, loop_steps=30, min_region_for_implications=1)
# The order of the variables is changed whenever a set grows.
SIFTED = Tuning(first_set_size=1, first_hope_size=1, set_size_factor=2, sifting_gain=10, exploring_steps_per_location=1)
TUNINGS = (DEFAULT_TUNING, ROUGH, EAGER, COARSE, SIFTED, DEFAULT_TUNING, SIFTED)


class OracleOutOfSteps(Exception):
    pass


class Truth:
    """If it is not `complete`, it has only some of the states, which still refute some claims."""

    def __init__(self, adventure, most_steps=6_000):
        self.adventure, self.steps_left = adventure, most_steps
        self.onward, self.backward, self.offered = {}, defaultdict(set), set()
        self.depth, self.complete = {}, False
        with suppress(OracleOutOfSteps):
            self.search()
            self.complete = True
        queue = list(self.depth)
        self.reached = {state.scene for state in queue} | {state.place for state in queue}
        ended = [state for state in queue if state.ending]
        stuck = {state for state in queue if not state.ending and self.onward.get(state) == set()}
        can_succeed = closure([state for state in ended if not adventure.endings[state.ending].failure], self.backward)
        failing = closure(ended, self.backward) - can_succeed - set(ended)
        self.states = {
            "dead-end": stuck,
            "trap": set(queue) - closure([*ended, *stuck], self.backward),
            "doomed": {state for state in failing if self.backward[state] & can_succeed},
        }
        self.can_succeed = can_succeed

    def search(self):
        self.depth = dict.fromkeys(self.after(blank_state(self.adventure), Step.begin), 0)
        queue = list(self.depth)
        for state in queue:
            self.onward[state] = self.next_states(state)
            for after in self.onward[state]:
                self.backward[after].add(state)
                if after not in self.depth:
                    self.depth[after] = self.depth[state] + 1
                    queue.append(after)

    def after(self, state, start):
        found = set()
        opening = not state.created if self.adventure.creation else start is Step.begin
        for carried in every_carry(self.adventure) if opening else [()]:
            for branch in every_branch():
                self.steps_left -= 1
                if self.steps_left < 0:
                    raise OracleOutOfSteps
                step = Step(self.adventure, state, branch)
                step.carried = carried
                step.finish(start(step))
                found.add(step.state())
        return found

    def next_states(self, state):
        if state.ending is None and not state.created:
            starts = [lambda step, slots=slots: step.create(slots) for slots in every_character(self.adventure)]
        else:
            offers = Step(self.adventure, state).offers()
            self.offered.update((state.scene, offer.action.id) for offer in offers)
            starts = [lambda step, offer=offer: step.act(offer) for offer in offers]
        return set().union(*(self.after(state, start) for start in starts))

    def loops(self):
        """The scenes of each set of states that a run can go round but never leave."""
        left, loops = set(self.states["trap"]), []
        while left:
            state = left.pop()
            ahead, behind = closure([state], self.onward), closure([state], self.backward)
            if ahead <= behind:
                loops.append({each.scene for each in ahead})
            left -= behind
        return loops

    def verify(self, results):
        """Everything that the results take for certain must be so."""
        assert not results.unreachable & self.reached and not results.never_offered & self.offered
        assert not {state.scene for state in self.states["dead-end"]} & results.proved_free["dead-end"]
        if not self.complete:
            return
        assert results.reached <= self.reached and results.offered <= self.offered
        for flaw, witnesses in results.witnesses.items():
            for scene, trace in witnesses.items():
                assert trace.state.scene == scene and trace.state in self.states[flaw], f"false {flaw} in {scene}"
        for flaw in ("dead-end", "doomed"):
            missed = {state.scene for state in self.states[flaw]} - results.witnesses[flaw].keys()
            missed -= set(results.excused(flaw))
            assert not missed & results.proved_free[flaw], f"{flaw} missed in {missed}"
        assert all(trace.before.state in self.can_succeed for trace in results.witnesses["doomed"].values())
        loops = self.loops()
        named = {*results.witnesses["trap"], *results.scenes_undecided("trap"), *results.excused("trap")}
        assert all(loop & named for loop in loops), "trap missed"
        assert all(any(scene in loop for loop in loops) for scene in results.witnesses["trap"]), "not in the loop"


def every_carry(adventure):
    """The effects that bring in a new character, and each one who can be carried."""
    yield ()
    for prequel in adventure.prequels:
        for numbers in product(*([(take.id, n) for n in range(take.low, take.high + 1)] for take in prequel.takes)):
            yield carry_effects(adventure.prequels, Carry(prequel.id, numbers=numbers))


def closure(starts, edges):
    found, stack = set(starts), list(starts)
    while stack:
        new = edges[stack.pop()] - found
        found |= new
        stack += new
    return found


def check_sets(adventure, truth, steps, tuning):
    """The sets are right for the whole adventure, and for what follows from a few of its states."""
    space = StateSpace(ControlFlowGraph(adventure, Budget(steps), tuning))
    for scene in adventure.scenes.values():
        fight = [at for at in space.edges if space.locations[at].scene == scene.id and not space.locations[at].ending]
        if scene.combat and truth.complete and {scene.id} in truth.loops():
            known = {at: space.stuck(at, upper=False) if at in fight else FULL for at in space.edges}
            assert not leaving_fight(space, scene.combat, fight, known)
    playing = [state for state in truth.depth if state.ending is None and state.created]
    check_states(space, truth, playing)
    if truth.complete:
        check_progress(space, truth)
    for origin in playing[:: 1 + len(playing) // 3] if truth.complete else ():
        onward = closure([origin], truth.onward)
        check_states(StateSpace(space.graph, *space.place(origin)), truth, [s for s in playing if s in onward])


def check_progress(space, truth):
    """Whatever the hub of trips or the measure of progress, no state that is shut in a region is said to get out."""
    shut_in = defaultdict(list)
    for state in (state for state in sorted(truth.states["trap"])[:40] if state.created):
        regions = {space.region_of[space.place(each)[0]] for each in closure([state], truth.onward)}
        if len(regions) == 1:
            shut_in[regions.pop()].append(space.place(state))
    for number, states in shut_in.items():
        region = space.regions[number]
        for hub in sorted({at for at, _ in states})[:2]:
            trips = TripSearch(space, region, dict.fromkeys(space.edges.keys() - set(region), FULL), hub)
            with space.budget.allowing(3_000):
                trips.run()
            assert all(space.diagrams.given(trips.found, numbers) == EMPTY for at, numbers in states if at == hub)
    for number, (slot, rises) in product(shut_in, space.movers):
        region = space.regions[number]
        outside = dict.fromkeys(space.edges.keys() - set(region), FULL)
        proved = leaving_region(space, region, outside, 0, Measure(slot, not rises, {}))
        assert all(space.diagrams.given(proved.get(at, EMPTY), numbers) == EMPTY for at, numbers in shut_in[number])


def check_states(space, truth, states):
    """Each state lies within the bounds of its location, and is rightly in or out of the hopeful sets."""
    hope = Outlook(space, [id for id, ending in space.adventure.endings.items() if not ending.failure])
    hope.grow(space.budget.left / 3, space.tuning.max_hope_size)
    if not hope.finished:
        hope.give_up(space.budget.left / 3)
    for state in states:
        location, numbers = space.place(state)
        # Outside a fight its sums are not kept up to date.
        stale = () if space.adventure.scenes[state.scene].combat else space.variables.sums
        bounds = enumerate(space.bounds_at[location])
        assert all(low <= numbers[slot] <= high for slot, (low, high) in bounds if slot not in stale)
        assert evaluate(space.graph.invariant(location), numbers, {}, {}) >= 0
        surely, maybe = (space.diagrams.given(sets.get(location, EMPTY), numbers) for sets in (hope.surely, hope.maybe))
        assert maybe == FULL if state in truth.can_succeed else not (surely == FULL and truth.complete)


def compare(adventure, truth, steps=60_000, tuning=DEFAULT_TUNING):
    """Check each method alone against the truth. Gives the report made without exhaustive search."""
    if truth.complete:
        searched = analyse(adventure, Budget(10**7), symbolically=False)
        truth.verify(searched)
        assert searched.exhaustive and searched.settled()
        for scene, trace in searched.witnesses["dead-end"].items():
            shortest = min(truth.depth[state] for state in truth.states["dead-end"] if state.scene == scene)
            assert len(trace.run()) - 1 == shortest
        report(searched, 0)
    with suppress(BudgetExceeded):
        check_sets(with_any_character(adventure), truth, steps, tuning)
    symbolic = analyse(adventure, Budget(steps), exhaustively=False, tuning=tuning)
    truth.verify(symbolic)
    return report(symbolic, 0)


def varied(seed):
    return load_random(seed, scenes=(None, None, 8)[seed % 3], bounded=seed % 5 > 0)


def main(first, last, most_steps=6_000, write=varied):
    counts = Counter()
    for seed in range(first, last + 1):
        adventure = write(seed)
        truth = Truth(adventure, most_steps)
        try:
            result = compare(adventure, truth, 10 * most_steps, TUNINGS[seed % 7])
        except Exception as fault:
            fault.add_note(f"seed {seed}")
            raise
        codes = {finding.problem.code for finding in result.findings}
        counts.update(
            [
                "compared in full" if truth.complete else "compared in part",
                result.verdict,
                *(f"with {code}" for code in codes),
            ]
        )
        if result.undecided or "unproven" in codes:
            counts["with something undecided"] += 1
            print(f"seed {seed}: {result.verdict}, {sorted(codes)}, undecided: {result.undecided}", flush=True)
    print(dict(counts))


if __name__ == "__main__":
    writers = {"--hubs": load_hub, "--packs": load_pack}
    main(*[int(word) for word in sys.argv[1:] if word not in writers], write=writers.get(sys.argv[-1], varied))
