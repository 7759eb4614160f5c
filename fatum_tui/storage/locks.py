"""A lock that the system lets go of when its holder dies."""

import sys
import time
from contextlib import ExitStack
from pathlib import Path

_PAUSE = 0.01


class AlreadyLocked(Exception):
    """Someone else has the lock."""


def lock(path: Path, timeout: float = 0) -> ExitStack:
    """Take the lock until the result is closed. Raises `AlreadyLocked`, or `OSError` if it cannot be written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    deadline = time.monotonic() + timeout
    while True:
        try:
            return _lock_anywhere(path) if sys.platform == "win32" else _lock_quickly(path)
        except AlreadyLocked:
            if time.monotonic() >= deadline:
                raise
        time.sleep(_PAUSE)


def _lock_quickly(path: Path) -> ExitStack:
    # Importing filelock brings in asyncio, which takes longer than opening a save does.
    import fcntl

    with ExitStack() as holder:
        file = holder.enter_context(open(path, "ab"))
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise AlreadyLocked from None
        except OSError:
            # Some network disks have no locks. Better to save without one than not at all.
            pass
        return holder.pop_all()


def _lock_anywhere(path: Path) -> ExitStack:
    import filelock

    holder = ExitStack()
    try:
        holder.enter_context(filelock.FileLock(path, timeout=0, thread_local=False))
    except filelock.Timeout:
        raise AlreadyLocked from None
    return holder
