"""Shows a book's pictures.

A picture is drawn as lines of half blocks, so it scrolls and resizes like any text. Where the terminal has real pixels,
`overlay` paints them over the rows that are in sight, after each frame. Nothing here is imported for a book that has no
pictures, and Pillow not until one is opened.
"""
