from dataclasses import replace

import pytest

from fatum_tui.engine.results import (
    Amount,
    Blow,
    Change,
    EnemyMark,
    Narration,
    Paragraph,
    Result,
    Roll,
    Round,
    RoundSummary,
    Span,
    Wound,
)
from fatum_tui.text.results import describe_result
from tests.text.test_notation import COURAGE, FATE, dice, operation

CLIMB = Roll(
    name="Climb",
    verdict="Success",
    succeeded=True,
    total=operation("sum", 7, dice(4), COURAGE),
    difficulty=Amount(value=6),
    succeeds="at_least",
)
WINDED = Change(name="Breath", kind="resource", amount=-2, now=6)


def text(words):
    return Narration(text=(Paragraph(spans=(Span(text=words),)),))


def heard(*events, verbosity="normal"):
    return describe_result(Result(action="Go up", events=events), verbosity)


def test_the_verdict_comes_before_the_dice_and_before_what_was_paid():
    assert heard(WINDED, CLIMB, text("Up you go.")) == [
        "Success. Climb: 1d6 plus Courage 3, rolled 4. Total 7 against 6. Lost 2 Breath, 6 left.",
        "Up you go.",
    ]


def test_brief_leaves_out_dice_and_running_totals():
    assert heard(CLIMB, WINDED, verbosity="brief") == ["Success. Lost 2 Breath."]


def test_a_plain_roll_keeps_its_total_even_when_brief():
    assert heard(Roll(name="Weather", total=dice(4, 1)), verbosity="brief") == ["Weather, 5."]


def test_a_test_named_like_its_action_is_not_named_again():
    assert heard(replace(CLIMB, name="Go up")) == ["Success. 1d6 plus Courage 3, rolled 4. Total 7 against 6."]


@pytest.mark.parametrize(
    ("succeeds", "said"),
    [("above", " to beat 6."), ("at_most", ", needing 6 or less."), ("below", ", needing less than 6.")],
)
def test_a_roll_says_which_way_it_had_to_go(succeeds, said):
    assert heard(replace(CLIMB, succeeds=succeeds))[0].endswith(f"Total 7{said}")


def test_an_opposed_roll_gives_the_dice_of_both_sides():
    assert heard(replace(CLIMB, difficulty=dice(2, 3)))[0].endswith(
        "Opposed by 2d6, rolled 2 and 3. Total 7 against 5."
    )


@pytest.mark.parametrize(
    ("kind", "amount", "now", "said"),
    [
        ("item", 1, 1, "Gained 1 Thing."),
        ("item", 2, 5, "Gained 2 Thing, now 5."),
        ("item", -1, 0, "Lost 1 Thing."),
        ("resource", -3, 0, "Lost 3 Thing, none left."),
        ("value", 3, 3, "Gained 3 Thing."),
        ("value", -3, -1, "Lost 3 Thing, now minus 1."),
        ("maximum", 2, 10, "Gained 2 maximum Thing, now 10."),
        ("status", 1, 1, "Now Thing."),
        ("status", -1, 0, "No longer Thing."),
        ("ability", 1, 1, "New ability: Thing."),
    ],
)
def test_a_change_is_a_sentence(kind, amount, now, said):
    assert heard(Change(name="Thing", kind=kind, amount=amount, now=now)) == [said]


ROUND = Round(
    health="Breath",
    your_mark=-2,
    blows=(
        Blow(by="you", events=(CLIMB, Wound(enemy="Dog", amount=-3, working=dice(3)))),
        Blow(by="enemy", enemy="Dog", events=(text("Dog bites."), WINDED)),
    ),
    marks=(EnemyMark(position=1, enemy="Dog", amount=-3),),
)


def test_a_round_keeps_its_dice_for_full_verbosity():
    result = Result(action="Climb", round=ROUND)
    assert describe_result(result, "normal") == [
        "Success, 7 against 6. Dog takes 3 damage.",
        "Dog bites.",
        "Lost 2 Breath.",
    ]
    assert describe_result(result, "full")[0].endswith(
        "rolled 4. Total 7 against 6. Dog takes 3 damage: 1d6, rolled 3."
    )


def test_an_enemy_is_named_when_its_text_does_not_name_it():
    round = replace(ROUND, blows=(Blow(by="enemy", enemy="Dog", events=(text("Teeth."),)),), marks=())
    assert describe_result(Result(round=round), "normal") == ["Dog's turn: Teeth."]


def test_a_miss_is_told_even_when_the_blow_has_nothing_else():
    round = Round(health="Breath", your_mark=0, marks=(EnemyMark(position=1, enemy="Dog", missed=True),))
    assert describe_result(Result(round=round), "brief") == ["Missed: no harm to Dog."]


