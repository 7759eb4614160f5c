"""Marks an author's paragraphs among the lines that are said."""


class Prose(str):
    """A paragraph of the story, which the line mode sets off with blank lines if the player asks."""

    __slots__ = ()
