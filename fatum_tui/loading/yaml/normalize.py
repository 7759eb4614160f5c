"""Undo what editors, word processors and web pages do to a source file. Lines keep their numbers."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterable

from fatum_tui.model.sanitize import clean

_ODD_SPACES = "\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000"
_JOINERS = "\u00ad\u200c\u200d"
_ZERO_WIDTH = "\u200b\u2060\ufffe\uffff"
_ODD_SPACE = f"[{_ODD_SPACES}]"
_ANY_SPACE = f"[ \t{_ODD_SPACES}]"
# As in text that was copied from a terminal. Without its escape, the rest would read as prose or as a bracket.
COLOUR_CODE = "\x1b\\[[0-9;:]*+[mK]"
_MOST_COMBINING_MARKS = 30
_CHUNK_SIZE = 100_000

_Replacement = str | Callable[[re.Match[str]], str]


def _plain_indentation(found: re.Match[str]) -> str:
    return re.sub(_ODD_SPACE, " ", re.sub(f"[{_JOINERS}]", "", found[0]))


def _unescaped(found: re.Match[str]) -> str:
    return json.loads(f'"{found[1]}"') if found[1] else found[0]


# Each has the strings of which a text must hold one to need it, a pattern within a line, and its replacement.
_Rule = tuple[Iterable[str], str, _Replacement]
_TRAILING_SPACES: _Rule = ([" \n", "\t", *_ODD_SPACES], f"(?<!{_ANY_SPACE}){_ANY_SPACE}++$", "")
_TRAILING_SPACES_BUT_A_BREAK: _Rule = (
    _TRAILING_SPACES[0],
    f"(?<!{_ANY_SPACE})(?!(?<=\\S) {{2,}}+$){_ANY_SPACE}++$",
    "",
)
_REPLACEMENTS: list[_Rule] = [
    # Odd spaces where YAML needs plain ones: in indentation, after a key, and beside punctuation.
    (
        _ODD_SPACES + _JOINERS,
        f"^[- \t]*+[{_ODD_SPACES}{_JOINERS}][- \t{_ODD_SPACES}{_JOINERS}]*+",
        _plain_indentation,
    ),
    (_ODD_SPACES, f"((?:^[- \t]*+|[{{\\[,]{_ANY_SPACE}*+)[\"']?[\\w.<-]++[\"']?: *+){_ODD_SPACE}++", r"\1 "),
    (_ODD_SPACES, f"(?<=[,{{\\[]){_ODD_SPACE}|{_ODD_SPACE}(?=[#}}\\]])", " "),
    # No-break spaces, except beside French punctuation and between digits.
    ("\u00a0", "\u00a0(?<![:«]\u00a0)(?![;:!?»%])(?!(?<=[0-9]\u00a0)[0-9])", " "),
    # Tabs before a comment, and within a line.
    ("\t", r"^ *+\t[ \t]*+(?=#)", lambda found: found[0].replace("\t", "  ")),
    ("\t", r"(?<=\S) *+\t[ \t]*+", " "),
]
# JSON spells an emoji as a pair of escapes, which YAML refuses.
_JSON_PAIRS: _Rule = (
    [r"\ud", r"\uD"],
    r"\\\\|(\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2})",
    _unescaped,
)
_CODE_FENCE = re.compile(r"(\s*+)```\w*+(\n.*\n)```\s*+", re.DOTALL)


def normalize(text: str) -> str:
    """Give the plain YAML that a text stands for, by the rules in the manual's section on files."""
    text = _tidied(text, [_TRAILING_SPACES, *_REPLACEMENTS, _JSON_PAIRS])
    if fenced := _CODE_FENCE.fullmatch(text):
        text = fenced[1] + fenced[2]
    return to_nfc(_expand_tabs(text))


def normalize_markdown(text: str) -> str:
    """Give the plain Markdown that a text stands for. Two spaces at the end of a line stay, as they are a break."""
    return to_nfc(_tidied(text, [_TRAILING_SPACES_BUT_A_BREAK, *_REPLACEMENTS]))


def _tidied(text: str, replacements: list[_Rule]) -> str:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = _without_control_characters(text).rstrip(" ")
    for signs, pattern, replacement in replacements:
        if any(sign in text for sign in signs):
            text = _replace(pattern, replacement, text)
    return text


def _without_control_characters(text: str) -> str:
    if text.replace("\n", "").isprintable():
        return text
    text = _replace(COLOUR_CODE, "", text)
    for character in set(text) - {"\n", "\t"}:
        safe = "" if character in _ZERO_WIDTH else clean(character)
        if safe != character:
            text = text.replace(character, safe)
    return text


def _replace(pattern: str, replacement: _Replacement, text: str) -> str:
    """Substitute within lines, a chunk at a time: millions of matches at once would not fit in memory."""
    compiled = re.compile(pattern, re.MULTILINE)
    chunks = []
    start = 0
    while start < len(text):
        end = text.find("\n", start + _CHUNK_SIZE) + 1 or len(text)
        chunks.append(compiled.sub(replacement, text[start:end]))
        start = end
    return "".join(chunks)


def _expand_tabs(text: str) -> str:
    """Indent with spaces a file that is indented wholly with tabs. A mixture is left for YAML to refuse."""
    if "\t" not in text or re.search(r"(?m)^ ++[^#]", text):
        return text
    # A tab is as wide as "- ", unless spaces after the tabs do that job.
    return text.replace("\t", "    " if re.search(r"(?m)^\t++ ", text) else "  ")


def to_nfc(text: str) -> str:
    """Compose accents (NFC) in linear time.

    Sorting a run of combining marks is quadratic, so runs longer than any script's are cut.
    """
    if text.isascii() or unicodedata.is_normalized("NFC", text):
        return text
    marks = "".join(c for c in sorted(set(text)) if unicodedata.combining(unicodedata.normalize("NFD", c)[0]))
    if marks and len(text) > _MOST_COMBINING_MARKS:
        text = re.sub(f"([{marks}]{{{_MOST_COMBINING_MARKS}}})[{marks}]+", r"\1", text)
    return unicodedata.normalize("NFC", text)
