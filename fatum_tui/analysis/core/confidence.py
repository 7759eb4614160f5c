"""Confidence intervals for probabilities that are estimated by simulation."""

from math import sqrt

# The normal distribution's quantile for 95% confidence.
_Z = 1.959964


def margin(count: int, runs: int) -> float:
    """Return how far the farther end of the 95% Wilson score interval lies from `count / runs`.

    Unlike the normal approximation, it holds for rare events too.
    """
    share, shrinkage = count / runs, _Z**2 / runs
    centre = (share + shrinkage / 2) / (1 + shrinkage)
    return abs(centre - share) + sqrt(shrinkage * share * (1 - share) + shrinkage**2 / 4) / (1 + shrinkage)
