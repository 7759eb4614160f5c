"""Run `fatum` from a checkout. With no arguments it opens the library."""

import sys

from environment import become, prepare

if __name__ == "__main__":
    prepare()
    become("-m", "fatum_tui", *sys.argv[1:])
