"""How long `fatum odds --scene` takes over a fight, and the memory of `fatum odds`, as whole commands."""

import json
import statistics
import sys
import tempfile
from pathlib import Path

from benchmarks.harness import FATUM, Row, main, run_process

FIGHT = """
format: 1
id: yard
title: The yard
start: yard
resources:
  hp: {name: Hit points, max: 30}
tests:
  attack:
    parts: {natural: d20}
    roll: [natural, 5]
    outcomes:
      critical: {when: {equals: {natural: 20}}}
      hit: {when: {above: {natural: 1}, at_least: {margin: 0}}}
      miss: {name: Miss}
enemies:
  orc: {name: Orc, health: 15, stats: {armour: 13}}
scenes:
  yard:
    combat:
      health: hp
      enemies: [ENEMIES]
      actions:
        - label: Attack
          test: {like: attack, difficulty: foe.armour}
          outcomes:
            critical: {effects: [lose: {foe.health: [2d8, 3]}]}
            hit: {effects: [lose: {foe.health: [1d8, 3]}]}
      enemy_turn:
        test: {like: attack, difficulty: 16}
        outcomes:
          critical: {effects: [lose: {hp: [2d12, 3]}]}
          hit: {effects: [lose: {hp: [1d12, 3]}]}
      victory: won
      defeat: lost
endings:
  won: {title: Won, text: The yard is yours.}
  lost: {title: Lost, text: The yard is theirs., failure: true}
"""


ONE, TWO = 1, 5
# The slowest of each size.
BUNDLED = [
    ("sixty-years-down", "sticks", "one enemy", ONE),
    ("the-colonel", "inquest", "two enemies", TWO),
    ("last-light", "works", "three enemies", None),
]

MOST_MEGABYTES = 300
BOOKS = Path(__file__).with_name("books")
RETRY = """
format: 1
id: retry
title: Retry
start: s
values: {n: {}}
scenes:
  s: {actions: [{label: Try, effects: [gain: n], test: TEST, success: won, failure: here}]}
endings: {won: {}, ENDING}
"""
HARDER_EACH_TRY = RETRY.replace("TEST", "{roll: 1d6, difficulty: [n, 3]}").replace(", ENDING", "")
A_MILLION_TRIES = RETRY.replace("TEST", "{roll: 1d1000, difficulty: 1000}").replace(
    "ENDING", "tired: {when: {at_least: {n: 1000000}}}"
)


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:

        def written(name: str, source: str) -> Path:
            path = Path(folder, f"{name}.yaml")
            path.write_text(source, encoding="utf-8")
            return path

        def row(work: str, adventure: object, scene: str, limit: int | None, exact: bool = False) -> Row:
            command = [*FATUM, "odds", adventure, "--scene", scene, "--json"]
            runs = [run_process(command, {"FATUM_HOME": folder}) for _ in range(3)]
            seconds = statistics.median(run.seconds for run in runs)
            cpu_seconds = statistics.median(run.cpu_seconds for run in runs)
            fight = json.loads(runs[0].output)["fight"]
            method = fight["method"] + (f" to {100 * fight['error']:.1f} points" if "error" in fight else "")
            measured = f"{seconds:.2f} s ({cpu_seconds:.2f} s of CPU), {runs[0].megabytes:.0f} MB, {method}"
            aim = f"{'exact, in ' if exact else ''}under {limit} s" if limit else "none"
            met = (limit is None or seconds < limit) and (method == "exact" or not exact)
            return Row(f"`odds --scene`, {work}", measured, aim, met)

        def whole_book(work: str, *arguments: object) -> Row:
            run = run_process([*FATUM, "odds", *arguments, "--json"], {"FATUM_HOME": folder})
            measured = f"{run.cpu_seconds:.1f} s of CPU, {run.megabytes:.0f} MB, {json.loads(run.output)['method']}"
            return Row(f"`odds`, {work}", measured, f"under {MOST_MEGABYTES} MB", run.megabytes < MOST_MEGABYTES)

        one, two = (written(f"orcs_{n}", FIGHT.replace("ENEMIES", ", ".join(["orc"] * n))) for n in (1, 2))
        book = written("book", run_process([sys.executable, "-m", "benchmarks.gamebook", 400, 1]).output)
        rolled = "a 400-scene gamebook with rolled statistics"
        return [
            row("a d20 fight with one enemy", one, "yard", ONE, exact=True),
            row("a d20 fight with two enemies", two, "yard", TWO, exact=True),
            row(f"{rolled}, one enemy", book, "lair_0", ONE, exact=True),
            row(f"{rolled}, two enemies", book, "pass_0", TWO),
            # It is exact only because states that differ in the rolled maximum are merged: see `headroom.py`.
            row("`leopard` in `sixty-years-down`, a rolled maximum", "sixty-years-down", "leopard", ONE, exact=True),
            *(row(f"`{scene}` in `{id}`, {size}", id, scene, limit) for id, scene, size, limit in BUNDLED),
            whole_book("a roll that is harder at each try", written("harder", HARDER_EACH_TRY)),
            whole_book("a million tries", written("million", A_MILLION_TRIES)),
            *(whole_book(f"`{id}`", id) for id, *_ in BUNDLED),
            whole_book("`ff-warlock-mine`", BOOKS / "ff-warlock-mine.yaml"),
            *(
                whole_book(f"`{id}`, aiming for `{ending}`", BOOKS / f"{id}.yaml", "--aim", ending)
                for id, ending in (("d20-barrow", "won"), ("coc-salt-house", "both"))
            ),
        ]


if __name__ == "__main__":
    main(measure)
