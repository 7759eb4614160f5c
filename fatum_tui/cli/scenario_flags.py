"""Declare and parse the flags that `odds` and `simulate` share."""

import argparse
import re
from collections.abc import Callable, Iterable
from unicodedata import normalize

from fatum_tui.analysis.core.scenario import Scenario, make_scenario
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import UsageError
from fatum_tui.model.walk import every_action
from fatum_tui.text.grammar import quoted


def add_scenario_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("adventure", metavar="ADVENTURE", help="a path, or the id of a bundled adventure")
    parser.add_argument("--choose", metavar="ID,ID", action="append", help="the character's class and traits")
    parser.add_argument("--scene", metavar="ID", help="start a fresh character in this scene")
    parser.add_argument(
        "--set", metavar="NAME=N", action="append", default=[], help="set a number first; may be repeated"
    )
    parser.add_argument(
        "--avoid",
        metavar="ID",
        action="append",
        default=[],
        help="an action or an ending to avoid when there is a choice; may be repeated",
    )


def counting(what: str, most: int) -> Callable[[str], int]:
    """Make an argparse type for a count of `what`, from 1 to `most`."""

    def count(word: str) -> int:
        digits = re.sub("[,_]", "", word)
        if not re.fullmatch("[0-9]{1,18}", digits) or not 1 <= int(digits) <= most:
            raise argparse.ArgumentTypeError(f"give a whole number of {what} from 1 to {most:,}")
        return int(digits)

    return count


def typed_id(word: str) -> str:
    return normalize("NFC", word.strip())


def read_scenario(adventure: Adventure, arguments: argparse.Namespace) -> Scenario:
    # An action's id may itself hold a comma.
    ids = {action.id for action in every_action(adventure)} if arguments.avoid else set()
    avoid = [
        id for word in map(typed_id, arguments.avoid) for id in ([word] if word in ids else _split_at_commas([word]))
    ]
    return make_scenario(
        adventure,
        None if arguments.choose is None else _split_at_commas(arguments.choose),
        None if arguments.scene is None else typed_id(arguments.scene),
        [_assignment(word) for word in _split_at_commas(arguments.set)],
        avoid,
    )


def _split_at_commas(words: Iterable[str]) -> list[str]:
    return [typed_id(part) for word in words for part in word.split(",") if part.strip()]


def _assignment(word: str) -> tuple[str, int]:
    found = re.fullmatch(r"([^=]+?)\s*=\s*([-+]?[0-9]{1,10})", word)
    if found is None:
        raise UsageError(f"--set: {quoted(word)} is not a name and a whole number. Write it like skill=7.")
    return found[1], int(found[2])
