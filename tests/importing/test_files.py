"""Reading a story's files."""

import pytest

from fatum_tui.importing.files import StoryFiles
from fatum_tui.loading.includes import IncludeError
from fatum_tui.model.errors import AdventureError


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "a.ink").write_bytes("Café\r\n\tnoir\x1b\r\n".encode(encoding))
    files = StoryFiles(str(tmp_path / "a.ink"))
    assert files.main.text == "Café\n\tnoir\n"
    assert len(files.warnings) == (encoding == "cp1252")


def test_an_include_is_read_once_and_stays_in_the_folder(tmp_path):
    (tmp_path / "in").mkdir()
    for name in ("in/a.ink", "in/b [1].ink", "outside.ink"):
        (tmp_path / name).write_text(name)
    files = StoryFiles(str(tmp_path / "in/a.ink"))
    assert files.include("b [1].ink", None).text == "in/b [1].ink"
    assert files.include("b [1].ink", None) is None
    with pytest.raises(IncludeError, match="leaves"):
        files.include("../outside.ink", None)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(AdventureError, match=r"gone\.ink.* cannot be read"):
        StoryFiles(str(tmp_path / "gone.ink"))
