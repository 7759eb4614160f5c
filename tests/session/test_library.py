import os
import shutil
import time

import pytest

from fatum_tui.model.errors import AdventureError
from fatum_tui.session import Library
from fatum_tui.storage import adventure_files, catalogue, locations
from tests.session.playing import COUNTER, at_the_bank, counted_to, do, fill_the_library, to_the_end, write_bridge
from tests.support import HEADER, LISTED_FIRST, LISTED_LAST


def own_entries():
    return [entry for entry in Library().entries() if not entry.origin.startswith("bundled")]


def test_a_new_library_has_the_bundled_adventures():
    entries = Library().entries()
    assert [entry.path for entry in entries] == LISTED_FIRST + LISTED_LAST
    assert all(entry.title and entry.description and entry.endings and not entry.in_progress for entry in entries)


def test_runs_in_progress_come_first_and_the_latest_leads(bridge):
    do(at_the_bank(bridge), "Cross", "Shoo")
    time.sleep(0.002)
    at_the_bank(bridge, "Bea", slot="second")
    first, second, *rest = Library().entries()
    assert (first.progress, first.slot) == ("Bea, The bank, slot second", "second")
    assert (second.progress, second.path, second.origin) == ("Ada, The bridge, round 2", bridge, "path")
    assert [entry.path for entry in rest] == LISTED_FIRST + LISTED_LAST


def test_a_finished_run_leaves_its_ending_in_the_library(bridge):
    to_the_end(at_the_bank(bridge)).leave_ending()
    (entry,) = own_entries()
    assert (entry.in_progress, entry.endings_found, entry.endings) == (False, 1, 2)


def test_the_players_folder_is_listed_once_and_known_by_name_and_by_id():
    write_bridge(locations.adventures_folder() / "geese")
    (locations.adventures_folder() / "notes.txt").touch()
    at_the_bank("geese").close()
    assert Library().open("toll-bridge").in_progress
    assert [(entry.title, entry.origin) for entry in own_entries()] == [("The Toll Bridge", "folder")]


def test_a_bundled_adventure_keeps_its_run_wherever_the_program_is_installed(tmp_path, monkeypatch):
    monkeypatch.setattr(locations, "bundled_folder", lambda: tmp_path / "old")
    at_the_bank(write_bridge(tmp_path / "old" / "geese")).close()
    monkeypatch.setattr(locations, "bundled_folder", lambda: tmp_path / "new")
    write_bridge(tmp_path / "new" / "geese", ("two geese", "geese"))
    assert Library().open("geese").view.title == "The bank"


def test_a_broken_adventure_is_listed_with_its_run_until_it_is_mended(bridge):
    at_the_bank(bridge).close()
    write_bridge(bridge, ("goto: bank", "goto: bnak"), ("goto: bridge", "goto: birdge"))
    (entry,) = own_entries()
    assert (entry.title, entry.progress, entry.problem) == ("The Toll Bridge", "Ada, The bank", "It has 2 errors.")
    with pytest.raises(AdventureError, match="bnak"):
        Library().open(entry.path)
    write_bridge(bridge)
    assert own_entries()[0].problem == ""


def test_a_vanished_adventure_is_listed_only_while_it_has_a_run(bridge, tmp_path):
    at_the_bank(bridge)
    Library().open(write_bridge(tmp_path / "glanced", ("id: toll-bridge", "id: glanced")))
    shutil.rmtree(bridge)
    shutil.rmtree(tmp_path / "glanced")
    (entry,) = own_entries()
    assert entry.title == "The Toll Bridge"
    assert "no longer at" in entry.problem


def test_listing_again_loads_nothing_until_a_file_changes(monkeypatch):
    folder = locations.adventures_folder()
    write_bridge(folder / "geese")
    (folder / "broken.yaml").write_text(HEADER)
    before = Library().entries()
    with monkeypatch.context() as listing:
        listing.setattr(adventure_files, "load_adventure", None)
        assert Library().entries() == before
    write_bridge(folder / "geese", ("The Toll Bridge", "The Free Bridge"))
    assert [entry.title for entry in own_entries()] == ["broken", "The Free Bridge"]


