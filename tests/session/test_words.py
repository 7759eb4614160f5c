"""Counts of visits, verse and plural names outlast saving, edits and the first release."""

import pytest

from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.session import Library
from fatum_tui.session.transcript import transcript
from fatum_tui.storage.format.save import Save
from tests.session.playing import do, reopened, save_file
from tests.support import HEADER, sample

INN = """
values: {luck: {name: Luck, visible: true, start: 1d1, shown_as: {look_up: luck, table: {1: poor, 2: fair}}}}
resources: {hp: {name: Heart, plural: Hearts, max: [1d1, 5]}}
items: {coin: {name: Coin, plural: Coins}}
formulas: {stays: {visits: start}}
scenes:
  start:
    text: [TEXT, {verse: "Up,\\n  down."}]
    actions:
      - {label: Round, goto: start}
      - {label: Settle, when: WHEN, goto: end}
      - {label: Dig, text: {verse: " _\\n|_|", alt: A box.}, effects: [gain: {coin: 2, luck: 1}], goto: den}
  den:
    combat:
      {enemies: [health: 5], health: hp, actions: [{label: Duck, cost: {hp: 3}}], victory: end, defeat: end}
endings: {end: {keeps: [coin, luck]}}
"""
COUNTING = INN.replace("TEXT", "'Stay {stays}.'").replace("WHEN", "{at_least: {stays: 3}}")
NOT_COUNTING = INN.replace("TEXT", "Hello.").replace("WHEN", "{has: coin}").replace("{visits: start}", "1")


def written(folder, sections):
    (folder / "inn.yaml").write_text(HEADER + sections, encoding="utf-8")
    return folder / "inn.yaml"


def begun(folder, sections):
    session = Library().open(written(folder, sections), seed=1)
    session.begin()
    return session


def stays(session):
    return str(session.view.text[0]), "Settle" in [choice.id for choice in session.view.actions]


def test_visits_are_saved_and_bookmarked(tmp_path):
    session = do(begun(tmp_path, COUNTING), "Round", "Round")
    session.bookmark()
    session = reopened(do(session, *["Round"] * 5))
    assert Save.decode(save_file().read_bytes()).run.revisits == {"start": 7}
    assert stays(session) == ("Stay 7.", True)
    session.return_to_bookmark()
    assert stays(session) == ("Stay 2.", False)


@pytest.mark.parametrize("rounds", [0, 1, 140])
def test_a_run_that_kept_no_count_gets_it_from_its_journal(tmp_path, rounds):
    session = do(begun(tmp_path, NOT_COUNTING), *["Round"] * rounds)
    # So the save is as the first release wrote it.
    assert Save.decode(save_file().read_bytes()).run.revisits is None
    session = reopened(session, written(tmp_path, COUNTING))
    assert stays(session) == (f"Stay {rounds}.", rounds >= 3)
    assert stays(reopened(do(session, "Round")))[0] == f"Stay {rounds + 1}."


def test_an_edit_that_raises_a_threshold_finds_the_true_count(tmp_path):
    session = do(begun(tmp_path, COUNTING), *["Round"] * 8)
    assert stays(session := reopened(session, written(tmp_path, COUNTING.replace("stays: 3", "stays: 9"))))[1] is False
    assert stays(do(session, "Round")) == ("Stay 9.", True)


@pytest.mark.parametrize(
    ("when", "states"),
    [
        ("{has: coin}", 1),
        ("{at_least: {stays: 3}}", 5),
        ("{below: {luck: {look_up: stays, table: {0: 0, 2: 5}}}}", 3),
        ("{below: {luck: {lowest: [stays, 4]}}}", 5),
        ("{below: {luck: [stays, 1]}}", 21),
    ],
)
def test_a_state_counts_visits_only_as_far_as_a_rule_can_tell(when, states):
    runs = [Playthrough.begin(sample(INN.replace("TEXT", "'{stays}'").replace("WHEN", when)), 0)]
    for _ in range(20):
        runs.append(runs[-1].play("Round"))
    assert len({run.state for run in runs}) == states
    assert str(runs[-1].view.text[0]) == "20"


def test_verse_plurals_and_words_are_stored_as_they_were_shown(tmp_path):
    session = begun(tmp_path, COUNTING)
    views = [session.view, *(do(session, action).view for action in ("Dig", "Duck", "Duck"))]
    turns = reopened(session).history()
    assert [turn.result for turn in turns] == [view.result for view in views]
    assert (turns[0].text, turns[-1].ending) == (views[0].text, views[-1].ending)
    assert [(each.counted_name, each.shown_as) for each in turns[-1].ending.kept] == [("Coins", ""), ("", "fair")]
    assert turns[2].result.round.counted_health == "Hearts"

    story = transcript(Save.decode(save_file().read_bytes()), None)
    for words in ("Luck: poor", "Hearts 6", "\nUp,\n  down.\n", "\nA box.\n _\n|_|\n", "2 Coins", "Luck: now fair."):
        assert words in story
