import os

import pytest

from fatum_tui.model.errors import FatumError
from fatum_tui.session.file_browser import entries_in, entry_at, typed_path


def test_adventures_come_first_in_natural_order_without_other_files(tmp_path):
    for name in ("book 10.yaml", "Book 9.yml", "notes.txt", ".hidden.yaml", "a/other.txt", "tale/adventure.yaml"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    listed = [(entry.name, entry.kind) for entry in entries_in(tmp_path) if entry.kind != "folder" or entry.name == "a"]
    assert listed == [
        ("Book 9.yml", "adventure"),
        ("book 10.yaml", "adventure"),
        ("tale", "adventure"),
        ("a", "folder"),
        ("Up one folder", "parent"),
    ]


@pytest.mark.parametrize("typed", ["my book.yaml", "'my book.yaml' ", '"my book.yaml"', r"my\ book.yaml"])
def test_a_path_may_be_pasted_as_a_terminal_writes_it(tmp_path, typed):
    if os.sep in typed:
        pytest.skip("a backslash parts folders here")
    assert typed_path(typed, tmp_path) == tmp_path / "my book.yaml"


def test_what_is_no_adventure_is_refused_with_the_reason(tmp_path):
    (tmp_path / "notes.txt").touch()
    for name, reason in (("notes.txt", "is not an adventure"), ("gone", "nothing at"), ("x" * 5000, "nothing at")):
        with pytest.raises(FatumError, match=reason):
            entry_at(tmp_path / name)
    with pytest.raises(FatumError, match="cannot be listed"):
        entries_in(tmp_path / "gone")
