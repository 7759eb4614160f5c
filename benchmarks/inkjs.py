"""inkjs, the JavaScript port of ink, as the yardstick for loading and simulating. It needs `node` and `npm`.

It is installed once, in the user's cache folder. Each job is a whole process, as each of Fatum's is.
"""

import functools
import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from benchmarks.harness import Finished, run_process

VERSION = "2.4.0"

_COMPILE = """
const fs = require("fs"), {Compiler} = require("inkjs/full");
const [source, target] = process.argv.slice(1);
const story = new Compiler(fs.readFileSync(source, "utf8")).Compile();
if (target) fs.writeFileSync(target, story.ToJson());
"""
_OPEN = """
const story = new (require("inkjs").Story)(require("fs").readFileSync(process.argv[1], "utf8"));
"""
_FIRST_SCREEN = """
console.log(story.ContinueMaximally() + story.currentChoices.map(choice => choice.text).join("\\n"));
"""
_CHOOSE = """
function play(runs) {
  const endings = {};
  let choices = 0;
  for (let run = 0; run < runs; run++) {
    story.ResetState();
    story.state.storySeed = Math.floor(Math.random() * 2 ** 30);
    let text = story.ContinueMaximally();
    for (; story.currentChoices.length; choices++) {
      story.ChooseChoiceIndex(Math.floor(Math.random() * story.currentChoices.length));
      text = story.ContinueMaximally();
    }
    const title = text.trim().split("\\n").at(-2);
    endings[title] = (endings[title] || 0) + 1;
  }
  return {choices, endings};
}
play(200);  // Lets the compiler warm up.
const start = performance.now(), played = play(Number(process.argv[2]));
console.log(JSON.stringify({...played, seconds: (performance.now() - start) / 1000}));
"""


class Played(NamedTuple):
    """`seconds` leaves out starting and loading. `endings` counts runs by the title of their ending."""

    choices: int
    seconds: float
    endings: dict[str, int]


@functools.cache
def _modules() -> Path:
    if not (shutil.which("node") and shutil.which("npm")):
        sys.exit("This benchmark runs inkjs. Install Node.js and npm first.")
    folder = user_cache_path("fatum-benchmarks") / f"inkjs-{VERSION}"
    if not (folder / "node_modules/inkjs/package.json").exists():
        folder.mkdir(parents=True, exist_ok=True)
        quietly = ["--no-save", "--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts", "--loglevel=error"]
        subprocess.run(["npm", "install", "--prefix", folder, *quietly, f"inkjs@{VERSION}"], check=True, stdout=2)
    return folder / "node_modules"


def _node(script: str, *arguments: object) -> Finished:
    finished = run_process(["node", "-e", script, *arguments], {"NODE_PATH": str(_modules())})
    if finished.status:
        sys.exit(f"inkjs failed with status {finished.status}.")
    return finished


def compile_story(source: Path, target: Path | None = None) -> Finished:
    """Compile an ink file. Without a `target` nothing is written, which is the like of `fatum check --quick`."""
    return _node(_COMPILE, source, *([target] if target else []))


def open_compiled(compiled: Path) -> Finished:
    """Open a compiled story, and print its first text and choices."""
    return _node(_OPEN + _FIRST_SCREEN, compiled)


def choose_at_random(compiled: Path, runs: int) -> Played:
    """Play whole runs, picking evenly among the choices."""
    return Played(**json.loads(_node(_OPEN + _CHOOSE, compiled, runs).output))
