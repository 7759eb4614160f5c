"""Chances, with how they were come by."""

from collections.abc import Hashable, Mapping
from fractions import Fraction
from math import ceil, floor, log10, sqrt
from typing import Generic, Literal, NamedTuple, TypeVar

K = TypeVar("K", bound=Hashable)
# The same, whatever the seed of a player or of `simulate`, so that an answer repeats.
SEED = 0
MOST_RUNS = 100_000
_Z = 1.959964
# Turning a fraction into a float may itself be out by this much.
_FLOAT_ERROR = 2e-16


class Method(NamedTuple):
    """`error` is a sure bound if it is `numeric`, and half of the widest 95% interval if `simulated`."""

    name: Literal["exact", "numeric", "simulated"] = "exact"
    error: float = 0.0
    runs: int = 0

    @property
    def exact(self) -> bool:
        return self.name == "exact"


class Estimate(NamedTuple, Generic[K]):
    method: Method
    chances: Mapping[K, Fraction]


def solved(error: Fraction | None) -> Method:
    return Method() if error is None else Method("numeric", float(error) * (1 + _FLOAT_ERROR) + _FLOAT_ERROR)


def simulated(counts: Mapping[K, int], runs: int, cut: int = 0) -> Estimate[K]:
    """A run that was `cut` short might have ended anywhere, so each one widens the interval."""
    error = max(margin(count, runs) for count in (0, *counts.values())) + cut / runs
    return Estimate(Method("simulated", min(error, 1.0), runs), {key: Fraction(n, runs) for key, n in counts.items()})


def margin(count: int, runs: int) -> float:
    """How far the farther end of Wilson's 95% interval lies from `count / runs`. It holds up for rare events too."""
    share, pull = count / runs, _Z**2 / runs
    centre = (share + pull / 2) / (1 + pull)
    return abs(centre - share) + sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)


def in_points(error: float) -> str:
    """Rounded up, to two figures."""
    points = 100 * error
    if points < 1e-6:
        return "a millionth of a percentage point"
    digits = max(0, 1 - floor(log10(points)))
    return f"{ceil(points * 10**digits) / 10**digits:.{digits}f} percentage points"
