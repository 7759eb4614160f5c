"""A line of ink or Twine in a Markdown book, kept until the book's ids are known."""

from typing import NamedTuple

from fatum_tui.model.errors import Source


class ForeignSyntax(NamedTuple):
    """With `only_if_declared`, the line is prose unless the book has a scene, an ending or a path of that id."""

    place: Source
    message: str
    only_if_declared: str
    leads_somewhere: bool
