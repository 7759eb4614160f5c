import pytest

from fatum_tui.fate import LADDER, Rung, SchemaError, ValidationError, roll

NAMES = ["terrible", "poor", "mediocre", "average", "fair", "good", "great", "superb", "fantastic", "epic", "legendary"]


def test_every_total_is_the_dice_plus_the_modifier_and_names_its_rung():
    rolls = [(modifier, roll(modifier, seed=seed)) for modifier in range(-2, 6) for seed in range(400)]
    assert {rolled.total for _, rolled in rolls} == set(range(-6, 10))
    for modifier, rolled in rolls:
        assert len(rolled.rolls) == 4 and set(rolled.rolls) <= {-1, 0, 1}
        assert rolled.total == sum(rolled.rolls) + modifier
        assert rolled.result == NAMES[min(max(rolled.total, -2), 8) + 2]
    assert [rung.name for rung in reversed(LADDER)] == NAMES


def test_a_seed_fixes_the_dice_and_without_one_they_vary():
    assert roll(3, seed=1) == roll(modifier=3, seed=1) == roll(3.0, seed=1)
    assert len({roll().rolls for _ in range(30)}) > 1


@pytest.mark.parametrize("modifier", [-3, 6, 1.5, float("nan"), float("inf"), "3", None, True, [1]])
def test_a_bad_modifier_is_refused_with_the_range(modifier):
    with pytest.raises(ValidationError, match="from -2 to 5") as caught:
        roll(modifier)
    assert caught.value.code == "VALIDATION_ERROR"


@pytest.mark.parametrize("arguments", [{"seed": -1}, {"seed": "7"}, {"ladder": ["good"]}, {"ladder": 3}])
def test_a_bad_seed_or_ladder_is_refused(arguments):
    with pytest.raises(ValidationError):
        roll(**arguments)


def test_another_ladder_may_be_given():
    assert roll(5, ladder=[Rung("miss", None, 0), ("hit", 1, None)]).result == "hit"


def test_a_total_that_no_rung_covers_is_the_ladders_fault():
    with pytest.raises(SchemaError) as caught:
        roll(5, ladder=[Rung("miss", None, 0)])
    assert caught.value.code == "NO_TABLE_MATCH"
