"""Memoisation by read set: a result is keyed by only those parts of the state that computing it has ever read.

States that agree on those parts share an entry. When a computation reads a new part, the old keys are too short, so
the cache is emptied. That happens at most once for each part.
"""

from collections.abc import Callable, Collection, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class ReadSetCache(Generic[T]):
    """A read-set cache for any state that is given as a function from a slot to its value."""

    def __init__(self) -> None:
        self._slots: tuple[int, ...] = ()
        self._entries: dict[tuple[Hashable, ...], T] = {}

    def get(self, value_of: Callable[[int], Hashable]) -> T | None:
        return self._entries.get(tuple(map(value_of, self._slots)))

    def put(self, value_of: Callable[[int], Hashable], slots_read: Collection[int], result: T) -> None:
        if not set(self._slots).issuperset(slots_read):
            self._slots = tuple(sorted({*self._slots, *slots_read}))
            self._entries.clear()
        self._entries[tuple(map(value_of, self._slots))] = result


class PackedReadSetCache(Generic[T]):
    """A read-set cache for a state packed into one integer, where the read set is a bit mask and a key is one `&`.

    `compute` returns a result and the bits that it read. The hottest loops try `entries` themselves, to save a call.
    """

    __slots__ = ("_compute", "bits_read", "entries")

    def __init__(self, compute: Callable[[int], tuple[T, int]]) -> None:
        self._compute = compute
        self.bits_read = 0
        self.entries: dict[int, T] = {}

    def lookup(self, state: int) -> T:
        """Return the result for a state, computing it if need be."""
        result = self.entries.get(state & self.bits_read)
        if result is None:
            result, bits_read = self._compute(state)
            if bits_read & ~self.bits_read:
                self.bits_read |= bits_read
                self.entries.clear()
            self.entries[state & self.bits_read] = result
        return result
