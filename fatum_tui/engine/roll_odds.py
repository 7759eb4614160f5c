"""Count the odds of the test that an action leads straight to, from what the player can see."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from fatum_tui.engine.actions import Offer
from fatum_tui.engine.formula_trace import TracingStep
from fatum_tui.engine.masked_step import DependsOnHidden, MaskedState, MaskedStep, UnrolledDice, is_unknown
from fatum_tui.engine.results import Amount, Handful, Operation, Working, handfuls, summands
from fatum_tui.engine.round_report import shows_dice
from fatum_tui.engine.state import State
from fatum_tui.engine.step import Step
from fatum_tui.engine.stop_at_test import StopAtTest
from fatum_tui.engine.view import Forecast, OutcomeChance
from fatum_tui.model import terms
from fatum_tui.model.access import AccessIndex
from fatum_tui.model.paths import Test
from fatum_tui.probability import TooManyResults
from fatum_tui.probability.dice_source import FaceByFaceDice
from fatum_tui.probability.enumerate import every_branch, merge_branches
from fatum_tui.probability.weights import probabilities
from fatum_tui.text.labels import outcome_name

# Enough for a d100 against a d20, and few enough to count between a key and its paint.
MOST_RESULTS = 2_500


class _MaskedToTest(StopAtTest, MaskedStep):
    pass


class _TracedToTest(StopAtTest, TracingStep):
    pass


class _LowestFaces(FaceByFaceDice):
    def face(self, faces: Sequence[int]) -> int:
        return min(faces)


class _Fall(NamedTuple):
    """One way for a test's dice to fall. `readings` are what the dice alone may be said to come to."""

    position: int
    total: int
    difficulty: int
    readings: tuple[int, ...]


def is_open(test: Test, step: Step) -> bool:
    """Whether the player will see this test's dice, and may be told its odds."""
    return test.forecast and test.display == "dice" and (step.combat is None or shows_dice(step.combat))


def forecast_of(masked: MaskedState, state: State, access: AccessIndex, offer: Offer) -> Forecast | None:
    """Return None if there is no such test, if anything hidden bears on it, or if its dice are too many to count."""
    step = _MaskedToTest(masked, access, UnrolledDice())
    try:
        test = step.first_test(offer)
        if test is None or len(test.outcomes) < 2 or not is_open(test, step):
            return None
        falls = probabilities(merge_branches(_falls(step, test)))
    except (DependsOnHidden, TooManyResults):
        return None

    # Nothing hidden went into the total or the difficulty, so their workings may be taken from the real state.
    traced = _TracedToTest(masked.adventure, state, _LowestFaces())
    traced.first_test(offer)
    traced.decide(test)
    total, difficulty = traced.variable_workings["total"], traced.variable_workings.get("difficulty")
    of_enemy = {name for _, name in step.combat.show_stats} if step.combat else set()
    uses = list(_names(total)) or [name for name in _names(difficulty) if name not in of_enemy]

    passing = _passing_outcomes(test, has_skill=bool(uses))
    chances = [Fraction()] * len(test.outcomes)
    for fall, chance in falls.items():
        chances[fall.position] += chance
    opposed = bool(handfuls(difficulty))
    succeeds: Literal["at_least", "at_most"] = "at_most" if test.succeeds in ("at_most", "below") else "at_least"
    scores = _margins(list(falls)) if opposed else _dice_scores(list(falls), total)
    return Forecast(
        name=test.name,
        uses=tuple(dict.fromkeys(uses)),
        chance=sum(chances[:passing], Fraction()) if passing else None,
        need=_need(scores, passing, succeeds),
        succeeds=succeeds,
        opposed=opposed,
        outcomes=tuple(
            OutcomeChance(name=outcome_name(outcome), chance=chances[position], passes=position < passing)
            for position, outcome in enumerate(test.outcomes)
        ),
        total=total,
        difficulty=difficulty,
    )


def _falls(step: Step, test: Test) -> Iterator[tuple[_Fall, int, int]]:
    for count, branch in enumerate(every_branch(quick=True)):
        step.dice_source = branch
        position = step.decide(test)
        total, difficulty = step.test_variables["total"], step.test_variables["difficulty"]
        if is_unknown(total) or is_unknown(difficulty):
            raise DependsOnHidden
        if count == MOST_RESULTS or branch.breadth > MOST_RESULTS:
            raise TooManyResults
        thrown = [values for _, values in branch.throws]
        readings = thrown[0] if len(thrown) == 1 else (sum(values[0] for values in thrown),)
        yield _Fall(position, total, difficulty, readings), branch.weight, branch.out_of


def _names(working: Working | None) -> Iterator[str]:
    if isinstance(working, Amount) and working.name:
        yield working.name
    elif isinstance(working, Operation):
        for term in working.terms:
            yield from _names(term)


def _passing_outcomes(test: Test, has_skill: bool) -> int:
    """How many of the outcomes, from the first, count as passing.

    Of an author's own, they are those that ask for the difficulty to be met or beaten. With no difficulty, they are
    those that ask for a high total, unless the roll is of dice alone: that is a table, and nobody passes it.
    """
    if test.succeeds is not None:
        return 1
    figures = ("margin",) if test.difficulty is not None else ("margin", "total") if has_skill else ()
    for position, outcome in enumerate(test.outcomes):
        match outcome.when:
            case terms.Compare(terms.TestVariable(figure), "at_least" | "above" as how, int(bound)):
                if figure in figures and bound >= (0 if how == "at_least" else -1):
                    continue
        return position
    return 0


def _margins(falls: list[_Fall]) -> list[tuple[int, int]]:
    return [(fall.total - fall.difficulty, fall.position) for fall in falls]


def _dice_scores(falls: list[_Fall], total: Working) -> list[tuple[int, int]]:
    """Pair what the dice come to with each outcome, if the total is just the dice and a fixed number."""
    modifier = total.value - sum(term.value for term in summands(total) if isinstance(term, Handful))
    if any(fall.total - modifier not in fall.readings for fall in falls):
        return []
    return [(fall.total - modifier, fall.position) for fall in falls]


def _need(scores: list[tuple[int, int]], passing: int, succeeds: Literal["at_least", "at_most"]) -> int | None:
    """The worst score that passes, if there is one that parts passing from failing."""
    passed = [score for score, position in scores if position < passing]
    failed = [score for score, position in scores if position >= passing]
    if not passed or not failed:
        return None
    if succeeds == "at_least":
        return min(passed) if min(passed) > max(failed) else None
    return max(passed) if max(passed) < min(failed) else None
