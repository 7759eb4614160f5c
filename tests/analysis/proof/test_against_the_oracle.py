from collections import Counter

import pytest

from fatum_tui.analysis.proof.tuning import DEFAULT_TUNING
from tests.analysis.proof.hubs import load_hub
from tests.analysis.proof.oracle import COARSE, EAGER, ROUGH, SIFTED, Truth, compare, varied
from tests.analysis.proof.packs import load_pack
from tests.random_structure import STRUCTURE_SEEDS
from tests.support import sample


def small_adventures(seeds):
    for seed in seeds:
        adventure = varied(seed)
        truth = Truth(adventure, most_steps=700)
        if truth.complete:
            yield adventure, truth


def test_the_symbolic_proof_agrees_with_trying_every_state():
    reports = [compare(adventure, truth) for adventure, truth in small_adventures(range(120))]
    verdicts = Counter(report.verdict for report in reports)
    assert not any(report.exhaustive for report in reports)
    assert verdicts["sound"] >= 5 and verdicts["flawed"] >= 5
    assert verdicts["unproven"] <= len(reports) // 10


def test_the_short_cuts_for_large_adventures_never_lie():
    reports = [compare(adventure, truth, 10_000, COARSE) for adventure, truth in small_adventures(range(120, 180))]
    assert {report.verdict for report in reports} >= {"sound", "flawed"}


@pytest.mark.parametrize("tuning", [ROUGH, EAGER, SIFTED], ids=["hope given up", "hope finished", "reordered"])
def test_doom_among_errands_agrees_with_trying_every_state(tuning):
    truths = [Truth(load_hub(seed), most_steps=2_000) for seed in range(25)]
    reports = [compare(truth.adventure, truth, tuning=tuning) for truth in truths if truth.complete]
    assert sum(any(each.problem.code == "doomed" for each in report.findings) for report in reports) >= 3


@pytest.mark.parametrize("steps", [0, 100, 300, 1000])
def test_a_proof_that_is_cut_short_claims_only_what_is_so(steps):
    reports = [compare(adventure, truth, steps) for adventure, truth in small_adventures(range(180, 205))]
    assert any(report.verdict == "unproven" for report in reports)


def test_kinds_answers_series_and_computed_bounds_agree_with_trying_every_state():
    seen = Counter()
    for adventure, truth in small_adventures(STRUCTURE_SEEDS):
        compare(adventure, truth)
        asks = any(action.answer for scene in adventure.scenes.values() for action in scene.actions)
        has = {"kinds": adventure.kinds, "answers": asks, "series": adventure.prequels, "bounds": adventure.capped}
        seen.update(name for name in has if has[name])
    assert len(seen) == 4 and min(seen.values()) >= 3


@pytest.mark.parametrize("tuning", [DEFAULT_TUNING, EAGER], ids=["plain", "every sum a variable"])
def test_full_packs_and_fights_that_add_them_up_agree_with_trying_every_state(tuning):
    truths = [Truth(load_pack(seed), most_steps=800) for seed in range(20)]
    reports = [compare(truth.adventure, truth, tuning=tuning) for truth in truths if truth.complete]
    assert sum(any(each.problem.code == "doomed" for each in report.findings) for report in reports) >= 3


def test_what_ends_the_run_when_it_is_dropped_is_not_taken_to_be_spare():
    adventure = sample("""
        inventory: {bulk: 1}
        items: {relic: {max: 1}, anvil: {max: 1, droppable: false}, stone: {max: 2}}
        scenes:
          start:
            enter_once: [gain: relic]
            actions:
              - {label: Lift, effects: [gain: anvil], goto: forge}
              - {label: Trade, effects: [lose: relic, gain: {stone: 2}], goto: forge}
          forge: {actions: [{label: Leave, goto: home}]}
        endings: {home: {}, bereft: {failure: true, when: {lacks: relic, has: anvil}}}
    """)
    [finding] = compare(adventure, Truth(adventure)).findings
    assert (finding.problem.code, finding.problem.subject) == ("doomed", "forge")
