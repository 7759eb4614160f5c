"""Four Fate dice and a modifier, read on a ladder."""

from fatum_tui.fate._roll import Roll, SchemaError, ValidationError, roll
from fatum_tui.probability.ladder import LADDER, Rung

__all__ = ["LADDER", "Roll", "Rung", "SchemaError", "ValidationError", "roll"]
