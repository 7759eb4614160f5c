"""The limits on an adventure's size, which bound the loader's time and memory, and their messages."""

MOST_BYTES = 32 * 1024 * 1024
MOST_FILES = 1000
MOST_ZIP_NAMES = 20_000
MOST_ZIP_INDEX_BYTES = 4 * 1024 * 1024
MOST_UNPACKED_BYTES = 500 * 1024 * 1024
MOST_NODES = 2_000_000
MOST_REPEATED_CHARACTERS = 2 * MOST_BYTES
MOST_LEVELS = 100
MOST_TERMS = 10_000
MOST_ENEMIES = 50
MOST_DIGITS = 15
MOST_PROBLEMS = 1000
MOST_MARKDOWN_LEVELS = 20
MOST_MARKDOWN_ITEMS = 10_000
LONGEST_MARKDOWN_PARAGRAPH = 50_000

TOO_LARGE = "the source passes the limit of 32 MB. Make it smaller."
TOO_MANY_FILES = "this passes the limit of 1,000 files. Join some of them."
TOO_MANY_ZIP_NAMES = "this zip passes the limit of 20,000 files and folders, or 4 MB of names. Pack only the adventure."
ZIP_TOO_LARGE = "this zip passes the limit of 500 MB when unpacked. Pack only the adventure."
ZIP_TOO_DEEP = "this zip passes the limit of 100 folders within one another. Pack only the adventure."
TOO_MANY_NODES = "this passes the limit of 2 million YAML nodes, with aliases counted at full size. Make it smaller."
TOO_MUCH_MARKDOWN = "this passes the limit of 2 million nodes, counting Markdown's lines and marks. Make it smaller."
MARKDOWN_TOO_DEEP = "this passes the limit of 20 lists within one another. Make it flatter."
TOO_MANY_MARKDOWN_ITEMS = "this passes the limit of 10,000 entries in one list or quote. Split it."
MARKDOWN_PARAGRAPH_TOO_LONG = "this passes the limit of 50,000 characters in a paragraph. Split it with blank lines."
TOO_MUCH_REPEATED = "this passes the limit of 64 MB of text repeated by aliases. Repeat less."
TOO_MUCH_SHARED = (
    "this passes the limit of 2 million nodes, with shared fights, shops and templates counted wherever they are "
    "used, and long texts by their lines and marks. Make them smaller."
)
TOO_DEEP = "this passes the limit of 100 levels of nesting, with what it names followed through. Make it flatter."
TOO_MANY_TERMS = "this passes the limit of 10,000 terms, with what it names written out. Make it shorter."
TOO_MANY_ENEMIES = "this passes the limit of 50 enemies in a fight. Split it into several fights."
OUT_OF_MEMORY = "this adventure passes the limit of this computer's memory. Make it smaller."
TOO_MANY_PROBLEMS = "there are more than 1,000 errors, so reading stopped here. Fix these first."
