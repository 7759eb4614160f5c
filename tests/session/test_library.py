import shutil
import time

import pytest

from fatum_tui.model.errors import AdventureError
from fatum_tui.session import Library
from fatum_tui.storage import adventure_files, catalogue, locations
from tests.session.playing import at_the_bank, do, to_the_end, write_bridge
from tests.support import BUNDLED, HEADER


def own_entries():
    return [entry for entry in Library().entries() if entry.origin != "bundled"]


def test_a_new_library_has_the_bundled_adventures():
    entries = Library().entries()
    assert [entry.path for entry in entries] == BUNDLED
    assert all(entry.title and entry.description and entry.endings and not entry.in_progress for entry in entries)


def test_runs_in_progress_come_first_and_the_latest_leads(bridge):
    do(at_the_bank(bridge), "Cross", "Shoo")
    time.sleep(0.002)
    at_the_bank(bridge, "Bea", slot="second")
    first, second, *rest = Library().entries()
    assert (first.progress, first.slot) == ("Bea, The bank, slot second", "second")
    assert (second.progress, second.path, second.origin) == ("Ada, The bridge, round 2", bridge, "path")
    assert [entry.path for entry in rest] == BUNDLED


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
