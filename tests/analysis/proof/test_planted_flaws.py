"""A flaw that only a kind, an answer, a carried character or a computed bound leads to is found, with a walkthrough."""

import json

import pytest

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.proof.prove import analyse
from fatum_tui.analysis.proof.report import report as report_of
from tests.support import HEADER, sample

END = "endings: {end: , dead: {failure: true}}\n"
CARRIED = """
continues: {first: {takes: {coin: {max: 5000}, lamp: {max: 1}}, effects: [gain: {nerve: 1d2}]}}
values: {nerve: {start: 1d2}}
items: {coin: , lamp: }
scenes:
  start: {actions: [{label: Go, goto: gate}]}
  gate: {actions: [{label: Pass, when: {any: [at_most: {coin: 4000}, has: lamp]}, goto: end}]}
"""
FLAWED = {
    "carried": (CARRIED, '"carry"', 'carried from "first"'),
    "carried through a form": (CARRIED + "classes: {monk: {effects: [gain: {nerve: 1d3}]}}\n", '"carry"', "monk"),
    "kind": (
        """
kinds: {relic: {limit: 1}}
items: {cup: {kind: relic, droppable: false}, bone: {kind: relic, droppable: false}}
scenes:
  start: {actions: [{label: Take the cup, once: true, effects: [gain: cup], goto: here}, {label: Go, goto: gate}]}
  gate: {enter: [gain: bone], actions: [{label: Pass, goto: end}]}
""",
        "Take the cup",
        "1 cup",
    ),
    "answer": (
        """
scenes:
  start: {actions: [{label: Speak, ask: Well, answers: [{is: friend, goto: end}, {is: foe, goto: gate}, here]}]}
  gate: {}
""",
        '"answer": "foe"',
        'answered "foe"',
    ),
    "wrong answer": (
        """
scenes:
  start: {actions: [{label: Speak, ask: Well, answers: [{is: something else, goto: end}, gate]}]}
  gate: {}
""",
        '"answer": "something else again"',
        "answered",
    ),
    "lasts": (
        """
statuses: {numb: {lasts: {scenes: 1d20}}}
scenes:
  start: {actions: [{label: Swim, effects: [gain: numb], goto: bank}]}
  bank: {actions: [{label: Go, goto: gate}]}
  gate: {actions: [{label: Pass, when: {lacks: numb}, goto: end}]}
""",
        '"dice"',
        "numb",
    ),
    "max": (
        """
values: {best: {start: 3}, skill: {start: 3, max: best}}
scenes:
  start: {actions: [{label: Drink, once: true, effects: [lose: best], goto: here}, {label: Go, goto: gate}]}
  gate: {actions: [{label: Pass, when: {at_least: {skill: 3}}, goto: end}]}
""",
        "Drink",
        "skill at 2",
    ),
}
HOPELESS = """
scenes:
  start: {actions: [{label: Go, goto: end}, {label: Stay, goto: pass}, {label: Hide, goto: cave}]}
  pass: {actions: [{label: Fall, goto: dead}]}
  cave: {actions: [{label: Starve, goto: dead}]}
"""


@pytest.fixture
def check(fatum, tmp_path):
    def run(sections):
        (tmp_path / "book.yaml").write_text(HEADER + sections, encoding="utf-8")
        return json.loads(fatum("check", tmp_path / "book.yaml", "--json")[1])

    return run


def found(report):
    return [(problem["code"], problem["subject"]) for problem in report["problems"]]


@pytest.mark.parametrize(("sections", "step", "words"), FLAWED.values(), ids=FLAWED)
def test_a_dead_end_is_found_and_its_walkthrough_replays(check, fatum, tmp_path, sections, step, words):
    [problem] = [each for each in check(sections + END)["problems"] if each["code"] == "dead-end"]
    walkthrough = json.dumps(problem["walkthrough"])
    assert problem["subject"] == "gate" and step in walkthrough and words in problem["message"]
    (tmp_path / "walk.yaml").write_text(walkthrough, encoding="utf-8")
    assert fatum("test", tmp_path / "book.yaml", tmp_path / "walk.yaml")[0] == 0


@pytest.mark.parametrize(("sections", "step", "words"), FLAWED.values(), ids=FLAWED)
def test_it_is_also_found_without_trying_every_state(sections, step, words):
    findings = report_of(analyse(sample(sections + END), Budget(100_000), exhaustively=False), 0).findings
    [found] = [each for each in findings if each.problem.code == "dead-end"]
    assert found.problem.subject == "gate" and step in json.dumps(found.walkthrough)


def test_a_witness_picks_a_trait_that_is_then_overwritten():
    adventure = sample("""
        traits: {build: {pick: {max: 1}, options: {tall: }}}
        scenes: {start: {creation: {effects: [set: {tall: 0}], goto: gate}}, gate: {}}
    """)
    assert report_of(analyse(adventure, Budget(100_000), exhaustively=False), 0).verdict == "flawed"


def test_tighter_bounds_on_what_is_carried_make_the_book_sound(check):
    assert check(CARRIED.replace("5000", "4000") + END)["verdict"] == "sound"


def test_doom_is_excused_only_where_it_is_intended(check):
    in_pass = HOPELESS.replace("pass: {", "pass: {doomed: intended, ")
    assert found(check(in_pass + END)) == [("doomed", "cave")]
    assert found(check(HOPELESS + END + "doomed: intended")) == []
    assert found(check(in_pass.replace("intended", "warned") + END + "doomed: intended")) == [("doomed", "pass")]


def test_an_endless_book_may_loop_but_not_stop(check):
    world = "scenes: {start: {actions: [{label: Wander, goto: far}]}, far: {actions: [{label: Back, goto: start}]}}\n"
    assert check(world)["verdict"] == "flawed"
    report = check(world + "endless: true")
    assert (report["verdict"], found(report)) == ("sound", [])
    assert found(check(world.replace("Back,", "Back, once: true,") + "endless: true")) == [("dead-end", "far")]


def test_for_each_is_never_offered_only_if_that_is_so_for_every_item(check):
    book = """
kinds: {weapon: }
items: {axe: {kind: weapon}, bow: {kind: weapon}}
scenes:
  start:
    enter: [gain: axe, lose: bow]
    actions: [{id: give, label: Give, for_each: weapon, goto: end}, {label: Go, goto: dead}]
"""
    assert found(check(book + END)) == []
    assert ("never-offered", "start/give:bow") in found(check(book.replace("gain: axe", "lose: axe") + END))
