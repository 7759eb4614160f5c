"""Markdown text to the nodes that YAML gives, so that the rest of the loader reads both alike."""
