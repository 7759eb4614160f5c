"""The rules, once. No input or output, no wording, and no game's own statistics.

The rules are one machine, built up a file at a time: `Reckoner` works out formulas and conditions, `Effector` applies
effects, `Menu` says what is on offer and `Step` plays it. Play runs it as a `Chronicle`, which also records what
happened; analysis runs it bare, with its own source of chance.
"""
