"""File locks, which the operating system releases when their holder dies."""

import sys
import time
from contextlib import ExitStack
from pathlib import Path

_RETRY_SECONDS = 0.01


class AlreadyLocked(Exception):
    """Raised when another holder has the lock."""


def lock(path: Path, timeout: float = 0) -> ExitStack:
    """Take the lock until the result is closed. Raises `AlreadyLocked`, or `OSError` if it cannot be written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    deadline = time.monotonic() + timeout
    while True:
        try:
            return _lock_with_filelock(path) if sys.platform == "win32" else _lock_with_flock(path)
        except AlreadyLocked:
            if time.monotonic() >= deadline:
                raise
        time.sleep(_RETRY_SECONDS)


def _lock_with_flock(path: Path) -> ExitStack:
    # Importing filelock brings in asyncio, which takes longer than opening a save does.
    import fcntl

    with ExitStack() as stack:
        file = stack.enter_context(open(path, "ab"))
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise AlreadyLocked from None
        except OSError:
            # Some network disks have no locks. Better to save without one than not at all.
            pass
        return stack.pop_all()


def _lock_with_filelock(path: Path) -> ExitStack:
    import filelock

    stack = ExitStack()
    try:
        stack.enter_context(filelock.FileLock(path, timeout=0, thread_local=False))
    except filelock.Timeout:
        raise AlreadyLocked from None
    return stack
