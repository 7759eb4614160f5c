"""The public names are those that docs/python.md lists."""

import re

import fatum_tui
from fatum_tui import Amount, Change, Handful, Narration, Operation, Roll, Run
from tests.support import ROOT, sample


def test_every_name_in_the_manual_can_be_imported():
    manual = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    listed = {*re.findall(r"^\| `([A-Z]\w+|load)\b", manual, re.M), "View"}
    assert listed == set(fatum_tui.__all__)
    assert listed <= set(dir(fatum_tui))
    assert [name for name in listed if getattr(fatum_tui, name).__name__ != name] == []


def test_results_are_told_apart_by_isinstance():
    adventure = sample("""
        items: {coin: {}}
        scenes:
          start:
            actions: [{label: Dig, text: You dig., test: {roll: [1d6, 1]}, then: {effects: {gain: coin}, goto: end}}]
        endings: {end: {}}
    """)
    narration, roll, change = Run.begin(adventure, seed=1).play("Dig").view.result.events
    assert isinstance(narration, Narration) and isinstance(roll, Roll) and isinstance(change, Change)
    assert isinstance(roll.total, Operation)
    assert [type(term) for term in roll.total.terms] == [Handful, Amount]
