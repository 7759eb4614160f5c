import builtins
import errno
import os
import sys

import pytest

from fatum_tui import atomic_write
from fatum_tui.atomic_write import write_whole
from fatum_tui.session import Library
from tests.session.playing import at_the_bank, do, kept_aside, reopened, said, write_bridge


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    waited = []
    monkeypatch.setattr(atomic_write.time, "sleep", waited.append)
    return waited


def hold_open(monkeypatch, suffix, times):
    """Refuse to open, rename or delete the files with this suffix, as Windows does while a scanner reads them."""
    refusals = iter(range(times))

    def guarded(real):
        def call(*arguments, **options):
            held = any(str(path).endswith(suffix) and os.path.exists(path) for path in arguments[:2])
            if held and next(refusals, None) is not None:
                raise PermissionError(errno.EACCES, "The file is being used by another process")
            return real(*arguments, **options)

        return call

    for owner, name in ((os, "replace"), (os, "unlink"), (builtins, "open")):
        monkeypatch.setattr(owner, name, guarded(getattr(owner, name)))


@pytest.mark.parametrize("suffix", [".fatum-save", ".previous", ".new"])
def test_a_move_is_saved_though_another_program_has_a_file_open(tmp_path, monkeypatch, waits, suffix):
    session = at_the_bank(write_bridge(tmp_path))
    hold_open(monkeypatch, suffix, times=3)
    assert (do(session, "Cross").saved, said(session), len(waits)) == (True, "", 3)
    assert reopened(session).view.title == "The bridge"


@pytest.mark.parametrize("suffix", [".fatum-save", ".fatum-record", "settings.json", "adventure.yaml"])
def test_opening_waits_for_a_file_that_is_in_use(tmp_path, monkeypatch, suffix):
    session = at_the_bank(write_bridge(tmp_path))
    session.change_settings(theme="light")
    hold_open(monkeypatch, suffix, times=3)
    session = reopened(session)
    assert (session.view.title, session.settings.theme, said(session)) == ("The bank", "light", "")


def test_a_draft_that_stays_in_use_leaves_the_old_run_in_its_place(tmp_path, monkeypatch):
    session = at_the_bank(write_bridge(tmp_path))
    with monkeypatch.context() as scanning:
        hold_open(scanning, ".new", times=100)
        assert not do(session, "Cross").saved
    session.start_over()
    session.close()
    assert len(kept_aside()) == 1
    assert Library().open(tmp_path).view.form


def test_a_forbidden_folder_is_not_waited_for(tmp_path, monkeypatch, waits):
    def forbidden(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    with monkeypatch.context() as folder, pytest.raises(PermissionError):
        folder.setattr(builtins, "open", forbidden)
        write_whole(tmp_path / "file", b"new")
    assert waits == []


@pytest.mark.parametrize(("supported", "expected"), [(True, ["full"] * 2), (False, ["fsync"] * 2)])
def test_on_macos_the_file_and_its_folder_are_flushed_past_the_drives_cache(tmp_path, monkeypatch, supported, expected):
    fcntl, calls = pytest.importorskip("fcntl"), []

    def control(descriptor, command):
        if not supported or command != fcntl.F_FULLFSYNC:
            raise OSError(errno.ENOTSUP, "Operation not supported")
        calls.append("full")

    with monkeypatch.context() as macos:
        macos.setattr(sys, "platform", "darwin")
        macos.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
        macos.setattr(fcntl, "fcntl", control)
        macos.setattr(os, "fsync", lambda descriptor: calls.append("fsync"))
        write_whole(tmp_path / "file", b"new")
    assert calls == expected
