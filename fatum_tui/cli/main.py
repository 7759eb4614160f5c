"""Choosing the subcommand, and turning every foreseen fault into a sentence and an exit status.

A subcommand's module has `add_arguments(parser)` and `run(arguments) -> int`. `arguments.screen_reader` is True or
False if a flag said so, and otherwise None.
"""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from fatum_tui.model.errors import AdventureError, FatumError, UsageError
from fatum_tui.model.sanitize import clean

COMMANDS = {
    "play": "play an adventure, resuming the run in progress",
    "saves": "list, export, import and delete runs",
    "new": "write a small playable adventure to start from",
    "playtest": "play with the author's tools, apart from real saves",
    "check": "find every error, then prove the adventure sound",
    "test": "run walkthroughs",
    "odds": "exact odds of the endings, or of one scene's tests and fight",
    "simulate": "play many random runs and report on them",
    "map": "show the story's map",
    "schema": "print a JSON Schema for editors",
    "roll": "roll dice, or show their odds",
}
_INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        stop = "" if message.endswith("?") else "."
        self.exit(2, f"{self.prog}: {clean(message)}{stop} See {self.prog} --help.\n")

    def _check_value(self, action: argparse.Action, value: object) -> None:
        # argparse has no public hook for a word that is not among the choices.
        if action.choices is None or value in action.choices:
            return
        from fatum_tui.cli.suggestions import instead_of

        if action.nargs == argparse.PARSER and value == "help":
            self.print_help()
            self.exit()
        self.error(instead_of(str(value), action, self.prog))


def _add_common_flags(parser: argparse.ArgumentParser, default: object) -> None:
    # Declared before --help, so that a screen reader says it first.
    parser.add_argument(
        "--screen-reader",
        "--plain",
        action="store_true",
        default=default,
        help="plain lines of text, for screen readers",
    )
    parser.add_argument(
        "--no-screen-reader",
        action="store_false",
        dest="screen_reader",
        default=default,
        help="turn screen-reader mode off",
    )
    parser.add_argument("-h", "--help", action="help", help="show this help")


def build_parser(called: str | None) -> argparse.ArgumentParser:
    """The whole command line, with the arguments of the subcommand `called` filled in."""
    parser = _Parser(
        prog="fatum",
        usage="fatum [--screen-reader] [COMMAND ...]",
        description="Solo role-playing adventures in the terminal. With no command, it opens the library.",
        add_help=False,
        allow_abbrev=False,
    )
    _add_common_flags(parser, None)
    parser.add_argument("--version", action="store_true", help="show the version")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND", prog="fatum")
    for name, job in COMMANDS.items():
        command = commands.add_parser(
            name, help=job, description=f"{job[0].upper()}{job[1:]}.", add_help=False, allow_abbrev=False
        )
        if name == called:
            _add_common_flags(command, argparse.SUPPRESS)
            import_module(f"fatum_tui.cli.{name}").add_arguments(command)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    # Starting up makes many objects and little garbage, so collecting as often as Python likes only slows it.
    gc.set_threshold(50_000)
    words = sys.argv[1:] if argv is None else list(argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = _run(words)
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        return _INTERRUPTED
    except BrokenPipeError:
        # Whoever was reading has gone. Python would complain again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _run(words: list[str]) -> int:
    called, *rest = [word for word in words if not word.startswith("-")] or [""]
    if called == "help" and rest:
        words.remove("help")
        return _run([*words, "--help"])
    arguments = build_parser(called).parse_args(words)
    if arguments.version:
        from importlib.metadata import version

        print(f"Fatum TUI {version('fatum-tui')}")
        return 0
    try:
        status: int = import_module(f"fatum_tui.cli.{arguments.command or 'library'}").run(arguments)
    except FatumError as fault:
        _report(fault, as_json=getattr(arguments, "json", False))
        return 2 if isinstance(fault, UsageError) else 1
    return status


def _report(fault: FatumError, as_json: bool) -> None:
    message = clean(str(fault))
    print(message if isinstance(fault, AdventureError) else f"fatum: {message}", file=sys.stderr)
    if as_json:
        import json

        print(json.dumps({"error": message}))
