import json

import pytest

from tests.analysis.simulation.samples import write_skirmish

STAND = ["--choose", "page", "--avoid", "Run, now"]


@pytest.fixture
def odds(fatum, tmp_path):
    return lambda *words: fatum("odds", write_skirmish(tmp_path), *words)


def test_the_json_lists_every_ending_as_a_reduced_fraction(odds):
    assert json.loads(odds(*STAND, "--json")[1]) == {
        "method": "exact",
        "endings": {"won": "2/3", "lost": "1/3", "fled": "0"},
        "unfinished": "0",
    }


def test_a_scene_gives_its_tests_and_its_fight(odds):
    answer = json.loads(odds("--scene", "ford", "--choose", "page", "--set", "skill=1", "--json")[1])
    assert [(test["action"], test["enemy"], test["outcomes"]["success"]) for test in answer["tests"]] == [
        ("Strike", 1, "2/3"),
        (None, 1, "1/2"),
    ]
    fight = answer["fight"]
    assert (fight["win"], fight["lose"], fight["leave"], fight["health"]) == ("4/11", "1/11", "6/11", {"1": "4/11"})
    assert fight["best_play"] == {"method": "exact", "win": "4/5"}
    assert [fight["rounds"]["1"], fight["rounds"]["2"]] == pytest.approx([11 / 12, 11 / 144], abs=1e-6)
    assert answer["endings"] == {"won": "4/11", "lost": "1/11", "fled": "6/11"}


def test_the_best_play_in_a_fight_does_not_pick_the_character(odds):
    assert json.loads(odds("--scene", "ford", "--json")[1])["fight"]["best_play"]["win"] == "26/33"


def test_aiming_at_victory_gives_the_best_play_of_one_fight(odds):
    fight = ["--scene", "ford", "--choose", "page", "--set", "skill=1", "--aim", "victory"]
    answer = json.loads(odds(*fight, "--json")[1])
    assert (answer["aim"], answer["best"], answer["choices"][0]["do"]) == ("victory", "4/5", "Strike")
    assert "Victory: the best chance is 80" in odds(*fight)[1]
    assert "too many states" in odds(*fight, "--budget", 5)[1]
    assert 'no ending "victory"' in odds("--aim", "victory")[1]


def test_an_average_over_characters_comes_with_its_range(odds):
    assert "An average: Success is 50 percent to 83.3 percent" in odds("--scene", "ford", "--screen-reader")[1]
    assert "An average" not in odds("--scene", "ford", "--choose", "page")[1]


def test_aim_gives_the_character_and_the_choices(odds):
    assert json.loads(odds("--aim", "won", "--json")[1]) == {
        "method": "exact",
        "aim": "won",
        "best": "10/11",
        "choices": [
            {"scene": None, "choose": ["knight"], "when": None},
            {"scene": "ford", "do": "Strike", "target": 1, "when": None},
        ],
    }
    assert "1. Strike, at Dog." in odds("--aim", "won", "--screen-reader")[1]


def test_out_of_reach_it_says_which_method_it_used(odds):
    answer = json.loads(odds(*STAND, "--budget", 200, "--scene", "ford", "--json")[1])
    assert answer["method"] == answer["fight"]["method"] == "simulated"
    assert abs(answer["endings"]["won"] - 2 / 3) <= answer["error"]
    assert "simulated" in odds("--budget", 200)[1]
    assert json.loads(odds("--budget", 200, "--aim", "won", "--json")[1])["best"] is None
    assert "cannot be worked out" in odds("--budget", 200, "--aim", "won")[1]


def test_a_fight_out_of_reach_says_how_to_get_more(odds):
    said = odds("--scene", "ford", "--budget", 200)[1]
    assert "The best play is out of reach" in said
    assert "--budget 10000000" in said
    assert "out of reach" not in odds("--scene", "ford")[1]


def test_the_eye_gets_bars_that_fit_and_the_ear_gets_words(odds, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    bars = [line for line in odds(*STAND, "--scene", "ford", "--no-screen-reader")[1].split("\n") if "█" in line]
    assert bars and max(map(len, bars)) < 40
    _, heard = odds(*STAND, "--scene", "ford", "--screen-reader")
    assert "Win: 66.7 percent, 2 in 3." in heard and "1d6 minus 1" in heard
    assert heard.isascii() and not set(heard.replace("--json", "")) & set("%/+-")


def test_a_number_held_to_its_bounds_is_pointed_out(odds):
    assert "--set breath.max=5 first" in odds("--set", "breath=5")[1]
    assert "Note" not in odds("--set", "breath.max=5,breath=5")[1]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--scene", "frod"], 'Did you mean "ford"? Choose among start, sky and ford.'),
        (["--set", "skil=1"], "Choose among skill, breath and breath.max."),
        (["--set", "skill=high"], "like skill=7"),
        (["--choose", "squire"], "Choose among knight, page."),
        (["--choose", "knight,page"], "Choose 1 of knight, page."),
        (["--aim", "ford"], "Choose among won, lost and fled."),
        (["--avoid", "Hide"], '"Go on"'),
        (["--budget", "0"], "from 1 to"),
    ],
)
def test_a_wrong_name_lists_what_would_do(odds, words, said):
    status, printed = odds(*words)
    assert status == 2 and said in printed
