"""No run is hidden, or swapped for another in silence, whatever is done to its adventure's files."""

import os
import shutil
import threading
from itertools import count

import pytest

from fatum_tui.session import Library
from fatum_tui.storage import locations, manage, save_folder
from fatum_tui.storage.adventure_files import load_adventure
from fatum_tui.storage.slots import SaveError
from tests.session.playing import COUNTER, counted_to, do, kept_aside, moved_and_retitled, number, reopened, said


@pytest.fixture(autouse=True)
def ticking_clock(monkeypatch):
    """No two saves have the same time."""
    ticks = count(1_700_000_000 * 10**9, 10**9)
    monkeypatch.setattr("time.time_ns", lambda: next(ticks))


def labels(session):
    return [label for label, _ in session.run_question.answers]


def answer(session, position):
    session.run_question.answers[position - 1][1]()
    return session


def copy_played_further(tmp_path):
    counted_to(1, tmp_path / "a.yaml")
    shutil.copy(tmp_path / "a.yaml", tmp_path / "b.yaml")
    counted_to(3, tmp_path / "b.yaml")
    return tmp_path / "a.yaml", tmp_path / "b.yaml"


def test_a_book_moved_and_retitled_offers_its_run(tmp_path):
    session = Library().open(moved_and_retitled(tmp_path))
    assert labels(session)[0] == "Begin"
    assert labels(session)[1].startswith(f"Go on with the run of Old, from {tmp_path / 'old.yaml'}: ")
    assert number(answer(session, 2), "n") == 2
    assert "The adventure has changed" in said(session)
    session = reopened(session)
    assert (session.has_view, number(session, "n"), len(save_folder.all_folders())) == (True, 2, 1)


def test_beginning_instead_keeps_the_other_run_and_is_not_asked_again(tmp_path):
    session = reopened(answer(Library().open(moved_and_retitled(tmp_path)), 1))
    assert (session.has_view, number(session, "n")) == (True, 0)
    assert sorted(entry.title for entry in Library().entries() if entry.in_progress) == ["New", "Old"]


def test_leaving_without_an_answer_is_asked_again_unless_a_new_run_is_wanted(tmp_path):
    session = reopened(Library().open(moved_and_retitled(tmp_path)))
    assert len(labels(session)) == 2
    assert reopened(session, new=True).run_question is None


def test_the_other_slots_the_runs_set_aside_and_the_endings_come_too(tmp_path):
    counted_to(1, tmp_path / "old.yaml", slot="sam")
    finished = Library().open(tmp_path / "old.yaml")
    finished.begin()
    do(finished, "Stop").start_over()
    finished.close()
    path = moved_and_retitled(tmp_path)
    session = Library().open(path)
    assert "slot sam" in labels(session)[2]
    assert (number(answer(session, 3), "n"), len(session.title_card.found)) == (1, 1)
    assert number(reopened(session), "n") == 2
    (folder,) = save_folder.all_folders()
    assert [(run.slot, run.aside) for run in manage.runs_in(folder)] == [("main", None), ("sam", None), ("main", 1)]


def test_a_book_with_only_a_finished_run_offers_its_endings(tmp_path):
    counted_to(1, tmp_path / "old.yaml")
    finished = do(Library().open(tmp_path / "old.yaml"), "Stop")
    finished.leave_ending()
    finished.close()
    path = (tmp_path / "old.yaml").rename(tmp_path / "new.yaml")
    path.write_text(COUNTER.replace("Old", "New"))
    session = Library().open(path)
    assert labels(session)[1].startswith("Bring over the endings found in Old")
    assert (len(answer(session, 2).title_card.found), session.in_progress, session.run_question) == (1, False, None)


def test_a_run_that_is_open_elsewhere_stays_there_and_the_question_stands(tmp_path):
    counted_to(1, tmp_path / "old.yaml", slot="sam")
    elsewhere = Library().open(tmp_path / "old.yaml", "sam")
    session = Library().open(moved_and_retitled(tmp_path))
    with pytest.raises(SaveError, match="another window"):
        answer(session, 2)
    elsewhere.close()
    assert number(answer(session, 2), "n") == 2


