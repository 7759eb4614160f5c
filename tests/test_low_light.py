"""What The Low Light promises a player, beyond what its proof and walkthroughs show."""

import pytest

from fatum_tui import load
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.engine.results import Roll
from tests.support import ROOT


@pytest.fixture(scope="module")
def book():
    return load(ROOT / "adventures" / "low-light")


@pytest.fixture(scope="module")
def run(book):
    return Playthrough.begin(book, 1).create("Ada", ["keeper", "good_ear"])


def test_every_roll_outside_a_fight_shows_its_odds(book, run):
    has_odds = {}
    for scene in (id for id, scene in book.scenes.items() if not scene.combat):
        there = run.given({"day": 3, "clue_roll": 1}, scene)
        for choice in (each for each in there.view.actions if not each.ask):
            if any(isinstance(event, Roll) for event in there.play(choice.id).view.result.events):
                has_odds[scene, choice.label] = choice.forecast is not None
    assert ("plea", "Rest your case") in has_odds
    assert [action for action, shown in has_odds.items() if not shown] == []


@pytest.mark.parametrize(("day", "pieces", "confesses"), [(2, 3, False), (2, 4, True), (3, 3, True)])
def test_a_confession_before_thursday_takes_four_pieces_of_evidence(run, day, pieces, confesses):
    clues = dict.fromkeys(["clue_string", "clue_roll", "clue_wire", "clue_money"][:pieces], 1)
    offered = [choice.label for choice in run.given({"day": day, **clues}, "the_case").view.actions]
    assert offered == ["Wait" if confesses else "Say that you cannot prove it"]


def labels(run):
    return [choice.label for choice in run.view.actions]


def after(run, *beginnings):
    for words in beginnings:
        choice = next(each for each in run.view.actions if each.label.startswith(words))
        run = run.play(choice.id, choice.target)
    return run


@pytest.mark.parametrize("hub", ["low", "high", "wreck", "house", "kirk", "nousts", "hill"])
def test_a_hub_lists_the_way_back_first_and_every_lead_with_its_cost(run, hub):
    back, *leads = run.given({"day": 1, "daylight": 3}, hub).view.actions
    assert (back.label, back.costs) == ("Go back to Haven", ())
    assert {tuple((cost.name, cost.amount) for cost in lead.costs) for lead in leads} == {(("Daylight", 1),)}


def test_the_kitchen_keeps_its_topics_all_evening(run):
    kitchen = run.given({"day": 2, "knows_rock": 1}, "kitchen")
    assert labels(after(kitchen, "Tell her who", "Say that you are not sure")) == labels(kitchen)


@pytest.mark.parametrize(
    ("scene", "moves"),
    [
        ("night_inga_does", ["Have the anchor", "Sign for the Board"]),
        ("night_he_does", ["Go up for the lamp", "Make the Board's signal"]),
        ("night_slam", ["Go up for the lamp", "Make the Board's signal"]),
        ("night_blue", ["Go up for the lamp", "Make the Board's signal"]),
        ("night_gibberish", ["Make the Board's signal", "Think where"]),
    ],
)
def test_after_a_defeat_on_saturday_the_aunt_can_still_be_named_at_a_price(book, run, scene, moves):
    asked = after(run.given({"day": 5}, scene), *moves)
    assert "Name the Aunt" in labels(asked)
    assert asked.given({}, "plea").state.numbers[book.slots["demerit"]] == 2
