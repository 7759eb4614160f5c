"""What building or storing a large, deeply nested model asks of the interpreter."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# A level of nesting takes about a dozen frames, and there may be a hundred levels.
_FRAMES = 3000


@contextmanager
def deep_recursion_without_gc() -> Iterator[None]:
    """Pause the garbage collector, which would take most of the time and find nothing, and deepen the stack."""
    collecting, frames = gc.isenabled(), sys.getrecursionlimit()
    gc.disable()
    sys.setrecursionlimit(max(frames, _FRAMES))
    try:
        yield
    finally:
        sys.setrecursionlimit(frames)
        if collecting:
            gc.enable()
