"""A dictionary that computes each value when it is first asked for."""

from collections.abc import Callable, Hashable
from typing import TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class LazyDict(dict[K, V]):
    """Like `defaultdict`, but the factory is given the key. Its keys are thus a record of what was asked for."""

    def __init__(self, compute: Callable[[K], V]) -> None:
        self._compute = compute

    def __missing__(self, key: K) -> V:
        value = self[key] = self._compute(key)
        return value
