"""The real command, with standard streams that are closed, full or no longer read."""

import json
import os
import shlex
import subprocess
import sys

import pytest

from fatum_tui.session import Library
from tests.session.playing import write_bridge
from tests.support import CASES

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
FATUM = [sys.executable, "-m", "fatum_tui"]
BAD = str(CASES / "invalid" / "misspelt-key.yaml")


def in_shell(words, redirection):
    return subprocess.run(f"{shlex.join([*FATUM, *words])} {redirection}", shell=True, capture_output=True, text=True)


def into_closed_pipe(*words, **options):
    unread, pipe = os.pipe()
    os.close(unread)
    with open(pipe, "wb") as output:
        return subprocess.run([*FATUM, *words], stdout=output, stderr=subprocess.PIPE, text=True, **options)


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(("words", "status"), [(["check", BAD], 1), (["schema"], 0)], ids=["failure", "success"])
def test_a_closed_pipe_leaves_the_status_as_it_is(words, status, unbuffered):
    done = into_closed_pipe(*words, env=os.environ | {"PYTHONUNBUFFERED": unbuffered})
    assert (done.returncode, done.stderr) == (status, "")


def test_no_move_is_played_for_a_closed_pipe(tmp_path):
    done = into_closed_pipe("play", write_bridge(tmp_path), input="1\n")
    assert (done.returncode, done.stderr, Library().open(tmp_path).in_progress) == (0, "", False)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize("words", [["schema"], ["--help"]], ids=str)
def test_a_full_disk_is_a_failure_in_one_line(words):
    done = in_shell(words, ">/dev/full")
    assert (done.returncode, done.stderr) == (1, "fatum: the output could not be written, because the disk is full.\n")


def test_a_closed_output_is_a_failure_in_one_line():
    done = in_shell(["roll"], ">&-")
    assert done.returncode == 1
    assert done.stderr == "fatum: the output could not be written, because standard output is closed.\n"


def test_without_standard_error_the_output_is_still_one_json_object():
    done = in_shell(["simulate", BAD, "--json"], "2>&-")
    assert (done.returncode, list(json.loads(done.stdout))) == (1, ["error"])


@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_pipes_are_utf8_whatever_the_locale(tmp_path, mark):
    story = write_bridge(tmp_path, ("The bank", "Берег"))
    in_ascii = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": ""}

    def printed(*words, typed=""):
        return subprocess.run([*FATUM, *words], input=typed.encode(), capture_output=True, env=in_ascii).stdout.decode()

    printed("play", story, typed=f"{mark}1\nИван\n1\n1\n1\n")
    transcript = printed("saves", "export", story, "--as", "transcript")
    assert "Берег" in transcript and "Иван" in transcript
