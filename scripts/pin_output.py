"""Write down what the commands print for the bundled adventures and the cases, to compare two versions of the code.

    python scripts/pin_output.py before            # then change the code
    python scripts/pin_output.py after odds map    # words pick outputs by their file names
    diff -r before after

It runs the `fatum_tui` of the current folder.
"""

import os
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import yaml

_REVIEW_COMMANDS = ("c", "l", "r", "d", "a", "h", "help", "menu", "d 1", "nonsense")
# A run begun from the library has no seed, so the source of seeds is fixed.
_FATUM = """
import random, runpy
random.SystemRandom = lambda: random.Random(0)
runpy.run_module("fatum_tui", run_name="__main__")
"""


def adventures() -> Iterator[Path]:
    yield from sorted(Path("adventures").iterdir())
    yield from sorted(Path("fatum_tui/authoring/templates").iterdir())
    yield from sorted(path.parent for path in Path("tests/cases/rules").glob("*/adventure.yaml"))
    for kind in ("proof", "odds"):
        yield from sorted(Path("tests/cases", kind).glob("*.yaml"))


def typed_lines(seed: int) -> str:
    """Seeded input for the line mode: mostly small numbers, and now and then a command."""
    choices = random.Random(seed)
    lines = [
        choices.choice(_REVIEW_COMMANDS) if choices.random() < 0.15 else choices.choice("1111222334")
        for _ in range(250)
    ]
    return "\n".join(lines) + "\n"


def fights(adventure: Path) -> Iterator[str]:
    for file in sorted(adventure.rglob("*.yaml")) if adventure.is_dir() else [adventure]:
        scenes = yaml.load(file.read_bytes(), yaml.BaseLoader).get("scenes", {})
        yield from (name for name, scene in scenes.items() if "combat" in scene)


def commands() -> Iterator[tuple[str, list[str], str]]:
    """Each output's name, its command's arguments, and its standard input."""
    for path in sorted(Path("tests/cases/invalid").glob("*.yaml")):
        yield f"check-invalid-{path.stem}", ["check", str(path)], ""
    for path in adventures():
        name, book, bundled = f"{path.parent.name}-{path.stem}", str(path), path.parent.name == "adventures"
        yield f"check-{name}", ["check", book, "--json"], ""
        yield f"odds-{name}", ["odds", book, "--json"], ""
        yield f"simulate-{name}", ["simulate", book, "--runs", "100", "--seed", "1", "--jobs", "1"], ""
        yield f"map-{name}", ["map", book, "--no-screen-reader"], ""
        for seed in range(6 if bundled else 1):
            yield f"play-{name}-{seed}", ["play", book, "--seed", str(seed), "--screen-reader"], typed_lines(seed)
        if bundled or path.parent.name == "templates":
            yield f"check-text-{name}", ["check", book], ""
            yield f"map-spoken-{name}", ["map", book, "--screen-reader"], ""
            yield f"map-mermaid-{name}", ["map", book, "--format", "mermaid"], ""
            yield f"playtest-{name}", ["playtest", book, "--seed", "1", "--screen-reader"], typed_lines(1)
        for scene in fights(path) if path.parent.name != "rules" else ():
            yield f"odds-scene-{name}-{scene}", ["odds", book, "--scene", scene, "--no-screen-reader"], ""


def main(folder: str, *words: str) -> None:
    os.makedirs(folder, exist_ok=True)
    for name, arguments, typed in commands():
        if words and not any(word in name for word in words):
            continue
        with tempfile.TemporaryDirectory() as home:
            command = [sys.executable, "-c", _FATUM, *arguments]
            environment = {**os.environ, "FATUM_HOME": home, "COLUMNS": "80"}
            done = subprocess.run(command, input=typed, env=environment, capture_output=True, encoding="utf-8")
        # How often progress is reported depends on the machine.
        errors = re.sub(r"Still checking.*\n", "", done.stderr)
        output = f"{done.stdout}--- stderr\n{errors}--- status {done.returncode}\n"
        Path(folder, f"{name}.txt").write_text(output.replace(home, "HOME").replace(os.getcwd(), "."), "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
