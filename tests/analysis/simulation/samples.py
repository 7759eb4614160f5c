"""A fight small enough to work out by hand."""

from tests.support import HEADER

# A blow lands half the time, or 5 times in 6 for the knight, and either side falls to the first.
SKIRMISH = f"""{HEADER}
values: {{skill: {{name: Skill}}}}
resources: {{breath: {{name: Breath, max: 1}}}}
classes:
  knight: {{name: Knight, effects: [gain: {{skill: 2}}]}}
  page: {{name: Page}}
scenes:
  start:
    actions:
      - {{label: Go on, goto: ford}}
      - {{label: Fly, when: {{above: {{skill: 5}}}}, goto: sky}}
  sky: {{actions: [{{label: Land, goto: won}}]}}
  ford:
    combat:
      health: breath
      enemies: [{{name: Dog, health: 1, stats: {{guard: 4}}}}]
      actions:
        - label: Strike
          test: {{roll: [1d6, skill], difficulty: foe.guard}}
          success: {{effects: [lose: foe.health]}}
        - {{label: "Run, now", goto: fled}}
      enemy_turn: {{test: {{roll: [1d6, -1], difficulty: 3}}, success: {{effects: [lose: breath]}}}}
      victory: won
      defeat: lost
endings:
  won: {{title: Across, text: x}}
  lost: {{title: Bitten, text: x}}
  fled: {{title: Home again, text: x}}
"""


def write_skirmish(folder):
    path = folder / "skirmish.yaml"
    path.write_text(SKIRMISH)
    return path
