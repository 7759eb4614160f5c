"""Give each block under a heading its meaning: text, keys, a condition, a picture, verse or an action."""

from __future__ import annotations

import posixpath
import re

from fatum_tui.loading import keys
from fatum_tui.loading.markdown.blocks import Block
from fatum_tui.loading.markdown.entries import Entry, put
from fatum_tui.loading.markdown.other_languages import note_foreign_syntax
from fatum_tui.loading.markdown.pieces import Piece, read_pieces
from fatum_tui.loading.markdown.prose import BARE_KEY, WEB_ADDRESS, is_space, read_prose
from fatum_tui.loading.markdown.source import MarkdownFile, Passage
from fatum_tui.loading.sections.stars import STAR_BREAK
from fatum_tui.loading.yaml.nodes import Blank, Mapping, Scalar
from fatum_tui.model.errors import Source
from fatum_tui.text.grammar import quoted

ATTRIBUTES = re.compile(r"\{ *+((?:[#.][^\s{}]++ *+)++)\}$")
_ITALIC, _BOLD = "*", "**"
_COMMENT = re.compile(r"<!--(?:-?>|.*?-->)", re.DOTALL)
_CONDITIONS = ("if", "else", "else if")
_LOOKS_LIKE_KEYS = re.compile(r"\s*+(?:else\b|\{? *+[a-z_]++ *+:)")
_YAML_FENCE = re.compile(r"\{? *+\.?ya?ml *+\}?", re.IGNORECASE)
_TABLE_RULE = re.compile(r"^(?=[^\n]*\|) *+\|? *+:?-++:? *+(?:\| *+:?-++:? *+)*+\|? *+$", re.MULTILINE)
_LINK_DEFINITION = re.compile(r"\[[^\]\n]++\]: *+(?:<?#|<>|https?:|\S+\.(?:png|jpe?g|md)\b)")


def read_block(entry: Entry, block: Block, style: str = "") -> None:
    """Add a block to an entry. `style` is the stars to put round its prose."""
    file, kind = entry.file, block.kind
    if kind == "paragraph":
        _read_paragraph(entry, Passage(block.text, block.row), style)
    elif kind in ("bullet_list", "ordered_list"):
        for number, item in enumerate(block.children):
            if "actions" in entry.allowed or "goto" in entry.allowed:
                entry.add_action(_read_action(file, item))
            elif kind == "bullet_list":
                _read_listed_text(entry, item, "•", style)
            else:
                _read_listed_text(entry, item, f"{int(block.children[0].mark[:-1]) + number}.", style)
    elif kind == "fence":
        _read_fence(entry, block)
    elif kind == "code_block":
        _read_indented(entry, block)
    elif kind == "heading":
        _read_subheading(entry, block)
    elif kind == "blockquote":
        for child in block.children:
            read_block(entry, child, _ITALIC)
    elif kind == "hr":
        entry.add_rule(file.start_of(block.row))
    elif not is_comment(file, block):
        _read_paragraph(entry, Passage(block.text.strip(), block.row), style)


def is_comment(file: MarkdownFile, block: Block) -> bool:
    """Say whether a block is nothing but comments, and report one that would swallow the rest of the file."""
    if block.kind != "html_block" or not block.text.lstrip().startswith("<!--"):
        return False
    if "-->" not in block.text:
        file.reader.error(file.start_of(block.row), 'this comment is never closed. End it with "-->".')
        file.broken = True
        return True
    return block.text.rstrip().endswith("-->") and not _COMMENT.sub("", block.text).strip()


def _read_paragraph(entry: Entry, passage: Passage, style: str) -> None:
    file, text = entry.file, passage.text
    pieces = read_pieces(file, passage)
    note_foreign_syntax(file, passage, pieces, "enter" if entry.allowed is keys.SCENE else "effects")
    if "|" in text and _TABLE_RULE.search(text):
        message = "a table cannot be shown. Write its rows as sentences, or keep its layout in a fence (```)."
    elif text[0] == "#" and not style:
        message = 'a heading needs a space after "#". Add one, or for a real "#" write "\\#".'
    elif text[0] == "[" and _LINK_DEFINITION.match(text):
        message = 'links are not defined apart. Write each as "[words](#id)", and a comment as <!-- ... -->.'
    else:
        _read_pieces(entry, passage, pieces, style)
        return
    file.reader.error(file.place(passage, 0), message)


