import json

import pytest

from tests.analysis.simulation.samples import write_skirmish
from tests.support import HEADER


@pytest.fixture
def simulate(fatum, tmp_path):
    def call(*words, source=None):
        path = write_skirmish(tmp_path)
        if source:
            path.write_text(HEADER + source)
        status, printed = fatum("simulate", path, *words)
        assert status == 0, printed
        return json.loads(printed) if "--json" in words else printed

    return call


@pytest.mark.filterwarnings("ignore:.*fork")
def test_the_seed_fixes_the_result_whatever_the_jobs(simulate):
    alone = simulate("--runs", 6000, "--seed", 4, "--jobs", 1, "--json")
    assert simulate("--runs", 6000, "--seed", 4, "--jobs", 3, "--json") == alone
    assert simulate("--runs", 6000, "--seed", 5, "--jobs", 1, "--json") != alone


def test_each_class_has_its_own_figures_and_they_match_the_exact_ones(simulate):
    answer = simulate("--runs", 4000, "--avoid", "fled", "--json")
    assert answer["runs"] == sum(answer["endings"].values()) == sum(each["runs"] for each in answer["classes"].values())
    for id, exact in [("knight", 10 / 11), ("page", 2 / 3)]:
        own = answer["classes"][id]
        assert own["endings"]["won"] / own["runs"] == pytest.approx(exact, abs=0.03)
        assert own["fights"] == {"ford": {"win": own["endings"]["won"], "lose": own["endings"]["lost"], "leave": 0}}


def test_what_was_never_met_is_listed(simulate):
    assert simulate("--runs", 200, "--json")["never_met"] == {"scenes": ["sky"], "actions": ["start/Fly"]}
    assert simulate("--runs", 200, "--set", "skill=9", "--json")["never_met"] == {"scenes": [], "actions": []}
    heard = simulate("--runs", 200, "--screen-reader")
    assert "Scenes never met: sky." in heard and heard.isascii() and "%" not in heard


DAWDLE = """
scenes: {start: {actions: [{label: Wait, goto: here}, {label: Sit, goto: here}, {label: Leave, goto: out}]}}
endings: {out: {title: Out, text: x}}
"""


def test_a_run_is_cut_at_the_stated_length(simulate):
    answer = simulate("--runs", 10, "--avoid", "out", "--max-choices", 7, "--json", source=DAWDLE)
    assert (answer["unfinished"], answer["cut"], answer["choices"]) == (10, 10, 70)


def test_an_avoided_action_is_taken_when_there_is_no_other(simulate):
    assert simulate("--runs", 10, "--avoid", "Go on", "--json")["unfinished"] == 0


def test_preferring_the_untried_never_repeats_while_there_is_any(simulate):
    assert simulate("--prefer-untried", "--json", source=DAWDLE)["lengths"]["longest"] == 3
