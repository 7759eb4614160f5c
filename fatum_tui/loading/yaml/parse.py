"""Read a YAML file into nodes, reporting why if it cannot be opened, decoded or parsed."""

from __future__ import annotations

import os
import stat

from fatum_tui.atomic_write import retry_while_in_use
from fatum_tui.loading import limits
from fatum_tui.loading.hints.encoding import HOW_TO_SAVE, damaged_utf_8, place_in, read_as_windows_1252
from fatum_tui.loading.hints.syntax import explain
from fatum_tui.loading.yaml.decode import decode
from fatum_tui.loading.yaml.nodes import Node
from fatum_tui.loading.yaml.normalize import normalize
from fatum_tui.loading.yaml.values import NodeReader
from fatum_tui.model.errors import Source
from fatum_tui.model.sanitize import clean
from fatum_tui.text.grammar import clean_path

_MOST_RETRIES = 50
_MOST_REREAD_CHARACTERS = 4_000_000


def read_bytes(path: str | os.PathLike[str], reader: NodeReader, place: Source) -> bytes | None:
    """Read a file within the limit on size, or report at `place` why not and give None."""
    try:
        found = os.stat(path)
        if not stat.S_ISREG(found.st_mode):
            reader.error(place, f'"{clean_path(path)}" is not an ordinary file. Name a YAML file.')
            return None
        if found.st_size > reader.bytes_left:
            reader.refuse(place, limits.TOO_LARGE)
        with retry_while_in_use(path, lambda: open(path, "rb")) as file:
            data = file.read(found.st_size)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or "not a possible name"
        reader.error(place, f'"{clean_path(path)}" cannot be read: {reason.lower()}. Check its name and permissions.')
        return None
    reader.bytes_left -= len(data)
    return data


def parse_bytes(data: bytes, name: str, reader: NodeReader, *, json_nulls: bool = False) -> Node | None:
    """Decode and parse a file's bytes, as `parse_document` does. The encoding is noted in `reader.encodings`."""
    decoded = decode(data)
    if decoded is None:
        if damage := damaged_utf_8(data, name):
            reader.error(damage.source, damage.message)
        else:
            reader.error(Source(name, 1, 1), f"this file is not in UTF-8, UTF-16 or Windows-1252. {HOW_TO_SAVE}")
        return None
    text, reader.encodings[name] = decoded
    # Zero bytes after the text are only padding.
    if text.startswith("\0") or "\0" in text.rstrip("\0"):
        place = place_in(text, text.index("\0"), name)
        reader.error(place, "the character here is a zero byte, so this is not plain text. Save it as UTF-8 text.")
        return None
    if decoded.encoding == "cp1252":
        reader.encoding_notes.append(read_as_windows_1252(data, text, name))
    return parse_document(text, name, reader, json_nulls=json_nulls)


def parse_document(text: str, name: str, reader: NodeReader, *, json_nulls: bool = False) -> Node | None:
    """Parse a text to its root node, or give None with the reason among the reader's problems.

    With `json_nulls`, `null` in a file that is written as JSON is an empty value rather than text.
    """
    # Imported late, so that a command which parses no file does not wait for PyYAML.
    from yaml import YAMLError

    from fatum_tui.loading.yaml.compose import Composer

    text = reader.texts[name] = reader.trial_texts.get(name) or normalize(text)
    retries_left = min(_MOST_RETRIES, _MOST_REREAD_CHARACTERS // (len(text) + 1))
    while True:
        composer = Composer(text, name, reader, json_nulls)
        try:
            root = composer.compose()
        except (YAMLError, ValueError, OverflowError) as error:
            patched = _report_syntax_error(error, text, name, reader)
            if patched is None or patched == text or not retries_left:
                return None
            text, retries_left = patched, retries_left - 1
        else:
            for place, message in composer.errors:
                reader.error(place, message)
            return root


def _report_syntax_error(error: Exception, text: str, name: str, reader: NodeReader) -> str | None:
    """Report a syntax error, and give the text with that line patched if parsing can go on."""
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        reader.error(Source(name, 1, 1), "YAML cannot read a character or an escape in this file. Remove it.")
        return None
    begun = getattr(error, "context_mark", None) or mark
    lines = text.split("\n")
    problem, context = (clean(getattr(error, part, None) or "") for part in ("problem", "context"))
    hint = explain(lines, problem, (mark.line, mark.column), context, (begun.line, begun.column))
    reader.error(Source(name, hint.line + 1, hint.column + 1), hint.message)
    if hint.patched is None:
        return None
    lines[hint.line] = hint.patched
    return "\n".join(lines)
