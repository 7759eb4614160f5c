from contextlib import closing

import pytest

from fatum_tui.authoring.playtest import Playtest
from fatum_tui.line_mode import app
from fatum_tui.line_mode.console import Console
from fatum_tui.line_mode.playtest import LinePlaytest
from fatum_tui.line_mode.prompt import Prompter
from fatum_tui.loading import load
from tests.authoring.cellar import FLAW, SMALL
from tests.line_mode.hearing import Ear, Keyboard, answer, hear, turns_of

TOOLS = [
    "where",
    "numbers",
    "why",
    "odds",
    "set",
    "jump",
    "places",
    "force",
    "seed",
    "back",
    "forward",
    "write",
    "open",
]


def playtest(path, *lines):
    ear = Ear()
    assert app.playtest(Playtest(load(path), 1, screen_reader=True), Console(Keyboard(lines), ear)) == 0
    return turns_of(ear)


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def editing(path, old, new, then):
    """A line to type, once the file has been saved."""
    return lambda: edit(path, old, new) or then


def test_a_scene_comes_with_its_source_and_the_odds_of_its_tests(story):
    opening, farewell = playtest(story)
    line = story.read_text().splitlines().index("  start:") + 1
    assert opening.startswith("Play-testing Sample. Seed 1.")
    assert f"At start, sample.yaml line {line}." in opening
    assert "3. Climb. Odds: success 100%, failure 0%.\n4. Jump" in opening
    assert farewell == "The play-test is over."


def test_every_tool_is_listed_and_answers_on_its_own(story_with_creation):
    listed = playtest(story_with_creation, "tools")[1]
    for tool in TOOLS:
        assert f"\n{tool}" in f"\n{listed}"
        at_the_form = playtest(story_with_creation, tool, "")
        assert at_the_form[1] and "Class. Choose one." in at_the_form[2]


@pytest.mark.parametrize(
    "tool", [*(tool for tool in TOOLS if tool not in ("odds", "jump")), "tools", "set breath 1", "jump lit", "errors"]
)
def test_no_tool_can_be_reached_from_play(story, tool):
    # The player has `odds` of their own, and Jump is one of the actions.
    assert hear(story, "1", tool)[2] == "Type a number from 1 to 4, or help."


def test_a_play_test_saves_nothing(story, fatum_home):
    playtest(story, "1", "3")
    assert [path.name for path in fatum_home.rglob("*") if path.is_file()] == ["settings.json"]


def test_hidden_numbers_are_read_out_and_their_changes_announced(story):
    edit(story, "cost: {breath: 2}", "effects: [gain: suspicion]")
    _, numbers, one, paced, _ = playtest(story, "numbers", "n susp", "1")
    assert numbers.startswith("Hidden: suspicion is 611.") and one == "suspicion is 611."
    assert "Hidden: suspicion is 612.\n1. Pace" in paced


@pytest.mark.parametrize("line", ["set courage -2", "set Courage to minus 2", "set courage=-2"])
def test_a_number_is_set_as_it_would_be_said(story, line):
    assert playtest(story, line)[1] == "courage is now minus 2.\nSame actions."


def test_why_explains_an_absent_action(story):
    *_, lowered, why, _ = playtest(story, "set breath 1", "why")
    assert "You are winded.\n1. Shop" in lowered
    assert why.startswith("Pace.") and "breath is 1" in why


def test_an_outcome_can_be_forced(story):
    *_, asked, _, climbed, _ = playtest(story, "force", "force failure", "3")
    assert asked == "Type force and then success, failure or off."
    assert climbed.startswith("Failure.")


def test_jumping_works_from_the_name_question(story_with_creation):
    assert "Under the arch." in playtest(story_with_creation, "j shop")[1]


def test_steps_are_undone_and_redone(story):
    _, shop, back, forward, _ = playtest(story, "2", "back", "forward")
    assert back.startswith("Step 0 of 1.\nScene: The landing.")
    assert forward == f"Step 1 of 1.\nShop.\n{shop}".replace(". Ten fathoms.", "")


def test_a_run_is_written_and_stepped_through(story, fatum):
    assert playtest(story, "1", "3", "write climb")[3].startswith("Wrote 2 steps")
    assert fatum("test", story)[0] == 0
    _, opened, first, second, _ = playtest(story, "open climb", "f", "f")
    assert "It passes." in opened
    assert first.startswith("Step 1 of 2 in climb.yaml.\nPace.\nSpent 2 Breath")
    assert "The lamp is lit." in second


