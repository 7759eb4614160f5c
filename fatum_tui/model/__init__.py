"""What an author declared: frozen, with every name resolved and source positions kept.

Nodes are named tuples because a large book builds hundreds of thousands of them. Tuples of two kinds can compare
equal, so tell nodes apart by type or identity.
"""
