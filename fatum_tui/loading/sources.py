"""Read the main file and its includes, and merge their declarations."""

from __future__ import annotations

import os
from typing import NamedTuple

from fatum_tui.loading import keys, limits
from fatum_tui.loading.book_files import zip_of
from fatum_tui.loading.context import Context, Declaration
from fatum_tui.loading.hints import markdown, unknown_keys
from fatum_tui.loading.includes import (
    IncludeError,
    Includes,
    byte_fingerprints,
    source_fingerprint,
)
from fatum_tui.loading.locate import MAIN_NAMES, files_at, has_front_matter, is_markdown, main_file, main_files_in_zip
from fatum_tui.loading.sections.ids import Namespace, check_id, slug
from fatum_tui.loading.yaml.nodes import Mapping, Node, Scalar, Sequence, items_of, key_of
from fatum_tui.loading.yaml.parse import decode_file, parse_document, read_bytes
from fatum_tui.model.errors import AdventureError, Source
from fatum_tui.model.paths import HERE
from fatum_tui.shell import shell_word
from fatum_tui.text.grammar import clean_path, quoted

_DESTINATIONS = ("scenes", "endings", "paths")
# The ids of these are checked as they get their slots.
_NUMBERS = ("values", "resources", "items", "events", "statuses", "abilities", "classes", "formulas", "phrases")


class Sources(NamedTuple):
    """The files of an adventure, as read.

    `names` are the files as messages show them, `paths` their absolute paths, and `patterns` the includes.
    """

    root: Node
    header: dict[str, Node]
    names: list[str]
    paths: list[str]
    patterns: list[str]
    fingerprint: str
    byte_fingerprints: tuple[str, ...]


def read_sources(context: Context, path: str, text: str | None) -> Sources:
    """Read all the files into `context.declared`.

    An unreadable file stops the load, since its ids would be missed everywhere.
    """
    main = path if text is not None else main_file(path)
    if main is None:
        context.refuse(Source(clean_path(path), 1, 1), _why_no_main_file(path))
    name = clean_path(main)
    top = Source(name, 1, 1)
    if text is None:
        data = read_bytes(main, context, top)
        root = None if data is None else _parse(context, decode_file(data, name, context), name)
    else:
        data = text.encode("utf-8", "replace")
        if len(data) > limits.MOST_BYTES:
            context.refuse(top, limits.TOO_LARGE)
        root = _parse(context, text, name)
    if root is None or data is None:
        raise AdventureError(context.problems)
    if root.blank:
        context.refuse(top, 'this file is empty. An adventure starts with "format: 1", "id", "title" and "start".')
    if not isinstance(root, Mapping):
        context.refuse(
            root, 'this is not an adventure. One starts with the keys "format: 1", "id", "title" and "start".'
        )
    _check_kind_of_file(context, root, main if text is None else None)
    _check_format(context, root)
    header = context.fields(root, keys.ADVENTURE, "an adventure")

    names, paths, patterns, contents, sections = [name], [os.path.abspath(main)], [], [data], [header]
    includes = Includes(main)
    complete = "include" in header or not any(unknown_keys.format_word(key, ["include"]) for key in root.values)
    for entry in items_of(header.get("include")):
        pattern = context.word(entry, "a path or a glob") or ""
        patterns.append(pattern)
        try:
            if text is not None:
                raise IncludeError("cannot be included in an adventure that is given as text. Load it from a file")
            added = includes.add(pattern) if isinstance(entry, Scalar) else []
        except IncludeError as error:
            context.error(entry, f"{quoted(pattern)} {error}.")
            complete, added = False, []
        except OverflowError as error:
            context.refuse(entry, str(error))
        for relative, real in added:
            shown = os.path.join(os.path.dirname(main), relative)
            names.append(clean_path(shown))
            paths.append(os.path.abspath(shown))
            data = read_bytes(real, context, entry.source)
            included = (
                None if data is None else _parse(context, decode_file(data, names[-1], context), names[-1], relative)
            )
            complete = complete and included is not None
            contents.append(data or b"")
            sections.append(_included_sections(context, included))
    if not complete:
        raise AdventureError(context.problems)
    _declare(context, sections, names)
    if name in context.markdown_files:
        _fill_in_header(context, root, header)
    elif text is None:
        _warn_of_unread_main_file(context, main, paths)
    return Sources(root, header, names, paths, patterns, source_fingerprint(contents), byte_fingerprints(contents))


def _why_no_main_file(folder: str) -> str:
    missing = 'no "adventure.yaml" or "adventure.md"'
    if zip_of(folder) is None:
        above = _adventure_above(folder)
        hint = f'Name the adventure above it: "{above}".' if above else "Name the main file."
        return f"this folder has {missing}. {hint}"
    if found := main_files_in_zip(folder):
        return f'this zip holds {len(found):,} adventures. Name one of them, as in "{clean_path(found[0])}".'
    if any(name.lower().endswith(".zip") for name in files_at(folder).listing(folder)):
        return "this zip holds another zip. Unpack it, and open that one."
    return f"this zip has {missing}, nor any file that starts as one. Check that it is the right zip."


