"""What the full screen and the web page share: labels, and the choice of what to draw and in which style.

A label or sentence is always returned whole. One whose parts differ in style is a `Template`.
"""