def _read_pieces(entry: Entry, passage: Passage, pieces: list[Piece], style: str = "") -> None:
    """Add prose, and the keys, conditions and pictures that start or end its lines."""
    file = entry.file
    words: list[Piece] = []
    starts_line = True
    for at, piece in enumerate(pieces):
        if piece.kind == "alt":
            continue
        if piece.kind == "image" and (starts_line or _ends_line(pieces, at + 1)):
            _add_words(entry, passage, words, style)
            entry.add_paragraph(_picture(file, passage, piece, pieces[at + 1]))
        elif piece.kind == "code" and _holds_keys(entry, pieces, at, starts_line):
            _add_words(entry, passage, words, style)
            _read_span(entry, passage, piece, starts_line, _ends_line(pieces, at))
        else:
            words.append(piece)
            starts_line = piece.kind == "break" or (starts_line and is_space(piece))
    _add_words(entry, passage, words, style)


def _ends_line(pieces: list[Piece], at: int) -> bool:
    for piece in pieces[at + 1 : at + 3]:
        if piece.kind == "break" or not is_space(piece):
            return piece.kind == "break"
    return True


def _holds_keys(entry: Entry, pieces: list[Piece], at: int, starts_line: bool) -> bool:
    """Tell a code span of keys from words in a typewriter's face, such as a password."""
    code = pieces[at].text
    if _LOOKS_LIKE_KEYS.match(code):
        return True
    switch = entry.allowed.get(code.partition(",")[0].strip())
    if switch is not None and switch.holds == "boolean":
        return True
    return starts_line and ((_ends_line(pieces, at) and len(pieces) <= 2) or code.lower().startswith(("if ", "if:")))


def _read_span(entry: Entry, passage: Passage, piece: Piece, starts_line: bool, ends_line: bool) -> None:
    file = entry.file
    span = file.read_span(passage, piece.at, piece.text)
    if span is None or not span.values:
        return
    first = next(iter(span.values))
    if first in _CONDITIONS and "goto" not in span.values:
        if not starts_line and first == "if":
            fix = 'Start a line with it, or to vary a few words write "{NAME? these|those}".'
            file.reader.error(span, f"a condition goes before a whole paragraph. {fix}")
        else:
            entry.add_condition(span)
    elif first.lower().startswith("if"):
        file.reader.error(span, "this is not how a condition is written. Write it as in `if: {has: lamp}`.")
    elif starts_line or ends_line:
        entry.add_keys(span)
    else:
        file.reader.error(span, "these keys are in the middle of a sentence. Put them on a line of their own.")


def _add_words(entry: Entry, passage: Passage, words: list[Piece], style: str) -> None:
    """Add the words so far as a paragraph, and forget them."""
    if words and (node := read_prose(entry.file, passage, words, style)):
        first = next(piece for piece in words if not is_space(piece))
        _report_bare_keys(entry.file, passage, first)
        entry.add_paragraph(node)
    words.clear()


def _report_bare_keys(file: MarkdownFile, passage: Passage, piece: Piece) -> None:
    if piece.kind == "text" and (found := BARE_KEY.match(piece.text)):
        fix = f'Put backticks round it: `{found[1]}: ...`. If it is text, write "{found[1]}\\:".'
        file.reader.error(file.place(passage, piece.at + found.start(1)), f"this looks like a key. {fix}")


def _picture(file: MarkdownFile, passage: Passage, image: Piece, alt: Piece) -> Mapping:
    place = file.place(passage, image.at)
    node = Mapping(*place, flow=True)
    # A Markdown file names a picture from its own folder, as every preview takes it.
    from_folder = file.folder and image.text and not WEB_ADDRESS.match(image.text)
    path = posixpath.normpath(posixpath.join(file.folder, image.text)) if from_folder else image.text
    put(file, node, "picture", Scalar(*place, path))
    described = Passage(alt.text, file.place(passage, alt.at).line - 1)
    put(file, node, "alt", read_prose(file, described, read_pieces(file, described)) or Blank(*place, ""))
    return node