def _parse(context: Context, text: str | None, name: str, relative: str = "") -> Node | None:
    """Parse a file as its name says. `relative` is an included file's path from the adventure's folder."""
    if text is None:
        return None
    if not is_markdown(name):
        return parse_document(text, name, context)
    # Imported late, so that a book in YAML does not wait for the Markdown parser.
    from fatum_tui.loading.markdown.document import parse_markdown

    return parse_markdown(text, name, context, os.path.dirname(relative).replace(os.sep, "/"))


def _fill_in_header(context: Context, root: Mapping, header: dict[str, Node]) -> None:
    """Give a Markdown main file the keys that it may leave out."""
    title = header.get("title")
    if title is None:
        if not context.is_misspelt(root, "title", keys.ADVENTURE):
            context.error(root, markdown.NO_TITLE)
        title = header["title"] = Scalar(*root.source, "")
    header.setdefault("format", Scalar(*root.source, "1"))
    title_slug = slug(title.text) if isinstance(title, Scalar) else ""
    header.setdefault("id", Scalar(*title.source, title_slug or "adventure"))
    if "start" not in header:
        if not context.declared["scenes"]:
            context.refuse(root, markdown.NO_SCENE)
        header["start"] = next(iter(context.declared["scenes"].values())).key


def _warn_of_unread_main_file(context: Context, main: str, paths: list[str]) -> None:
    """Warn an author who has begun `adventure.md` that the folder still means `adventure.yaml`."""
    other = os.path.join(os.path.dirname(main), "adventure.md")
    is_folders_own = os.path.basename(main) in MAIN_NAMES
    is_unread = os.path.abspath(other) not in paths and files_at(other).kind(other) == "file"
    if is_folders_own and is_unread and has_front_matter(other):
        message = f'this file is not read, since "{os.path.basename(main)}" is beside it. Rename or remove one of them.'
        context.warn(Source(clean_path(other), 1, 1), "two-main-files", "adventure.md", message)


def _check_kind_of_file(context: Context, root: Mapping, path: str | None) -> None:
    """Refuse a walkthrough or an included file with one error, and not one for each key that it lacks."""
    if "format" in root.values or "start" in root.values:
        return
    is_elsewhere = path is not None and main_file(os.path.dirname(path) or ".") not in (path, f".{os.sep}{path}")
    above = _adventure_above(os.path.dirname(path)) if path is not None and is_elsewhere else None
    if "steps" in root.values or "seed" in root.values:
        command = f"fatum test {shell_word(above or 'ADVENTURE')} {shell_word(root.file)}"
        context.refuse(root, f"this is a walkthrough, not an adventure. To run it, type: {command}")
    if above and root.values.keys().isdisjoint(keys.HEADER):
        context.refuse(root, f'this file is only a part of an adventure. Name the whole of it: "{above}".')


def _adventure_above(folder: str) -> str | None:
    """Find the nearest folder with a main file, from this one up."""
    for steps in range(os.path.abspath(folder).count(os.sep)):
        above = os.path.normpath(os.path.join(folder, *[os.pardir] * steps))
        if os.path.isdir(above) and main_file(above):
            return clean_path(above)
    return None


def _check_format(context: Context, root: Mapping) -> None:
    node = root.values.get("format")
    if node is not None and not node.blank and (number := context.integer(node, 1)) != 1:
        hint = "Update Fatum TUI to play it." if number > 1 else 'Write "format: 1".'
        context.refuse(node, f"this release reads format 1, not format {number}. {hint}")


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
        entries = list(context.entries(node, f'"{section}"'))
        if isinstance(node, Mapping) and section in keys.ENTRIES and any(map(node.values.__contains__, keys.SECTIONS)):
            return _without_indented_sections(context, section, entries)
        return entries
    events = items_of(node)
    for event in events:
        if not isinstance(event, Scalar):
            context.error(event, 'events are plain ids, with nothing under them. Write "events: [one, other]".')
    return [(event, event) for event in events if isinstance(event, Scalar)]


def _without_indented_sections(
    context: Context, section: str, entries: list[tuple[Scalar, Node]]
) -> list[tuple[Scalar, Node]]:
    """Report and drop the entries that are really the next section, indented by mistake.

    A section's name is a valid id, so it is taken for a section only if what it heads is wrong in this one.
    """
    allowed = keys.ENTRIES[section].keys()
    kept = []
    for at, (key, node) in enumerate(entries):
        if key.text not in keys.SECTIONS:
            indented = False
        elif node.blank:
            foreign = keys.ENTRIES.get(key.text, {}).keys() - allowed
            indented = any(isinstance(later, Mapping) and foreign & later.values.keys() for _, later in entries[at:])
        elif isinstance(node, Mapping):
            holds_entries = not any(isinstance(inner, Scalar) and not inner.blank for inner in node.values.values())
            indented = bool(node.values) and holds_entries and allowed.isdisjoint(node.values)
        else:
            indented = isinstance(node, Sequence) and key.text == "events"
        if not indented:
            kept.append((key, node))
            continue
        context.error(key, f'the section "{key.text}" is indented, so it is inside "{section}". Start it at column 1.')
        context.note_misplaced(node)
        if node.blank:
            context.misplaced.update(later.word for later, _ in entries[at + 1 :])
            break
    return kept
