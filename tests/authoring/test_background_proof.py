import os
import subprocess
import sys
from contextlib import closing

import pytest

from fatum_tui.authoring.descriptions import describe_proof
from fatum_tui.model.errors import PlayError
from tests.authoring.cellar import FLAW, SMALL

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="looks for a process by signalling it")


@pytest.fixture
def playtest(desk):
    (desk.folder / "adventure.yaml").write_text(SMALL)
    playtest = desk.playtest()
    with closing(playtest.proof):
        playtest.proof.start()
        yield playtest


def verdict(playtest):
    playtest.refresh()
    playtest.proof.poll(wait=True)
    return describe_proof(playtest.proof), playtest.proof.take_news()


def assert_gone(pid):
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


def test_each_save_is_proved_and_only_a_change_is_news(desk, playtest):
    assert verdict(playtest) == ("Checked: sound.", True)
    desk.edit("title: Small", "title: Smaller")
    assert verdict(playtest) == ("Checked: sound.", False)
    desk.edit(*FLAW)
    assert verdict(playtest) == ("Checked: flawed, with 1 error and 1 warning.", True)
    assert playtest.open_finding(1).startswith("Opened finding 1, with 1 step")
    playtest.forward("all")
    assert playtest.place == "pit" and not playtest.view.actions
    path = playtest.walkthrough
    playtest.proof.close()
    assert not path.exists()


def test_files_with_errors_have_no_verdict_until_they_are_fixed(desk, playtest):
    desk.edit("goto: pit", "goto: nowhere")
    assert verdict(playtest) == ("Nothing is checked while the files have errors.", False)
    desk.edit("goto: nowhere", "goto: pit")
    assert verdict(playtest) == ("Checked: sound.", True)


def test_a_finding_that_no_run_shows_cannot_be_opened(desk, playtest):
    desk.edit("label: Leave,", "label: Leave, when: {has: rope},")
    assert verdict(playtest)[0] == "Checked: sound, with 1 warning."
    with pytest.raises(PlayError, match="no walkthrough"):
        playtest.open_finding(1)


@posix_only
def test_a_newer_save_ends_the_older_proof_and_closing_ends_the_last(desk, playtest):
    older = playtest.proof.pid
    desk.edit(*FLAW)
    playtest.refresh()
    assert_gone(older)
    newer = playtest.proof.pid
    playtest.proof.close()
    assert_gone(newer)


def test_a_worker_that_dies_is_reported_and_can_be_tried_again(playtest):
    os.kill(playtest.proof.pid, 9)
    assert verdict(playtest) == ("The check stopped without a verdict. Run fatum check to see why.", True)
    playtest.check()
    assert verdict(playtest) == ("Checked: sound.", True)


def test_the_worker_ends_when_its_parent_is_gone(desk):
    endless = "import sys, threading; from fatum_tui.authoring import proof_worker as worker; "
    endless += "worker.prove = lambda _: threading.Event().wait(); worker.main(sys.argv[1])"
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run(
        [sys.executable, "-c", endless, desk.folder], input=b"", capture_output=True, timeout=60, env=env
    )
    assert (done.returncode, done.stdout, done.stderr) == (1, b"", b"")


def test_a_python_file_beside_the_author_is_not_imported(desk, playtest, tmp_path):
    (tmp_path / "pickle.py").write_text("raise SystemExit(3)")
    playtest.proof.start()
    assert verdict(playtest)[0] == "Checked: sound."
