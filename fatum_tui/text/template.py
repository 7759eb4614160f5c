"""Sentences with named slots, for front ends that style one part of a sentence differently from the rest."""

from functools import lru_cache
from string import Formatter
from typing import NewType

#: A whole sentence with slots such as `{name}`. An author's text goes into a slot, never into the template itself.
Template = NewType("Template", str)


@lru_cache(maxsize=256)
def split_template(template: Template) -> tuple[tuple[str, str | None], ...]:
    """Split a template into its runs of words, each with the name of the slot that follows it, if any."""
    return tuple((words, slot) for words, slot, _, _ in Formatter().parse(template))