def test_a_reload_says_only_what_has_changed(story):
    *_, reloaded, _ = playtest(story, "1", editing(story, "You are winded.", "You wheeze.", then="status"))
    assert reloaded.startswith("Reloaded.") and "\nYou wheeze.\nSame actions." in reloaded
    assert "Water runs" not in reloaded


def test_a_number_means_the_action_that_was_read_out_even_if_an_edit_has_just_moved_it(story):
    inserting = editing(
        story, "      - {label: Pace", "      - {label: Wait, goto: here}\n      - {label: Pace", then="2"
    )
    assert "Under the arch." in playtest(story, inserting)[1]


def test_a_broken_file_says_its_errors_and_the_last_good_version_plays_on(story):
    _, broken, errors, _ = playtest(story, editing(story, "goto: pit", "goto: pitt", then="2"), "errors")
    assert 'Did you mean "pit"?' in broken and "Under the arch." in broken
    assert 'Did you mean "pit"?' in errors


def test_a_saved_file_is_announced_while_the_prompt_waits(story, terminal):
    child = terminal("playtest", story, "--screen-reader")
    child.expect_exact("Choice: ")
    edit(story, "{label: Shop, goto: shop}", "{label: Fall, goto: pit}")
    child.expect_exact("Choice: ")
    assert child.before.startswith("\r\nReloaded.") and "2. Fall" in child.before
    assert "The pit." in answer(child, "2")
    child.sendcontrol("c")
    assert child.read().endswith("The play-test is over.\r\n")
    assert child.wait() == 0


def test_a_broken_first_draft_is_waited_for_in_a_terminal(story, terminal):
    edit(story, "goto: pit", "goto: pitt")
    child = terminal("playtest", story, "--screen-reader", size=(24, 200))
    child.expect_exact("Ctrl-C leaves.")
    assert 'Did you mean "pit"?' in child.before
    edit(story, "goto: pitt", "goto: piit")
    child.expect_exact("Ctrl-C leaves.")
    assert '"piit"' in child.before
    edit(story, "goto: piit", "goto: pit")
    child.expect_exact("Choice: ")
    assert "Play-testing Sample." in child.before


def test_the_wait_ends_at_ctrl_c_and_never_starts_without_a_terminal(story, terminal, fatum):
    edit(story, "goto: pit", "goto: pitt")
    status, said = fatum("playtest", story)
    assert status == 1 and 'Did you mean "pit"?' in said
    child = terminal("playtest", story, size=(24, 200))
    child.expect_exact("Ctrl-C leaves.")
    child.sendcontrol("c")
    assert "Traceback" not in child.read() and child.wait() == 130


def test_a_new_warning_is_read_out_once(story):
    cutting = editing(
        story,
        "label: Shop, goto: shop}",
        "label: Shop, goto: shop}\n      - label: Room #3\n        goto: here",
        "where",
    )
    _, warned, again, _ = playtest(story, cutting, editing(story, "You are winded.", "You wheeze.", then="where"))
    assert "warning: " in warned
    assert "warning: " not in again and "Type warnings to hear" in again


def test_numbers_at_0_are_counted_in_plain_words(story):
    _, some, every, _ = playtest(story, "numbers", "numbers all")
    assert "at 0, such as" in some and "At 0: " in every


def test_check_reads_the_findings_and_opens_one(tmp_path):
    path = tmp_path / "small.yaml"
    path.write_text(SMALL.replace(*FLAW))
    ear, session = Ear(), Playtest(load(path), 1, screen_reader=True)
    with closing(session.proof):
        session.proof.start()
        session.proof.poll(wait=True)
        app.playtest(session, Console(Keyboard(["check", "check 9", "check 1", "forward"]), ear))
    _, findings, refused, opened, *_ = turns_of(ear)
    assert findings.startswith("Checked: flawed, with 1 error") and "dead end" in findings and "check 1." in findings
    assert "Opened" not in refused and opened.startswith("Opened finding 1") and session.place == "pit"


def test_a_verdict_is_said_once_and_never_while_a_line_may_be_half_typed(tmp_path, monkeypatch):
    path = tmp_path / "small.yaml"
    path.write_text(SMALL)
    monkeypatch.setattr(Console, "is_scripted", False)
    session, said = Playtest(load(path), 1, screen_reader=True), []
    prompter = Prompter(Console(Keyboard([]), Ear()))
    prompter.say = lambda *lines: said.extend(line for line in lines if line.startswith("Checked"))
    player = LinePlaytest(prompter, session)
    with closing(session.proof):
        session.proof.start()
        session.proof.poll(wait=True)
        player.while_waiting()
        assert said == []
        player.say_proof_news()
        player.say_proof_news()
        assert said == ["Checked: sound."]
