"""The proof, the odds and the map on conversations, calls and interrupts."""

import json
from collections import Counter

import pytest

from fatum_tui.analysis.map.build import build_map
from fatum_tui.analysis.map.mermaid import mermaid
from fatum_tui.analysis.map.outline import sentences
from fatum_tui.authoring.playtest import Playtest
from tests.analysis.odds.test_against_brute_force import agrees_with_brute_force, scenes_agree_with_simulation
from tests.analysis.proof.oracle import Truth, compare
from tests.random_adventures import load_random
from tests.random_flow import FLOW_SEEDS
from tests.support import HEADER, sample

RUNS_OUT = """
paths: {topics: {actions: [{label: A, once: true}, {label: B, once: true}], then: topics}}
scenes: {start: {actions: [{label: Talk, goto: topics}, {label: Go, goto: end}]}}
endings: {end: }
"""
NO_CALL = """
scenes:
  start: {actions: [{label: Sleep, call: dream, then: end}, {label: Faint, goto: dream}]}
  dream: {actions: [{label: Wake, return: true}]}
endings: {end: }
"""
INTO_A_TRAP = """
values: {noise: {max: 2}}
interrupts: {arrested: {when: {at_least: {noise: 2}}, effects: [set: {noise: 0}], goto: cell}}
scenes:
  start: {actions: [{label: Sing, effects: [gain: noise], goto: here}, {label: Go, goto: end}]}
  cell: {actions: [{label: Pace, goto: here}]}
endings: {end: }
"""
# Dropping things does not always come to an end.
CURSED_LOAD = """
inventory: {bulk: 1}
items: {stone: {max: 2}}
events: [cursed]
interrupts: {curse: {when: {has: cursed}, effects: [set: {stone: 2}], goto: here}}
scenes: {start: {actions: [{label: Lift, effects: [remember: cursed], goto: here}, {label: Go, goto: end}]}}
endings: {end: }
"""


@pytest.mark.parametrize(
    ("sections", "code", "scene", "moves", "words"),
    [
        (RUNS_OUT, "dead-end", "start", 3, 'no answer is offered. Add one with "fallback: true"'),
        (NO_CALL, "dead-end", "dream", 2, 'comes to a "return" with no call open'),
        (INTO_A_TRAP, "trap", "cell", 2, "can never leave it"),
        (CURSED_LOAD, "trap", "start", 1, "can never leave it"),
    ],
    ids=["answers run out", "return with no call", "interrupt into a trap", "interrupt undoes each drop"],
)
def test_a_planted_flaw_is_found_with_its_walkthrough(fatum, tmp_path, sections, code, scene, moves, words):
    book = tmp_path / "book.yaml"
    book.write_text(HEADER + sections, encoding="utf-8")
    status, output = fatum("check", book, "--json", "--walkthroughs", tmp_path / "found")
    [problem] = [each for each in json.loads(output)["problems"] if each["severity"] == "error"]
    assert (status, problem["code"], problem["subject"]) == (1, code, scene) and words in problem["message"]
    assert sum("do" in step for step in problem["walkthrough"]["steps"]) == moves
    assert fatum("test", book, tmp_path / "found" / f"{code}-{scene}.yaml")[0] == 0
    adventure = sample(sections)
    assert compare(adventure, Truth(adventure)).verdict != "sound"


def test_the_proof_agrees_with_trying_every_state():
    verdicts = Counter()
    for seed in FLOW_SEEDS:
        adventure = load_random(seed, scenes=2)
        truth = Truth(adventure, most_steps=700)
        if truth.complete:
            verdicts[compare(adventure, truth).verdict] += 1
    assert verdicts["sound"] >= 3 and verdicts["flawed"] >= 1


def test_a_scene_that_is_only_passed_through_is_not_reached():
    adventure = sample("""
        values: {luck: {max: 2}}
        interrupts: {ejected: {when: {at: vault}, goto: start}}
        scenes:
          start: {actions: [{label: In, goto: vault}, {label: Go, goto: end}]}
          vault: {enter: [set: {luck: 1d2}]}
        endings: {end: }
    """)
    findings = compare(adventure, Truth(adventure)).findings
    assert [(each.problem.code, each.problem.subject) for each in findings] == [("unreachable", "vault")]


def test_the_odds_agree_with_brute_force():
    assert sum(map(agrees_with_brute_force, FLOW_SEEDS[3:11])) >= 2
    assert sum(map(scenes_agree_with_simulation, FLOW_SEEDS[:4])) >= 4


TWO_WAYS_IN = """
scenes:
  start: {actions: [{label: Toss, test: {roll: 1d2, difficulty: 2}, success: inn, failure: ditch}]}
  inn: {title: The inn, actions: [{label: Sleep, call: dream, then: end}]}
  ditch: {actions: [{label: Sleep, call: dream, then: cold}]}
  dream:
    actions:
      - {label: Wake, return: true}
      - {label: Fly, test: {roll: 1d2, difficulty: 2}, success: end, failure: cold}
endings: {end: , cold: {failure: true}}
"""


def test_the_best_play_depends_on_who_called(fatum, tmp_path):
    (tmp_path / "book.yaml").write_text(HEADER + TWO_WAYS_IN, encoding="utf-8")
    _, output = fatum("odds", tmp_path / "book.yaml", "--aim", "end")
    assert "3 in 4" in output and "the latest call" in output and "flow." not in output


@pytest.mark.parametrize(
    ("sections", "lines"),
    [
        (
            RUNS_OUT,
            ["1. Talk. Leads to junction 1.", "Junction 1. Conversation. 2 ways.", "1. A. Once. Leads to junction 1."],
        ),
        (
            NO_CALL,
            [
                "1. Sleep. Call. On the way there: leads to dream. On its return: leads to end.",
                "1. Wake. Leads to the calling scene.",
            ],
        ),
        (INTO_A_TRAP, ["1. Whenever noise at least 2. Interrupt arrested. Leads to cell.", "Scene: cell. 1 way."]),
    ],
)
def test_the_map_shows_them(sections, lines):
    story_map = build_map(sample(sections), screen_reader=True)
    assert set(lines) <= set(sentences(story_map))
    assert "-->" in "".join(mermaid(story_map))


def test_the_playtest_says_what_is_open_and_why_an_action_is_absent():
    playtest = Playtest(
        sample("""
        scenes:
          start: {actions: [{label: Sleep, call: dream}, {label: Leave, fallback: true, goto: here}]}
          dream: {actions: [{label: Hail, actions: [{label: Who, when: {at: start}}, {label: Wake, return: true}]}]}
        """)
    )
    assert list(map(str, playtest.unavailable_actions())) == [
        "Leave. It is a fallback, and another action is on offer."
    ]
    playtest.play(playtest.view.actions[0])
    assert playtest.unavailable_actions() == []
    playtest.play(playtest.view.actions[0])
    assert [action.label for action in playtest.unavailable_actions()] == ["Who"]
    assert playtest.where().endswith("In the conversation at line 8 of adventure.yaml. It returns to start.")
