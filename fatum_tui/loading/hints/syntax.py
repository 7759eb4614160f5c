"""Reword PyYAML's syntax errors for an author. The texts that it matches are pinned in the tests."""

import re
from typing import NamedTuple

from fatum_tui.loading import limits
from fatum_tui.loading.hints.indentation import explain_indentation, indentation_of
from fatum_tui.loading.yaml.nodes import CURLY_OPENERS
from fatum_tui.loading.yaml.values import PROSE_KEYS
from fatum_tui.text.grammar import character_name

_ENTRY = re.compile(r" *+(?:- ++)*+(?:([\w.-]++): ++)?(.*)")
_OPENERS = {
    "*": "an alias",
    "&": "an anchor",
    "!": "a tag",
    "{": "a mapping",
    "[": "a list",
    "|": "a block of text",
    ">": "a block of text",
    "@": "a reserved sign",
    "`": "a reserved sign",
    "%": "a directive",
    ",": "a separator",
    "- ": "a list",
    "? ": "a key",
}
_QUOTE_IT = 'Put this text in quotes, or on the lines below "|".'
_BLOCK = 'write "|" here, with the text indented on the next line.'
_COLON = "a colon needs a space after it. Add one."
_APOSTROPHE = "an apostrophe ends text that is in single quotes. Write it twice ('')"
_CURLY = 'curly quotes do not quote text for YAML. Put straight quotes (") around it.'


class SyntaxHint(NamedTuple):
    """A syntax error's place, counted from 0, and its message.

    `patched` is a line to read instead, so that later errors are found too.
    """

    line: int
    column: int
    message: str
    patched: str | None = None


def explain(lines: list[str], problem: str, at: tuple[int, int], context: str, begun: tuple[int, int]) -> SyntaxHint:
    """Say why the parser met `problem` at one place, `context` being what it was reading since another."""
    row, column = min(at[0], len(lines) - 1), at[1]
    line = lines[row]
    indentation = line[: len(line) - len(line.lstrip(" \t"))]
    if "\t" in indentation:
        return SyntaxHint(row, indentation.index("\t"), "YAML is indented with spaces. Replace the tab with spaces.")
    if "nesting depth" in problem:
        return SyntaxHint(row, column, limits.TOO_DEEP)
    if "escape" in problem or "hexdecimal" in problem:
        message = "in double quotes a backslash starts an escape. Double it, or use single quotes."
        return SyntaxHint(row, column, message, re.sub(r'(\\["\\])|\\', lambda found: found[1] or "/", line))
    if "unexpected ':'" in problem and not line.startswith(":?", column):
        return _space_after_colon(row, line, column)
    if "quoted scalar" in context:
        return SyntaxHint(*begun, "this quotation mark is never closed. Close it, or " + _BLOCK)
    if "a tag" in context:
        return SyntaxHint(*begun, explain_tag(re.split(r"[,}\]]", line[begun[1] :])[0]))
    if hint := _missing_space(lines, begun[0] if "simple key" in context else row - 1):
        return hint
    if "simple key" in context:
        return SyntaxHint(
            *begun, 'this line has no "key: ". Add the colon and a space, or indent it to go on with the text.'
        )
    if hint := _unclosed_quote(lines, row) or _explain_prose(row, line, column):
        return hint
    if "flow" in context or re.match(r"[^\"']*[{\[]", line[:column]):
        return _explain_flow(lines, (row, column), context, begun)
    if "mapping values" in problem and not re.fullmatch(r" *(- +)*[a-z0-9_.-]+", line[:column]):
        return SyntaxHint(row, column, f"a colon and a space inside text start a mapping. {_QUOTE_IT}")
    if "mapping values" in problem or "block" in context or "not allowed" in problem or "document start" in problem:
        if explained := explain_indentation(lines, row):
            return SyntaxHint(*explained)
        fix = 'Line it up with its neighbours, and see that the line above has its "key: ".'
        return SyntaxHint(row, len(indentation), f"this line is not indented like those around it. {fix}")
    found = f" at {character_name(line[column])}" if column < len(line) else ""
    return SyntaxHint(row, column, f"YAML cannot read this{found} ({problem}). If it is text, put it in quotes.")


def explain_tag(written: str) -> str:
    """Word the error for a value that starts with `!`."""
    hint = "Remove it, or if it is text, put it in quotes."
    if negated := re.fullmatch(r"! ?([\w-][\w.-]{0,60}) ?", written):
        hint = f'"!" is not negation: write {{lacks: {negated[1]}}}. If it is text, put it in quotes.'
    return f'YAML reads "!" as a tag, and tags are not allowed. {hint}'


