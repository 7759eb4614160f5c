"""What to type instead of a word that is none of the choices."""

import shlex
from argparse import Action

from fatum_tui.loading.includes import main_file
from fatum_tui.model.errors import FatumError
from fatum_tui.storage.catalogue import find_adventure
from fatum_tui.text.grammar import did_you_mean, listed, one_of, quoted

_LIBRARY = "To choose from the adventures, type fatum alone"
_MEANT = {
    "fatum": {
        **dict.fromkeys(("list", "ls", "library", "adventures"), _LIBRARY),
        **dict.fromkeys(("run", "start", "open", "resume", "continue", "load"), "To play, type: fatum play ADVENTURE"),
        "version": "Type: fatum --version",
    }
}
_WITH_AN_ADVENTURE = {"fatum": "To play it, type: fatum play", "fatum saves": "For its runs, type: fatum saves list"}


def instead_of(word: str, action: Action, program: str) -> str:
    """The message of a wrong call, without its last full stop."""
    choices = [str(choice) for choice in action.choices or ()]
    near = did_you_mean(word, choices)
    if action.option_strings:
        return f"{action.option_strings[-1]} cannot be {quoted(word)}.{near} Give {one_of(choices)}"
    wrong = f"there is no command {quoted(word)}."
    if meant := _MEANT.get(program, {}).get(word.casefold()):
        return f"{wrong} {meant}"
    if program in _WITH_AN_ADVENTURE and _is_adventure(word):
        return f"{wrong} {_WITH_AN_ADVENTURE[program]} {shlex.quote(word)}"
    return f"{wrong}{near}" if near else f"{wrong} The commands are {listed(choices)}"


def _is_adventure(word: str) -> bool:
    try:
        found = find_adventure(word)
    except FatumError:
        return False
    return main_file(str(found)) is not None
