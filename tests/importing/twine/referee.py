"""Play a story in its real story format, and compare an import with that, turn by turn."""

import json
import re
import shutil
import subprocess
from collections import Counter
from pathlib import Path

from fatum_tui import Run
from tests.importing.support import labels, told
from tests.support import ROOT

_PACKAGES = ROOT / "node_modules"
#: The story formats come with this version of Extwee, the compiler.
FORMATS = {
    name: _PACKAGES / "extwee" / "story-formats" / folder / "format.js"
    for name, folder in {
        "Harlowe": "harlowe-3.1.0",
        "SugarCube": "sugarcube-2.31.1",
        "Chapbook": "chapbook-1.2.0",
    }.items()
}


def is_installed():
    return bool(shutil.which("node")) and (_PACKAGES / "jsdom").is_dir() and all(map(Path.exists, FORMATS.values()))


def play_for_real(jobs):
    """For each job, the turns of one run. `referee.js` describes both."""
    command = ["node", str(Path(__file__).with_suffix(".js"))]
    done = subprocess.run(command, input=json.dumps(jobs), capture_output=True, encoding="utf-8", timeout=600)
    assert done.returncode == 0, done.stderr[-2000:]
    return json.loads(done.stdout)


def _letters(text):
    return re.sub(r"[^\w\x01\x02]|_", "", text)


def _prose(turn):
    return Counter(re.findall(r"\w+", re.sub("\x01.*?\x02", " ", turn["text"], flags=re.DOTALL)))


def _same_words(ours, turn, before):
    """A new page has the same words, with or without its links'. A changed page has all that we add, and no more."""
    if turn["arrived"]:
        return re.fullmatch(_letters(turn["text"]).replace("\x01", "(?:").replace("\x02", ")?"), _letters(ours))
    words, page = Counter(re.findall(r"\w+", ours)), Counter(re.findall(r"\w+", turn["text"]))
    clicked = Counter(re.findall(r"\w+", before["links"][before["chosen"]]))
    return words <= page and _prose(turn) - _prose(before) - clicked <= words


def first_difference(adventure, turns, seed=0):
    """The number of the first turn at which an import differs from the real run, and how. None if it never does."""
    run = Run.begin(adventure, seed=seed)
    if run.view.form:
        run = run.create()
    for number, turn in enumerate(turns):
        words = " ".join(told(run))
        theirs, ours = [_letters(each) for each in turn["links"]], [_letters(each) for each in labels(run)]
        if turn["error"]:
            return number, f"the story format shows an error: {turn['error']}"
        if not _same_words(words, turn, turns[number - 1]):
            return number, f"the words are {words!r}, not {turn['text']!r}"
        # What a click reveals may stand anywhere on the page.
        if ours != theirs if turn["arrived"] else sorted(ours) != sorted(theirs):
            return number, f"the choices are {labels(run)}, not {turn['links']}"
        if turn["chosen"] is not None:
            label = theirs[turn["chosen"]]
            alike = [action for action, each in zip(run.view.actions, ours, strict=True) if each == label]
            run = run.play(alike[theirs[: turn["chosen"]].count(label)])
    return None
