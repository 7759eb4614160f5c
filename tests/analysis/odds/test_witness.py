import json
from fractions import Fraction

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.core.scenario import make_scenario
from fatum_tui.analysis.odds.aim_report import best_play_json, write_best_play
from fatum_tui.analysis.odds.endings import good_play
from fatum_tui.analysis.odds.solve.policy_gradient import learn_to_reach
from fatum_tui.analysis.odds.witness import find_witness
from fatum_tui.analysis.walkthroughs.parse import read_walkthrough
from fatum_tui.analysis.walkthroughs.run import replay
from fatum_tui.text import report
from fatum_tui.text.names import ReportNames
from tests.support import sample


def three_keys(last_roll="{roll: d2, difficulty: 2}"):
    """Each key is behind one door in eight, four times over. Any other door leads on without it."""
    scenes = []
    for room in range(12):
        onward = f"r{room + 1}" if room < 11 else "vault"
        doors = [f"{{label: Door {door}, goto: {onward}}}" for door in range(7)]
        doors.insert(room % 8, f"{{label: Search, effects: [gain: key{room // 4}], goto: {onward}}}")
        scenes.append(f"r{room}: {{actions: [{', '.join(doors)}]}}")
    unlock = f"label: Unlock, when: {{at_least: {{key0: 4, key1: 4, key2: 4}}}}, test: {last_roll}"
    return sample(
        "items: {key0: , key1: , key2: }\nclasses: {thief: , monk: }\nendings: {won: , lost: }\n"
        f"scenes: {{start: {{actions: [{{label: In, goto: r0}}]}}, {', '.join(scenes)}, "
        f"vault: {{actions: [{{{unlock}, success: won, failure: lost}}, {{label: Leave, goto: lost}}]}}}}"
    )


def test_the_witness_teaches_a_way_that_trial_never_finds():
    scenario = make_scenario(three_keys())
    assert learn_to_reach(scenario, "won", Budget(100_000)).reached == 0
    learned, witness = good_play(scenario, "won", Budget(500_000))
    assert witness.chance == Fraction(1, 2)
    assert abs(learned.reached / learned.method.runs - 1 / 2) < 0.15


def test_a_way_too_unlikely_to_meet_is_still_given_with_its_chance(tmp_path):
    adventure = three_keys("{roll: 12d6, difficulty: 72}")
    play = good_play(make_scenario(adventure, choose=["monk"]), "won", Budget(20_000))
    names, writer = ReportNames(adventure, False), report.ReportWriter(False)
    answer = best_play_json(names, "won", play)
    assert answer["at_least"] == 1 / 6**12 and answer["way"]["chance"] == f"1/{6**12}"
    path = tmp_path / "way.yaml"
    path.write_text(json.dumps(answer["way"]["walkthrough"]))
    assert list(replay(adventure, read_walkthrough(path)))[-1].state.ending == "won"
    assert play.witness.character == (adventure.slots["monk"],)
    write_best_play(writer, names, "won", play)
    assert "at least 1 in 10 to the power of 10." in str(writer) and "15. In vault: Unlock" in str(writer)


def test_a_way_that_the_scenario_rules_out_bounds_nothing():
    adventure = three_keys()
    for flags in ({"scene": "vault"}, {"avoid": ["Search"]}, {"numbers": [("key0", 1)]}):
        assert find_witness(make_scenario(adventure, **flags), "won").chance is None
    assert find_witness(make_scenario(adventure, avoid=["Leave"]), "won").chance == Fraction(1, 2)


def test_progress_reaches_a_log_as_sentences(capsys, monkeypatch):
    monkeypatch.setattr(report, "_SECONDS_BETWEEN_SENTENCES", 0)
    with report.progress(screen_reader=False) as show:
        show("Exploring", 0.25)
    assert capsys.readouterr().err == "Exploring: 25 percent.\n"


def test_the_way_gives_the_right_answer_to_a_question():
    right = "{is: river, test: {roll: d4, difficulty: 4}, success: won, failure: lost}"
    answers = f"[{{is: moon, goto: lost}}, {right}, {{goto: lost}}]"
    riddle = f"{{label: Answer, ask: What runs, answers: {answers}}}"
    scenario = make_scenario(sample(f"endings: {{won: , lost: }}\nscenes: {{start: {{actions: [{riddle}]}}}}"))
    learned, witness = good_play(scenario, "won", Budget(100_000))
    assert witness.chance == Fraction(1, 4)
    assert [each.choice.action.answer.example for each in learned.frequencies] == ["river"]
