"""The headings, labels and hints that the full screen draws, a module for each topic.

Each function returns a whole label or sentence. One whose parts differ in style is a `Template`.
"""
