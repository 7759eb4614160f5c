"""How long `fatum odds --scene` takes over a fight, as a whole command."""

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
        ]


if __name__ == "__main__":
    main(measure)
