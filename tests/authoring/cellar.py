"""A small adventure on disk, to play-test and to edit."""

from fatum_tui.analysis.walkthroughs.parse import read_walkthrough
from fatum_tui.analysis.walkthroughs.run import replay
from fatum_tui.authoring.descriptions import describe_reload
from fatum_tui.authoring.playtest import Playtest
from fatum_tui.loading import load

MAIN = """\
format: 1
id: cellar
title: The Cellar
start: hall
include: [rooms/*.yaml]
values:
  nerve: {name: Steady nerve, start: 2, visible: true}
  suspicion: {start: 1}
  double: {formula: [nerve, nerve]}
resources:
  breath: {max: [1d6, 20]}
items:
  key: {}
  coin: {currency: true}
scenes:
  hall:
    title: The hall
    text: Dust lies on the stairs.
    actions:
      - {label: Unlock the door, when: {has: key, below: {suspicion: 3}}, goto: out}
      - {label: Search, once: true, text: You find a coin., effects: [gain: coin], goto: here}
      - label: Climb down
        test: {name: Climb, roll: [1d6, nerve], difficulty: 5}
        success: cellar
        failure: {effects: [lose: {breath: 1d3}], goto: here}
endings:
  out: {title: Daylight}
  spent: {when: {lacks: breath}, failure: true}
"""
CELLAR = """\
scenes:
  cellar:
    title: The cellar
    text: Something stirs, {double} steps away.
    enter: [gain: suspicion]
    actions:
      - {label: Go on, goto: den}
      - {label: Go up, goto: hall}
  den:
    title: The den
    combat:
      enemies: [{name: Rat, health: 30, stats: {guard: 3}}, {name: Mole, health: 30, stats: {guard: 5}}]
      enemies_show: condition
      health: breath
      actions:
        - label: Kick
          test: {roll: 1d6, difficulty: foe.guard}
          success: {effects: [lose: {foe.health: 1d4}]}
        - {label: Grab, when: {below: {foe.guard: 4}}, effects: [lose: foe.health]}
      victory: out
      defeat: spent
"""
SMALL = """\
format: 1
id: small
title: Small
start: hall
items: {rope: {}}
scenes:
  hall: {actions: [{label: Leave, goto: out}, {label: Jump, goto: pit}]}
  pit: {actions: [{label: Climb, goto: out}]}
endings: {out: {}}
"""
# An edit that makes the pit a dead end.
FLAW = "pit: {actions: [{label: Climb,", "pit: {actions: [{label: Climb, when: {has: rope},"


class Desk:
    def __init__(self, folder):
        self.folder = folder
        (folder / "rooms").mkdir(parents=True)
        (folder / "adventure.yaml").write_text(MAIN)
        (folder / "rooms" / "cellar.yaml").write_text(CELLAR)

    def playtest(self, seed=1):
        return Playtest(load(self.folder), seed)

    def edit(self, old, new):
        """Replace some text wherever it stands."""
        files = [file for file in self.folder.rglob("*.yaml") if old in file.read_text()]
        assert files
        for file in files:
            file.write_text(file.read_text().replace(old, new))

    def walkthrough(self, name, text):
        (self.folder / "walkthroughs").mkdir(exist_ok=True)
        (self.folder / "walkthroughs" / f"{name}.yaml").write_text(text)

    def replayed(self, name):
        return list(replay(load(self.folder), read_walkthrough(self.folder / "walkthroughs" / f"{name}.yaml")))[-1]


def play(playtest, *labels):
    for label in labels:
        playtest.play(next(choice for choice in playtest.view.actions if choice.label == label))


def reloaded(playtest):
    """Reload, and return what the author is told."""
    reload = playtest.refresh()
    return "" if reload is None else describe_reload(reload)


def number(playtest, id):
    return next(variable.value for variable in playtest.numbers() if variable.id == id)
