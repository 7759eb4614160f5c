"""Explain braces in a text that hold something other than a name, such as another tool's way to vary words."""

import re

from fatum_tui.text.grammar import quoted

NAME_THE_VISITS = 'To count visits, declare a formula such as "stays: {visits: SCENE}" under "formulas", and name that.'


def not_a_name_message(token: str) -> str:
    """Say what is wrong with `token`, which has its braces, and how to write what it seems to mean."""
    if re.match(r"\{ *+visits *+:", token):
        fix = NAME_THE_VISITS
    elif found := re.fullmatch(r"\{ *+([\w.-]++) *+[:？] ?(.+)\}", token):
        fix = f"To vary the words, write {quoted(f'{{{found[1]}? {found[2]}}}')}. For real braces, double them."
    elif "?" in token:
        fix = 'Only one name goes before "?". For a longer condition, declare a phrase with "if".'
    elif "|" in token:
        form = "cycle" if token.startswith("{&") else "sequence"
        fix = f'To vary the words from visit to visit, declare a phrase with "{form}". For real braces, double them.'
    else:
        fix = "For real braces, double them."
    return f"only a name can be filled in, not {quoted(token)}. {fix}"
