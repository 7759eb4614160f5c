"""Regenerate the pictures in docs/images from the running player.

    python scripts/screenshots.py

Textual's own export fetches a font from the network and leaves gaps between the rows of a die, so the screen's cells
are written out here: text by its column, and blocks and rules as shapes.
"""

import asyncio
import os
import tempfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from html import escape
from pathlib import Path

from rich.segment import Segment

from fatum_tui import load
from fatum_tui.analysis.walkthroughs.parse import read_walkthrough
from fatum_tui.analysis.walkthroughs.run import replay
from fatum_tui.engine.characters import every_character
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.session import Library
from fatum_tui.tui.app import PlayerApp
from fatum_tui.tui.textual_internals import capture_screen

ROOT = Path(__file__).resolve().parent.parent
STORY = ROOT / "adventures" / "last-light"
WIDTH, HEIGHT = 10, 20
FONTS = "ui-monospace, 'SF Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace"
# Left, top, width and height within the cell.
SHAPES = {
    "▐": (5, 0, 5, 20),
    "▌": (0, 0, 5, 20),
    "▄": (0, 10, 10, 10),
    "▀": (0, 0, 10, 10),
    "▗": (5, 10, 5, 10),
    "▖": (0, 10, 5, 10),
    "▝": (5, 0, 5, 10),
    "▘": (0, 0, 5, 10),
    "─": (0, 10, 10, 1),
    "│": (5, 0, 1, 20),
    "┃": (4, 0, 3, 20),
    "━": (0, 9, 10, 3),
    "■": (1, 6, 9, 9),
}


def runs_to(scene: str) -> list[Playthrough]:
    """Replay a walkthrough as far as a scene."""
    runs = list(replay(load(STORY), read_walkthrough(STORY / "walkthroughs" / "light_kept.yaml")))
    return runs[: [run.state.scene for run in runs].index(scene) + 1]


def lively_round() -> list[Playthrough]:
    """Play the first fight for one round, under the first seed with which both sides are hurt."""
    *earlier, squared_up = runs_to("causeway")
    for seed in range(1000):
        run = replace(squared_up, seed=seed).play(squared_up.view.actions[0].id)
        report = run.view.result.round
        if report and report.your_mark == -1 and any(mark.amount < -2 for mark in report.marks):
            return [*earlier, squared_up, run]
    raise SystemExit("The first fight of The Last Light has no such round.")


def three_ways_to_argue() -> list[Playthrough]:
    """Stand at the start of the inquest in Charge It to the Colonel, where three rolls are on offer."""
    begun = Playthrough.begin(load(ROOT / "adventures" / "the-colonel"), seed=1)
    character = next(iter(every_character(begun.adventure)))
    created = begun.create("Ada", [begun.adventure.numbers[slot].id for slot in character])
    return [begun, created, created.given({}, at="inquest")]


async def screen_of(runs: list[Playthrough], size: tuple[int, int]) -> list[list[Segment]]:
    library = Library()
    with closing(library.open(runs[0].adventure.path, seed=runs[0].seed)) as session:
        session.begin()
        for run in runs[1:]:
            session.advance(run)
        app = PlayerApp(library, session)
        async with app.run_test(size=size) as pilot:
            await pilot.pause()
            return capture_screen(app)


def box(x: int, y: int, width: int, height: int, colour: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour}"/>'


def drawn(line: list[Segment], y: int) -> Iterator[str]:
    x = 0
    for text, style, _ in Segment.simplify(line):
        background = style.bgcolor.get_truecolor().hex
        colour = (style.color or style.bgcolor).get_truecolor().hex
        if style.reverse:
            colour, background = background, colour
        yield box(x, y, len(text) * WIDTH, HEIGHT, background)
        looks = ' font-weight="bold"' if style.bold else ""
        if style.italic:
            looks += ' font-style="italic"'
        for letter in text:
            if letter in SHAPES:
                left, top, width, height = SHAPES[letter]
                yield box(x + left, y + top, width, height, colour)
            elif not letter.isspace():
                yield f'<text x="{x + WIDTH // 2}" y="{y + 15}" fill="{colour}"{looks}>{escape(letter)}</text>'
            x += WIDTH


def picture(lines: list[list[Segment]], title: str) -> str:
    width, height = Segment.get_line_length(lines[0]) * WIDTH, len(lines) * HEIGHT
    size = f'width="{width}" height="{height}"'
    rows = "\n".join("".join(drawn(line, row * HEIGHT)) for row, line in enumerate(lines))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" {size} viewBox="0 0 {width} {height}">\n'
        f'<title>{escape(title)}</title>\n<clipPath id="window"><rect {size} rx="8"/></clipPath>\n'
        f'<g clip-path="url(#window)" shape-rendering="crispEdges" text-anchor="middle" font-size="16" '
        f'font-family="{FONTS}">\n{rows}\n</g>\n</svg>\n'
    )


def main() -> None:
    os.environ.pop("NO_COLOR", None)
    pictures = {
        "fight": ("A fight in The Last Light, in the full-screen player", lively_round(), (114, 31)),
        "odds": ("The odds beside each choice, in Charge It to the Colonel", three_ways_to_argue(), (114, 27)),
        "wide": ("The Last Light in a wide window, with its map", runs_to("gut"), (164, 42)),
    }
    for name, (title, runs, size) in pictures.items():
        target = ROOT / "docs" / "images" / f"{name}.svg"
        with tempfile.TemporaryDirectory() as home:
            os.environ["FATUM_HOME"] = home
            lines = asyncio.run(screen_of(runs, size))
        target.write_text(picture(lines, title), encoding="utf-8")
        print(f"Wrote {target.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
