"""The library lists zips, and runs follow a book into one and on to its next edition."""

import shutil
from contextlib import closing

import pytest

from fatum_tui.session import Library
from fatum_tui.session.file_browser import entries_in
from fatum_tui.storage import locations
from tests.session.playing import BRIDGE, at_the_bank, do, write_bridge
from tests.zips import write_zip


def edition(path, number, inside=""):
    return write_zip(path, {f"{inside}adventure.yaml": f"{BRIDGE}\n# Edition {number}\n"})


def place_in(path):
    with closing(Library().open(path)) as session:
        assert session.run_question is None
        return session.view.title if session.in_progress else None


def left_at_the_bank(path):
    with closing(at_the_bank(path)) as session:
        return session.view.title


@pytest.mark.parametrize("keeps_folder", [True, False])
def test_a_run_follows_a_folder_into_its_zip(tmp_path, fatum, keeps_folder):
    bank = left_at_the_bank(folder := write_bridge(tmp_path / "bridge"))
    assert fatum("export", folder, tmp_path / "bridge.zip", "--quick")[0] == 0
    if not keeps_folder:
        shutil.rmtree(folder)
    assert place_in(tmp_path / "bridge.zip") == bank


@pytest.mark.parametrize("name", ["bridge.zip", "bridge (1).zip"])
def test_a_run_goes_on_in_the_next_edition(tmp_path, name):
    bank = left_at_the_bank(edition(tmp_path / "bridge.zip", 1, "bridge-1/"))
    assert place_in(edition(tmp_path / name, 2, "bridge-2/")) == bank
    assert place_in(tmp_path / "bridge.zip") == bank
    assert place_in(write_bridge(tmp_path / "unpacked")) == bank


def test_a_deleted_edition_does_not_displace_a_later_run(tmp_path, monkeypatch):
    bank = left_at_the_bank(first := edition(tmp_path / "1.zip", 1))
    monkeypatch.setattr("time.time", lambda: 4e9)
    with closing(Library().open(edition(tmp_path / "2.zip", 2))) as session:
        later = do(session, "Cross").view.title
    first.unlink()
    assert place_in(edition(tmp_path / "3.zip", 3)) == later != bank


def test_another_book_with_the_same_id_starts_afresh(tmp_path):
    left_at_the_bank(path := edition(tmp_path / "bridge.zip", 1))
    with closing(Library().open(path)) as session:
        header = f"format: 1\nid: {session.adventure.id}\ntitle: Other\nstart: x\n"
    other = header + "scenes: {x: {actions: [{label: Go, goto: y}]}}\nendings: {y: {}}\n"
    assert place_in(write_zip(tmp_path / "other.zip", {"adventure.yaml": other})) is None


def test_the_library_lists_zips_last_and_a_broken_one_with_its_error():
    folder = locations.adventures_folder()
    write_bridge(folder / "z")
    edition(folder / "a.zip", 1)
    (folder / "cut.zip").write_bytes(b"PK\3\4")
    write_zip(folder / "photos.zip", {"a.jpg": "", "README.md": "Photos."})
    listed = [(entry.path.name, bool(entry.problem)) for entry in Library().entries() if entry.origin == "folder"]
    assert listed == [("z", False), ("a.zip", False), ("cut.zip", True)]
    assert [entry.name for entry in entries_in(folder) if entry.kind == "adventure"] == ["a.zip", "cut.zip", "z"]
    edition(folder / "cut.zip", 2)
    assert not any(entry.problem for entry in Library().entries())


@pytest.mark.parametrize("inner", ["", "two"])
def test_a_zip_played_by_its_path_is_in_the_library_once(tmp_path, fatum, inner):
    names = ["one", "two"] if inner else ["one"]
    path = write_zip(tmp_path / "a.zip", {f"{name}/adventure.yaml": BRIDGE for name in names}) / inner
    bank = left_at_the_bank(path)
    [entry] = [entry for entry in Library().entries() if entry.origin == "path"]
    assert (entry.path, entry.problem, place_in(entry.path)) == (path, "", bank)
    assert bank in fatum("saves", "list", path)[1]
