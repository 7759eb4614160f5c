"""The odds by the plainest means: whole states, whole actions, nothing merged or remembered, and floats.

It explores only so many states, so it gives each figure as the least and the most that it can be.
"""

from collections import Counter

from fatum_tui.engine.characters import every_character
from fatum_tui.engine.state import blank_state
from fatum_tui.engine.step import Step
from fatum_tui.probability.enumerate import every_branch

SWEEPS = 400
BEGINNING = "beginning"


class TooLarge(Exception):
    pass


class BruteForce:
    """`moves` has, for each state explored, each choice with the chance of each state that follows."""

    def __init__(self, scenario, replays=4000):
        self.scenario, self.adventure, self.replays = scenario, scenario.adventure, replays
        self.moves = {}
        waiting, met = [BEGINNING], {BEGINNING}
        try:
            for state in waiting:
                self.moves[state] = moves = self.moves_from(state)
                for after in (after for _, chances in moves for after in chances):
                    if after not in met:
                        met.add(after)
                        waiting.append(after)
        except TooLarge:
            self.moves.update({state: [] for state in waiting if state != BEGINNING and state.ending})

    def moves_from(self, state):
        scenario = self.scenario

        def placed(step):
            return step.place(scenario.numbers, scenario.scene) if step.created else None

        if state == BEGINNING:
            return [(None, self.chances(blank_state(self.adventure), Step.begin, placed))]
        if not state.created:
            characters = every_character(self.adventure) if scenario.character is None else [scenario.character]
            return [(slots, self.chances(state, lambda step, s=slots: step.create(s), placed)) for slots in characters]
        offers = Step(self.adventure, state).offers()
        return [(offer, self.chances(state, lambda step, o=offer: step.act(o))) for offer in offers]

    def chances(self, state, *starts):
        found = Counter()
        for branch in every_branch():
            self.replays -= 1
            if self.replays < 0:
                raise TooLarge
            step = Step(self.adventure, state, branch)
            for start in starts:
                step.finish(start(step))
            found[step.state()] += branch.weight / branch.out_of
        return found

    def chance(self, ending, pick):
        """`pick` is given a state and each of its choices with its worth, and says what the state is worth."""
        return self.worth(ending, pick, 0.0), self.worth(ending, pick, 1.0)

    def worth(self, ending, pick, unexplored):
        worth = {state: float(state != BEGINNING and state.ending == ending) for state in self.moves}
        for _ in range(SWEEPS):
            change = 0
            for state, moves in reversed(self.moves.items()):
                if moves:
                    each = [
                        (choice, sum(chance * worth.get(after, unexplored) for after, chance in chances.items()))
                        for choice, chances in moves
                    ]
                    new = pick(state, each)
                    change, worth[state] = max(change, new - worth[state]), new
            if change < 1e-12:
                return worth[BEGINNING]
        return worth[BEGINNING] if unexplored == 0 else 1.0


def evenly(state, worths):
    return sum(worth for _, worth in worths) / len(worths)


def the_best(state, worths):
    return max(worth for _, worth in worths)
