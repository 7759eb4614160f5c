"""Read what names a picture, and the book's cover and colour.

No picture's file is opened here: a book plays without its pictures, and `picture_files` finds their faults.
"""

from __future__ import annotations

import posixpath
import re

from fatum_tui.loading import keys
from fatum_tui.loading.context import Context
from fatum_tui.loading.sections.paragraphs import read_line
from fatum_tui.loading.yaml.nodes import ABSENT, Mapping, Node, Scalar
from fatum_tui.model.adventure import Cover
from fatum_tui.text.grammar import quoted

_EXAMPLE = "{picture: cover.png, alt: What it shows.}"


def read_picture_fields(context: Context, node: Node) -> tuple[str, Node] | None:
    """Give a picture's file and the node of its `alt`, or None if either is missing."""
    fields = context.fields(node, keys.PICTURE, "a picture")
    written, alt = fields.get("picture"), fields.get("alt")
    if not isinstance(written, Scalar) or not written.word:
        if not context.is_misspelt(node, "picture", keys.PICTURE):
            context.error(written or node, f'"picture" names one PNG or JPEG file, as in {_EXAMPLE}')
        return None
    if alt is None or (isinstance(alt, Scalar) and not alt.text.strip()):
        if not context.is_misspelt(node, "alt", keys.PICTURE):
            context.error(alt or node, 'a picture needs "alt". Say there what it shows, for those who cannot see it.')
        return None
    file = posixpath.normpath(read_line(context, written).replace("\\", "/"))
    context.pictures[file, written.source] = None
    return file, alt


def read_cover(context: Context, node: Node | None) -> Cover | None:
    if node is None:
        return None
    if not isinstance(node, Mapping):
        context.error(node, f'"cover" is a picture with its description. Write "cover: {_EXAMPLE}".')
        return None
    found = read_picture_fields(context, node)
    return Cover(found[0], read_line(context, found[1])) if found else None


def read_colour(context: Context, root: Node) -> str:
    """Read the book's colour as `#rrggbb`. Empty if it has none."""
    node = root.values.get("colour", ABSENT) if isinstance(root, Mapping) else ABSENT
    if node.blank:
        if lost := context.cut_short.get(node):
            written = quoted(lost.split()[0])
            context.error(node, f'" #" starts a comment, so YAML drops this colour. Put it in quotes: {written}.')
        return ""
    word = context.word(node, "a colour")
    if word is None:
        return ""
    if not re.fullmatch("#(?:[0-9a-fA-F]{3}){1,2}", word):
        context.error(node, f'{quoted(word)} is not a colour. Write # and six hex digits, in quotes: "#3a7ca5".')
        return ""
    digits = word[1:].lower()
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
