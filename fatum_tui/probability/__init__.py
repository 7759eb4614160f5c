"""Dice, rolled and counted exactly, for the engine, `dice`, `fate` and the analysis. It is not public."""

from fatum_tui.probability.exact import distribution, total_of
from fatum_tui.probability.faces import faces_giving
from fatum_tui.probability.weights import Distribution, TooManyResults, from_weights

__all__ = ["Distribution", "TooManyResults", "distribution", "faces_giving", "from_weights", "total_of"]
