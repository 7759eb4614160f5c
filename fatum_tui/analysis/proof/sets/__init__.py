"""Sets of states as decision diagrams, and the fixpoints that work back from a goal."""
