"""Probabilities, with the method that gave them and its error."""

from collections.abc import Hashable, Mapping
from fractions import Fraction
from typing import Generic, Literal, NamedTuple, TypeVar

from fatum_tui.analysis.core.confidence import margin

K = TypeVar("K", bound=Hashable)
# The same, whatever the seed of a player or of `simulate`, so that an answer repeats.
SEED = 0
MOST_RUNS = 100_000
# Turning a fraction into a float may itself be out by this much.
_FLOAT_ERROR = 2e-16


class Method(NamedTuple):
    """How a figure was found. `error` is a sure bound if `numeric`, and half the widest 95% interval if `simulated`."""

    name: Literal["exact", "numeric", "simulated"] = "exact"
    error: float = 0.0
    runs: int = 0

    @property
    def exact(self) -> bool:
        return self.name == "exact"


class Estimate(NamedTuple, Generic[K]):
    """Probabilities by key, all found by one method."""

    method: Method
    chances: Mapping[K, Fraction]


def solved(error: Fraction | None) -> Method:
    """Return the method for a solver's result, given its error bound, which is None if it is exact."""
    return Method() if error is None else Method("numeric", float(error) * (1 + _FLOAT_ERROR) + _FLOAT_ERROR)


def simulated(counts: Mapping[K, int], runs: int, cut: int = 0) -> Estimate[K]:
    """Estimate probabilities from counts of runs. One `cut` short might have ended anywhere, so it widens the error."""
    error = max(margin(count, runs) for count in (0, *counts.values())) + cut / runs
    return Estimate(Method("simulated", min(error, 1.0), runs), {key: Fraction(n, runs) for key, n in counts.items()})
