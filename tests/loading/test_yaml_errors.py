"""The words of PyYAML's errors that `hints.syntax` goes by. A release that rewords one fails here."""

import pytest
import yaml

from fatum_tui.loading.yaml.parsers import PythonParser
from tests.loading.helpers import problems_of

LOADERS = [PythonParser, *([yaml.CBaseLoader] if yaml.__with_libyaml__ else [])]
# A text, the part of its error, the words in that part, and the words of our own message.
ERRORS = [
    ('a: "\\q"', "problem", "escape", "a backslash starts an escape"),
    ('a: "\\xZZ"', "problem", ("escape", "hexdecimal"), "a backslash starts an escape"),
    ('a: "open', "context", "quoted scalar", "quotation mark is never closed"),
    ("a: !<b c", "context", "a tag", "tags are not allowed"),
    ("a: 1\nb\nc: 2", "context", "simple key", 'this line has no "key: "'),
    ("a: [b\nc: d", "context", "flow sequence", 'End it with "]"'),
    ("a: {b: 1\nc: d", "context", "flow mapping", 'End it with "}"'),
    ("a: b\n  Some more: c", "problem", "mapping values", "a colon and a space inside text"),
    ("a:\n    b: 1\n  c: 2", "context", "block", "indented"),
    ("a: {b:, c: 1}", "problem", "unexpected ':'", "a colon needs a space"),
    ("a: - b", "problem", "not allowed", "as a list"),
    ("  a: 1\nb: 2", "problem", "document start", "indented"),
]


@pytest.mark.parametrize("loader", LOADERS)
@pytest.mark.parametrize(("text", "part", "words", "ours"), ERRORS)
def test_pyyaml_words_its_errors_as_the_hints_expect(text, part, words, ours, loader, monkeypatch):
    with pytest.raises(yaml.MarkedYAMLError) as raised:
        list(yaml.parse(text, loader))
    assert any(each in getattr(raised.value, part) for each in ([words] if isinstance(words, str) else words))
    monkeypatch.setattr(yaml, "__with_libyaml__", loader is not PythonParser)
    assert any(ours in problem.message for problem in problems_of(text))
