"""The product's own words.

Any layer may use `grammar`, `labels` and `plurals`, which need only the model. The other modules put a view or a
report into sentences. `visual` has what is only ever drawn.
"""
