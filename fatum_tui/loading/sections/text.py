"""Read text: paragraphs, italic and bold, and placeholders."""

from __future__ import annotations

import re
from typing import Any, cast

from fatum_tui.loading import keys
from fatum_tui.loading.checks.prose import warn_of_commas, warn_of_stars
from fatum_tui.loading.checks.scope import forbid_dice
from fatum_tui.loading.context import Context
from fatum_tui.loading.hints.unknown_keys import other_text_keys
from fatum_tui.loading.sections.formulas import read_condition, read_name
from fatum_tui.loading.sections.ids import DICE, is_id
from fatum_tui.loading.sections.stars import BOLD, ESCAPED_STAR, ITALIC, pair_stars
from fatum_tui.loading.yaml.nodes import Mapping, Node, Scalar, items_of, key_of
from fatum_tui.model.sanitize import clean_line
from fatum_tui.model.terms import Fill, NamePlaceholder, StyledParagraph, Text, TextIf, TextRun
from fatum_tui.text.grammar import quoted

_TOKENS = re.compile(r"(\{\{|\}\}|\{[^{}]*+\}|[{}]|\\\*|\*++)")


def read_text(context: Context, node: Node | None) -> Text:
    if node is None:
        return ()
    if isinstance(node, Scalar):
        paragraphs = _paragraphs(context, node)
        if "*" in node.text:
            warn_of_stars(context, node, paragraphs)
        return tuple(
            [
                _read_markup(context, node, text) if "*" in text or "{" in text or "}" in text else text
                for text in paragraphs
            ]
        )
    context.descend(node)
    if isinstance(node, Mapping):
        text = _read_text_if(context, node)
    else:
        warn_of_commas(context, node)
        text = tuple([paragraph for item in items_of(node) for paragraph in read_text(context, item)])
    context.depth -= 1
    return text


def read_heading(context: Context, node: Node | None, what: str) -> Text:
    """Read a title or a label, which is one paragraph."""
    text = read_text(context, node)
    if node is not None and not _is_one_paragraph(text):
        context.error(node, f"{what} is one paragraph. Remove the break, or if it starts with a bracket, quote it.")
    return text


def _is_one_paragraph(text: Text) -> bool:
    if len(text) == 1 and isinstance(text[0], TextIf):
        return _is_one_paragraph(text[0].then) and _is_one_paragraph(text[0].otherwise)
    return len(text) <= 1


def read_name_text(context: Context, node: Node | None, default: str = "") -> str:
    """Read a name: one line, never markup."""
    if node is None:
        return default
    warn_if_cut(context, node)
    return clean_line(context.string(node)) or default


def read_description(context: Context, node: Node | None) -> str:
    warn_of_commas(context, node)
    paragraphs = []
    for item in items_of(node):
        if context.string(item) and isinstance(item, Scalar):
            paragraphs += _paragraphs(context, item)
    return "\n".join(paragraphs)


def _paragraphs(context: Context, node: Scalar) -> list[str]:
    if context.cut_short:
        warn_if_cut(context, node)
    text = node.text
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
    return [_reflow(block, node.style == "|") for block in re.split(r"\n(?: *+\n)++", text) if block.strip()]


def _folded_break(lines: list[str], at: int) -> str:
    indented = lines[at].startswith(" ") or (at + 1 < len(lines) and lines[at + 1].startswith(" "))
    return "\n" if indented else "\n\n"


def _reflow(block: str, backslash_breaks: bool) -> str:
    lines = [line.strip() for line in block.strip().split("\n")]
    return "".join(
        line[:-1].rstrip() + "\n" if backslash_breaks and line.endswith("\\") else line + " " for line in lines
    ).strip()


def warn_if_cut(context: Context, node: Node) -> None:
    """Warn where YAML took the end of a text such as `Room #3` for a comment."""
    lost = context.cut_short.get(node)
    if lost is None or not isinstance(node, Scalar):
        return
    # After a finished sentence, or before a word such as TODO, it is more likely a comment after all.
    if re.match("#[0-9]", lost) or not (node.blank or node.text.endswith((".", "!", "?")) or lost[1:4].isupper()):
        message = f'" #" starts a comment, so the player never sees {quoted(lost)}. Put the text in quotes, '
        context.warn(node, "cut-short", f"{node.file}:{node.line}", message + "or two spaces before a real comment.")


def _read_text_if(context: Context, node: Mapping) -> Text:
    if other_keys := other_text_keys(node):
        condition, text = other_keys
        fix = f'Write "if" in place of "{condition}", and "then" in place of "{text}".'
        context.error(key_of(node, condition), f'a text with a condition has the keys "if" and "then". {fix}')
        return ()
    if not any(key in keys.TEXT_IF for key in node.values):
        cause = 'starts with "{"' if node.flow else "holds a colon and a space"
        place = node if node.flow else key_of(node, next(iter(node.values), ""))
        context.error(place, f"YAML reads text that {cause} as a mapping. Put this text in quotes.")
        return ()
    fields = context.fields(node, keys.TEXT_IF, "a text with a condition")
    if not context.require(node, fields, ("if", "then"), "a text with a condition"):
        return ()
    when = read_condition(context, fields["if"])
    return (TextIf(when, read_text(context, fields["then"]), read_text(context, fields.get("else"))),)


def _read_markup(context: Context, node: Scalar, text: str) -> str | StyledParagraph:
    context.spend(sum(map(text.count, "*{}")) // 2, node)
    tokens = _TOKENS.split(text)
    toggles = pair_stars(tokens)
    pieces: list[TextRun] = []
    pending: list[str] = []
    italic = bold = False

    def flush() -> None:
        if joined := "".join(pending):
            pieces.append(TextRun(joined, italic, bold))
        pending.clear()

    for at, token in enumerate(tokens):
        if at % 2 == 0:
            pending.append(token)
        elif token == ESCAPED_STAR:
            pending.append("*")
        elif token[0] == "*":
            used = toggles.get(at, 0)
            pending.append(token[used:])
            if used:
                flush()
                italic, bold = italic ^ bool(used & ITALIC), bold ^ bool(used & BOLD)
        elif token in ("{{", "}}"):
            pending.append(token[0])
        else:
            flush()
            pieces.append(TextRun(_read_placeholder(context, node, token), italic, bold))
    if not pieces:
        return "".join(pending)
    flush()
    return StyledParagraph(tuple(pieces))


def _read_placeholder(context: Context, node: Scalar, token: str) -> str | Fill | NamePlaceholder:
    name = token[1:-1].strip()
    if name in ("character", "class"):
        return NamePlaceholder(cast(Any, name))
    place = node if name in context.reads else context.locate(node, token)
    if len(token) == 1:
        context.error(place, f'this "{token}" has no partner. For a real brace, double it: {token}{token}.')
        return ""
    if DICE.fullmatch(name):
        context.error(place, "text rolls no dice. Roll into a value first, and fill that in.")
        return ""
    if not is_id(name.replace(".", "")):
        context.error(place, f"only a name can be filled in, not {quoted(token)}. For real braces, double them.")
        return ""
    if name == "foe":
        context.add_requirement("foe_text", "", place)
        return NamePlaceholder("foe")
    start = len(context.requirements)
    formula = read_name(context, name, place)
    forbid_dice(context, start, "text")
    context.requirements += [
        requirement._replace(kind="foe_text") if requirement.kind == "foe" else requirement
        for requirement in context.take_requirements(start)
    ]
    return Fill(formula)
