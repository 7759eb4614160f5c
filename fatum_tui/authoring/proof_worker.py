"""The process in which a play-test's proof runs: it proves the adventure that it is given, and pickles the report."""

import os
import pickle
import sys
import threading

from fatum_tui.analysis.proof.prove import prove
from fatum_tui.importing.load import load_any


def _exit_with_parent() -> None:
    # The parent holds this pipe open and writes nothing, so it ends when the parent does, however that happens.
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def main(path: str) -> None:
    adventure = load_any(path)
    # Only now, because on Windows a read that waits on standard input can block the import of a compiled module.
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    sys.stdout.buffer.write(pickle.dumps(prove(adventure)))
    sys.stdout.buffer.flush()
    os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1])
