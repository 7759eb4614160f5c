"""`fatum check` on whole books, in CPU seconds.

python -m benchmarks.proof                      the bundled, model-written and generated books
python -m benchmarks.proof --beside CHECKOUT    the same, each also checked by another checkout, such as a release
python -m benchmarks.proof --seeds 1 5          every planted flaw, on these seeds
python -m benchmarks.proof --large              a gamebook of 4,000 scenes, against one of 400
"""

import argparse
import json
import sys
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import NamedTuple

import yaml

from benchmarks import gamebook, open_world, shapes
from benchmarks.harness import Finished, Row, main, run_process

SCENES = 400
ROOT = Path(__file__).resolve().parent.parent
ADVENTURES = ROOT / "adventures"
# Written by models from the manual alone, each in the manner of a real system. Never change one to suit the proof.
BOOKS = ROOT / "benchmarks" / "books"
GAMEBOOK_PLANTS = {plant: (plant, subjects) for plant, subjects in gamebook.SUBJECTS.items()}
SHAPES = {"gamebook": (gamebook.Book, GAMEBOOK_PLANTS), "open world": (open_world.Book, open_world.PLANTS)}


class Checked(NamedTuple):
    process: Finished
    report: dict

    def __str__(self) -> str:
        counts = [f"{len(subjects)} {code}" for code, subjects in self.report["undecided"].items()]
        undecided = f"undecided: {', '.join(counts)}" if counts else "nothing undecided"
        figures = f"{self.process.cpu_seconds:.1f} s, {self.process.megabytes:.0f} MB"
        return f"{figures}, {self.report['verdict']}, {undecided}"


def check(book: Path, checkout: Path = ROOT) -> Checked:
    # -P keeps the working folder's own package from hiding the checkout's.
    command = [sys.executable, "-P", "-m", "fatum_tui", "check", book, "--json"]
    done = run_process(command, {"PYTHONPATH": str(checkout)})
    return Checked(done, json.loads(done.output))


def compared(book: Path, beside: Path | None) -> tuple[Checked, str]:
    checked = check(book)
    return checked, f"{checked} (beside {check(book, beside)})" if beside else str(checked)


def bundled(folder: Path, beside: Path | None) -> Row:
    checked, measured = compared(folder, beside)
    clean = checked.report["verdict"] == "sound" and not checked.report["problems"]
    return Row(f"check {folder.name}", measured, "sound in 5 s", clean and checked.process.cpu_seconds < 5)


def written(beside: Path | None) -> Iterator[Row]:
    books, decided = sorted(BOOKS.glob("*.yaml")), 0
    for book in books:
        checked, measured = compared(book, beside)
        decided += not checked.report["undecided"]
        met = checked.report["verdict"] != "unproven" and checked.process.cpu_seconds < 10
        yield Row(f"check {book.name}", measured, "a verdict in 10 s", met)
    yield Row("books with nothing undecided", f"{decided} of {len(books)}", "nine in ten", decided >= 0.9 * len(books))


@contextmanager
def as_file(book: dict) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "book.yaml")
        file.write_text(yaml.dump(book, Dumper=gamebook.PlainDumper, sort_keys=False))
        yield file


def generated_file(shape: str, scenes: int, seed: int, plant: str | None) -> AbstractContextManager[Path]:
    return as_file(SHAPES[shape][0](scenes, seed, plant).write())


def generated(shape: str, seed: int, plant: str | None, beside: Path | None = None) -> Row:
    with generated_file(shape, SCENES, seed, plant) as file:
        checked, measured = compared(file, beside)
    problems = checked.report["problems"]
    code, subjects = SHAPES[shape][1].get(plant, (None, ()))
    planted = [problem for problem in problems if problem["code"] == code and problem["subject"] in subjects]
    right = (
        checked.report["verdict"] == ("flawed" if code in ("dead-end", "trap") else "sound")
        and bool(planted) == bool(plant)
        and all(problem in planted for problem in problems if problem["severity"] == "error")
    )
    return Row(
        f"check a {SCENES}-scene {shape}, seed {seed}, {f'{plant} planted' if plant else 'nothing planted'}",
        measured,
        "right in 30 s and 300 MB",
        right and checked.process.cpu_seconds < 30 and checked.process.megabytes < 300,
    )


def shaped(name: str, beside: Path | None) -> Row:
    write, scenes = shapes.SHAPES[name]
    with as_file(write(scenes, 1)) as file:
        checked, measured = compared(file, beside)
    met = checked.report["verdict"] == "sound" and not checked.report["undecided"]
    return Row(f"check a {scenes}-scene {name}", measured, "sound, nothing undecided", met)


def large() -> Iterator[Row]:
    with generated_file("gamebook", SCENES, 1, None) as small, generated_file("gamebook", 10 * SCENES, 1, None) as big:
        base, checked = check(small), check(big)
    ratio = checked.process.cpu_seconds / base.process.cpu_seconds
    met = checked.report["verdict"] == "sound" and ratio <= 11 and checked.process.megabytes < 600
    yield Row(f"check a {10 * SCENES}-scene gamebook", f"{checked}, {ratio:.1f} times", "11 times, 600 MB", met)


def measure(beside: Path | None = None) -> Iterator[Row]:
    yield from (bundled(main.parent, beside) for main in sorted(ADVENTURES.glob("*/adventure.*")))
    yield from written(beside)
    yield from (generated("gamebook", seed, plant, beside) for seed, plant in enumerate([None, *GAMEBOOK_PLANTS], 1))
    yield generated("open world", 1, "dropped-key", beside)
    yield from (shaped(name, beside) for name in shapes.SHAPES)


def sweep(first: int, last: int) -> Iterator[Row]:
    for seed in range(first, last + 1):
        for shape, (_, plants) in SHAPES.items():
            yield from (generated(shape, seed, plant) for plant in (None, *plants))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--beside", type=Path)
    parser.add_argument("--seeds", type=int, nargs=2)
    parser.add_argument("--large", action="store_true")
    arguments = parser.parse_args()
    if arguments.seeds:
        main(lambda: sweep(*arguments.seeds))
    main(large if arguments.large else lambda: measure(arguments.beside))
