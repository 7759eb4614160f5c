"""The truth about a small adventure, by the plainest search there is: every state, through every roll.

It shares nothing with the proof but the engine. To compare the two at length:

    python -m tests.analysis.proof.oracle FIRST_SEED LAST_SEED
"""

import sys
from collections import Counter, defaultdict
from contextlib import ExitStack, nullcontext, suppress
from unittest.mock import patch

from fatum_tui.analysis.core.budget import Budget, BudgetExceeded
from fatum_tui.analysis.core.enumerate import every_branch
from fatum_tui.analysis.proof.abstract import interpreter, invariants, locations, precision
from fatum_tui.analysis.proof.checks import traps
from fatum_tui.analysis.proof.prove import investigate
from fatum_tui.analysis.proof.report import report
from fatum_tui.engine.characters import every_character
from fatum_tui.engine.state import blank_state
from fatum_tui.engine.step import Step
from fatum_tui.model.access import AccessIndex
from tests.random_adventures import load_random


class TooLarge(Exception):
    pass


class Truth:
    """If it is not `complete`, it has only some of the states, which still refute some claims."""

    def __init__(self, adventure, most_steps=6_000):
        self.adventure, self.steps_left = adventure, most_steps
        self.onward, self.backward, self.offered = {}, defaultdict(set), set()
        self.depth, self.complete = {}, False
        with suppress(TooLarge):
            self.search()
            self.complete = True
        queue = list(self.depth)
        self.reached = {state.scene for state in queue} | {state.place for state in queue}
        ended = [state for state in queue if state.ending]
        stuck = {state for state in queue if not state.ending and self.onward.get(state) == set()}
        hopeful = closure([state for state in ended if not adventure.endings[state.ending].failure], self.backward)
        failing = closure(ended, self.backward) - hopeful - set(ended)
        self.states = {
            "dead-end": stuck,
            "trap": set(queue) - closure([*ended, *stuck], self.backward),
            "doomed": {state for state in failing if self.backward[state] & hopeful},
        }
        self.hopeful = hopeful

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
        for branch in every_branch():
            self.steps_left -= 1
            if self.steps_left < 0:
                raise TooLarge
            step = Step(self.adventure, state, branch)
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

    def verify(self, ledger):
        """Everything that the ledger takes for certain must be so."""
        assert not ledger.unreachable & self.reached and not ledger.never_offered & self.offered
        assert not {state.scene for state in self.states["dead-end"]} & ledger.cleared["dead-end"]
        if not self.complete:
            return
        assert ledger.reached <= self.reached and ledger.offered <= self.offered
        for flaw, witnesses in ledger.witnesses.items():
            for scene, visit in witnesses.items():
                assert visit.state.scene == scene and visit.state in self.states[flaw], f"false {flaw} in {scene}"
        for flaw in ("dead-end", "doomed"):
            missed = {state.scene for state in self.states[flaw]} - ledger.witnesses[flaw].keys()
            assert not missed & ledger.cleared[flaw], f"{flaw} missed in {missed}"
        assert all(visit.before.state in self.hopeful for visit in ledger.witnesses["doomed"].values())
        loops = self.loops()
        named = {*ledger.witnesses["trap"], *ledger.scenes_undecided("trap")}
        assert all(loop & named for loop in loops), "trap missed"
        assert all(any(scene in loop for loop in loops) for scene in ledger.witnesses["trap"]), "not in the loop"


def closure(starts, edges):
    found, stack = set(starts), list(starts)
    while stack:
        new = edges[stack.pop()] - found
        found |= new
        stack += new
    return found


def check_ranges(adventure, truth, steps):
    """Every real state lies within the ranges of its place."""
    atlas = locations.ControlFlowGraph(interpreter.Summariser(adventure, AccessIndex(adventure), Budget(steps)))
    boxes = invariants.IntervalAnalysis(atlas).boxes
    for state in truth.depth:
        menu = Step(adventure, state)
        box = boxes[atlas.numbered[locations.place_of(menu, menu.overloaded())]]
        assert state.ending or all(
            low <= number <= high for number, (low, high) in zip(state.numbers, box, strict=True)
        )


def compare(adventure, truth, steps=30_000):
    """Check each method alone against the truth. Gives the report made without exhaustive search."""
    if truth.complete:
        searched = investigate(adventure, Budget(10**7), by_ranges=False)
        truth.verify(searched)
        assert searched.exhaustive and searched.settled()
        for scene, visit in searched.witnesses["dead-end"].items():
            shortest = min(truth.depth[state] for state in truth.states["dead-end"] if state.scene == scene)
            assert len(visit.run()) - 1 == shortest
        report(searched, 0)
    with suppress(BudgetExceeded):
        check_ranges(adventure, truth, steps)
    reasoned = investigate(adventure, Budget(steps), exhaustively=False)
    truth.verify(reasoned)
    return report(reasoned, 0)


def coarsely():
    """Take on small adventures the short cuts that are otherwise kept for large dice, ranges and trait groups."""
    stack = ExitStack()
    stack.enter_context(patch.multiple(interpreter, _EVERY_RESULT=0, _THREE_RESULTS=2, _BLUR_FROM=2))
    stack.enter_context(patch.multiple(precision, _FEW_NUMBERS=0, _SMALL_RANGE=2, _FEW_SCENES=1))
    stack.enter_context(patch.object(locations, "_MOST_CHARACTERS", 1))
    stack.enter_context(patch.object(invariants, "_WIDEN_AFTER", 0))
    stack.enter_context(patch.object(traps, "_SMALL_LOOP", 0))
    return stack


def varied(seed):
    return load_random(seed, scenes=(None, None, 8)[seed % 3], bounded=seed % 5 > 0)


def main(first, last):
    tally = Counter()
    for seed in range(first, last + 1):
        adventure = varied(seed)
        truth = Truth(adventure)
        try:
            with coarsely() if seed % 4 == 3 else nullcontext():
                result = compare(adventure, truth)
        except Exception as fault:
            fault.add_note(f"seed {seed}")
            raise
        codes = {finding.problem.code for finding in result.findings}
        tally.update(
            [
                "compared in full" if truth.complete else "compared in part",
                result.verdict,
                *(f"with {code}" for code in codes),
            ]
        )
        if result.undecided or "unproven" in codes:
            tally["with something undecided"] += 1
            print(f"seed {seed}: {result.verdict}, {sorted(codes)}, undecided: {result.undecided}", flush=True)
    print(dict(tally))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
