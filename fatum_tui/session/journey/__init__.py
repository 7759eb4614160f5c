"""What a player has seen of an adventure over all runs: the choices taken before, the map, and a run's summary."""
