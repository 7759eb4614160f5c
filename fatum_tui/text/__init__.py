"""The product's own words.

`grammar` and `terms` need only the model. The other modules put a view or a report into sentences.
"""
