"""Writes and reads the header that marks a walkthrough as a counterexample: `# TAG: DESCRIPTION`.

The header is part of the walkthrough format (see docs/walkthroughs.md). Its tags are stored in authors' files, so they
never change, however `fatum check` words its messages. The description is free text, and is only ever shown.
"""

from typing import Literal, NamedTuple, TypeAlias

FlawCode: TypeAlias = Literal["dead-end", "trap", "doomed"]

_TAGS: dict[FlawCode, str] = {"dead-end": "dead end", "trap": "trap", "doomed": "doomed"}
_OPTIONAL_SEVERITIES = ("", "error: ", "warning: ")


class CounterexampleHeader(NamedTuple):
    """The kind of flaw that a walkthrough leads to, and a description of it for the author."""

    flaw: FlawCode
    description: str


def format_header(header: CounterexampleHeader) -> str:
    """Return the header as the first line of a walkthrough file."""
    description = " ".join(header.description.split())
    return f"# {_TAGS[header.flaw]}: {description}\n"


def parse_header(comment: str) -> CounterexampleHeader | None:
    """Return the header in a file's opening comment, given without its `#`, or None if it is an ordinary comment."""
    for flaw, tag in _TAGS.items():
        for severity in _OPTIONAL_SEVERITIES:
            prefix = f"{severity}{tag}: "
            if comment.startswith(prefix):
                return CounterexampleHeader(flaw, comment.removeprefix(prefix))
    return None
