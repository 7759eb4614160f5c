"""Reusing an author's own words in the example that a hint shows."""

import re

from fatum_tui.loading.yaml.nodes import Node, Scalar


def written(word: str | Node, otherwise: str) -> str:
    """An author's own name or amount for an example, if it is one short word."""
    text = word.word if isinstance(word, Scalar) else word
    return text if isinstance(text, str) and re.fullmatch(r"[\w.+-]{1,60}", text) else otherwise
