"""Odds, numbers that stay put, choosing by words and fighting on, by ear."""

import pytest

from tests.line_mode.hearing import answer, hear, write_adventure
from tests.session.test_action_numbers import TILL
from tests.session.test_fight_on import melee
from tests.tui.screens.test_odds import DUEL, LEDGE


def test_odds_are_read_with_the_action_and_in_full_on_request(tmp_path):
    _, scene, one, none, _, off, _ = hear(write_adventure(tmp_path, LEDGE), "1", "odds 1", "odds 3", "forecast", "")
    assert scene.endswith(
        "1. Edge along. Footing, need 7 or more, 58 percent.\n"
        "2. Leap, costs 2 Breath. This is fatal, whatever happens.\n3. Wait"
    )
    assert one == (
        "1. Edge along. Balance: 2d6 plus Footing 1 against 8. For Success: need 7 or more. "
        "Success: 58 percent. Failure: 42 percent."
    )
    assert none == "That action has no odds to show."
    assert off == "1. Edge along\n2. Leap, costs 2 Breath\n3. Wait"


def test_odds_follow_the_target_and_are_not_repeated(tmp_path):
    _, opening, aimed, fought, other, _ = hear(write_adventure(tmp_path, DUEL), "1", "t", "1", "odds 1 1")
    assert "1. Strike. Need 3 or more, 67 percent." in opening
    assert "1. Strike. Need 5 or more, 33 percent." in aimed
    assert "percent" not in fought
    assert "1. Strike, against Rat." in other and "Success: 67 percent." in other


def test_at_a_terminal_a_gone_number_does_nothing_and_says_so(tmp_path, terminal):
    child = terminal("play", write_adventure(tmp_path, TILL), "--screen-reader")
    child.expect_exact("Choice: ")
    answer(child, "1")
    assert "shifted" not in answer(child, "1")
    assert "Number 1 is not on offer now." in answer(child, "1")
    assert "3. Sell Powder, for 1 Salt\n4. Walk on" in answer(child, "")
    assert "Sell Powder" in answer(child, "d 3")


def test_in_a_pipe_the_numbers_close_up(tmp_path):
    assert "Sold 1 Powder" in hear(write_adventure(tmp_path, TILL), "1", "1", "1")[3]


@pytest.mark.parametrize("words", ["rope", "buy rope", "BUY the Rope", "rop"])
def test_words_choose_an_action(tmp_path, words):
    assert hear(write_adventure(tmp_path, TILL), "1", words)[2].startswith("You choose: Buy Rope.\n")


@pytest.mark.parametrize("words", ["y", "on", "ope", "the", "buy cheese"])
def test_a_slip_chooses_nothing(tmp_path, words):
    assert hear(write_adventure(tmp_path, TILL), "1", words)[2] == "Type a number from 1 to 5, or help."


@pytest.mark.parametrize("which", ["2", "rope"])
def test_words_that_fit_several_ask_which(tmp_path, which):
    _, _, asked, chosen, _ = hear(write_adventure(tmp_path, TILL), "1", "buy", which)
    assert asked == "Which one?\n1. Buy Bread, 1 Salt, 1 in stock\n2. Buy Rope, 5 Salt"
    assert "Rope" in chosen and "5 Salt" in chosen


def test_commands_win_over_labels(tmp_path):
    story = write_adventure(tmp_path, TILL.replace("Walk on", "Look").replace("Loiter", "Fight the carter"))
    _, _, look, fight, _ = hear(story, "1", "look", "fight")
    assert "You choose" not in look and fight.startswith("You choose: Fight the carter.")


def test_words_can_name_the_enemy_too(tmp_path):
    assert "Mouse takes 2" in hear(write_adventure(tmp_path, melee()), "1", "strike mouse")[2]


@pytest.mark.parametrize("command", ["f", "fight on"])
def test_fighting_on_tells_every_round_and_why_it_stopped(tmp_path, command):
    _, _, too_soon, _, told, _ = hear(write_adventure(tmp_path, melee()), "1", command, "1", command)
    assert too_soon.startswith("Play one round first")
    assert told.count("Rat takes 2") == 4
    assert "You fought on for 4 rounds. Stopped: Rat is down.\n" in told
