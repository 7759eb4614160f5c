"""The main file and its includes, read and merged into one set of declarations."""

from __future__ import annotations

import os
from typing import NamedTuple

from fatum_tui.loading import keys, limits
from fatum_tui.loading.context import Context, Declaration
from fatum_tui.loading.documents import parse_bytes, parse_document, read_bytes, shown_name
from fatum_tui.loading.finding import Includes, Unincludable, fingerprint, main_file
from fatum_tui.loading.ids import Namespace, check_id
from fatum_tui.loading.nodes import Mapping, Node, Scalar, items_of, key_of
from fatum_tui.loading.wording import quoted
from fatum_tui.model.paths import HERE
from fatum_tui.model.problems import AdventureError, Source

_DESTINATIONS = ("scenes", "endings", "paths")
# The ids of these are checked as they get their slots.
_NUMBERS = ("values", "resources", "items", "events", "statuses", "abilities", "classes", "formulas")


class Sources(NamedTuple):
    """`names` are the files as messages show them, `paths` their absolute paths, and `patterns` the includes."""

    root: Node
    header: dict[str, Node]
    names: list[str]
    paths: list[str]
    patterns: list[str]
    fingerprint: str


def read_sources(context: Context, path: str, text: str | None) -> Sources:
    """Fill in `context.declared`. An unreadable file stops the load: its ids would be missed everywhere."""
    main = path if text is not None else main_file(path)
    if main is None:
        context.refuse(Source(shown_name(path), 1, 1), 'this folder has no "adventure.yaml". Name the main file.')
    name = shown_name(main)
    top = Source(name, 1, 1)
    if text is None:
        data = read_bytes(main, context, top)
        root = None if data is None else parse_bytes(data, name, context)
    else:
        data = text.encode("utf-8", "replace")
        if len(data) > limits.MOST_BYTES:
            context.refuse(top, limits.TOO_LARGE)
        root = parse_document(text, name, context)
    if root is None or data is None:
        raise AdventureError(context.problems)
    if root.blank:
        context.refuse(top, 'this file is empty. An adventure starts with "format: 1", "id", "title" and "start".')
    if not isinstance(root, Mapping):
        context.refuse(
            root, 'this is not an adventure. One starts with the keys "format: 1", "id", "title" and "start".'
        )
    _check_format(context, root)
    header = context.fields(root, keys.ADVENTURE, "an adventure")

    names, paths, patterns, contents, sections = [name], [os.path.abspath(main)], [], [data], [header]
    includes = Includes(main)
    whole = True
    for entry in items_of(header.get("include")):
        pattern = context.word(entry, "a path or a glob") or ""
        patterns.append(pattern)
        try:
            if text is not None:
                raise Unincludable("cannot be included in an adventure that is given as text. Load it from a file")
            added = includes.add(pattern) if isinstance(entry, Scalar) else []
        except Unincludable as fault:
            context.error(entry, f"{quoted(pattern)} {fault}.")
            whole, added = False, []
        except OverflowError as fault:
            context.refuse(entry, str(fault))
        for relative, real in added:
            shown = os.path.join(os.path.dirname(main), relative)
            names.append(shown_name(shown))
            paths.append(os.path.abspath(shown))
            data = read_bytes(real, context, entry.source)
            included = None if data is None else parse_bytes(data, names[-1], context)
            whole = whole and included is not None
            contents.append(data or b"")
            sections.append(_included_sections(context, included))
    if not whole:
        raise AdventureError(context.problems)
    _declare(context, sections, names)
    return Sources(root, header, names, paths, patterns, fingerprint(contents))


def _check_format(context: Context, root: Mapping) -> None:
    node = root.values.get("format")
    if node is not None and not node.blank and (number := context.integer(node, 1)) != 1:
        mend = "Update Fatum TUI to play it." if number > 1 else 'Write "format: 1".'
        context.refuse(node, f"this release reads format 1, not format {number}. {mend}")


def _included_sections(context: Context, root: Node | None) -> dict[str, Node]:
    misplaced = [key for key in keys.HEADER if key in root.values] if isinstance(root, Mapping) else []
    for key in misplaced:
        assert root is not None
        context.error(key_of(root, key), f'an included file holds only declarations. Move "{key}" to the main file.')
    return context.fields(root, [*keys.SECTIONS, *misplaced], "an included file")


def _declare(context: Context, files: list[dict[str, Node]], names: list[str]) -> None:
    destinations = Namespace(context, names, "Scenes, endings and paths share their ids.")
    for section, declared in context.declared.items():
        namespace = destinations if section in _DESTINATIONS else Namespace(context, names, "")
        for file in files:
            for key, node in _entries(context, section, file.get(section)):
                name = key.word
                if section not in _NUMBERS:
                    check_id(context, key)
                if name == HERE and section in _DESTINATIONS:
                    context.error(key, '"here" is reserved: it means staying in the scene. Choose another id.')
                elif namespace.claim(key, section) or name not in declared:
                    declared[name] = Declaration(key, node)


def _entries(context: Context, section: str, node: Node | None) -> list[tuple[Scalar, Node]]:
    if section != "events":
        return list(context.entries(node, f'"{section}"'))
    events = items_of(node)
    for event in events:
        if not isinstance(event, Scalar):
            context.error(event, 'events are plain ids, with nothing under them. Write "events: [one, other]".')
    return [(event, event) for event in events if isinstance(event, Scalar)]
