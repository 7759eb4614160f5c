"""Tune the interpreter's garbage collector and recursion limit. No other module touches them."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# A level of nesting takes about a dozen frames, and there may be a hundred levels.
_FRAMES_FOR_A_MODEL = 3000


@contextmanager
def recursion_limit(at_least: int = 0, *, extra: int = 0) -> Iterator[None]:
    """Raise the recursion limit for a block: to `at_least`, and then by `extra`."""
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(max(before, at_least) + extra)
    try:
        yield
    finally:
        sys.setrecursionlimit(before)


@contextmanager
def gc_paused() -> Iterator[None]:
    """Switch the collector off for a block that makes many objects and no cycles."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def gc_thresholds(*thresholds: int) -> Iterator[None]:
    """Set how often the collector runs during a block, as `gc.set_threshold` does."""
    before = gc.get_threshold()
    gc.set_threshold(*thresholds)
    try:
        yield
    finally:
        gc.set_threshold(*before)


def freeze_heap() -> None:
    """Exempt every object that now exists from later collections."""
    gc.freeze()


def collect_garbage() -> None:
    """Free unreachable cycles now."""
    gc.collect()


@contextmanager
def deep_recursion_without_gc() -> Iterator[None]:
    """Raise the recursion limit and pause the collector, to build or store a large, deeply nested model."""
    with recursion_limit(_FRAMES_FOR_A_MODEL), gc_paused():
        yield
