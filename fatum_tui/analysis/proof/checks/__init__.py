"""The properties that the proof decides: reachability, traps and doom."""
