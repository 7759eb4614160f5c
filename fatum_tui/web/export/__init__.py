"""Writes the page. Nothing here is shipped in it."""
