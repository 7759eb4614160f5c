"""Prove an adventure free of dead ends and traps, or find a counterexample: a run that falls into one.

`prove.prove` is the entry point, and `prove.run_to` gives a run to one ending. A small adventure is model-checked state
by state (`search.exhaustive`). For the rest, the engine is run on unknown numbers, which gives a graph of guarded
commands, and interval analysis bounds every number (`program`). Sets of states, as decision diagrams, are worked back
from the endings (`sets`). Each flaw is then a question of whether a run reaches some set (`checks`), which is settled
by a witness, a real run, or by working back from it until nothing is left (`search`).
"""
