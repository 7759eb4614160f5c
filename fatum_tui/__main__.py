"""Run the `fatum` command, as `python -m fatum_tui`."""

import sys

from fatum_tui.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
