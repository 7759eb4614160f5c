"""How long `fatum odds --scene` takes over a d20 fight, as a whole command."""

import json
import statistics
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


def measure() -> list[Row]:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for enemies, words, limit in [(1, "one enemy", 1), (2, "two enemies", 5)]:
            path = Path(folder, "fight.yaml")
            path.write_text(FIGHT.replace("ENEMIES", ", ".join(["orc"] * enemies)), encoding="utf-8")
            command = [*FATUM, "odds", path, "--scene", "yard", "--json"]
            runs = [run_process(command, {"FATUM_HOME": folder}) for _ in range(3)]
            seconds = statistics.median(run.seconds for run in runs)
            method = json.loads(runs[0].output)["fight"]["method"]
            measured = f"{seconds:.2f} s, {runs[0].megabytes:.0f} MB, {method}"
            met = seconds < limit and method == "exact"
            rows.append(Row(f"`odds --scene`, a d20 fight with {words}", measured, f"exact, in under {limit} s", met))
    return rows


if __name__ == "__main__":
    main(measure)
