"""One file, or one text, as positioned nodes."""

from __future__ import annotations

import os
import re
import stat

from fatum_tui.loading import limits
from fatum_tui.loading.decoding import Undecodable, decode, normalize
from fatum_tui.loading.nodes import Node
from fatum_tui.loading.reader import NodeReader
from fatum_tui.loading.syntax import explain
from fatum_tui.model.cleaning import clean
from fatum_tui.model.problems import Source

_MOST_MENDS = 50
_MOST_REREAD_CHARACTERS = 4_000_000


def shown_name(path: str | os.PathLike[str]) -> str:
    return clean(os.fspath(path)).replace("\n", " ")


def read_bytes(path: str | os.PathLike[str], reader: NodeReader, place: Source) -> bytes | None:
    try:
        found = os.stat(path)
        if not stat.S_ISREG(found.st_mode):
            reader.error(place, f'"{shown_name(path)}" is not an ordinary file. Name a YAML file.')
            return None
        if found.st_size > reader.bytes_left:
            reader.refuse(place, limits.TOO_LARGE)
        with open(path, "rb") as file:
            data = file.read(found.st_size)
    except (OSError, ValueError) as fault:
        reason = getattr(fault, "strerror", None) or "not a possible name"
        reader.error(place, f'"{shown_name(path)}" cannot be read: {reason.lower()}. Check its name and permissions.')
        return None
    reader.bytes_left -= len(data)
    return data


def parse_bytes(data: bytes, name: str, reader: NodeReader, *, json_nulls: bool = False) -> Node | None:
    try:
        text = decode(data)
    except Undecodable as fault:
        message, line, column = fault.args
        reader.error(Source(name, line, column), message)
        return None
    return parse_document(text, name, reader, json_nulls=json_nulls)


def parse_document(text: str, name: str, reader: NodeReader, *, json_nulls: bool = False) -> Node | None:
    """The root of a text; None if it cannot be read, with the reason among the reader's problems.

    With `json_nulls`, `null` in a file that is written as JSON is an empty value rather than text.
    """
    import yaml

    from fatum_tui.loading.composer import Composer

    text = normalize(text)
    is_json = re.match(r'\s*\{\s*"', text) is not None
    if "\\ud" in text or "\\uD" in text:
        text = re.sub(r"\\\\|\\u([dD][89abAB]\w\w)\\u([dD][c-fC-F]\w\w)", _join_surrogates, text) if is_json else text
    mends_left = min(_MOST_MENDS, _MOST_REREAD_CHARACTERS // (len(text) + 1))
    while True:
        composer = Composer(text, name, reader, json_nulls and is_json)
        try:
            root = composer.compose()
        except (yaml.YAMLError, ValueError, OverflowError) as fault:
            mended = _report(fault, text, name, reader)
            if mended is None or mended == text or not mends_left:
                return None
            text, mends_left = mended, mends_left - 1
        else:
            reader.texts[name] = text
            for place, message in composer.faults:
                reader.error(place, message)
            return root


def _join_surrogates(escape: re.Match[str]) -> str:
    """JSON spells an emoji as two escapes, which YAML refuses."""
    try:
        return bytes.fromhex(escape[1] + escape[2]).decode("utf-16-be") if escape[1] else escape[0]
    except ValueError:
        return escape[0]


def _report(fault: Exception, text: str, name: str, reader: NodeReader) -> str | None:
    """Report a syntax error, and give the text with that line mended if reading can go on."""
    mark = getattr(fault, "problem_mark", None)
    if mark is None:
        reader.error(Source(name, 1, 1), "YAML cannot read a character or an escape in this file. Remove it.")
        return None
    begun = getattr(fault, "context_mark", None) or mark
    lines = text.split("\n")
    problem, context = (clean(getattr(fault, part, None) or "") for part in ("problem", "context"))
    trap = explain(lines, problem, (mark.line, mark.column), context, (begun.line, begun.column))
    reader.error(Source(name, trap.line + 1, trap.column + 1), trap.message)
    if trap.mended is None:
        return None
    lines[trap.line] = trap.mended
    return "\n".join(lines)
