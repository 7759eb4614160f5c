"""Read a Markdown file into the root mapping that the same adventure would have in YAML."""

from __future__ import annotations

import re
from contextlib import suppress

from fatum_tui.loading import keys
from fatum_tui.loading.markdown import front_matter
from fatum_tui.loading.markdown.blocks import Block, read_blocks
from fatum_tui.loading.markdown.body import ATTRIBUTES, fenced_keys, is_closed, is_comment, is_yaml_fence, read_block
from fatum_tui.loading.markdown.entries import Entry, put
from fatum_tui.loading.markdown.other_languages import note_foreign_syntax
from fatum_tui.loading.markdown.pieces import read_pieces
from fatum_tui.loading.markdown.prose import read_prose
from fatum_tui.loading.markdown.source import MarkdownFile, Passage
from fatum_tui.loading.sections.ids import slug
from fatum_tui.loading.yaml.nodes import Mapping, Node, Scalar
from fatum_tui.loading.yaml.normalize import normalize_markdown
from fatum_tui.loading.yaml.parse import parse_document
from fatum_tui.loading.yaml.values import NodeReader
from fatum_tui.model.errors import AdventureError, Source
from fatum_tui.text.grammar import one_of, quoted

_SECTIONS = {".scene": "scenes", ".ending": "endings", ".path": "paths", ".page": "pages"}
_STARTS_AS_YAML = re.compile(rf"""(?:\s++|#.*+|---|```\w*+)*+[{{\s]*+["']?(?:{"|".join(keys.ADVENTURE)})["']? *+:""")
_WHOLE_FENCE = re.compile(r"(\s*+)(`{3,}+) ?(?:markdown|md)? *+(\n.*\n)\2\s*+", re.DOTALL)
_BEFORE_THE_FIRST_HEADING = (
    'this is before the first scene, so the player would never see it. Start a scene above it with "# Title". '
    'Keys go at the very top, between two lines of "---", and a note goes in <!-- ... -->.'
)


def parse_markdown(text: str, name: str, reader: NodeReader, folder: str = "") -> Node | None:
    """Parse a text to its root node, or give None with the reason among the reader's problems.

    `folder` is the file's own, from the adventure's.
    """
    if _is_yaml(text, name):
        return parse_document(text, name, reader)
    text = normalize_markdown(text)
    if fenced := _WHOLE_FENCE.fullmatch(text):
        text = fenced[1] + fenced[3]
    reader.texts[name] = text
    reader.markdown_files.add(name)
    # Counted before the lines are split, which takes memory.
    if text.count("\n") > reader.nodes_left:
        MarkdownFile("", name, folder, reader).spend(text.count("\n"), 0)
    file = MarkdownFile(text, name, folder, reader)
    document = _Document(file)
    read_blocks(file, document.read_front_matter(text), document.add_block)
    root = document.finish()
    return None if file.broken else root


def _is_yaml(text: str, name: str) -> bool:
    """Whether a file is YAML in spite of its name. Such a file loaded before Markdown did, and still does."""
    if not _STARTS_AS_YAML.match(text.removeprefix("\ufeff")):
        return False
    if (opening := front_matter.OPENING.match(text)) and front_matter.CLOSING.search(text, opening.end()):
        return False
    trial = NodeReader()
    with suppress(AdventureError):
        root = parse_document(text, name, trial)
        if isinstance(root, Mapping) and not trial.problems:
            return "format" in root.values or root.values.keys() <= keys.SECTIONS.keys()
    return False


