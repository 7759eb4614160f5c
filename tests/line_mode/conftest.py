import os

import pexpect
import pytest

from tests.line_mode.hearing import FATUM, write_adventure

STORY = """
description: One stair, one lamp.
default_name: Wren
forecast: false
inventory: {slots: 2}
values:
  courage: {name: Courage, description: For the dark., start: 3, visible: true}
  suspicion: {name: Suspicion, start: 611}
resources:
  breath: {name: Breath, max: 8}
items:
  copper: {name: Copper, currency: true}
  lamp: {name: Dim lamp, description: It shows three steps.}
  rope: {name: Rope, description: Ten fathoms.}
  oil: {name: Oil}
shops:
  chandler: {name: The chandler, currency: copper, sells: {rope: 2, oil: {price: 1, stock: 2}}}
scenes:
  start:
    title: The landing
    enter_once: [gain: {lamp: 1, copper: 7}]
    text:
      - Water runs down the steps.
      - {if: {below: {breath: 8}}, then: You are winded.}
    actions:
      - {label: Pace, cost: {breath: 2}, goto: here}
      - {label: Shop, goto: shop}
      - {label: Climb, test: {name: Footwork, roll: [2d6, -1], difficulty: 1}, success: lit, failure: here}
      - {label: Jump, goto: pit}
  shop:
    title: Under the arch
    shop: chandler
    actions: [{label: Leave, goto: start}]
  pit: {title: The pit}
endings:
  lit: {title: The lamp is lit, text: A ship turns., keeps: [lamp]}
  spent: {title: Out of breath, when: {lacks: breath}, failure: true}
"""
PEOPLE = """
classes:
  keeper: {name: Keeper, description: Knows clockwork.}
  fowler: {name: Fowler}
traits:
  knacks:
    name: Knacks
    pick: {min: 0, max: 2}
    options: {dogs: {name: Dogs}, nose: {name: Nose}, ear: {name: Ear}}
"""


@pytest.fixture
def story(tmp_path):
    return write_adventure(tmp_path, STORY)


@pytest.fixture
def story_with_creation(tmp_path):
    return write_adventure(tmp_path, STORY + PEOPLE)


@pytest.fixture
def terminal():
    children = []

    def start(*words, size=(24, 80), **environment):
        arguments = [*FATUM[1:], *map(str, words)]
        child = pexpect.spawn(
            FATUM[0], arguments, dimensions=size, encoding="utf-8", timeout=30, env={**os.environ, **environment}
        )
        child.delaybeforesend = None
        children.append(child)
        return child

    yield start
    for child in children:
        child.close(force=True)
