"""Suggested commands can be pasted into the system's shell."""

import sys

import pytest

from fatum_tui.shell import shell_word


@pytest.mark.parametrize(
    ("word", "posix", "windows"),
    [
        ("last-light", "last-light", "last-light"),
        ("my story", "'my story'", '"my story"'),
        ("C:\\Книги\\a.yaml", "'C:\\Книги\\a.yaml'", "C:\\Книги\\a.yaml"),
        ("R&D", "'R&D'", '"R&D"'),
        ("a,b", "a,b", '"a,b"'),
        ("my books\\", "'my books\\'", '"my books\\\\"'),
        ('say "go"', "'say \"go\"'", '"say ""go"""'),
        ("", "''", '""'),
    ],
)
def test_a_word_is_quoted_for_the_system(monkeypatch, word, posix, windows):
    for platform, quoted in {"linux": posix, "win32": windows}.items():
        monkeypatch.setattr(sys, "platform", platform)
        assert shell_word(word) == quoted
