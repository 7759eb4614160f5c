"""The argument parser. This is the only module that uses argparse's private parts.

If a later Python drops either of them, commands still run, with argparse's own behaviour, and `tests/cli` fails.
"""

import argparse
import re
import sys
from typing import Any, NoReturn

from fatum_tui.model.sanitize import clean


class CommandParser(argparse.ArgumentParser):
    """Reports a wrong call in one line, with a suggestion of what to type."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        if sys.version_info >= (3, 14):
            # Help may be printed before it is known whether a screen reader is in use.
            options["color"] = False
        super().__init__(*arguments, **options)

    def error(self, message: str) -> NoReturn:
        stop = "" if message.endswith("?") else "."
        self.exit(2, f"{self.prog}: {clean(message)}{stop} See {self.prog} --help.\n")

    def treat_as_values(self, pattern: str) -> None:
        """Take words that match the pattern as values, although they start with a hyphen."""
        # argparse has no public way to say that a word such as -1d4 is not a flag.
        self._negative_number_matcher = re.compile(pattern)

    def _check_value(self, action: argparse.Action, value: object) -> None:
        # argparse has no public hook for a word that is not among the choices.
        if action.choices is None or value in action.choices:
            return
        from fatum_tui.cli.suggestions import invalid_choice_message

        if action.nargs == argparse.PARSER and value == "help":
            self.print_help()
            self.exit()
        self.error(invalid_choice_message(str(value), action, self.prog))
