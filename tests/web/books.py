"""The books that the page's tests play, and saves of them from the terminal's session."""

import shutil
from pathlib import Path

from fatum_tui import load
from fatum_tui.loading import load_text
from fatum_tui.session import Library
from tests.picture_books import draw_flag

SEQUEL = """
format: 1
id: far-bank
title: The Far Bank
start: start
continues: {ferry: {takes: {copper: {max: 5}}}}
items: {copper: {name: Copper, currency: true}}
scenes: {start: {title: The road, actions: [{label: Walk, goto: end}]}}
endings: {end: {title: Home}}
"""
HEBREW = """
format: 1
id: nahar
title: הנהר
language: he
description: נהר אחד, וסירה אחת.
start: start
resources: {breath: {name: נשימה, max: 8}}
scenes:
  start:
    title: הגדה
    text: המים זורמים מהר, והסירה קשורה לעץ. מעבר לנהר דולק אור אחד.
    actions:
      - {label: לשחות, cost: {breath: 2}, test: {name: כוח, roll: 2d6, difficulty: 7}, success: here, failure: here}
      - {label: לחתור, goto: end}
endings: {end: {title: בבית}}
"""


def ferry(folder):
    shutil.copy(Path(__file__).with_name("book.yaml"), folder / "adventure.yaml")
    draw_flag(folder / "art" / "flag.png")
    return load(folder)


def sequel():
    return load_text(SEQUEL)


def hebrew():
    return load_text(HEBREW)


def terminal_save(adventure, *labels, name="Ada"):
    """The bytes of a save in which a character has been created, and has played these actions."""
    session = Library().open(adventure.path, seed=1, new=True)
    session.begin()
    session.create(name, ["keeper"])
    for label in labels:
        session.play(next(choice for choice in session.view.actions if choice.label == label))
    session.close()
    return session.journey.latest_save.encode()
