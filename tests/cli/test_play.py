import os
import subprocess
import sys

import pytest

from fatum_tui.cli import library as entering
from fatum_tui.line_mode import app as plain
from fatum_tui.session import Library
from fatum_tui.storage import settings
from tests.session.playing import SAMPLES, write_bridge


def play(*words, keys="", **environment):
    command = [sys.executable, *words[:-1], "-m", "fatum_tui", "play", *map(str, words[-1])]
    return subprocess.run(command, input=keys, capture_output=True, encoding="utf-8", env=os.environ | environment)


@pytest.fixture
def entered(monkeypatch):
    """In a terminal, with front ends that only note that they were entered."""
    calls = []
    monkeypatch.setattr(settings, "has_terminal", lambda: True)
    monkeypatch.setattr(entering, "has_terminal", lambda: True)
    monkeypatch.setattr(plain, "ask_screen_reader", lambda: calls.append("asked") or True)
    monkeypatch.setattr(
        entering, "_run_front_end", lambda screen_reader, library, session: calls.append(screen_reader) or 0
    )
    return calls


def test_the_very_first_run_in_a_terminal_asks_once(fatum, entered):
    assert fatum() == fatum("play", SAMPLES) == (0, "")
    assert entered == ["asked", True, True]


def test_a_flag_asks_nothing_and_is_not_remembered(fatum, entered):
    fatum("--screen-reader")
    fatum("play", SAMPLES, "--no-screen-reader")
    assert entered == [True, False]
    assert Library().settings.screen_reader is None


def test_a_run_goes_on_in_the_other_front_end(fatum, monkeypatch):
    seen = []

    def front_end(screen_reader, library, session):
        session.begin()
        seen.append((screen_reader, session.view))
        if not screen_reader:
            library.switch_front_end(True, session)
        session.close()
        return 0

    monkeypatch.setattr(entering, "has_terminal", lambda: True)
    monkeypatch.setattr(entering, "_run_front_end", front_end)
    assert fatum("play", SAMPLES, "--no-screen-reader") == (0, "")
    assert seen == [(False, seen[0][1]), (True, seen[0][1])]
    assert Library().open(SAMPLES).view == seen[0][1]


def test_a_bad_adventure_gives_all_its_errors_before_anything_is_asked(fatum, entered, tmp_path):
    status, said = fatum("play", write_bridge(tmp_path, ("goto: bank", "goto: bnak"), ("max: 12", "mx: 12")))
    assert (status, entered) == (1, [])
    assert 'Did you mean "bank"?' in said
    assert '"mx"' in said


def test_a_second_start_in_a_pipe_imports_nothing_heavy():
    assert play([SAMPLES], keys="1\n").returncode == 0
    second = play("-X", "importtime", [SAMPLES])
    imported = {line.rpartition("|")[2].strip() for line in second.stderr.splitlines()}
    assert "The road" in second.stdout
    assert "msgpack" in imported
    assert not imported & {"textual", "yaml", "asyncio", "filelock", "icepool"}


def test_a_run_resumed_in_other_processes_rolls_the_same_dice():
    def heard(slot, sittings):
        for hash_seed, keys in enumerate(sittings):
            last = play([SAMPLES, "--seed", 11, "--slot", slot], keys=keys, PYTHONHASHSEED=str(hash_seed + len(slot)))
        return last.stdout.split("Choice: ")[-2]

    at_one_go = heard("a", ["1\nAda\n1\n2\n1\n3\n3\n"])
    assert "Skimming" in at_one_go
    assert heard("bbb", ["1\nAda\n1\n2\n1\n3\n", "3\n"]) == at_one_go


@pytest.mark.parametrize("words", [[], ["play", SAMPLES, "--new"], ["playtest", SAMPLES]])
def test_the_full_screen_is_refused_without_a_terminal(fatum, fatum_home, words):
    status, said = fatum(*words, "--no-screen-reader")
    assert (status, said.count("\n")) == (2, 1) and "needs a terminal" in said
    assert not list(fatum_home.rglob("*.fatum-*"))


def test_a_run_that_is_open_elsewhere_suggests_another_slot(fatum):
    session = Library().open(SAMPLES)
    status, said = fatum("play", SAMPLES)
    session.close()
    assert status == 1 and "another window" in said and "add --slot NAME" in said