def test_of_two_lost_books_the_latest_run_leads_and_the_other_is_offered(tmp_path):
    first, second = copy_played_further(tmp_path)
    first.unlink()
    session = Library().open(second.rename(tmp_path / "c.yaml"))
    assert ["3 turns" in labels(session)[0], "1 turn" in labels(session)[1]] == [True, True]
    assert number(answer(session, 1), "n") == 3
    assert reopened(session).has_view


def test_a_copy_moved_over_its_original_offers_the_later_run_and_sets_the_other_aside(tmp_path):
    first, second = copy_played_further(tmp_path)
    session = Library().open(second.replace(first))
    assert not session.has_view
    assert (number(answer(session, 2), "n"), len(kept_aside())) == (3, 1)
    assert "set aside" in said(session)


def test_two_copies_moved_together_each_keep_their_run(tmp_path):
    (tmp_path / "old").mkdir()
    copy_played_further(tmp_path / "old")
    folder = (tmp_path / "old").rename(tmp_path / "new")
    assert [number(Library().open(folder / name), "n") for name in ("a.yaml", "b.yaml")] == [1, 3]


def test_a_copy_that_is_still_there_is_not_asked_about_and_a_third_starts_from_the_latest(tmp_path):
    first, _ = copy_played_further(tmp_path)
    assert Library().open(first).has_view
    assert number(Library().open(shutil.copy(first, tmp_path / "c.yaml")), "n") == 3


def test_a_run_is_offered_when_another_book_has_taken_its_old_place(tmp_path):
    path = moved_and_retitled(tmp_path)
    (tmp_path / "old.yaml").write_text(COUNTER.replace("id: b", "id: another"))
    assert number(answer(Library().open(path), 2), "n") == 2


def test_two_windows_that_open_an_unplayed_book_at_once_share_one_folder(tmp_path, monkeypatch):
    (tmp_path / "a.yaml").write_text(COUNTER)
    adventure, list_folders = load_adventure(tmp_path / "a.yaml"), save_folder.all_folders
    second = threading.Thread(target=lambda: save_folder.folder_for(adventure).update_record(adventure))

    def list_and_be_overtaken(id):
        folders = list_folders(id)
        if second.ident is None:
            second.start()
            second.join(0.2)
        return folders

    monkeypatch.setattr(save_folder, "all_folders", list_and_be_overtaken)
    save_folder.folder_for(adventure).update_record(adventure)
    second.join()
    assert len(list_folders()) == 1


def test_a_run_that_the_first_release_hid_in_a_second_folder_is_offered(tmp_path):
    path = tmp_path / "a.yaml"
    counted_to(2, path, slot="sam")
    (folder,) = save_folder.all_folders()
    hidden = folder.path.rename(locations.saves_folder() / "hidden")
    counted_to(1, path)
    hidden.rename(f"{folder.path}-2")
    assert number(answer(Library().open(path, "sam"), 2), "n") == 2
    assert (number(Library().open(path), "n"), len(save_folder.all_folders())) == (1, 1)


def test_the_same_file_in_other_capitals_is_the_same_book(tmp_path):
    lower, upper = tmp_path / "book.yaml", tmp_path / "Book.yaml"
    counted_to(1, lower)
    if not upper.exists():
        os.link(lower, upper)  # as on a disk that ignores case
    counted_to(3, upper)
    assert (number(Library().open(lower), "n"), len(save_folder.all_folders())) == (3, 1)


def test_two_files_whose_names_differ_in_capitals_are_two_books(tmp_path):
    counted_to(1, tmp_path / "book.yaml")
    if (tmp_path / "Book.yaml").exists():
        pytest.skip("this disk ignores case")
    counted_to(3, tmp_path / "Book.yaml")
    assert number(Library().open(tmp_path / "book.yaml"), "n") == 1
