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