@pytest.mark.parametrize(
    ("harmed", "downed", "said"),
    [
        ((), (), "No enemy is hurt."),
        (("Dog",), (), "Dog is hurt."),
        (("Rat", "Bat"), ("Dog",), "Rat and Bat are hurt, and Dog goes down."),
    ],
)
def test_a_summary_is_one_sentence_and_the_characters_mark(harmed, downed, said):
    round = Round(health="Breath", your_mark=-2, summary=RoundSummary(harmed=harmed, downed=downed))
    assert describe_result(Result(round=round), "full") == [f"{said} Lost 2 Breath."]


BURGLARY = Roll(
    name="Burglary",
    verdict="Tie",
    total=operation("sum", 3, FATE, Amount(value=2, name="Burglary")),
    difficulty=operation("sum", 3, FATE, Amount(value=2)),
)


def test_an_opposed_fate_roll_is_summed_and_names_its_skill_once():
    assert heard(BURGLARY) == ["Tie. Burglary 2, dice plus 1. Total 3 against 3."]
    assert heard(replace(BURGLARY, total=FATE)) == ["Tie. Burglary: Dice plus 1. Total 1 against 3."]
    assert heard(BURGLARY, verbosity="full") == [
        "Tie. 4dF plus Burglary 2, rolled plus, minus, blank, plus. "
        "Opposed by 4dF plus 2, rolled plus, minus, blank, plus. Total 3 against 3."
    ]


def test_an_unopposed_fate_roll_keeps_its_faces():
    assert "rolled plus, minus, blank, plus." in heard(replace(BURGLARY, difficulty=Amount(value=3)))[0]


def test_a_difficulty_without_dice_is_explained_after_its_figure():
    hand = operation("sum", 12, Amount(value=10, name="Hand"), Amount(value=2))
    assert heard(replace(CLIMB, total=dice(2, 1), difficulty=hand, succeeds="at_most")) == [
        "Success. Climb: 2d6, rolled 2 and 1. Total 3, needing 12 or less, from Hand 10 plus 2."
    ]


def test_a_test_without_dice_is_named_before_its_verdict_or_not_at_all():
    exchange = Roll(name="Exchange of blows", verdict="Your blow lands")
    result = Result(round=Round(health="Breath", your_mark=0, blows=(Blow(by="you", events=(exchange,)),)))
    assert describe_result(result, "normal") == ["Your blow lands."]
    assert describe_result(result, "full") == heard(exchange) == ["Exchange of blows: Your blow lands."]


@pytest.mark.parametrize(
    ("name", "total", "said"),
    [
        ("", dice(3), "Dog 1 rolls 3 against 6: Miss."),
        ("Dodge", dice(3), "Dog 1's turn: Dodge roll, 3 against 6: Miss."),
        ("", CLIMB.total, "Dog 1's turn: Courage roll, 7 against 6: Miss."),
    ],
)
def test_a_roll_in_an_enemys_turn_says_whose_it_is(name, total, said):
    blow = Blow(by="enemy", enemy="Dog 1", events=(replace(CLIMB, name=name, total=total, verdict="Miss"),))
    assert describe_result(Result(round=replace(ROUND, blows=(blow,), marks=())), "normal") == [said]


def test_a_figure_is_kept_apart_from_a_name_that_ends_in_one():
    assert heard(Wound(enemy="Dog 2", amount=-6), Wound(enemy="Dog 2", amount=1)) == [
        "Dog 2 takes 6 damage. Dog 2 recovers 1 health."
    ]
    engine = operation("sum", 7, dice(4), Amount(value=3, name="Engine 2"))
    assert heard(Roll(total=engine))[0].startswith("1d6 plus Engine 2 at 3")


@pytest.mark.parametrize(("amount", "verb"), [(2, "Gained"), (-2, "Lost")])
def test_a_resource_and_its_maximum_are_one_sentence(amount, verb):
    most, held = (Change(name="Breath", kind=kind, amount=amount, now=10) for kind in ("maximum", "resource"))
    assert heard(most, held) == heard(held, most) == [f"{verb} 2 Breath and 2 maximum, now 10 of 10."]
    assert heard(most, replace(held, name="Luck"))[0].count(verb) == 2


def test_the_skills_of_a_class_are_one_sentence():
    skills = [Change(name=name, kind="value", amount=4, now=4) for name in ("Will", "Notice")]
    assert heard(*skills, WINDED) == ["Gained 4 Will and 4 Notice. Lost 2 Breath, 6 left."]


def test_a_name_with_its_own_article_is_not_counted():
    assert heard(Change(name="The ledger", kind="item", amount=1, now=1)) == ["Gained The ledger."]
