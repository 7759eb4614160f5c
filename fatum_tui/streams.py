"""Keep a command going when standard output or standard error cannot be written, and remember why not.

A command whose reader has gone thus reaches its own exit status, as `fatum check bad | head -1` must.
"""

import errno
import io
import os
import sys
from typing import Any, TextIO


class _GuardedFile(io.FileIO):
    """A file that keeps its first error in `error`, and discards all that is written from then on."""

    error: OSError | None = None

    def write(self, data: Any, /) -> int:
        if self.error is None:
            try:
                return super().write(data)
            except OSError as error:
                self.error = error
        return len(data)


def guard_standard_streams() -> None:
    """Make writing to standard output and standard error never raise. Call it once, at the start."""
    if sys.stdout is sys.__stdout__:
        sys.stdout = _guarded(sys.stdout, 1)
    if sys.stderr is sys.__stderr__:
        sys.stderr = _guarded(sys.stderr, 2)


def _guarded(stream: TextIO | None, descriptor: int) -> TextIO:
    if stream is None:
        # The next file opened, such as a save, would get the closed stream's number. Writing to this one fails.
        os.dup2(os.open(os.devnull, os.O_RDONLY), descriptor)
        return io.TextIOWrapper(io.BufferedWriter(_GuardedFile(descriptor, "w", closefd=False)), "utf-8")
    if not isinstance(stream, io.TextIOWrapper) or stream.isatty():
        return stream
    stream.flush()
    file = io.BufferedWriter(_GuardedFile(descriptor, "w", closefd=False))
    return io.TextIOWrapper(file, stream.encoding, line_buffering=stream.line_buffering or stream.write_through)


def write_error(stream: TextIO) -> OSError | None:
    """Flush a stream, and return the error that has cut it off, if any has."""
    stream.flush()
    file = getattr(getattr(stream, "buffer", None), "raw", None)
    return file.error if isinstance(file, _GuardedFile) else None


def is_closed_pipe(error: OSError) -> bool:
    """Say whether an error only means that the program reading the output has had enough."""
    return isinstance(error, ConnectionError) or (sys.platform == "win32" and error.errno == errno.EINVAL)


def is_terminal(stream: TextIO | None) -> bool:
    """Say whether a standard stream is a terminal. On Windows `isatty` says so of NUL too, which is a plain file."""
    if stream is None or not stream.isatty():
        return False
    return sys.platform != "win32" or not isinstance(getattr(stream.buffer, "raw", stream.buffer), io.FileIO)
