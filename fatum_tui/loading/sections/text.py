"""Read a text: its paragraphs, their conditions, verse and pictures. `inline` reads what is inside a paragraph."""

from __future__ import annotations

from fatum_tui.loading import keys
from fatum_tui.loading.checks import scope
from fatum_tui.loading.checks.prose import warn_of_commas, warn_of_stars
from fatum_tui.loading.context import Context
from fatum_tui.loading.hints.unknown_keys import other_text_keys
from fatum_tui.loading.sections.formulas import read_condition
from fatum_tui.loading.sections.inline import follow_phrase, read_phrase, read_runs
from fatum_tui.loading.sections.paragraphs import read_line, read_paragraphs
from fatum_tui.loading.sections.pictures import read_picture_fields
from fatum_tui.loading.sections.stars import STAR_BREAK
from fatum_tui.loading.yaml.nodes import Mapping, Node, Scalar, items_of, key_of
from fatum_tui.model.terms import Picture, StyledParagraph, Text, TextIf, TextRun, Verse


def read_text(context: Context, node: Node | None, narration: bool = True) -> Text:
    """Read a text. Only `narration`, unlike a title or a label, is checked for lost speech marks."""
    if node is None:
        return ()
    terms_before, phrases_before = context.terms, context.phrases_filled
    if isinstance(node, Scalar):
        text = _read_prose(context, node, narration)
    else:
        context.descend(node)
        if isinstance(node, Mapping) and "picture" in node.values:
            text = _read_picture(context, node)
        elif isinstance(node, Mapping):
            text = _read_verse(context, node) if "verse" in node.values else _read_text_if(context, node, narration)
        else:
            warn_of_commas(context, node)
            text = tuple([paragraph for item in items_of(node) for paragraph in read_text(context, item, narration)])
        context.depth -= 1
    if context.phrases_filled != phrases_before:
        context.count_terms(terms_before, node)
    return text


def _read_prose(context: Context, node: Scalar, narration: bool) -> Text:
    if narration:
        context.texts_read += 1
        if node.style == '"':
            context.double_quoted[node] = None
    paragraphs = read_paragraphs(context, node)
    if "*" in node.text:
        warn_of_stars(context, node, paragraphs)
    return tuple(
        [
            _read_markup(context, node, text) if "*" in text or "{" in text or "}" in text else text
            for text in paragraphs
        ]
    )


def _read_markup(context: Context, node: Scalar, text: str) -> str | StyledParagraph:
    runs = read_runs(context, node, text)
    if len(runs) == 1 and isinstance(runs[0].content, str) and not (runs[0].italic or runs[0].bold):
        return runs[0].content
    return StyledParagraph(runs)


def _read_verse(context: Context, node: Mapping) -> Text:
    fields = context.fields(node, keys.VERSE, "a verse")
    written = fields.get("verse")
    if not isinstance(written, Scalar) or not written.text.strip() or _is_folded(context, written):
        fix = 'Write "verse: |", and indent the lines below it.'
        context.error(written or node, f"a verse is a text whose line breaks are kept. {fix}")
        return ()
    context.spend(written.text.count("\n"), written)
    text = "\n".join(line.rstrip() for line in written.text.split("\n")).strip("\n")
    if "alt" not in node.values:
        if "*" in text:
            warn_of_stars(context, written, [text])
        return (Verse(read_runs(context, written, text)),)
    alt = read_heading(context, fields.get("alt"), '"alt"')
    if not alt:
        context.error(key_of(node, "alt"), '"alt" is empty. Say what the drawing shows, for those who cannot see it.')
    return (Verse((TextRun(text),), alt),)


def _read_picture(context: Context, node: Mapping) -> Text:
    found = read_picture_fields(context, node)
    return (Picture(found[0], read_heading(context, found[1], '"alt"')),) if found else ()


def _is_folded(context: Context, node: Scalar) -> bool:
    """Whether YAML has joined the lines of a text."""
    if node.style:
        return node.style == ">"
    source, at = context.texts[node.file], context.offset_of(node)
    return node.text not in source[at : at + len(node.text) + 100].partition("\n")[0]


def read_shown_as(context: Context, node: Node) -> Text:
    """Read the words for a value: the id of a phrase, or a phrase written in place."""
    start = len(context.requirements)
    if not isinstance(node, Scalar) or "{" in node.text:
        runs = read_phrase(context, node)
    else:
        runs = follow_phrase(context, node.word, node) if context.find("phrases", "a phrase", node) else ()
    scope.check_scope(context, start, scope.OUTSIDE)
    return (StyledParagraph(runs),)


def read_heading(context: Context, node: Node | None, what: str, in_parts: bool = False) -> Text:
    """Read a text that is shown as one line, such as a title. It is one paragraph, unless it may be `in_parts`."""
    text = read_text(context, node, narration=False)
    if node is not None and _has_block(text, Verse):
        context.error(node, f"{what} is one line, so it cannot be verse. Write just its words.")
    elif node is not None and _has_block(text, Picture):
        context.error(node, f'{what} is one line, so it cannot be a picture. Move the picture to a "text".')
    elif node is not None and not (in_parts or _is_one_paragraph(text)):
        context.error(node, f"{what} is one paragraph. Remove the break, or if it starts with a bracket, quote it.")
    return text


def _has_block(text: Text, kind: type) -> bool:
    for block in text:
        if type(block) is kind or (type(block) is TextIf and _has_block(block.then + block.otherwise, kind)):
            return True
    return False


def _is_one_paragraph(text: Text) -> bool:
    if len(text) == 1 and isinstance(text[0], TextIf):
        return _is_one_paragraph(text[0].then) and _is_one_paragraph(text[0].otherwise)
    return len(text) <= 1


def read_name_text(context: Context, node: Node | None, default: str = "") -> str:
    """Read a name: one line, never markup."""
    return default if node is None else read_line(context, node) or default


def read_description(context: Context, node: Node | None) -> str:
    warn_of_commas(context, node)
    paragraphs = []
    for item in items_of(node):
        if context.string(item) and isinstance(item, Scalar):
            paragraphs += read_paragraphs(context, item)
    return "\n".join(paragraphs).replace(STAR_BREAK, "")


def _read_text_if(context: Context, node: Mapping, narration: bool) -> Text:
    if other_keys := other_text_keys(node):
        condition, text = other_keys
        fix = f'Write "if" in place of "{condition}", and "then" in place of "{text}".'
        context.error(key_of(node, condition), f'a text with a condition has the keys "if" and "then". {fix}')
        return ()
    if "alt" in node.values:
        fix = 'Beside it, write "picture: FILE", or the drawing below "verse: |".'
        context.error(key_of(node, "alt"), f'"alt" describes a drawing or a picture. {fix}')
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
    then, otherwise = (read_text(context, fields.get(key), narration) for key in ("then", "else"))
    return (TextIf(when, then, otherwise),)
