"""`fatum check`: every error, then the proof."""

import argparse
import json

from fatum_tui.cli.common import open_adventure, say
from fatum_tui.model.problems import AdventureError, Problem


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("adventure", metavar="ADVENTURE", help="a path, or the id of a bundled adventure")
    parser.add_argument("--quick", action="store_true", help="only read the files; prove nothing")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: argparse.Namespace) -> int:
    try:
        problems = open_adventure(arguments.adventure).warnings
    except AdventureError as fault:
        problems = fault.problems
    flawed = any(problem.severity == "error" for problem in problems)
    verdict = "flawed" if flawed else "unproven"
    if arguments.json:
        print(json.dumps({"verdict": verdict, "problems": list(map(_as_object, problems))}))
    else:
        for problem in problems:
            say(str(problem))
        say(f"Verdict: {verdict}.")
    return int(flawed)


def _as_object(problem: Problem) -> dict[str, object]:
    named = {"code": problem.code, "severity": problem.severity, "subject": problem.subject}
    return {**named, **problem.source._asdict(), "message": problem.message, "walkthrough": None}
