from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fatum_tui.model.terms import SUM, DiceAggregate
from fatum_tui.probability import TooManyResults, distribution, faces_giving
from fatum_tui.probability.dice_source import DiceSpec, FaceByFaceDice, ScriptedDice
from fatum_tui.probability.enumerate import every_branch

KINDS = ["sum", "keep_highest", "keep_lowest", "count_at_least", "count_at_most"]
readings = st.lists(st.builds(DiceAggregate, st.sampled_from(KINDS), st.integers(-1, 5)), min_size=1, max_size=3).map(
    tuple
)
written = st.lists(st.integers(-2, 4), min_size=1, max_size=4).map(tuple)
specs = st.one_of(
    st.builds(DiceSpec, st.integers(0, 3), st.integers(1, 4), st.none(), st.integers(0, 2), readings),
    written.flatmap(
        lambda faces: st.builds(
            DiceSpec, st.integers(0, 3), st.just(len(faces)), st.just(faces), st.integers(0, 1), readings
        )
    ),
)


class EveryFace(FaceByFaceDice):
    def __init__(self, branch):
        self.branch, self.chance = branch, Fraction(1)

    def face(self, faces):
        self.chance /= len(faces)
        return faces[self.branch.fork(len(faces))]


def die_by_die(spec):
    chances = Counter()
    for branch in every_branch():
        dice = EveryFace(branch)
        values = dice.roll(spec).values
        chances[values] += dice.chance
    return chances


@settings(max_examples=200, derandomize=True, deadline=None)
@given(specs)
def test_a_distribution_is_what_rolling_every_face_gives(spec):
    results, weights, out_of = distribution(spec)
    assert {values: Fraction(weight, out_of) for values, weight in zip(results, weights, strict=True)} == die_by_die(
        spec
    )


@settings(max_examples=200, derandomize=True, deadline=None)
@given(specs)
def test_every_result_has_faces_that_give_it(spec):
    for values in distribution(spec).results:
        dice = ScriptedDice(faces_giving(spec, values))
        assert dice.roll(spec).values == values
        dice.finish()


def test_a_result_that_cannot_be_rolled_has_no_faces():
    with pytest.raises(ValueError, match="cannot give"):
        faces_giving(DiceSpec(2, 2, (0, 2), 0, (SUM,)), (3,))


@pytest.mark.parametrize("reading", [SUM, DiceAggregate("keep_highest", 50)])
def test_a_huge_throw_is_refused(reading):
    with pytest.raises(TooManyResults):
        distribution(DiceSpec(100, 1000, None, 20, (reading,)))


def test_a_huge_pool_is_listed_when_it_has_few_results():
    results, weights, out_of = distribution(DiceSpec(100, 1000, None, 0, (DiceAggregate("count_at_least", 501),)))
    assert len(results) == 101
    assert Fraction(weights[0], out_of) == Fraction(1, 2**100)
