"""Adventures with far too many states to try, and the conformance cases without exhaustive search."""

import json

import pytest

from benchmarks import gamebook, open_world
from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.proof.prove import analyse, prove
from fatum_tui.analysis.proof.report import report
from fatum_tui.loading import load, load_text
from tests.support import CASES, sample


def symbolically(adventure, steps=400_000):
    return report(analyse(adventure, Budget(steps), exhaustively=False), 0)


def found(result, *codes):
    return {(each.problem.code, each.problem.subject) for each in result.findings if each.problem.code in codes}


def errors(result):
    return found(result, "dead-end", "trap", "unproven")


def book(data):
    return load_text(json.dumps(data))


@pytest.mark.parametrize("file", sorted((CASES / "proof").glob("*.yaml")), ids=lambda file: file.stem)
def test_each_conformance_case_is_settled(file):
    wanted = json.loads(file.with_suffix(".json").read_text())
    result = symbolically(load(file))
    assert (result.verdict, result.undecided) == (wanted["verdict"], {})
    assert len(result.findings) == len(wanted["problems"])
    for problem in wanted["problems"]:
        subjects = problem["subject"] if isinstance(problem["subject"], list) else [problem["subject"]]
        assert found(result, problem["code"]) & {(problem["code"], subject) for subject in subjects}


def test_a_sound_gamebook_is_settled_in_full():
    result = symbolically(book(gamebook.Book(80, 1, None).write()))
    assert (result.verdict, errors(result), result.undecided) == ("sound", set(), {})


@pytest.mark.parametrize("plant", gamebook.SUBJECTS)
def test_a_flaw_planted_in_a_gamebook_is_found(plant):
    result = symbolically(book(gamebook.Book(60, 2, plant).write()), 200_000)
    [(code, subject)] = found(result, "dead-end", "trap", "unproven", "unreachable")
    assert code == plant and subject in gamebook.SUBJECTS[plant]


def test_a_key_dropped_for_room_is_found_chapters_later():
    data = gamebook.Book(140, 1, None).write()
    data["items"]["iron_key"]["bulk"] = 1
    result = symbolically(book(data), 400_000)
    assert errors(result) == {("dead-end", "two_doors")}
    assert "dropped iron_key" in result.findings[0].problem.message


@pytest.mark.parametrize("plant", [None, *open_world.PLANTS])
def test_an_open_world_gets_the_right_verdict(plant):
    result = symbolically(book(open_world.Book(40, 3, plant).write()), 200_000)
    code, subjects = open_world.PLANTS.get(plant, ("dead-end", []))
    planted = {(code, subject) for subject in subjects}
    assert errors(result) <= planted
    assert bool(found(result, code) & planted) == bool(plant)


def test_a_fight_with_many_strong_enemies_is_sound_since_every_blow_wears_one_down():
    adventure = sample("""
        resources: {hp: {max: 200}}
        enemies: {giant: {health: [10d10, 100]}}
        scenes:
          start:
            combat:
              enemies: [giant, giant, giant, giant, giant, giant, giant, giant]
              health: hp
              actions: [{label: Strike, effects: [lose: {foe.health: [1d100, -60]}]}]
              victory: won
              defeat: won
        endings: {won: {}}
    """)
    assert symbolically(adventure).verdict == "sound"


def test_a_counter_that_can_rise_for_ever_does_not_hide_a_trap():
    adventure = sample("""
        values: {steps: {}}
        scenes:
          start: {actions: [{label: Leave, goto: out}, {label: Enter, goto: wheel}]}
          wheel: {actions: [{label: Tread, effects: [gain: steps], goto: here}]}
        endings: {out: {}}
    """)
    assert errors(prove(adventure)) == {("trap", "wheel")}


def test_a_number_that_falls_and_rises_again_is_no_progress():
    adventure = sample("""
        resources: {food: {max: 500}}
        scenes:
          start: {actions: [{label: On, effects: [lose: food], goto: well}]}
          well: {actions: [{label: On, effects: [gain: food], goto: start}]}
        endings: {starved: {when: {lacks: food}}}
    """)
    assert symbolically(adventure).verdict == "flawed"


def test_dice_too_large_to_list_are_reasoned_about():
    adventure = sample("""
        values: {gold: {start: 100d1000}}
        scenes:
          start: {actions: [{label: Pay, when: {above: {gold: 100}}, goto: out}]}
        endings: {out: {}}
    """)
    [finding] = prove(adventure).findings
    assert finding.problem.code == "dead-end" and finding.walkthrough["dice"] == [1] * 100


@pytest.mark.parametrize(("needed", "verdict"), [(0, "sound"), (1, "flawed")])
def test_a_billion_characters_need_not_be_listed(needed, verdict):
    options = ", ".join(f"t{n}: {{effects: [gain: might]}}" for n in range(30))
    adventure = sample(f"""
        values: {{might: {{}}}}
        traits: {{knacks: {{pick: {{min: 0}}, options: {{{options}}}}}}}
        scenes:
          start: {{actions: [{{label: Lift, when: {{at_least: {{might: {needed}}}}}, goto: out}}]}}
        endings: {{out: {{}}}}
    """)
    assert prove(adventure, 50_000).verdict == verdict


