"""Four Fate dice and a modifier, read on a ladder."""

from fatum_tui.fate._ladder import LADDER, Roll, Rung, SchemaError, ValidationError, roll

__all__ = ["LADDER", "Roll", "Rung", "SchemaError", "ValidationError", "roll"]
