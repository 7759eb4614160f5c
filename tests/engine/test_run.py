"""The public API."""

import os
import subprocess
import sys

import pytest

import fatum_tui
from fatum_tui import PlayError, Run
from tests.support import CASES, sample

CREATION = """
classes: {keeper: {}, thief: {}}
traits:
  knacks: {name: Knacks, pick: {max: 1}, options: {swimmer: {}, climber: {}}}
  scars: {pick: 0, options: {burnt: {}}}
values: {luck: {visible: true}}
scenes:
  start:
    text: "Hail, {character}."
    actions: [{label: Throw, effects: [set: {luck: 1d1000}], goto: here}, {label: Leave, goto: end}]
endings: {end: {title: The end}}
"""


@pytest.fixture
def form():
    return Run.begin(sample(CREATION), seed=7)


def test_the_public_names_are_these():
    names = {name: getattr(fatum_tui, name).__name__ for name in fatum_tui.__all__}
    api = ("Adventure", "AdventureError", "PlayError", "Run", "View", "load")
    results = ("Narration", "Roll", "Change", "Start", "Wound", "Round", "Amount", "Handful", "Operation")
    assert names == {name: name for name in api + results}
    assert [name for name in dir(Run) if name[0] != "_"] == ["begin", "create", "play", "seed", "view"]


def test_a_run_never_changes(form):
    run = form.create(name="Ada", choose=["keeper"])
    before = run.view
    assert run.play("Throw").view == run.play(run.view.actions[0]).view != before
    assert run.view == before
    assert form.view.form is not None


def test_the_form_leaves_out_traits_that_cannot_be_picked(form):
    asked = [(q.fewest, q.most, [answer.id for answer in q.answers]) for q in form.view.form.questions]
    assert asked == [(1, 1, ["keeper", "thief"]), (0, 1, ["swimmer", "climber"])]


@pytest.mark.parametrize(
    ("choose", "mend"),
    [
        ([], "Choose 1 of keeper, thief"),
        (["keeper", "thief"], "Choose 1 of keeper, thief"),
        (["keeper", "swimmer", "climber"], "Choose 0 to 1 of swimmer, climber"),
        (["keeper", "burnt"], "Choose among keeper, thief, swimmer, climber"),
        (["keeper", "keeper"], "Choose it once"),
    ],
)
def test_a_wrong_character_is_refused_with_what_would_do(form, choose, mend):
    with pytest.raises(PlayError, match=mend):
        form.create(choose=choose)


def test_a_name_is_cleaned_and_never_read_as_markup(form):
    run = form.create(name=" \x1b[/b]{luck}\n*x* ", choose=["keeper"])
    assert str(run.view.text[0]) == "Hail, [/b]{luck} *x*."


def test_moves_out_of_turn_are_refused(form):
    with pytest.raises(PlayError, match="created first"):
        form.play("Throw")
    run = form.create(choose=["thief"])
    with pytest.raises(PlayError, match="no character to create"):
        run.create(choose=["thief"])
    with pytest.raises(PlayError, match="has ended"):
        run.play("Leave").play("Leave")


@pytest.mark.parametrize("seed", [-1, 2**63, 1.5, "7", True])
def test_a_wrong_seed_is_refused(seed):
    with pytest.raises(PlayError, match="a seed is a whole number"):
        Run.begin(sample(CREATION), seed=seed)


@pytest.mark.parametrize("hash_seed", ["0", "1", "random"])
def test_the_dice_do_not_depend_on_the_process(hash_seed):
    chance = CASES / "rules" / "chance"
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
    done = subprocess.run([sys.executable, "-m", "fatum_tui", "test", chance], env=environment, capture_output=True)
    assert done.returncode == 0, done.stdout
