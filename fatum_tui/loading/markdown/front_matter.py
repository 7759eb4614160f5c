"""The lines that open and close a Markdown file's front matter."""

import re

# Blank lines may come first, and so may the fence that a chat or a web page puts round the whole file.
OPENING = re.compile(r"\s*+(?:```++ ?(?:markdown|md)?\s++)?---[^\S\n]*+\n")
CLOSING = re.compile(r"^(?:---|\.\.\.)[^\S\n]*+$", re.MULTILINE)
