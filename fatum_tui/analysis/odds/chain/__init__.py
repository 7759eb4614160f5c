"""Building the Markov decision process of an adventure's states."""
