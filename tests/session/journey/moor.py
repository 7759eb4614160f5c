"""A small adventure with a fork, a test and some secrets, and ways to read its map."""

from fatum_tui.session import Library
from tests.session.playing import do
from tests.support import HEADER

MOOR = """
events: [knows]
scenes:
  start:
    title: The gate
    actions:
      - {label: Left, goto: bog}
      - {label: Right, goto: tor}
      - {label: Whistle, goto: here}
      - {label: Toss, test: {roll: 1d4, difficulty: 2}, success: here, failure: here}
      - {label: SECRET way, when: {has: knows}, goto: cave}
  bog:
    title: [{if: {has: knows}, then: SECRET bog, else: The bog}]
    actions: [{label: Back, goto: start}, {label: Sink, goto: sunk}]
  tor:
    title: The tor
    actions: [{label: Back, goto: start}, {label: Go home, goto: home}, {label: Dig, goto: cave}]
  cave:
    title: SECRET cave
    enter: [remember: knows]
    actions: [{label: Out, goto: start}]
endings:
  home: {title: Home again}
  sunk: {title: Sunk, failure: true}
"""


def write_moor(folder, *edits):
    source = MOOR
    for old, new in edits:
        assert old in source
        source = source.replace(old, new)
    path = folder / "moor.yaml"
    path.write_text(HEADER + source, encoding="utf-8")
    return path


def new_run(path, *actions, seed=1, **options):
    session = Library().open(path, seed=seed, new=True, **options)
    session.begin()
    return do(session, *actions)


def marked(session):
    return [choice.label for choice in session.view.actions if choice.taken_before]


def places(session, most=None):
    """Each title, and whether this run has been there."""
    return {place.title: place.this_run for place in session.journey_map(most).places.values()}


def ways(session, place):
    return {way.label: (way.taken, way.destination) for way in session.journey_map().places[place].ways}
