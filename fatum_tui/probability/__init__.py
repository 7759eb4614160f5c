"""Exact dice arithmetic, shared by `dice`, `fate`, the analysis and `fatum roll`. It is not part of the public API."""

from fatum_tui.probability.exact import distribution, total_of
from fatum_tui.probability.faces import faces_giving
from fatum_tui.probability.weights import Distribution, TooManyResults, from_weights

__all__ = ["Distribution", "TooManyResults", "distribution", "faces_giving", "from_weights", "total_of"]