def test_a_pack_full_of_what_cannot_be_dropped_is_a_dead_end():
    adventure = sample("""
        inventory: {slots: 1}
        items: {ring: {droppable: false}, curse: {droppable: false}, stone: {}}
        scenes:
          start:
            enter: [gain: [ring, stone]]
            actions: [{label: Touch, effects: [gain: curse], goto: here}, {label: Leave, goto: out}]
        endings: {out: {}}
    """)
    assert errors(symbolically(adventure)) == {("dead-end", "start")}


def test_a_fight_that_cannot_be_won_is_doom_where_it_begins():
    adventure = sample("""
        values: {gold: {}}
        resources: {hp: {max: 40}}
        items: {silver: {max: 1}}
        scenes:
          start:
            actions:
              - {label: Dig, effects: [gain: {gold: 1d6}], goto: here}
              - {label: Buy silver, cost: {gold: 20}, effects: [gain: silver], goto: here}
              - {label: Hunt, goto: den}
          den:
            combat:
              enemies: [{name: Werewolf, health: 30}]
              health: hp
              actions: [{label: Strike, effects: [lose: {foe.health: {times: [silver, 1d8]}}]}]
              enemy_turn: {test: {roll: 1d6, difficulty: 4}, success: {effects: [lose: {hp: 1d4}]}}
              victory: won
              defeat: eaten
        endings: {won: {}, eaten: {failure: true}}
    """)
    result = prove(adventure)
    assert (result.verdict, found(result, "doomed"), result.undecided) == ("sound", {("doomed", "den")}, {})


def test_formulas_nested_as_deeply_as_allowed_can_be_reasoned_about():
    formulas = {f"f{n}": {"if": {"has": "luck"}, "then": f"f{n + 1}", "else": 1} for n in range(30)} | {"f30": 1}
    action = {"label": "Go", "when": {"has": "f0"}, "goto": "out"}
    data = {"format": 1, "id": "deep", "title": "Deep", "start": "start", "values": {"luck": {"start": "1dF"}}}
    data |= {"formulas": formulas, "scenes": {"start": {"actions": [action]}}, "endings": {"out": {}}}
    assert symbolically(book(data)).verdict == "sound"


def test_what_stays_unproven_names_its_scene_and_the_numbers():
    adventure = sample("""
        values: {up: {}, down: {}}
        scenes:
          start:
            actions:
              - {label: Pace, effects: [gain: [up, down]], goto: here}
              - {label: Enter, goto: scales}
          scales: {actions: [{label: Balance, when: {equals: {up: down}}, goto: out}]}
        endings: {out: {}}
    """)
    result = prove(adventure, 30_000)
    assert (result.verdict, errors(result)) == ("unproven", {("unproven", "scales")})
    assert "It turns on up and down." in result.findings[0].problem.message


def test_doom_is_explained_by_the_numbers_that_cause_it():
    adventure = sample("""
        resources: {hp: {name: Health, max: 4}}
        items: {hat: {}}
        statuses: {poisoned: {name: Poisoned, each: [lose: hp]}}
        scenes:
          start:
            actions:
              - {label: Wade, effects: [gain: poisoned, lose: {hp: 3}], goto: island}
              - {label: Row, effects: [gain: hat], goto: island}
          island:
            actions:
              - {label: Wave, when: {has: hat}, goto: here}
              - {label: Swim, goto: shore}
          shore: {actions: [{label: Rest, goto: home}]}
        endings: {home: {}, dead: {when: {lacks: hp}, failure: true}}
    """)
    [finding] = prove(adventure).findings
    assert (
        'chose "Wade" in "start" can be in "island" with Health at 1 and the status Poisoned,'
        in finding.problem.message
    )


def test_what_is_found_early_in_a_long_gamebook_is_carried_to_where_it_is_needed():
    result = symbolically(book(gamebook.Book(300, 1, None).write()))
    assert (result.verdict, result.undecided) == ("sound", {})
    assert not found(result, "unreachable", "never-offered")


@pytest.mark.parametrize(
    "difference",
    [
        {"enemies": [{"name": "Rat", "health": 2}, {"name": "Troll", "health": 2, "turn": {"goto": "second"}}]},
        {"enemies": [{"name": "Troll", "health": 2, "turn": {"effects": [{"gain": {"foe.health": 1}}]}}]},
        {"defeat_when": {"at_least": {"round": 1}}, "defeat": "second"},
    ],
    ids=["enemies", "turn", "defeat"],
)
def test_a_fight_is_not_taken_for_an_earlier_one_that_it_is_like(difference):
    rat = {"like": "brawl", "enemies": [{"name": "Rat", "health": 2}]}
    data = {
        "format": 1,
        "id": "alike",
        "title": "Alike",
        "start": "first",
        "resources": {"health": {"name": "Health", "max": 5}},
        "combats": {
            "brawl": {
                "health": "health",
                "actions": [{"label": "Hit", "effects": [{"lose": {"foe.health": 1}}]}],
                "enemy_turn": {"text": "It snarls."},
                "defeat": "home",
            }
        },
        "scenes": {
            "first": {"combat": {**rat, "victory": "second"}},
            "second": {"combat": {**rat, "victory": "home", **difference}},
        },
        "endings": {"home": {"title": "Home"}},
    }
    assert errors(symbolically(book(data))) == {("trap", "second")}
