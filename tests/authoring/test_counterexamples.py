"""A finding of check, opened in the play-test, from the flaw to its fix."""

from pathlib import Path

import pytest

from fatum_tui.authoring.descriptions import describe_reload
from fatum_tui.authoring.playtest import Playtest
from fatum_tui.loading import load
from tests.authoring.cellar import reloaded
from tests.support import HEADER

STORY = """\
scenes:
  start: {actions: [{label: Leave, goto: home}, {label: Jump, goto: pit}]}
  pit: {actions: [%s]}
endings:
  home: {}
  dead: {failure: true}
"""
FLAWS = {"dead end": "", "trap": "{label: Wait, goto: here}", "doomed": "{label: Wait, goto: dead}"}
every_flaw = pytest.mark.parametrize("flaw", FLAWS)


@pytest.fixture
def opened(flaw, fatum, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("pit.yaml").write_text(HEADER + STORY % FLAWS[flaw])
    fatum("check", "pit.yaml", "--walkthroughs", "found")
    playtest = Playtest(load("pit.yaml"))
    return playtest, playtest.open(f"found/{flaw.replace(' ', '-')}-pit.yaml")


def saved(playtest, old, new):
    Path("pit.yaml").write_text(Path("pit.yaml").read_text().replace(old, new))
    return reloaded(playtest)


@every_flaw
def test_the_flaw_is_told_on_opening_and_at_the_last_step(opened, flaw):
    playtest, said = opened
    assert f"{flaw.capitalize()}: a player" in said and "passes" not in said
    assert f"{flaw.capitalize()}: a player" in playtest.forward("all")


@every_flaw
def test_a_way_out_is_told_as_a_fix(opened, fatum):
    playtest, _ = opened
    way_out = "pit: {actions: [{label: Climb, test: {roll: 1d6, difficulty: 2}, success: home, failure: here}, "
    assert "is fixed for this run" in saved(playtest, "pit: {actions: [", way_out)
    assert not playtest.failure and "is fixed" in playtest.forward("all")
    assert "is fixed" in fatum("test", "pit.yaml", playtest.walkthrough)[1]


@every_flaw
def test_closing_the_way_in_is_not_told_as_a_failure(opened):
    playtest, _ = opened
    said = saved(playtest, "label: Jump,", "label: Jump, when: {visited: pit},")
    assert 'no longer leads to the flaw, because "Jump" is not on offer' in said and not playtest.failure


@every_flaw
def test_an_edit_that_fixes_nothing_is_not_called_a_fix(opened):
    playtest, _ = opened
    assert "still leads to" in saved(playtest, "home: {}", "home: {title: Home}")
    assert not playtest.counterexample.fixed


@every_flaw
def test_a_fix_that_is_on_screen_already_is_not_told_twice(opened):
    playtest, _ = opened
    story = Path("pit.yaml")
    story.write_text(story.read_text().replace("pit: {actions: [", "pit: {actions: [{label: Climb, goto: home}, "))
    reload = playtest.refresh()
    assert describe_reload(reload) == f"Reloaded. {playtest.counterexample.message}"
    assert describe_reload(reload, counterexample_shown=True) == "Reloaded."
