"""Find where a story asks for the player's name, which a book can ask for too."""

from __future__ import annotations

import re
from collections.abc import Iterable

from fatum_tui.importing.story import Var
from fatum_tui.importing.twine.nodes import Conditional, Markup, Nodes, Output, Setter, nodes_in
from fatum_tui.importing.twine.syntax import Apply, Syntax, is_call, terms_in

_NAME = re.compile(
    r"name|\bnom\b|pr[eé]nom|nombre|nome\b|naam|na[vm]n|nimi|imi[eę]|jm[eé]no|\bisim|\bnama|tên|им[ея]|ім'?я|όνομα|名|이름|اسم",
    re.IGNORECASE,
)
_PLAYER = re.compile(r"(?i)_?(player|user|my|your|first|char(acter)?|hero|mc|pc?)?[_.]?(name|nom|nombre|nome)?")


def find_name_input(nodes: Iterable[Markup], start_up: Nodes) -> Setter | None:
    """Give the typed input that is called a name, if the story prints it and never changes or copies it."""
    defaults = {id(node) for node in nodes_in(start_up)}
    inputs: list[Setter] = []
    ruled_out: set[str] = set()
    printed: set[str] = set()
    for node in nodes:
        if isinstance(node, Setter):
            if is_call(node.value, "typed"):
                inputs.append(node)
            elif node.value not in ("", 0) and not (id(node) in defaults and isinstance(node.value, str)):
                ruled_out |= {node.name, *([node.value.name] if isinstance(node.value, Var) else [])}
        elif isinstance(node, Conditional) and _tests_for_empty(node.when):
            defaults.update(map(id, node.then))
        elif isinstance(node, Output):
            printed |= _variables(node.value)
    names = [
        each for each in inputs if each.name in printed - ruled_out and _NAME.search(f"{each.name} {question_of(each)}")
    ]
    return min(names, key=lambda each: not _PLAYER.fullmatch(each.name), default=None)


def question_of(name_input: Setter) -> str:
    return _argument(name_input, 1)


def default_of(name_input: Setter) -> str:
    return _argument(name_input, 0)


def _argument(name_input: Setter, position: int) -> str:
    text = name_input.value.arguments[position] if isinstance(name_input.value, Apply) else ""
    return text if isinstance(text, str) else ""


def tests_the_name(test: Syntax, name_input: Setter | None) -> bool:
    """Say whether a condition asks more of the name than that it was given."""
    return bool(
        name_input and name_input.name in _variables(test) and isinstance(test, Apply) and not _tests_for_empty(test)
    )


def _tests_for_empty(test: Syntax) -> bool:
    return isinstance(test, Apply) and test.operator in ("==", "!=") and test.arguments[1] == ""


def _variables(term: Syntax) -> set[str]:
    return {each.name for each in terms_in(term) if isinstance(each, Var)}