class _Document:
    """Gathers a file's top-level keys and its headings."""

    def __init__(self, file: MarkdownFile) -> None:
        self._file = file
        self._root = Mapping(file.name, 1, 1)
        self._entry: Entry | None = None
        self._declared: dict[str, Mapping] = {}
        self._has_stray_text = False

    def read_front_matter(self, text: str) -> str:
        """Read the front matter, if there is any, and give the text with those lines left blank."""
        opening = front_matter.OPENING.match(text)
        if opening is None:
            return text
        row = text.count("\n", 0, opening.end())
        closing = front_matter.CLOSING.search(text, opening.end())
        if closing is None:
            fix = 'End it with another line of "---".'
            self._file.reader.error(self._file.start_of(row - 1), f"this front matter is never closed. {fix}")
            self._file.broken = True
            return ""
        self._add_keys(self._file.read_lines(text[opening.end() : closing.start()], row))
        return "\n" * text.count("\n", 0, closing.end()) + text[closing.end() :]

    def _add_keys(self, mapping: Mapping | None) -> None:
        for key, place in mapping.key_places().items() if mapping else ():
            assert mapping is not None
            put(self._file, self._root, key, mapping.values[key], place)

    def add_block(self, block: Block) -> None:
        file = self._file
        if block.kind == "heading" and block.mark in ("#", "="):
            if self._entry is not None:
                self._entry.finish()
            self._entry = self._start_entry(block)
        elif self._entry is not None:
            read_block(self._entry, block)
        elif is_yaml_fence(block):
            self._add_keys(fenced_keys(file, block) if is_closed(file, block) else None)
        elif block.kind != "hr" and not is_comment(file, block) and not self._has_stray_text:
            passage, place = Passage(block.text, block.row), file.start_of(block.row)
            if block.kind == "paragraph":
                note_foreign_syntax(file, passage, read_pieces(file, passage), "enter")
            file.reader.error(place, file.reader.foreign_message(place) or _BEFORE_THE_FIRST_HEADING)
            self._has_stray_text = file.broken = True

    def _start_entry(self, heading: Block) -> Entry:
        file, passage = self._file, Passage(heading.text, heading.row)
        place = file.start_of(heading.row)
        pieces = read_pieces(file, passage)
        marks: list[str] = []
        while pieces and pieces[-1].kind == "text" and (found := ATTRIBUTES.search(pieces[-1].text.rstrip())):
            marks += found[1].split()
            pieces[-1] = pieces[-1]._replace(text=pieces[-1].text[: found.start()])
        if any(piece.kind == "code" and ":" in piece.text for piece in pieces):
            file.reader.error(place, "a heading holds no keys. Put this code span on a line of its own, below it.")
        title = read_prose(file, passage, pieces)
        section, name = self._read_marks(marks, place)
        if name is None:
            name = slug("".join(piece.text for piece in pieces if piece.kind in ("text", "literal", "code", "break")))
            title = None if title is not None and title.text.isdecimal() else title

        entry = Entry(file, place, keys.ENTRIES.get(section, {}))
        # A path has no title: its heading is for the author.
        if title is not None and section != "paths":
            put(file, entry.node, "title", title)
        if not name.strip("-"):
            file.reader.error(place, 'this heading has no letter or digit to make an id of. End it with "{#id}".')
        else:
            self._declare(section, name, entry.node)
        return entry

    def _read_marks(self, marks: list[str], place: Source) -> tuple[str, str | None]:
        """Read `{#id .ending}` as a section and an id."""
        ids = [mark[1:] for mark in marks if mark[0] == "#"]
        kinds = [mark for mark in marks if mark[0] == "."]
        reader = self._file.reader
        for kind in kinds:
            if kind not in _SECTIONS:
                fix = reader.suggest(kind, _SECTIONS) or f" Use {one_of(_SECTIONS)}."
                reader.error(place, f"a heading has no mark {quoted(kind)}.{fix}")
                self._file.broken = True
        if len(ids) > 1 or (len(kinds) > 1 and all(kind in _SECTIONS for kind in kinds)):
            reader.error(place, 'a heading has one id and one kind, as in "{#home .ending}". Remove the others.')
        return _SECTIONS.get(kinds[0], "scenes") if kinds else "scenes", ids[0] if ids else None

    def _declare(self, section: str, name: str, node: Mapping) -> None:
        if section not in self._declared:
            self._declared[section] = Mapping(*node.source, flow=True)
        declared = self._declared[section]
        if name in declared.values:
            first = declared.values[name].source
            fix = 'Give one of them an id of its own: end its heading with "{#another-id}".'
            self._file.reader.error(node, f"the id {quoted(name)} is also that of the heading at {first}. {fix}")
        else:
            put(self._file, declared, name, node)

    def finish(self) -> Mapping:
        if self._entry is not None:
            self._entry.finish()
        root = self._root
        for section, declared in self._declared.items():
            written = root.values.get(section)
            if isinstance(written, Mapping):
                for name, place in written.key_places().items():
                    put(self._file, declared, name, written.values[name], place)
            if isinstance(written, Mapping) or (isinstance(written, Scalar) and written.blank):
                root.values[section] = declared
            else:
                put(self._file, root, section, declared)
        return root
