"""A discrete probability distribution, held exactly as integer weights."""

from collections.abc import Hashable, Mapping
from fractions import Fraction
from itertools import accumulate
from math import gcd
from typing import Generic, NamedTuple, TypeAlias, TypeVar

T = TypeVar("T", bound=Hashable)
#: One value for each aggregate (sum, keep highest, count...) that is read from a roll.
AggregateValues: TypeAlias = tuple[int, ...]


class TooManyResults(Exception):
    """Raised when dice have too many results to enumerate. They can still be rolled."""


class Distribution(NamedTuple, Generic[T]):
    """Distinct results, each with the probability `weight / out_of`."""

    results: tuple[T, ...]
    weights: tuple[int, ...]
    out_of: int


def from_weights(weights: Mapping[T, int]) -> Distribution[T]:
    """Make a distribution, with the results in the order given and the weights in lowest terms."""
    common = gcd(*weights.values())
    reduced = tuple([weight // common for weight in weights.values()])
    return Distribution(tuple(weights), reduced, sum(reduced))


def probabilities(distribution: Distribution[T]) -> dict[T, Fraction]:
    """Return the probability of each result."""
    results, weights, out_of = distribution
    return {result: Fraction(weight, out_of) for result, weight in zip(results, weights, strict=True)}


def tail_probabilities(chances: Mapping[T, Fraction]) -> dict[T, Fraction]:
    """Return, for each result, the probability of that result or a later one."""
    earlier = accumulate(chances.values(), initial=Fraction())
    return {result: 1 - below for result, below in zip(chances, earlier, strict=False)}