def _read_action(file: MarkdownFile, item: Block) -> Mapping:
    """Read a bullet. Its label ends at a code span, or with the line on which its link ends."""
    place = file.start_of(item.row)
    entry = Entry(file, place, keys.ACTION)
    blocks = item.children
    destination = None
    if blocks and blocks[0].kind == "paragraph":
        passage = Passage(blocks[0].text, blocks[0].row)
        pieces = read_pieces(file, passage)
        note_foreign_syntax(file, passage, pieces, "effects")
        end, destination = _read_label(entry, passage, pieces)
        while end < len(pieces) and (pieces[end].kind == "code" or pieces[end].text == " "):
            if pieces[end].kind == "code" and (span := file.read_span(passage, pieces[end].at, pieces[end].text)):
                entry.add_keys(span)
            end += 1
        if end < len(pieces):
            _read_pieces(entry, passage, pieces[end:])
        blocks = blocks[1:]
    for block in blocks:
        read_block(entry, block)
    if destination is not None:
        entry.lead_to(destination)
    return entry.finish()


def _read_label(entry: Entry, passage: Passage, pieces: list[Piece]) -> tuple[int, Scalar | None]:
    """Add an action's label, and give the index of the piece after it and where its link leads."""
    file = entry.file
    words: list[Piece] = []
    destination = None
    depth = 0
    end = len(pieces)
    for at, piece in enumerate(pieces):
        kind = piece.kind
        if not depth and kind in ("code", "break"):
            end = at
            break
        if kind == "link":
            if destination is not None:
                fix = 'Make each a bullet of its own, or choose between them with "test" or "branch".'
                file.reader.error(file.place(passage, piece.at), f"an action has one link. {fix}")
            destination = _destination(file, passage, piece, pieces[at + 1 :])
        elif kind != "link_end":
            words.append(piece)
            if at and pieces[at - 1].kind == "link_end":
                _report_bare_keys(file, passage, piece)
        depth += 1 if kind in ("link", "open") else -1 if kind in ("link_end", "close") else 0
    following = pieces[end + 1] if end + 1 < len(pieces) and pieces[end].kind == "break" else None
    if destination is None and following is not None and following.kind == "text" and following.text[0].islower():
        fix = "Join the two lines. If this is what the action says, put a blank line before it and indent it."
        file.reader.error(file.place(passage, following.at), f"a label is one line, and this seems to go on. {fix}")
    if label := read_prose(file, passage, words):
        put(file, entry.node, "label", label)
        if STAR_BREAK in label.text and not any(piece.kind == "code" and "id:" in piece.text for piece in pieces):
            put(file, entry.node, "id", Scalar(*label.source, label.text.replace(STAR_BREAK, "")))
    return end, destination


def _destination(file: MarkdownFile, passage: Passage, link: Piece, after: list[Piece]) -> Scalar:
    """Read where a link leads. Ids are one set across all files, so a file's name before "#" adds nothing."""
    closing = next(piece for piece in after if piece.kind == "link_end")
    other_file, _, name = link.text.rpartition("#")
    place = file.place(passage, closing.at + 2)
    if "#" in link.text and name and not WEB_ADDRESS.match(other_file):
        return Scalar(file.name, place.line, place.column + len(other_file) + 1, name)
    example = name if re.fullmatch(r"[\w-]{1,60}", name) else "id"
    file.reader.error(place, f'a link leads to the id of a scene, an ending or a path. Write "(#{example})".')
    return Scalar(*place, "here")


def _read_listed_text(entry: Entry, item: Block, mark: str, style: str) -> None:
    """Read a bullet where there can be no actions, as a paragraph that starts with its mark."""
    blocks = item.children
    if blocks and blocks[0].kind == "paragraph":
        passage = Passage(blocks[0].text, blocks[0].row)
        pieces = read_pieces(entry.file, passage)
        note_foreign_syntax(entry.file, passage, pieces, "effects")
        at = 1 if pieces and pieces[0].kind == "code" and _LOOKS_LIKE_KEYS.match(pieces[0].text) else 0
        _read_pieces(entry, passage, [*pieces[:at], Piece("literal", mark + " ", 0), *pieces[at:]], style)
        blocks = blocks[1:]
    for block in blocks:
        read_block(entry, block, style)


