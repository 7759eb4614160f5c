"""Read a YAML file into nodes, reporting why if it cannot be opened, decoded or parsed."""

from __future__ import annotations

import os

from fatum_tui.loading import limits
from fatum_tui.loading.book_files import ZipError, on_disk
from fatum_tui.loading.hints.archives import archive_message
from fatum_tui.loading.hints.encoding import HOW_TO_SAVE, damaged_utf_8, place_in, read_as_windows_1252
from fatum_tui.loading.hints.syntax import explain
from fatum_tui.loading.locate import files_at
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
    files = files_at(path)
    try:
        found = files.status(path)
        if found.kind != "file":
            reader.error(place, f'"{clean_path(path)}" is not an ordinary file. Name a YAML or Markdown file.')
            return None
        if found.size > reader.bytes_left:
            reader.refuse(place, limits.TOO_LARGE)
        data = files.read(path, found.size)
    except ZipError as error:
        reader.refuse(Source(clean_path(on_disk(path)), 1, 1), str(error))
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or "not a possible name"
        reader.error(place, f'"{clean_path(path)}" cannot be read: {reason.lower()}. Check its name and permissions.')
        return None
    reader.bytes_left -= len(data)
    return data


def parse_bytes(data: bytes, name: str, reader: NodeReader, *, json_nulls: bool = False) -> Node | None:
    """Decode and parse a file's bytes, as `parse_document` does."""
    text = decode_file(data, name, reader)
    return None if text is None else parse_document(text, name, reader, json_nulls=json_nulls)


def decode_file(data: bytes, name: str, reader: NodeReader) -> str | None:
    """Give a file's text, or report why there is none. The encoding is noted in `reader.encodings`."""
    if message := archive_message(data):
        reader.error(Source(name, 1, 1), message)
        return None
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
    return text


def parse_document(text: str, name: str, reader: NodeReader, *, json_nulls: bool = False) -> Node | None:
    """Parse a text to its root node, or give None with the reason among the reader's problems.

    With `json_nulls`, `null` in a file that is written as JSON is an empty value rather than text.
    """
    text = reader.texts[name] = reader.unpatched_yaml[name] = reader.trial_texts.get(name) or normalize(text)
    parsed = _parse(text, name, reader, json_nulls, 1, _MOST_RETRIES)
    if parsed is None:
        return None
    root, reader.texts[name] = parsed
    return root


def parse_part(text: str, name: str, reader: NodeReader, first_line: int) -> Node | None:
    """Parse normalized YAML that stands inside another kind of file, from `first_line` on."""
    parsed = _parse(text, name, reader, False, first_line, 0)
    return None if parsed is None else parsed[0]


def _parse(
    text: str, name: str, reader: NodeReader, json_nulls: bool, first_line: int, retries: int
) -> tuple[Node, str] | None:
    """Give the root node, and the text with any lines that were patched to read on."""
    # Imported late, so that a command which parses no file does not wait for PyYAML.
    from yaml import YAMLError

    from fatum_tui.loading.yaml.compose import Composer

    retries_left = min(retries, _MOST_REREAD_CHARACTERS // (len(text) + 1))
    while True:
        composer = Composer(text, name, reader, json_nulls, first_line)
        try:
            root = composer.compose()
        except (YAMLError, ValueError, OverflowError) as error:
            patched = _report_syntax_error(error, text, name, reader, first_line)
            if patched is None or patched == text or not retries_left:
                return None
            text, retries_left = patched, retries_left - 1
        else:
            for place, message in composer.errors:
                reader.error(place, message)
            return root, text


def _report_syntax_error(error: Exception, text: str, name: str, reader: NodeReader, first_line: int) -> str | None:
    """Report a syntax error, and give the text with that line patched if parsing can go on."""
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        reader.error(Source(name, first_line, 1), "YAML cannot read a character or an escape in this file. Remove it.")
        return None
    begun = getattr(error, "context_mark", None) or mark
    lines = text.split("\n")
    problem, context = (clean(getattr(error, part, None) or "") for part in ("problem", "context"))
    hint = explain(lines, problem, (mark.line, mark.column), context, (begun.line, begun.column))
    reader.error(Source(name, hint.line + first_line, hint.column + 1), hint.message)
    if hint.patched is None:
        return None
    lines[hint.line] = hint.patched
    return "\n".join(lines)
