"""Reuse an author's own words in the example that a hint shows."""

import re

from fatum_tui.loading.yaml.nodes import Node, Scalar


def example_word(word: str | Node, otherwise: str) -> str:
    """Give an author's name or amount if it is one short word, or else `otherwise`."""
    text = word.word if isinstance(word, Scalar) else word
    return text if isinstance(text, str) and re.fullmatch(r"[\w.+-]{1,60}", text) else otherwise
