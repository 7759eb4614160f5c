"""Prove an adventure free of dead ends and traps, or find a counterexample: a run that falls into one.

`prove.prove` is the entry point. A small adventure is model-checked state by state (`search.exhaustive`). For the
rest, abstract interpretation over the interval domain (`abstract.interpreter`) bounds every number at every location
(`abstract.invariants`). Each property still open (`checks`) is then decided on an abstract graph that tracks a few
numbers more closely (`abstract.graph`), with counterexample-guided refinement (`abstract.refinement`). A graph can
only rule a flaw out. Only a witness, a real run found by `search`, can show one.
"""
