"""The entry point: choose the subcommand, and turn each expected error into a message and an exit status.

A subcommand's module has `add_arguments(parser)` and `run(arguments) -> int`. `arguments.screen_reader` is True or
False if a flag said so, and otherwise None.
"""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from fatum_tui.cli.parser import CommandParser
from fatum_tui.model.errors import AdventureError, FatumError, UsageError
from fatum_tui.model.sanitize import clean
from fatum_tui.runtime import gc_thresholds
from fatum_tui.streams import guard_standard_streams, is_closed_pipe, write_error
from fatum_tui.text.encoding import set_stream_encodings
from fatum_tui.text.files import output_not_written
from fatum_tui.text.translation import ENGLISH, use_language

COMMANDS = {
    "play": "play an adventure, resuming the run in progress",
    "saves": "list, export, import and delete runs",
    "new": "write a small playable adventure to start from",
    "import": "turn a story in ink, Twine or numbered text into an adventure",
    "playtest": "play with the author's tools, apart from real saves",
    "check": "find every error, then prove the adventure sound",
    "test": "run walkthroughs",
    "odds": "exact odds of the endings, or of one scene's tests and fight",
    "simulate": "play many random runs and report on them",
    "map": "show the story's map",
    "export": "check an adventure, and write it as one file to share",
    "schema": "print a JSON Schema for editors",
    "roll": "roll dice, or show their odds",
}
_INTERRUPTED = 130
# Starting up makes many objects and little garbage, so collecting as often as Python likes only slows it.
_GC_THRESHOLD = 50_000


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


def build_parser(command_name: str | None) -> argparse.ArgumentParser:
    """Build the parser. Only the named subcommand gets its arguments, so that no other's module is imported."""
    parser = CommandParser(
        prog="fatum",
        usage="fatum [--screen-reader] [COMMAND ...]",
        description="Solo role-playing adventures in the terminal. With no command, it opens the library.",
        add_help=False,
        allow_abbrev=False,
    )
    _add_common_flags(parser, None)
    parser.add_argument("--version", action="store_true", help="show the version")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND", prog="fatum")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(
            name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.", add_help=False, allow_abbrev=False
        )
        if name == command_name:
            _add_common_flags(command, argparse.SUPPRESS)
            import_module(f"fatum_tui.cli.{name}").add_arguments(command)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    words = sys.argv[1:] if argv is None else list(argv)
    guard_standard_streams()
    # An author's commands stay in English. A player's choose their language.
    use_language(ENGLISH)
    set_stream_encodings()
    try:
        with gc_thresholds(_GC_THRESHOLD):
            status = _run(words)
    except SystemExit as stop:  # as after --help
        status = int(stop.code or 0)
    except KeyboardInterrupt:
        from fatum_tui.text.notices import interrupted

        print(interrupted(), file=sys.stderr)
        return _INTERRUPTED
    error = write_error(sys.stdout)
    if error is None or is_closed_pipe(error):
        return status
    print(f"fatum: {output_not_written(error)}", file=sys.stderr)
    return status or 1


def _run(words: list[str]) -> int:
    command_name, *rest = [word for word in words if not word.startswith("-")] or [""]
    if command_name == "help" and rest:
        words.remove("help")
        return _run([*words, "--help"])
    arguments = build_parser(command_name).parse_args(words)
    if arguments.version:
        from importlib.metadata import version

        print(f"Fatum TUI {version('fatum-tui')}")
        return 0
    try:
        status: int = import_module(f"fatum_tui.cli.{arguments.command or 'library'}").run(arguments)
    except FatumError as error:
        _report(error, as_json=getattr(arguments, "json", False))
        return 2 if isinstance(error, UsageError) else 1
    return status


def _report(error: FatumError, as_json: bool) -> None:
    message = clean(str(error))
    print(message if isinstance(error, AdventureError) else f"fatum: {message}", file=sys.stderr)
    if as_json:
        import json

        print(json.dumps({"error": message}))
