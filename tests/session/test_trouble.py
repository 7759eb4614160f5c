"""Damage, disks, later releases, other windows and sudden death."""

import os
import random
import signal
import subprocess
import sys
import time

import pytest

from fatum_tui.loading import load
from fatum_tui.session import Library, Session
from fatum_tui.storage import locks, slots
from fatum_tui.storage.format import envelope
from fatum_tui.storage.slots import SaveError
from tests.session.playing import (
    at_the_bank,
    do,
    full_disk,
    kept_aside,
    read_only_disk,
    reopened,
    said,
    save_file,
    to_the_end,
)

KILLS = int(os.environ.get("FATUM_FUZZ", 500))
DAMAGE = {
    "emptied": lambda data: b"",
    "truncated": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: bytes(len(data)),
    "flipped": lambda data: data[:900] + bytes([data[900] ^ 4]) + data[901:],
    "lengthened": lambda data: data + b"\n",
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_save_is_kept_aside_and_the_previous_one_opens(bridge, damage):
    session = at_the_bank(bridge)
    previous, latest = session.view, do(session, "Skim a stone").view
    bad = damage(save_file().read_bytes())
    save_file().write_bytes(bad)
    session = reopened(session)
    assert session.view == previous
    assert "Your save was damaged, so the one before it was opened." in said(session)
    session = reopened(session)
    assert (session.view, said(session)) == (previous, "")
    assert do(session, "Skim a stone").view == latest
    assert [path.read_bytes() for path in kept_aside("damaged")] == [bad]


def test_no_damaged_file_is_ever_overwritten(bridge):
    session = at_the_bank(bridge)
    for turn in range(3):
        do(session, "Skim a stone")
        save_file().write_bytes(b"bad %d" % turn)
        session = reopened(session)
    assert [path.read_bytes() for path in kept_aside("damaged")] == [b"bad 0", b"bad 1", b"bad 2"]


def test_a_save_with_no_past_has_something_to_fall_back_on(bridge):
    session = at_the_bank(bridge)
    session.start_over()
    shown = session.view
    for _ in range(2):
        save_file().write_bytes(b"bad")
        session = reopened(session)
        assert session.view == shown


def test_with_both_saves_damaged_the_title_card_opens(bridge):
    session, path = at_the_bank(bridge), save_file()
    path.write_bytes(b"one")
    path.with_name(f"{path.name}.previous").write_bytes(b"two")
    session = reopened(session)
    assert not session.in_progress
    assert "no earlier one" in said(session)
    session.begin()
    assert {path.read_bytes() for path in kept_aside("damaged")} == {b"one", b"two"}


def test_a_missing_save_opens_the_previous_one(bridge):
    session = do(at_the_bank(bridge), "Cross")
    save_file().unlink()
    session = reopened(session)
    assert session.view.title == "The bank"
    assert "missing" in said(session)


def test_a_damaged_record_costs_no_run(bridge, fatum_home):
    session = to_the_end(at_the_bank(bridge))
    shown = session.view
    for path in list(fatum_home.rglob("record.*")):
        path.write_bytes(b"bad")
    session = reopened(session)
    assert session.view == shown
    assert "record of endings was damaged" in said(session)
    session = reopened(session)
    assert (said(session), len(session.title_card.found)) == ("", 1)


@pytest.mark.parametrize("new", [False, True])
def test_a_save_from_a_newer_release_is_refused_and_left_alone(bridge, new):
    at_the_bank(bridge).close()
    newer = envelope.wrap("fatum-save", 2, ["anything"])
    save_file().write_bytes(newer)
    before = {path: path.read_bytes() for path in save_file().parent.iterdir()}
    for _ in range(2):
        with pytest.raises(SaveError, match="newer release"):
            Library().open(bridge, new=new)
    assert {path: path.read_bytes() for path in save_file().parent.iterdir()} == before
    assert "newer release" in Library().entries()[0].problem
    assert at_the_bank(bridge, slot="other").saved


def test_a_record_from_a_newer_release_is_left_alone(bridge):
    session = at_the_bank(bridge)
    record, newer = save_file().with_name("record.fatum-record"), envelope.wrap("fatum-record", 2, [])
    record.write_bytes(newer)
    session = to_the_end(reopened(session))
    assert "left alone" in said(session)
    assert record.read_bytes() == newer


@pytest.mark.parametrize(("disk", "why"), [(full_disk, "the disk is full"), (read_only_disk, "the disk is read-only")])
def test_a_bad_disk_is_reported_once_and_play_goes_on(bridge, disk, why):
    session = at_the_bank(bridge)
    before = {path: path.read_bytes() for path in save_file().parent.iterdir()}
    with disk():
        do(session, "Ask why")
        assert f"could not be saved, because {why}." in said(session)
        do(session, "Skim a stone")
        assert (said(session), session.saved) == ("", False)
    assert {path: path.read_bytes() for path in save_file().parent.iterdir()} == before
    shown = do(session, "Cross").view
    assert (said(session), session.saved) == ("Your run is being saved again.", True)
    assert reopened(session).view == shown


def test_closing_tries_once_more_to_save_the_run_and_its_ending(bridge):
    session = at_the_bank(bridge)
    with full_disk():
        shown = to_the_end(session).view
        assert len(session.title_card.found) == 1
    session = reopened(session, new=True)
    assert len(session.title_card.found) == 1
    assert slots.read_save(kept_aside()[0]).place == shown.ending.title


def test_a_first_run_on_a_read_only_disk_plays_to_its_end(bridge):
    with read_only_disk():
        session = to_the_end(at_the_bank(bridge))
        assert len(session.take_notices()) == 1
        session.leave_ending()
        assert len(session.title_card.found) == 1
        session.close()


def test_a_home_that_is_a_file_is_reported(bridge, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("FATUM_HOME", str(tmp_path / "file"))
    assert "a file stands where a folder should be" in said(at_the_bank(bridge))


@pytest.mark.parametrize("disk", [full_disk, read_only_disk])
@pytest.mark.parametrize("new", [False, True])
def test_starting_afresh_on_a_bad_disk_loses_nothing(bridge, disk, new):
    at_the_bank(bridge).close()
    with disk():
        session = Library().open(bridge, new=new)
        session.start_over()
    session.create("Bea", ["pedlar", "hums"])
    assert [slots.read_save(path).run.character for path in kept_aside()] == ["Ada"]


def test_a_damaged_save_on_a_read_only_disk_is_kept_aside_later(bridge):
    do(at_the_bank(bridge), "Cross").close()
    save_file().write_bytes(b"bad")
    with read_only_disk():
        session = Library().open(bridge)
    assert reopened(do(session, "Go back up")).view.title == "The road"
    assert [path.read_bytes() for path in kept_aside("damaged")] == [b"bad"]


def test_a_run_saved_while_this_window_could_not_is_not_overwritten(bridge):
    at_the_bank(bridge).close()
    with read_only_disk():
        late = Library().open(bridge)
    other = do(Library().open(bridge), "Cross")
    assert "another window" in said(do(late, "Ask why"))
    other.close()
    do(late, "Go back up")
    assert [slots.read_save(path).run.state.scene for path in kept_aside()] == ["bridge"]


def test_a_second_process_on_the_same_run_is_told_so(bridge):
    session = at_the_bank(bridge)
    before = save_file().read_bytes()
    command = [sys.executable, "-m", "fatum_tui", "play", bridge, "--new"]
    second = subprocess.run(command, input="1\n", capture_output=True, text=True)
    assert (second.returncode, second.stdout) == (1, "")
    assert "open in another window" in second.stderr
    assert save_file().read_bytes() == before
    assert reopened(session).in_progress


@pytest.mark.parametrize("platform", [sys.platform, "win32"])
def test_a_lock_has_one_holder_at_a_time(tmp_path, monkeypatch, platform):
    monkeypatch.setattr(locks, "sys", type("sys", (), {"platform": platform}))
    with locks.lock(tmp_path / "lock"), pytest.raises(locks.AlreadyLocked):
        locks.lock(tmp_path / "lock", timeout=0.02)
    locks.lock(tmp_path / "lock").close()


def test_a_save_is_synced_before_it_takes_the_old_ones_place(bridge, monkeypatch):
    session, calls, replace = at_the_bank(bridge), [], os.replace
    monkeypatch.setattr(os, "fsync", lambda descriptor: calls.append("sync"))
    monkeypatch.setattr(os, "replace", lambda old, new: (calls.append(new.suffix), replace(old, new)))
    do(session, "Ask why")
    assert calls == ["sync", ".previous", ".fatum-save", "sync"]


@pytest.mark.parametrize("renames_done", [0, 1])
def test_dying_between_any_two_steps_of_a_save_reopens_the_last_screen(bridge, monkeypatch, renames_done):
    session, done, replace = at_the_bank(bridge), [], os.replace
    shown = session.view

    def replace_or_die(old, new):
        if len(done) == renames_done:
            raise SystemExit
        done.append(replace(old, new))

    with monkeypatch.context() as dying, pytest.raises(SystemExit):
        dying.setattr(os, "replace", replace_or_die)
        do(session, "Cross")
    session._autosaver._slot.close()
    session = Library().open(bridge)
    assert (session.view, said(session)) == (shown, "")


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks a player to kill")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_run_killed_at_random_reopens_at_the_last_action_shown_or_the_next(bridge):
    draw = random.Random(4)
    at_the_bank(bridge).close()
    twin = Session(load(bridge), 11)
    twin.begin()
    twin.create("Ada", ["drover", "hums"])
    do(twin, "Walk down")
    for _ in range(KILLS):
        screen, display = os.pipe()
        player = os.fork()
        if player == 0:
            try:
                session = Library().open(bridge)
                while True:
                    os.write(display, b".")
                    do(session, "Skim a stone")
            finally:
                os._exit(1)
        os.close(display)
        with open(screen, "rb", buffering=0) as shown:
            shown.read(1)
            time.sleep(draw.random() * 0.004)
            os.kill(player, signal.SIGKILL)
            assert os.waitstatus_to_exitcode(os.waitpid(player, 0)[1]) == -signal.SIGKILL
            do(twin, *["Skim a stone"] * len(shown.read()))
        session = Library().open(bridge)
        if session.history(1)[0].number != twin.history(1)[0].number:
            do(twin, "Skim a stone")
        assert (session.history(1), session.view, said(session)) == (twin.history(1), twin.view, "")
        session.close()
    assert twin.history(1)[0].number > 2
