"""The view as lines of inked text, for a given width. Nothing here knows Textual."""
