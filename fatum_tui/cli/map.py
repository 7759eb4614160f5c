"""`fatum map`: print the story's map, as an outline or a diagram."""

import argparse
import shutil
import sys
import textwrap
from collections.abc import Iterable
from unicodedata import normalize

from fatum_tui.analysis.map import outline
from fatum_tui.analysis.map.build import StoryMap, build_map, submap
from fatum_tui.analysis.map.graphviz import graphviz
from fatum_tui.analysis.map.mermaid import mermaid
from fatum_tui.cli.common import open_adventure, say, screen_reader
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import UsageError
from fatum_tui.text.encoding import can_draw_unicode, print_utf8
from fatum_tui.text.grammar import did_you_mean, quoted

_GRAPHS = {"mermaid": mermaid, "graphviz": graphviz, "dot": graphviz}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("adventure", metavar="ADVENTURE", help="a path, or the id of a bundled adventure")
    parser.add_argument(
        "--format",
        choices=("outline", *_GRAPHS),
        default="outline",
        metavar="FORMAT",
        help="outline (the default), mermaid, or graphviz (also dot)",
    )
    parser.add_argument("--scene", metavar="ID", help="show only what this scene leads to, and what leads to it")
    parser.add_argument("--depth", type=_depth, metavar="N", help="stop this many choices from the first scene shown")


def _depth(word: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) < 10 and int(word) >= 1):
        raise argparse.ArgumentTypeError("a depth is a whole number from 1")
    return int(word)


def run(arguments: argparse.Namespace) -> int:
    adventure = open_adventure(arguments.adventure)
    spoken = arguments.format == "outline" and screen_reader(arguments)
    story_map = whole = build_map(adventure, spoken)
    scene = None if arguments.scene is None else _find_scene(adventure, whole, arguments.scene)
    if scene is not None or arguments.depth is not None:
        story_map = submap(whole, scene or adventure.start, arguments.depth)
    if spoken:
        say("\n".join(outline.sentences(story_map, whole)))
        if scene is not None:
            say("\n".join(outline.sentences_of_ways_in(whole, scene)))
    elif arguments.format == "outline":
        strokes = outline.LINES if can_draw_unicode() else outline.ASCII
        _print_tree(outline.tree(story_map, strokes))
        if scene is not None:
            _print_tree(outline.tree_of_ways_in(whole, scene, strokes))
    else:
        print_utf8("\n".join(_GRAPHS[arguments.format](story_map)))
    return 0


def _find_scene(adventure: Adventure, story_map: StoryMap, typed: str) -> str:
    """Find a scene by its id, or by the name under which it is spoken."""
    typed = normalize("NFC", typed)
    if typed in adventure.scenes:
        return typed
    for id, name in outline.spoken_names(story_map).items():
        if id in adventure.scenes and name.casefold() == typed.casefold():
            return id
    hint = did_you_mean(typed, adventure.scenes) or " Leave out --scene to see them all."
    raise UsageError(f"there is no scene {quoted(typed)}.{hint}")


def _print_tree(lines: Iterable[outline.OutlineLine]) -> None:
    width = max(40, shutil.get_terminal_size().columns - 1) if sys.stdout.isatty() else sys.maxsize
    for text, margin, hanging in lines:
        if len(margin + text) <= width:
            print(margin + text)
        else:
            wide = max(width, len(hanging) + 20)
            print(textwrap.fill(text, wide, initial_indent=margin, subsequent_indent=hanging, break_on_hyphens=False))