def _read_subheading(entry: Entry, block: Block) -> None:
    file, passage = entry.file, Passage(block.text, block.row)
    if block.mark in ("#", "="):
        message = "a scene cannot start inside a list or a quote. Start this heading at column 1."
    elif block.mark == "-" and block.text.endswith((*'.!?…"”`。',)):
        message = "the dashes below this text make it a heading. Put a blank line before them."
    elif entry.has_bullets or ATTRIBUTES.search(block.text):
        message = 'only a heading of level 1 starts a scene. Write this with a single "#".'
    else:
        _read_pieces(entry, passage, read_pieces(file, passage), _BOLD)
        return
    file.reader.error(file.start_of(block.row), message)
    # What follows belongs to a scene that is not there.
    file.broken = True
    entry.has_bullets = False


def fenced_keys(file: MarkdownFile, block: Block) -> Mapping | None:
    """Read a `yaml` fence, with its lines in their own columns."""
    lines = block.text.split("\n")[:-1]
    rows = enumerate(lines, block.row + 1)
    placed = [" " * (len(file.lines[row]) - len(line)) + line for row, line in rows]
    return file.read_lines("\n".join(placed) + "\n", block.row + 1)


def is_yaml_fence(block: Block) -> bool:
    return block.kind == "fence" and _YAML_FENCE.fullmatch(block.info) is not None


def is_closed(file: MarkdownFile, fence: Block) -> bool:
    """Say whether a fence is closed, and report one that would swallow what follows it."""
    last = file.lines[fence.end - 1].strip(" \t>")
    if fence.end - fence.row == fence.text.count("\n") + 2 and last.startswith(fence.mark):
        return True
    file.reader.error(file.start_of(fence.row), f"this fence is never closed. End it with a line of {fence.mark[:9]}.")
    file.broken = True
    return False


def _read_fence(entry: Entry, block: Block) -> None:
    file, place = entry.file, entry.file.start_of(block.row)
    if not is_closed(file, block):
        return
    if is_yaml_fence(block):
        if mapping := fenced_keys(file, block):
            entry.add_keys(mapping)
    elif not block.info and (key := block.text.lstrip().partition(":"))[1] and key[0] in entry.allowed:
        fix = "Open it with ```yaml. If it is verse, open it with ```text."
        file.reader.error(place, f"this fence seems to hold keys, and would be shown as verse. {fix}")
    elif block.info.startswith("alt:"):
        verse = _verse(place, block.row + 1, block.text)
        described = Passage(block.info.removeprefix("alt:").strip(), block.row)
        put(file, verse, "alt", read_prose(file, described, read_pieces(file, described)) or Blank(*place, ""))
        entry.add_paragraph(verse)
    elif " " in block.info:
        fix = 'Move them to the next line. To describe a drawing, start them with "alt:".'
        file.reader.error(place, f"the words {quoted(block.info)} after a fence are never shown. {fix}")
    elif not block.text.strip():
        file.reader.error(place, "this fence is empty. Write the lines of a verse in it, or remove it.")
    else:
        entry.add_paragraph(_verse(place, block.row + 1, block.text))


def _read_indented(entry: Entry, block: Block) -> None:
    """Read lines that are indented by four spaces, as Pandoc writes a fence, unless that looks like a slip."""
    place, text = entry.file.start_of(block.row), block.text.strip()
    if "\n" in text.partition("\n\n")[0] and not re.match(r"[`#]|[-*+] ", text):
        entry.add_paragraph(_verse(place, block.row, block.text))
    else:
        fix = "Remove the indent, or if it is verse, put it in a fence (```)."
        entry.file.reader.error(place, f"a tab or four spaces make this line a block of code. {fix}")


def _verse(place: Source, row: int, text: str) -> Mapping:
    node = Mapping(*place, flow=True)
    node.values["verse"] = Scalar(place.file, row + 1, 1, text.expandtabs(4), "|")
    node.places += (place.line, place.column)
    return node
