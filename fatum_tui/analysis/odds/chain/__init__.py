"""Building the Markov chain of an adventure's states."""
