"""Warn where YAML takes the speech marks of a line of dialogue for its own quotes, as in `text: "Nobody."`."""

from __future__ import annotations

import re

from fatum_tui.loading.context import Context
from fatum_tui.loading.yaml.nodes import Scalar
from fatum_tui.text.grammar import quoted

_LONGEST_SPEECH = 200
_LOOK_BACK = 300
_NEEDS_QUOTES = re.compile(r"""^[-*&!{}\[\]>|@%#`,?:'"]|: | #|["\\\n]""")
_NEEDS_QUOTES_IN_BRACES = re.compile(r"[,?:{}\[\]]")
_SPEECH = re.compile(
    r"[?!？！]$|^\w++\.$|\b(?:I|[Mm]e|[Mm]y|[Ww]e|[Oo]ur|[Pp]lease)\b|^(?:Yes|No|Well|Oh|Ah|Aye|Hello|Thank you)[,.]"
)
_AFTER_A_QUESTION = re.compile(r"""label: [^\n]*[?？]["']*+[,\s]++text: ++$""")


def warn_of_lost_speech_marks(context: Context) -> None:
    """Warn of each text that needs no quotes and reads as speech, unless the author quotes texts out of habit."""
    needless = [(node, before) for node in context.double_quoted if (before := _if_needless(context, node)) is not None]
    speech = [node for node, before in needless if _SPEECH.search(node.text) or _AFTER_A_QUESTION.search(before)]
    if len(needless) > max(len(speech), context.texts_read // 3):
        return
    for node in speech:
        message = (
            f"YAML takes these speech marks for its own quotes, so the player sees {quoted(node.text)} without them. "
            """To keep them, put single quotes round the whole: '"..."'. If it is not speech, remove them."""
        )
        context.warn(node, "speech-marks", f"{node.file}:{node.line}", message)


def _if_needless(context: Context, node: Scalar) -> str | None:
    """Give the source before a sentence that YAML would read just as well unquoted, or None for any other text."""
    text = node.text
    if len(text) > _LONGEST_SPEECH or not text.endswith((*".!?…。！？",)) or _NEEDS_QUOTES.search(text):
        return None
    source, at = context.texts[node.file], context.offset_of(node)
    before = source[max(at - _LOOK_BACK, 0) : at]
    line = before.rpartition("\n")[2].strip()
    # JSON has no other way to write a text.
    if line.endswith('":') or not line or not source.startswith(f'"{text}"', at):
        return None
    in_braces = "{" in line or "[" in line or source.startswith((",", "}", "]"), at + len(text) + 2)
    return None if in_braces and _NEEDS_QUOTES_IN_BRACES.search(text) else before
