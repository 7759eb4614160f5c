"""`fatum schema`: print or write the JSON Schema of the adventure format, for editors."""

import argparse
import json
import os
from pathlib import Path

from fatum_tui.cli.common import say
from fatum_tui.loading.schema import schema
from fatum_tui.model.errors import FatumError
from fatum_tui.text.saves import cannot_write
from fatum_tui.text.saves_command import wrote


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", metavar="FILE", help="write it to this file, in UTF-8, replacing the file")


def run(arguments: argparse.Namespace) -> int:
    text = json.dumps(schema(), indent=2)
    if arguments.output is None:
        print(text)
        return 0
    try:
        Path(os.path.expanduser(arguments.output)).write_text(f"{text}\n", encoding="utf-8", newline="\n")
    except OSError as error:
        raise FatumError(cannot_write(arguments.output, error)) from None
    say(wrote(arguments.output))
    return 0
