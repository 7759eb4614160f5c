"""Solving the chain: absorption probabilities, and policies for the Markov decision process."""
