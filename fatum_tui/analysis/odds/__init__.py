"""The odds of an adventure's endings, a scene's tests and a fight, as a Markov decision process.

`chain` runs the engine down every branch of its dice to build the graph of states. `solve` finds the absorption
probabilities for a player who picks uniformly, and the optimal policy for one who aims: in fractions if the budget
allows, and otherwise in fixed point with a bound on the error. What is still out of reach is simulated.
"""
