"""Join the source lines of a paragraph: with a space, or in Chinese and Japanese with none."""

from __future__ import annotations

import re
import unicodedata

from fatum_tui.loading.context import Context
from fatum_tui.loading.sections.stars import STAR_BREAK
from fatum_tui.loading.yaml.nodes import Scalar

_UNSPACED_LANGUAGES = ("zh", "ja", "yue", "lzh", "wuu")
_WIDE_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "IDEOGRAPHIC", "BOPOMOFO", "FULLWIDTH", "HALFWIDTH KATAKANA")
# Punctuation that these languages share with others.
_SHARED_MARKS = "“”‘’…‥—―·"
_MOST_STARS = 3
_GAP = re.compile(r"(?<=\S) (?=\S)")
_SOURCE_GAP = re.compile(r"(?<=\S)[ \n]++(?=\S)")
_DOUBLE_QUOTED = re.compile(r'[^"]*+"(?:[^"\\]++|\\.)*+"', re.DOTALL)


def separator(context: Context, before: str, after: str) -> str:
    """Give what stands for a line break between two pieces of text."""
    left, right = before[-_MOST_STARS - 1 :].rstrip("*")[-1:], after[: _MOST_STARS + 1].lstrip("*")[:1]
    if (left + right).isascii() or not (left and right):
        return " "
    language = context.primary_language
    wide = [_is_unspaced(left), _is_unspaced(right)]
    if language == "ko" or not any(wide):
        return " "
    # In another language, a word of Chinese or Japanese keeps the spaces round it.
    if not (all(wide) or language in _UNSPACED_LANGUAGES or {left, right} & set(_SHARED_MARKS)):
        return " "
    return STAR_BREAK if before[-1] == after[0] == "*" else ""


def _is_unspaced(character: str) -> bool:
    return "\u3000" <= character <= "\u30ff" or unicodedata.name(character, "").startswith(_WIDE_SCRIPTS)


def unfolded(context: Context, node: Scalar) -> str:
    """Give a scalar's text without the spaces that YAML put for line breaks where the language has none.

    Only the source tells those from the spaces that the author typed. The node keeps its text, since a label's is
    also an action's id.
    """
    text = node.text
    if node.style == "|" or text.isascii() or max(text) < "\u2e80" or " " not in text:
        return text
    source, at = context.texts[node.file], context.offset_of(node)
    end = len(source)
    if node.style == ">":
        at = source.find("\n", at)
    elif node.style == '"' and (whole := _DOUBLE_QUOTED.match(source, at)):
        end = whole.end()
    gaps = _SOURCE_GAP.finditer(source, at, min(end, at + 100 * len(text)))

    def joined(gap: re.Match[str]) -> str:
        start = gap.start()
        before, after = text[max(start - _MOST_STARS - 1, 0) : start], text[start + 1 : start + _MOST_STARS + 2]
        between = separator(context, before, after)
        # A gap beside a star looks like any other such gap, so each is found in turn, to keep in step with the source.
        if between == " " and "*" not in (before[-1], after[0]):
            return " "
        for written in gaps:
            same_sides = (source[written.start() - 1], source[written.end()]) == (text[start - 1], text[start + 1])
            if same_sides and written[0].count("\n") <= 1:
                return between if "\n" in written[0] else " "
        return " "

    context.spend(text.count(" ") // 4, node)
    return _GAP.sub(joined, text)
