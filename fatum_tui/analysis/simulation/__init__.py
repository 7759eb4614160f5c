"""Monte Carlo simulation: many runs by a bot that chooses at random, and their statistics."""
