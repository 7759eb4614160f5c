import pytest

from fatum_tui import PlayError, Run
from fatum_tui.analysis.map.build import build_map
from fatum_tui.model.answers import essence
from tests.support import CASES, sample

RIDDLE = """
resources: {hp: {max: 1}}
items: {coin: {}}
scenes:
  start:
    enter_once: [gain: {coin: 2}]
    actions:
      - id: riddle
        label: Answer her
        cost: coin
        ask: What runs, {character}?
        answers:
          - {is: [river, a river], test: {roll: 1d6, difficulty: 1}, success: bridge, failure: here}
          - {is: nose, goto: here}
          - {effects: [lose: hp], goto: here}
endings: {bridge: , eaten: {failure: true, when: {lacks: hp}}}
"""


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("A  Rivér!", "a river"),
        ("STRASSE", "Straße"),
        ("٤-١-٧", "417"),
        ("４１７", "4 1 7"),
        ("o\u2019clock", "o'clock"),
    ],
)
def test_spellings_that_are_one_answer(one, other):
    assert essence(one) == essence(other)


@pytest.mark.parametrize(("one", "other"), [("かき", "かぎ"), ("कल", "काल"), ("417", "471"), ("2+2", "22")])
def test_spellings_that_are_two_answers(one, other):
    assert essence(one) != essence(other)


def test_the_view_has_one_choice_and_gives_nothing_away():
    view = Run.begin(sample(RIDDLE), 1).view
    [choice] = view.actions
    assert (choice.ask, choice.forecast, choice.fatal) == ("What runs, Stranger?", None, False)
    assert "river" not in repr(view) and "nose" not in repr(view)


def test_each_answer_leads_its_own_way():
    run = Run.begin(sample(RIDDLE), 1)
    endings = [run.play("riddle", answer=line).view.ending for line in ("RIVER", "nose", "rivers", "?")]
    assert [ending and ending.id for ending in endings] == ["bridge", None, "eaten", "eaten"]


def test_what_is_typed_stays_text():
    [told, *_] = Run.begin(sample(RIDDLE), 1).play("riddle", answer="*{hp}*\x1b").view.result.events
    assert str(told.text[0]) == '"*{hp}*"'


@pytest.mark.parametrize("answer", [None, " ", "x" * 201])
def test_a_missing_or_endless_answer_is_refused(answer):
    with pytest.raises(PlayError, match="answer"):
        Run.begin(sample(RIDDLE), 1).play("riddle", answer=answer)


def test_an_action_that_does_not_ask_takes_no_answer():
    run = Run.begin(sample("scenes: {start: {actions: [{label: Go, goto: end}]}}\nendings: {end: }"), 1)
    with pytest.raises(PlayError, match="asks no question"):
        run.play("Go", answer="yes")


def test_once_and_fallback_hold_for_all_the_answers_together():
    run = Run.begin(sample(RIDDLE.replace("cost: coin", "once: true\n        fallback: true")), 1)
    assert run.play("riddle", answer="nose").view.actions == ()


def test_a_shared_conversation_can_ask():
    adventure = sample("""
        paths:
          guard: {actions: [{label: Speak, ask: The word, answers: [{is: swordfish, goto: end}, {text: No.}]}]}
        scenes: {start: {actions: [{label: Knock, goto: guard}]}}
        endings: {end: }
    """)
    run = Run.begin(adventure, 1).play("Knock")
    assert run.play(run.view.actions[0], answer="Swordfish").view.ending.id == "end"
    assert [choice.id for choice in run.play(run.view.actions[0], answer="cod").view.actions] == ["Knock"]


def test_the_authors_map_has_an_edge_for_each_entry():
    drawn = repr(build_map(sample(RIDDLE)))
    assert all(note in drawn for note in ('answer "river" or "a river"', 'answer "nose"', "any other answer"))


def test_the_best_play_says_what_to_answer(fatum):
    book = CASES / "rules" / "answer"
    assert 'Answer her (answer "river" or "a river")' in fatum("odds", book, "--aim", "bridge")[1]
    assert '"answer": "river"' in fatum("odds", book, "--aim", "bridge", "--json")[1]
