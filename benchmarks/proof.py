"""`fatum check` on whole books. With a range of seeds, every plant is tried: `python -m benchmarks.proof 1 5`."""

import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import yaml

from benchmarks import gamebook, open_world
from benchmarks.harness import FATUM, Row, main, run_process

SCENES = 400
ADVENTURES = Path(__file__).resolve().parent.parent / "adventures"
GAMEBOOK_PLANTS = {plant: (plant, subjects) for plant, subjects in gamebook.SUBJECTS.items()}
SHAPES = {"gamebook": (gamebook.Book, GAMEBOOK_PLANTS), "open world": (open_world.Book, open_world.PLANTS)}


def bundled(folder: Path) -> Row:
    done = run_process([*FATUM, "check", folder, "--strict", "--json"])
    report = json.loads(done.output)
    measured = f"{done.seconds:.1f} s, {report['verdict']}, {undecided(report)}"
    return Row(f"check --strict {folder.name}", measured, "sound in 5 s", done.status == 0 and done.seconds < 5)


def generated(codec: str, seed: int, plant: str | None) -> Row:
    book, plants = SHAPES[codec]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "book.yaml")
        file.write_text(yaml.dump(book(SCENES, seed, plant).write(), Dumper=gamebook.PlainDumper, sort_keys=False))
        done = run_process([*FATUM, "check", file, "--json"])
    report = json.loads(done.output)
    code, subjects = plants.get(plant, (None, ()))
    errors = [problem for problem in report["problems"] if problem["severity"] == "error"]
    planted = [problem for problem in report["problems"] if problem["code"] == code and problem["subject"] in subjects]
    right = (
        report["verdict"] == ("flawed" if code in ("dead-end", "trap") else "sound")
        and bool(planted) == bool(plant)
        and all(error in planted for error in errors)
    )
    verdict = "right" if right else report["verdict"]
    return Row(
        f"check a {SCENES}-scene {codec}, seed {seed}, {f'{plant} planted' if plant else 'nothing planted'}",
        f"{done.seconds:.1f} s, {done.megabytes:.0f} MB, {verdict}, {undecided(report)}",
        "right in 30 s and 300 MB",
        right and done.seconds < 30 and done.megabytes < 300,
    )


def undecided(report: dict) -> str:
    counts = [f"{len(subjects)} {code}" for code, subjects in report["undecided"].items()]
    return f"undecided: {', '.join(counts)}" if counts else "nothing undecided"


def measure() -> list[Row]:
    rows = [bundled(main.parent) for main in sorted(ADVENTURES.glob("*/adventure.yaml"))]
    rows += [generated("gamebook", seed, plant) for seed, plant in enumerate([None, *GAMEBOOK_PLANTS], 1)]
    return [*rows, generated("open world", 1, "dropped-key")]


def sweep(first: int, last: int) -> Iterator[Row]:
    for seed in range(first, last + 1):
        for codec, (_, plants) in SHAPES.items():
            yield from (generated(codec, seed, plant) for plant in (None, *plants))


if __name__ == "__main__":
    main((lambda: sweep(*map(int, sys.argv[1:]))) if sys.argv[1:] else measure)
