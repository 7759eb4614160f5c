"""Abstract interpretation of an adventure over intervals, with refinement."""
