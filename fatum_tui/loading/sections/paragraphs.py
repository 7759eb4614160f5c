"""Split a YAML text into paragraphs, and reflow their lines."""

from __future__ import annotations

import re

from fatum_tui.loading.context import Context
from fatum_tui.loading.sections.line_breaks import separator, unfolded
from fatum_tui.loading.yaml.nodes import Node, Scalar
from fatum_tui.model.sanitize import clean_line
from fatum_tui.text.grammar import quoted


def read_paragraphs(context: Context, node: Scalar) -> list[str]:
    if context.cut_short:
        warn_if_cut(context, node)
    text = unfolded(context, node)
    if "\n" not in text:
        text = text.strip()
        return [text] if text else []
    context.spend(text.count("\n"), node)
    if node.style == ">":
        # YAML has folded the other lines, but keeps the breaks around one that is indented further.
        lines = text.split("\n")
        text = "".join(line + _folded_break(lines, at) for at, line in enumerate(lines))
    elif node.style != "|":
        text = text.replace("\n", "\n\n")
    return [_reflow(context, block, node.style == "|") for block in re.split(r"\n(?: *+\n)++", text) if block.strip()]


def _folded_break(lines: list[str], at: int) -> str:
    indented = lines[at].startswith(" ") or (at + 1 < len(lines) and lines[at + 1].startswith(" "))
    return "\n" if indented else "\n\n"


def _reflow(context: Context, block: str, backslash_breaks: bool) -> str:
    lines = [line.strip() for line in block.strip().split("\n")]
    pieces: list[str] = []
    for line, after in zip(lines, [*lines[1:], ""], strict=True):
        if backslash_breaks and line.endswith("\\"):
            pieces += (line[:-1].rstrip(), "\n")
        else:
            pieces += (line, " " if line.isascii() and after.isascii() else separator(context, line, after))
    return "".join(pieces).strip()


def read_line(context: Context, node: Node) -> str:
    """Read a text as one line, with no markup."""
    warn_if_cut(context, node)
    text = unfolded(context, node) if isinstance(node, Scalar) else context.string(node)
    return clean_line(_reflow(context, text, backslash_breaks=False) if "\n" in text else text)


def warn_if_cut(context: Context, node: Node) -> None:
    """Warn where YAML took the end of a text such as `Room #3` for a comment."""
    lost = context.cut_short.get(node)
    if lost is None or not isinstance(node, Scalar):
        return
    # After a finished sentence, or before a word such as TODO, it is more likely a comment after all.
    if re.match("#[0-9]", lost) or not (node.blank or node.text.endswith((".", "!", "?")) or lost[1:4].isupper()):
        message = f'" #" starts a comment, so the player never sees {quoted(lost)}. Put the text in quotes, '
        context.warn(node, "cut-short", f"{node.file}:{node.line}", message + "or two spaces before a real comment.")
