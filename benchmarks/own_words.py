"""The words that the line mode adds to the author's, over random runs of each bundled book.

One player at a terminal, with the default settings, plays each book again and again, choosing at random. A turn is an
action played. Its own words are what is left once every name, label, title and paragraph of the book is taken out,
with the prompt and the list's numbers. Run alone with `--show`, it prints the transcripts.
"""

import io
import os
import random
import re
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from pathlib import Path
from unittest.mock import patch

from benchmarks.harness import Row, main
from fatum_tui.engine.results import Paragraph
from fatum_tui.line_mode import app
from fatum_tui.line_mode.actions import Actions
from fatum_tui.line_mode.console import Console
from fatum_tui.session import Library

BOOKS = Path(__file__).parent.parent / "adventures"
RUNS = 20
AIM = 12
MOST_TURNS = 150
AUTHORS_FIELDS = ("name", "label", "title", "description", "enemy", "subject", "uses", "stats", "shown_as", "action")


def authors_text(part, is_authors=False):
    if isinstance(part, Paragraph):
        yield from str(part).split("\n")
    elif isinstance(part, str) and is_authors:
        yield part.removesuffix(".")
    elif isinstance(part, tuple):
        for each in part:
            yield from authors_text(each, is_authors)
    elif is_dataclass(part):
        for field in fields(part):
            yield from authors_text(getattr(part, field.name), field.name.endswith(AUTHORS_FIELDS))


class RandomPlayer(io.StringIO):
    """Types at the prompt, and keeps what is the game's own in each turn."""

    def __init__(self, session, output, seed, show):
        super().__init__()
        self.session, self.output, self.random, self.show = session, output, random.Random(seed), show
        self.turns, self.before, self.form_answers = [], None, None

    def isatty(self):
        return True

    def readline(self):
        said = self.output.getvalue()
        self.output.seek(0)
        self.output.truncate()
        if self.before:
            self.turns.append(self.own(said))
        line = self.choose()
        if self.show:
            print(said + line.strip(), end="")
        return line

    def own(self, said):
        # A trade's label is partly the game's: "Buy" and "Sell" are counted.
        views = (self.before, self.session.view)
        trades = {choice.label for view in views for choice in view.actions if choice.kind in ("buy", "sell", "drop")}
        for text in sorted(set(authors_text(views)) - trades - {""}, key=len, reverse=True):
            said = re.sub(rf"(?<!\w){re.escape(text)}(?!\w)", " ", said) if text in said else said
        return re.findall(r"\w+(?:'\w+)?", re.sub(r"(?m)^\d+\. |Choice: $|(?<= )'s\b", "", said))

    def choose(self):
        if not self.session.in_progress and not self.turns:
            return "1\n"
        view, self.before = self.session.view, None
        if view.form:
            self.form_answers = self.form_answers or [""] + [
                " ".join(str(number + 1) for number in self.random.sample(range(len(asked.answers)), asked.most))
                for asked in view.form.questions
            ]
            return self.form_answers.pop(0) + "\n"
        if not view.actions or len(self.turns) == MOST_TURNS:
            return ""
        self.before = view
        return f"{self.random.choice(list(Actions.of(view).numbered))}\n"


def measure() -> Iterator[Row]:
    for book in sorted(path for path in BOOKS.iterdir() if path.is_dir()):
        turns = []
        with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, FATUM_HOME=home):
            for seed in range(RUNS):
                library, output = Library(), io.StringIO()
                session = library.open(book, f"run-{seed}", seed=seed)
                session.run_question = None
                player = RandomPlayer(session, output, seed, "--show" in sys.argv)
                app.run(library, session, Console(player, output))
                turns += player.turns
        words = sum(map(len, turns)) / len(turns)
        figures = sum(word.isdecimal() for turn in turns for word in turn) / len(turns)
        measured = f"{words:.1f}, of which {figures:.1f} are figures, over {len(turns)} turns"
        yield Row(f"The game's own words a turn, {book.name}", measured, f"under {AIM}", words < AIM)


if __name__ == "__main__":
    main(measure)
