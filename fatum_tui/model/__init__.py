"""The compiled adventure: immutable, with every name resolved and source positions kept.

Nodes are named tuples because a large book builds hundreds of thousands of them. Two terms are equal only if they
are of one kind; other nodes compare as bare tuples.
"""
