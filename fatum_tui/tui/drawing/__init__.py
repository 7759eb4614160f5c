"""Turns the view into lines of styled text, for a given width. Nothing here imports Textual."""