def test_an_unknown_name_is_told_what_would_do():
    with pytest.raises(catalogue.NoSuchAdventure, match=r'no adventure "no\[31msuch".*last-light'):
        Library().open("no\x1b[31msuch")


def test_a_session_handed_to_the_other_front_end_stays_open(bridge):
    library = Library()
    session = library.open(bridge)
    library.switch_front_end(True, session)
    session.close()
    assert library.take_switch() == (True, session)
    assert library.take_switch() is None
    assert Library().settings.screen_reader is True
    with pytest.raises(Exception, match="another window"):
        Library().open(bridge)
    session.close()
    assert not Library().open(bridge).in_progress


def test_new_books_are_listed_by_title_at_once_and_fill_in_where_they_stand(monkeypatch):
    fill_the_library(monkeypatch)
    listing = Library().listing()
    books = listing.entries[len(LISTED_FIRST) : -len(LISTED_LAST)]
    assert [book.title for book in books] == [f"Book {number}" for number in range(1, 13)]
    assert ([book.description for book in books[:2]], len(listing.unloaded)) == (["About 1.", ""], 11)
    listing.fill_in()
    assert listing.entries[len(LISTED_FIRST) + 1].description == "About 2."
    assert len(Library().listing().unloaded) == 9
    assert [entry.path for entry in Library().entries()] == [entry.path for entry in listing.entries]


@pytest.mark.parametrize(
    ("source", "title"),
    [
        ('title: "Why? #2"\n' + "# é\n" * 3000, "Why? #2"),
        ("scenes:\n  a: {title: Inner}\ntitle: Outer\n", "Outer"),
        ('title: "\\e[31mRed"', "[31mRed"),
        ("{[", "zz"),
        ("title: [a]", "zz"),
    ],
    ids=["long", "nested", "escape", "broken", "list"],
)
def test_a_book_that_is_not_loaded_yet_has_its_title_or_else_its_files_name(monkeypatch, source, title):
    fill_the_library(monkeypatch, books=1)
    (locations.adventures_folder() / "zz.yaml").write_text(source, encoding="utf-8")
    assert Library().listing().entries[len(LISTED_FIRST) + 1].title == title


def test_books_keep_the_first_releases_order_where_no_number_decides(tmp_path):
    names = ["apple.yaml", "Zed.yaml", "Émile.yml", "a.yaml", "a-b.yaml", "a b.yaml", "a1.yaml", "a_.yaml", "1.yaml"]
    for name in names:
        (tmp_path / name).touch()
    assert catalogue.adventures_in(tmp_path) == sorted(tmp_path / name for name in names)


def test_numbers_in_the_names_of_books_sort_naturally(tmp_path):
    names = ["9", "10", "Book 2", "Book 10", "Book 011", "Book 100", "Book"]
    for name in names:
        (tmp_path / f"{name}.yaml").touch()
    assert [catalogue.short_name(path) for path in catalogue.adventures_in(tmp_path)] == names


def test_a_run_is_listed_under_its_own_title_when_another_book_takes_its_place(tmp_path):
    counted_to(1, tmp_path / "a.yaml")
    (tmp_path / "a.yaml").write_text(COUNTER.replace("id: b", "id: c").replace("Old", "Other"))
    old, other = own_entries()
    assert (old.title, "has taken its place" in old.problem) == ("Old", True)
    assert (other.title, other.in_progress) == ("Other", False)
    counted_to(1, tmp_path / "a.yaml")
    assert [(entry.title, entry.in_progress) for entry in own_entries()] == [("Other", True), ("Old", True)]


def test_a_book_played_in_other_capitals_is_listed_once(tmp_path, monkeypatch):
    counted_to(1, tmp_path / "a.yaml")
    if not (tmp_path / "A.yaml").exists():
        os.link(tmp_path / "a.yaml", tmp_path / "A.yaml")  # as on a disk that ignores case
    monkeypatch.setattr(catalogue, "adventures_in", lambda folder: [tmp_path / "A.yaml"])
    assert [entry.in_progress for entry in Library().entries()] == [True]
