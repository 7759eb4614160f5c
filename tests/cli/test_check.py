import json
import os
import subprocess
import sys
from itertools import count
from types import SimpleNamespace

import pytest

from benchmarks import gamebook
from fatum_tui.loading import load
from tests.support import BUNDLED, CASES, HEADER

PROOF = CASES / "proof"
THIEF = """
items:
  coin: {currency: true}
  key: {name: Brass key}
classes:
  thief: {name: Thief, effects: [gain: key]}
  giant: {name: Giant}
shops:
  fence: {currency: coin, buys: {key: 5}}
scenes:
  start: {creation: market}
  market:
    shop: fence
    actions: [{label: Go on, goto: door}]
  door:
    actions:
      - {label: Unlock, when: {has: key}, goto: out}
      - {label: Push, when: {has: giant}, goto: out}
endings: {out: {}}
"""


@pytest.fixture
def thief(tmp_path):
    file = tmp_path / "thief.yaml"
    file.write_text(HEADER + THIEF)
    return file


def report(fatum, *words):
    status, output = fatum("check", *words, "--json")
    return status, json.loads(output)


def test_a_finding_gives_its_place_and_says_how_a_reader_gets_there(fatum, thief):
    status, output = fatum("check", thief)
    assert status == 1
    assert (
        f'{thief}:19:3: error: dead end: a Thief who sold Brass key in "market" can be in "door" with no Brass key,'
    ) in output


def test_json_has_each_problem_with_its_shortest_walkthrough(fatum, thief):
    _, result = report(fatum, thief)
    [problem] = result["problems"]
    assert (result["verdict"], result["undecided"]) == ("flawed", {})
    assert list(problem) == ["code", "severity", "subject", "file", "line", "column", "message", "walkthrough"]
    assert problem["walkthrough"]["steps"] == [
        {"create": {"name": "Stranger", "choose": ["thief"]}},
        {"do": "sell:key"},
        {"do": "Go on"},
        {"expect": {"at": "door", "actions": []}},
    ]


@pytest.mark.parametrize(
    ("case", "name"),
    [("rare-dead-end", "dead-end-hall"), ("key-sold", "trap-market"), ("doomed-without-rope", "doomed-ledge")],
)
def test_a_walkthrough_written_to_a_file_replays(fatum, tmp_path, case, name):
    _, output = fatum("check", PROOF / f"{case}.yaml", "--walkthroughs", tmp_path / "new" / "found")
    [file] = (tmp_path / "new" / "found").iterdir()
    assert file.name == f"{name}.yaml" and str(file) in output
    assert fatum("test", PROOF / f"{case}.yaml", file)[0] == 0


def test_scenes_that_differ_only_in_case_get_files_of_their_own(fatum, tmp_path):
    file = tmp_path / "halls.yaml"
    ways = "[{label: A, goto: hall}, {label: B, goto: Hall}, {label: C, goto: out}]"
    file.write_text(f"{HEADER}scenes: {{start: {{actions: {ways}}}, hall: {{}}, Hall: {{}}}}\nendings: {{out: {{}}}}\n")
    fatum("check", file, "--walkthroughs", tmp_path / "found")
    assert len({each.name.lower() for each in (tmp_path / "found").iterdir()}) == 2


def test_a_folder_that_cannot_be_written_gets_a_sentence(fatum, thief):
    status, output = fatum("check", thief, "--walkthroughs", thief)
    assert status == 1 and "cannot write" in output and "dead end" in output


def test_quick_proves_nothing(fatum, thief):
    assert report(fatum, thief, "--quick") == (0, {"verdict": "unproven", "problems": [], "undecided": {}})


def test_errors_in_the_files_are_problems_too(fatum):
    status, result = report(fatum, CASES / "invalid" / "misspelt-destination.yaml")
    assert (status, result["verdict"]) == (1, "flawed")
    assert {(problem["code"], problem["walkthrough"]) for problem in result["problems"]} == {("invalid", None)}


@pytest.mark.parametrize(
    ("case", "flags", "status"),
    [("key-bought-back", [], 0), ("never-both", [], 1), ("key-bought-back", ["--budget", "1"], 1)],
)
def test_strict_fails_on_warnings_and_on_what_is_unproven(fatum, case, flags, status):
    assert fatum("check", PROOF / f"{case}.yaml", *flags)[0] == 0
    assert fatum("check", PROOF / f"{case}.yaml", *flags, "--strict")[0] == status


def test_with_no_budget_everything_is_listed_as_open(fatum, thief):
    status, result = report(fatum, thief, "--budget", "0")
    assert (status, result["verdict"]) == (0, "unproven")
    assert [(problem["code"], problem["subject"]) for problem in result["problems"]] == [
        ("unproven", scene) for scene in ("start", "market", "door")
    ]
    assert "out" in result["undecided"]["unreachable"]


@pytest.mark.parametrize("flags", [["--budget", "-1"], ["--budget", "lots"], ["--quick", "--budget", "5"]])
def test_a_wrong_call_has_status_2(fatum, thief, flags):
    assert fatum("check", thief, *flags)[0] == 2


def test_the_verdict_comes_first_by_ear_and_last_by_eye(fatum, thief):
    assert fatum("check", thief, "--screen-reader")[1].startswith("Flawed: 1 error and no warnings.\n")
    assert fatum("check", thief, "--no-screen-reader")[1].endswith("Flawed: 1 error and no warnings.\n")


@pytest.mark.parametrize(("flag", "redraws"), [("--screen-reader", False), ("--no-screen-reader", True)])
def test_progress_goes_to_standard_error_and_is_never_redrawn_by_ear(capsys, monkeypatch, flag, redraws):
    from fatum_tui.cli.main import main

    monkeypatch.setattr("fatum_tui.text.report.time", SimpleNamespace(monotonic=count(step=60).__next__))
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["check", str(PROOF / "endless-counter.yaml"), "--json", flag])
    printed = capsys.readouterr()
    assert json.loads(printed.out)["verdict"] == "sound"
    assert "Trying every state" in printed.err and ("\r" in printed.err) == redraws


def test_a_result_repeats_in_another_process(tmp_path):
    file = tmp_path / "book.yaml"
    file.write_text(json.dumps(gamebook.Book(40, 1, "trap").write()))
    command = [sys.executable, "-m", "fatum_tui", "check", file, "--json", "--budget", "30000"]
    first, second = (
        subprocess.run(command, capture_output=True, env={**os.environ, "PYTHONHASHSEED": seed}).stdout for seed in "12"
    )
    assert first == second and json.loads(first)["verdict"] == "flawed"


@pytest.mark.parametrize("folder", BUNDLED, ids=lambda folder: folder.name)
def test_every_question_about_a_bundled_adventure_is_settled(fatum, monkeypatch, folder):
    monkeypatch.setattr("fatum_tui.text.report._SECONDS_BETWEEN_SENTENCES", 10**6)
    assert report(fatum, load(folder).id, "--strict") == (0, {"verdict": "sound", "problems": [], "undecided": {}})
