"""A small adventure that tests edit, and short ways to play it."""

import errno
import os
import random
from contextlib import contextmanager
from itertools import count
from types import SimpleNamespace
from unittest.mock import patch

from fatum_tui.session import Library, library_entries
from fatum_tui.storage import locations
from tests.support import ROOT

SAMPLES = ROOT / "saves" / "format-1"
BRIDGE = (SAMPLES / "adventure.yaml").read_text(encoding="utf-8")


def write_bridge(folder, *edits):
    """Each edit is a piece of the source, and what to put in its place."""
    source = BRIDGE
    for old, new in edits:
        assert old in source
        source = source.replace(old, new)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "adventure.yaml").write_text(source, encoding="utf-8")
    return folder


def do(session, *actions):
    for action in actions:
        session.play(next(choice for choice in session.view.actions if choice.id == action))
    return session


def at_the_bank(path, name="Ada", **options):
    session = Library().open(path, seed=11, **options)
    session.begin()
    session.create(name, ["drover", "hums"])
    return do(session, "Walk down")


def to_the_end(session):
    do(session, "Cross")
    while session.view.actions:
        do(session, "Shoo")
    return session


def reopened(session, path=None, **options):
    session.close()
    return Library().open(path or session.adventure.path, **options)


def move_at_random(session, reader: random.Random):
    """Returns whether there was a move to make."""
    view = session.view
    if view.form:
        answers = [reader.sample(each.answers, reader.randint(each.fewest, each.most)) for each in view.form.questions]
        session.create("Ada", [answer.id for chosen in answers for answer in chosen])
    elif view.actions:
        session.play(reader.choice(view.actions))
    return bool(view.form or view.actions)


def number(session, id):
    return session.playthrough.state.numbers[session.adventure.slots[id]]


def said(session):
    return " ".join(session.take_notices())


def save_file():
    (only,) = locations.saves_folder().glob("*/*.fatum-save")
    return only


def kept_aside(word="aside"):
    return sorted(locations.saves_folder().glob(f"*/*.{word}-*"))


@contextmanager
def full_disk():
    with patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        yield


@contextmanager
def read_only_disk():
    """Permissions would not stop a test that runs as root."""
    refusal = OSError(errno.EROFS, "Read-only file system")
    real_open = open

    def open_to_read(file, mode="r", *arguments, **options):
        if "r" not in mode:
            raise refusal
        return real_open(file, mode, *arguments, **options)

    with (
        patch("builtins.open", open_to_read),
        patch.object(os, "mkdir", side_effect=refusal),
        patch.object(os, "replace", side_effect=refusal),
        patch.object(os, "unlink", side_effect=refusal),
    ):
        yield


COUNTER = """format: 1
id: b
title: Old
start: s
values: {n: {visible: true}}
scenes:
  s: {text: "Count {n}.", actions: [{label: Step, effects: [gain: n], goto: here}, {label: Stop, goto: e}]}
endings: {e: {}}
"""


def counted_to(total, path, slot="main"):
    """Write the counting book if it is not there, and play it until it has counted so far."""
    if not path.exists():
        path.write_text(COUNTER, encoding="utf-8")
    session = Library().open(path, slot)
    session.begin()
    do(session, *["Step"] * (total - number(session, "n"))).close()


def moved_and_retitled(folder):
    """Give the path of a book that has a run at 2 under another path and title."""
    counted_to(2, folder / "old.yaml")
    (folder / "old.yaml").unlink()
    (folder / "new.yaml").write_text(COUNTER.replace("Old", "New"), encoding="utf-8")
    return folder / "new.yaml"


def fill_the_library(monkeypatch, books=12):
    """Add books that each seem to take so long to load that only one is loaded at a time."""
    folder = locations.adventures_folder()
    folder.mkdir()
    for book in range(1, books + 1):
        source = COUNTER.replace("title: Old", f"title: 'Book {book}'\ndescription: About {book}.")
        (folder / f"book-{book}.yaml").write_text(source, encoding="utf-8")
    clock = count(step=0.06)
    monkeypatch.setattr(library_entries, "time", SimpleNamespace(process_time=lambda: next(clock)))