def _space_after_colon(row: int, line: str, column: int) -> SyntaxHint:
    """Explain `{rope:, lamp:}` or `{gain:[rope]}`, with one error for all such colons in the line."""
    colons = len(re.findall(r":(?=[,\[\]{}])", line[column:]))
    message = (
        _COLON if colons == 1 else f"a colon needs a space after it. Add one to each of the {colons} from here on."
    )
    return SyntaxHint(row, column, message, line[:column] + re.sub(r":(?=[,\[\]{}])", ": ", line[column:]))


def _missing_space(lines: list[str], row: int) -> SyntaxHint | None:
    line = lines[row] if 0 <= row < len(lines) else ""
    if colon := re.match(r" *+(?:- ++)*+[a-z_]++:(?=\S)", line):
        return SyntaxHint(row, colon.end() - 1, _COLON)
    if dash := re.match(r" *+-(?=[a-z_]++: |\{)", line):
        return SyntaxHint(row, dash.end() - 1, "the dash of a list needs a space after it. Add one.")
    return None


def _explain_prose(row: int, line: str, column: int) -> SyntaxHint | None:
    """Explain a value that was meant as text, but has a character that YAML reads as syntax."""
    entry = _ENTRY.match(line)
    assert entry is not None
    key, value, start = entry[1], entry[2], entry.start(2)
    if not value or column < start or (key is None and "-" not in line[:start]):
        return None
    patched = line[:start] + "text" if key in PROSE_KEYS else None
    if key is None:
        # An empty item is passed over, whatever the list is of.
        patched = line[:start].rstrip()
    if value[0] in CURLY_OPENERS:
        return SyntaxHint(row, start, _CURLY, patched)
    if value[0] in "\"'":
        return SyntaxHint(row, start, _explain_quotes(value), patched)
    if value[0] in "{[" and not (re.match(r"\{[\w.-]+\}", value) or re.match(r"\[[^\[\]{}:]*\] *[^ ,\]}#]", value)):
        return None
    for opener, meaning in _OPENERS.items():
        if value.startswith(opener):
            message = f'YAML reads text that starts with "{opener.strip()}" as {meaning}. {_QUOTE_IT}'
            return SyntaxHint(row, start, message, patched)
    if key is not None and line[column : column + 1] == ":":
        if key in PROSE_KEYS or " " in line[start:column].strip():
            return SyntaxHint(row, column, f"a colon and a space inside text start a mapping. {_QUOTE_IT}", patched)
        return SyntaxHint(
            row, start, f'two keys cannot share a line. Put what follows "{key}:" in braces, or on a new line.'
        )
    return None


def _explain_quotes(value: str) -> str:
    if re.fullmatch(r"'(?:[^']|(?<=\w)'(?=\w))*+' *", value):
        return f"{_APOSTROPHE}, or drop the quotes and {_BLOCK}"
    other, breakers = ("single", "'") if value[0] == '"' else ("double", '"\\')
    hint = f"Put all of it in {other} quotes." if set(value).isdisjoint(breakers) else _BLOCK.capitalize()
    return f"text that starts with a quotation mark ends at the next one. {hint}"


def _unclosed_quote(lines: list[str], row: int) -> SyntaxHint | None:
    """Find a quotation left open above `row`: it runs on to the next mark, and the parser fails only there."""
    for mark in "\"'":
        if mark not in lines[row]:
            continue
        for earlier in range(row - 1, max(row - 200, -1), -1):
            line = lines[earlier]
            if mark in line:
                if line.count(mark) == 1 and (opening := re.search(f"[:-] +{mark}", line)):
                    return SyntaxHint(earlier, opening.end() - 1, "this quotation mark is never closed. Close it.")
                break
    return None


def _explain_flow(lines: list[str], at: tuple[int, int], context: str, begun: tuple[int, int]) -> SyntaxHint:
    """Explain an error inside braces or brackets."""
    line, opening = lines[at[0]], lines[min(begun[0], len(lines) - 1)]
    if at[0] > begun[0] and "flow" in context and indentation_of(line) <= indentation_of(opening):
        closer = "]" if "sequence" in context else "}"
        return SyntaxHint(*begun, f'this is never closed. End it with "{closer}".')
    if re.search(f"[:,\\[] *+[{CURLY_OPENERS}]", line[: at[1]]):
        return SyntaxHint(*at, _CURLY)
    if re.search(r"[:,\[] *+'[^']*+'$", line[: at[1]]) and line[at[1] : at[1] + 1].isalpha():
        return SyntaxHint(*at, f"{_APOSTROPHE}.")
    found = character_name(line[at[1]]) if at[1] < len(line) else "the end of the line"
    hint = "If this is text, put all of it in quotes; if not, see whether a comma or a closing bracket is missing."
    return SyntaxHint(*at, f"inside braces or brackets, YAML cannot read {found} here. {hint}")
