"""The Last Light under a real screen reader, whose speech goes to a file in place of a synthesizer."""

import os
import re
import shlex
import shutil
import signal
import time
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import Path

import pexpect
import pytest

from fatum_tui.analysis.walkthroughs.parse import read_walkthrough
from fatum_tui.analysis.walkthroughs.run import replay
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.engine.results import Roll
from fatum_tui.loading import load
from fatum_tui.session.targeting import ActionList
from tests.line_mode.hearing import FATUM, keys_for
from tests.support import ROOT

LAST_LIGHT = ROOT / "adventures" / "last-light"
SETTINGS = Path("/etc/yasr/yasr.conf")
UTTERANCE = re.compile(r"(?ms)^(?:q|tts_say|l) \{(.*?)\}")
PATIENCE = 30
PROMPTS = ["Choice: ", "Enter for more: "]

pytestmark = pytest.mark.skipif(
    not (shutil.which("yasr") and SETTINGS.exists()), reason="the yasr screen reader is not installed"
)


def shell_script(path, command):
    path.write_text(f"#!/bin/sh\n{command}\n")
    path.chmod(0o755)
    return path


@contextmanager
def listening(folder, command):
    """Gives a function that types a line, if given one, and returns what is spoken up to the next prompt."""
    log, pid = folder / "speech", folder / "pid"
    log.touch()
    synthesizer = shell_script(folder / "synthesizer", f"exec cat >> {shlex.quote(str(log))}")
    program = shell_script(folder / "program", f"echo $$ > {shlex.quote(str(pid))}\nexec {shlex.join(command)}")
    settings = re.sub(r"(?m)^synthesizer=.*", "synthesizer=emacspeak server", SETTINGS.read_text())
    (folder / "settings").write_text(re.sub(r"(?m)^synthesizer port=.*", f"synthesizer port=|{synthesizer}", settings))
    reader = pexpect.spawn(
        "yasr",
        ["-C", str(folder / "settings"), str(program)],
        timeout=PATIENCE,
        env={**os.environ, "HOME": str(folder)},
    )

    def page(line):
        start = log.stat().st_size
        if line is not None:
            reader.send(line)
            reader.expect_exact(line)
            reader.send("\r")
        prompt = PROMPTS[reader.expect_exact(PROMPTS)].strip()
        deadline = time.monotonic() + PATIENCE
        while True:
            speech = " ".join(" ".join(UTTERANCE.findall(log.read_bytes()[start:].decode(errors="replace"))).split())
            if speech.endswith(prompt):
                return speech
            assert time.monotonic() < deadline, f"the prompt was never spoken: {speech}"
            time.sleep(0.01)

    def spoken(line=None):
        speech = page(line)
        while not speech.endswith("Choice:"):
            speech = speech.removesuffix("Enter for more:") + page("")
        return speech

    try:
        yield spoken
    finally:
        with suppress(OSError, ValueError):  # yasr leaves its child running
            os.kill(int(pid.read_text()), signal.SIGKILL)
        reader.close(force=True)


def needs_only_its_seed(runs):
    """A player cannot force dice or set numbers."""
    first = runs[0]
    if first.state != Playthrough.begin(first.adventure, first.seed).state:
        return False
    for before, after in pairwise(runs):
        move = after.move
        if move.kind == "given":
            return False
        again = (
            before.create(move.name, move.choose) if move.kind == "create" else before.play(move.action, move.target)
        )
        if again.view != after.view:
            return False
    return True


def shortest_run_with_a_fight():
    adventure = load(LAST_LIGHT)
    walked = [
        list(replay(adventure, read_walkthrough(path))) for path in sorted(LAST_LIGHT.glob("walkthroughs/*.yaml"))
    ]
    fit = [runs for runs in walked if runs[-1].view.ending and any(run.view.result.round for run in runs)]
    return min(filter(needs_only_its_seed, fit), key=len)


def words(text):
    """yasr names some punctuation, and drops the rest."""
    return " ".join(word for word in re.findall(r"[A-Za-z0-9]+", str(text)) if word != "quote")


def assert_in_order(speech, parts):
    rest = words(speech)
    for part in map(words, parts):
        assert part in rest, f"{part!r} is missing or out of order in {speech!r}"
        rest = rest.partition(part)[2] if part else rest


def test_the_last_light_is_played_to_an_ending_by_ear(tmp_path):
    runs = shortest_run_with_a_fight()
    command = [*FATUM, "play", str(LAST_LIGHT), "--seed", str(runs[0].seed), "--screen-reader"]
    with listening(tmp_path, command) as spoken:
        assert_in_order(spoken(), ["The Last Light", "1. Begin", "Choice"])
        assert_in_order(spoken("1"), [runs[0].view.title, *runs[0].view.text])
        for before, after in pairwise(runs):
            view = after.view
            speech = [spoken(line) for line in keys_for(before.view, after.move, scripted=False)][-1]
            yours = [blow for blow in view.result.round.blows if blow.by == "you"] if view.result.round else []
            events = [*(event for blow in yours for event in blow.events), *view.result.events]
            verdicts = [event.verdict for event in events if isinstance(event, Roll)]
            scene = [view.title, *view.text] if view.result.arrived else []
            ending = [view.ending.title, *view.ending.text, "Endings found: 1 of"] if view.ending else []
            actions = [f"{number}. {choice.label}" for number, choice in ActionList.of(view).numbered.items()]
            if max(len(view.actions), len(before.view.actions)) > 4 and not view.result.arrived:
                # A long list that was just heard is not read again until it is asked for.
                speech += spoken("actions")
            assert_in_order(speech, [*verdicts, *scene, *ending, *actions, "Choice"])
            if view.fight and not view.result.arrived:
                assert words(view.text[0]) not in words(speech)
        breath = next(entry for entry in view.sheet.entries if entry.maximum)
        assert f"{breath.name} {breath.value} of {breath.maximum}" in spoken("status")
