"""Turn stories that were written for other tools into adventures.

A reader for each language gives a `story.Story`, and `writing` lowers that to a book in Markdown.
"""
