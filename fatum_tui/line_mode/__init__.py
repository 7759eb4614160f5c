"""The screen-reader front end: lines of text out, a line of input back. It never imports Textual."""
