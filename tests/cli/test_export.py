"""`fatum export` to a zip."""

import os
import shutil
import zipfile

import pytest

from tests.picture_books import draw_flag, illustrated
from tests.support import HEADER

TRAP = """
scenes:
  start: {actions: [{label: Fall, goto: pit}, {label: Leave, goto: end}]}
  pit: {actions: [{label: Wait, goto: here}]}
endings: {end: {}}
"""


@pytest.fixture
def book(tmp_path):
    folder = tmp_path / "book"
    (folder / "walkthroughs").mkdir(parents=True)
    illustrated(folder)
    (folder / "walkthroughs" / "leave.yaml").write_text("seed: 1\nsteps: [do: Leave]\n")
    return folder


def names_in(path):
    with zipfile.ZipFile(path) as archive:
        return archive.namelist()


def test_it_packs_the_book_and_nothing_else(fatum, book, tmp_path):
    draw_flag(book / "art" / "unused.png")
    for name in ("LICENSE", "notes.md", ".DS_Store"):
        (book / name).write_text("Mine.")
    status, said = fatum("export", book, tmp_path / "out.zip")
    assert status == 0 and "Sound" in said and "1 source file, 1 picture, 1 walkthrough, LICENSE." in said
    assert names_in(tmp_path / "out.zip") == ["LICENSE", "adventure.yaml", "art/flag.png", "walkthroughs/leave.yaml"]


def test_the_same_source_gives_the_same_bytes(fatum, book, tmp_path):
    other = shutil.copytree(book, tmp_path / "other")
    os.utime(other / "adventure.yaml", (1e9, 1e9))
    (other / "adventure.yaml").chmod(0o400)
    fatum("export", book, tmp_path / "a.zip")
    fatum("export", other, tmp_path / "b.ZIP", "--quick")
    assert (tmp_path / "a.zip").read_bytes() == (tmp_path / "b.ZIP").read_bytes()


def test_a_book_in_one_file_takes_nothing_from_beside_it(fatum, book, tmp_path):
    shutil.rmtree(book / "walkthroughs")
    (book / "README.md").write_text("About something else.")
    fatum("export", (book / "adventure.yaml").rename(book / "tale.yaml"), tmp_path / "out.zip")
    assert names_in(tmp_path / "out.zip") == ["adventure.yaml", "art/flag.png"]


def test_a_missing_picture_stops_it(fatum, book, tmp_path):
    (book / "art" / "flag.png").unlink()
    status, said = fatum("export", book, tmp_path / "out.zip", "--quick")
    assert status == 1 and 'the picture "art/flag.png" is not a file' in said
    assert not (tmp_path / "out.zip").exists()


def test_a_trap_stops_it_unless_the_proof_is_skipped(fatum, book, tmp_path):
    (book / "adventure.yaml").write_text(HEADER + TRAP)
    status, said = fatum("export", book, tmp_path / "out.zip")
    assert status == 1 and "nothing was written" in said and not (tmp_path / "out.zip").exists()
    assert fatum("export", book, tmp_path / "out.zip", "--quick")[0] == 0


def test_an_output_that_will_not_do(fatum, book, tmp_path):
    status, said = fatum("export", book, tmp_path / "out.rar")
    assert status == 2 and "out.zip" in said
    (tmp_path / "folder.zip").mkdir()
    status, said = fatum("export", book, tmp_path / "folder.zip")
    assert status == 1 and "folder.zip" in said


def test_every_command_takes_the_zip(fatum, book, tmp_path):
    fatum("export", book, packed := tmp_path / "out.zip")
    for command, *rest in (["check"], ["test"], ["test", "leave"], ["map"], ["odds"], ["simulate", "--seed", "1"]):
        assert fatum(command, packed, *rest) == (0, fatum(command, book, *rest)[1])
    assert fatum("test", packed, packed / "walkthroughs")[0] == 0
    fatum("export", packed, tmp_path / "again.zip")
    assert (tmp_path / "again.zip").read_bytes() == packed.read_bytes()
    assert fatum("export", packed, packed)[0] == 2


def test_a_zip_that_would_not_open_is_not_written(fatum, book, tmp_path):
    (book / "tale.yaml").write_text((book / "adventure.yaml").read_text() + "include: [adventure.yaml]\n")
    (book / "adventure.yaml").write_text("events: [met]\n")
    status, said = fatum("export", book / "tale.yaml", tmp_path / "out.zip")
    assert status == 1 and "would not open" in said and not (tmp_path / "out.zip").exists()


@pytest.mark.parametrize("flags", [[], ["--quick"]])
def test_walkthroughs_that_fail_are_named_and_still_packed(fatum, book, tmp_path, flags):
    assert "Warning" not in fatum("export", book, tmp_path / "out.zip", *flags)[1]
    (book / "walkthroughs" / "stale.yaml").write_text("seed: 1\nsteps: [do: Fly]\n")
    (book / "walkthroughs" / "torn.yaml").write_text("steps: [\n")
    status, said = fatum("export", book, tmp_path / "out.zip", *flags)
    assert status == 0 and "no warnings" not in said
    assert "Warning: 2 of 3 walkthroughs fail: stale.yaml" in said and "torn.yaml" in said and "fatum test " in said
    assert "walkthroughs/stale.yaml" in names_in(tmp_path / "out.zip")
