"""inkjs is the referee: an imported story must play as it does there."""

import shutil
import subprocess

import pytest

from fatum_tui.importing.convert import import_story
from scripts.compare_ink import first_difference, play_in_inkjs
from tests.importing.random_ink import random_ink
from tests.support import ROOT

SEEDS = range(24)


@pytest.fixture(scope="module", autouse=True)
def inkjs():
    probe = ["node", "-e", "require.resolve('inkjs/full')"]
    if not shutil.which("node") or subprocess.run(probe, cwd=ROOT, capture_output=True).returncode:
        pytest.skip("needs Node.js, and npm install --no-package-lock")


@pytest.mark.parametrize("seeds", [SEEDS[start::3] for start in range(3)], ids=str)
def test_random_stories_give_the_same_choices_and_words(tmp_path, seeds):
    files = [tmp_path / f"{seed}.ink" for seed in seeds]
    for seed, file in zip(seeds, files, strict=True):
        file.write_text(random_ink(seed), "utf-8")
    turns = 0
    for file, played in zip(files, play_in_inkjs(files, runs=6, turns=15), strict=True):
        story = import_story(str(file))
        assert (story.problems, played.get("error")) == ((), None), file
        assert first_difference(story.adventure, played["runs"]) is None, file
        turns += sum(map(len, played["runs"]))
    assert turns > 20 * len(seeds)


@pytest.mark.parametrize(
    ("old", "new", "key"), [("Dusk", "Dawn", "text"), ("*", "+", "choices"), ("-> END", "", "ended")]
)
def test_the_comparison_finds_a_difference(tmp_path, old, new, key):
    source = "-> hut\n== hut\nDusk.\n* Wait -> hut\n+ Go -> END\n"
    (tmp_path / "theirs.ink").write_text(source)
    (tmp_path / "ours.ink").write_text(source.replace(old, new))
    [played] = play_in_inkjs([tmp_path / "theirs.ink"], runs=10, turns=5)
    assert f", {key}:" in first_difference(import_story(str(tmp_path / "ours.ink")).adventure, played["runs"])
