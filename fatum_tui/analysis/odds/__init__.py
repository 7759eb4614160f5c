"""The odds of an adventure's endings, a scene's tests and a fight.

`Machine` drives the engine down every branch of its dice and remembers what it found, `explore` lays the states out as
a graph, and `flow` and `aiming` solve that graph: in fractions if the budget allows, and otherwise with a bound on the
error. What is still out of reach is simulated.
"""
