"""Suggest what to type when a word on the command line is not among the choices."""

from argparse import Action

from fatum_tui.loading.locate import main_file
from fatum_tui.model.errors import FatumError
from fatum_tui.shell import shell_word
from fatum_tui.storage.catalogue import find_adventure
from fatum_tui.text.grammar import did_you_mean, listed, one_of, quoted

_LIBRARY = "To choose from the adventures, type fatum alone"
_HINTS = {
    "fatum": {
        **dict.fromkeys(("list", "ls", "library", "adventures"), _LIBRARY),
        **dict.fromkeys(("run", "start", "open", "resume", "continue", "load"), "To play, type: fatum play ADVENTURE"),
        "version": "Type: fatum --version",
    }
}
_WITH_AN_ADVENTURE = {"fatum": "To play it, type: fatum play", "fatum saves": "For its runs, type: fatum saves list"}


def invalid_choice_message(word: str, action: Action, program: str) -> str:
    """Say that the word is not a choice, and what to type. The parser adds the last full stop."""
    choices = [str(choice) for choice in action.choices or ()]
    suggestion = did_you_mean(word, choices)
    if action.option_strings:
        return f"{action.option_strings[-1]} cannot be {quoted(word)}.{suggestion} Give {one_of(choices)}"
    wrong = f"there is no command {quoted(word)}."
    if hint := _HINTS.get(program, {}).get(word.casefold()):
        return f"{wrong} {hint}"
    if program in _WITH_AN_ADVENTURE and _is_adventure(word):
        return f"{wrong} {_WITH_AN_ADVENTURE[program]} {shell_word(word)}"
    return f"{wrong}{suggestion}" if suggestion else f"{wrong} The commands are {listed(choices)}"


def _is_adventure(word: str) -> bool:
    try:
        found = find_adventure(word)
    except FatumError:
        return False
    return main_file(str(found)) is not None
