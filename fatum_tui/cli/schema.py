"""`fatum schema`: print the JSON Schema of the adventure format, for editors."""

import argparse
import json

from fatum_tui.loading.schema import schema


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add nothing: the command takes no arguments."""


def run(arguments: argparse.Namespace) -> int:
    print(json.dumps(schema(), indent=2))
    return 0
