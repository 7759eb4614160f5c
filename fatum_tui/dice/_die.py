"""Dice as distributions that can be added, subtracted and compared."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from typing import Generic, TypeVar, final

from fatum_tui.probability.weights import from_weights, probabilities, tail_probabilities

T = TypeVar("T", bound=Hashable)


class _Weighted(Generic[T]):
    """An immutable distribution, with its results from the lowest to the highest."""

    __slots__ = ("_distribution",)

    def __init__(self, _weights: Mapping[T, int], /) -> None:
        self._distribution = from_weights(_weights)

    def _weights(self) -> Iterable[tuple[T, int]]:
        return zip(self._distribution.results, self._distribution.weights, strict=True)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._distribution == other._distribution

    def __hash__(self) -> int:
        return hash(self._distribution)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {dict(self._weights())} out of {self._distribution.out_of}>"


@final
class Die(_Weighted[int]):
    """A distribution of whole numbers, made by `die_faces`. In a sum every die is independent, even in `f + f`."""

    __slots__ = ()

    def __add__(self, other: Die | int) -> Die:
        if not _is_die(other):
            return NotImplemented
        totals: Counter[int] = Counter()
        for face, weight in _as_die(other)._weights():
            for total, ways in self._weights():
                totals[total + face] += ways * weight
        return Die(dict(sorted(totals.items())))

    __radd__ = __add__

    def __neg__(self) -> Die:
        return Die(dict(sorted((-total, weight) for total, weight in self._weights())))

    def __sub__(self, other: Die | int) -> Die:
        return self + -other if _is_die(other) else NotImplemented

    def __rsub__(self, other: int) -> Die:
        return -self + other if _is_die(other) else NotImplemented


@final
class Labels(_Weighted[T]):
    """A distribution over a scale of labels, made by `joint_classify`."""

    __slots__ = ()


def _is_whole(number: object) -> bool:
    return isinstance(number, int) and not isinstance(number, bool)


def _is_die(thing: object) -> bool:
    return isinstance(thing, Die) or _is_whole(thing)


def _as_die(thing: Die | int) -> Die:
    if not _is_die(thing):
        raise TypeError(f"{thing!r} is not a die or a whole number. Make a die with die_faces([1, 2, 3]).")
    return thing if isinstance(thing, Die) else Die({thing: 1})


def die_faces(faces: Iterable[int]) -> Die:
    """A fair die with these faces. A number that is listed twice is twice as likely."""
    if not isinstance(faces, Iterable):
        raise TypeError(f"{faces!r} is not a list of faces. For a six-sided die, write die_faces(range(1, 7)).")
    listed = list(faces)
    if not listed:
        raise ValueError("a die needs at least one face.")
    for face in listed:
        if not _is_whole(face):
            raise TypeError(f"a face is a whole number, and {face!r} is not.")
    return Die(Counter(sorted(listed)))


def joint_classify(
    left: Die | int, right: Die | int, scale: Iterable[T], function: Callable[[int, int], T]
) -> Labels[T]:
    """Label each pair of independent totals with `function`. `scale` lists the labels, the lowest first."""
    labels = list(scale)
    weights = dict.fromkeys(labels, 0)
    if len(weights) < len(labels):
        raise ValueError(f"the scale {labels!r} has a label twice. List each once.")
    rights = list(_as_die(right)._weights())
    for one, weight in _as_die(left)._weights():
        for other, ways in rights:
            label = function(one, other)
            if label not in labels:
                raise ValueError(f"{one} against {other} was labelled {label!r}, which is not in the scale {labels!r}.")
            weights[label] += weight * ways
    return Labels(weights)


def pmf(x: _Weighted[T]) -> dict[T, Fraction]:
    """The chance of each result of a die, or of each label, the lowest first."""
    if not isinstance(x, _Weighted):
        raise TypeError(f"{x!r} is not a distribution. Make one with die_faces or joint_classify.")
    return probabilities(x._distribution)


def p_at_least(x: _Weighted[T]) -> dict[T, Fraction]:
    """For each result or label, the lowest first, the chance of it or a higher one."""
    return tail_probabilities(pmf(x))
