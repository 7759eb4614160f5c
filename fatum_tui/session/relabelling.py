"""Recognises a `once` action after a typo in its label has been fixed.

An action with no `id` is known by its label, and that is all that a save holds of it. A wrong match would take an
action from the player, so only a plain one counts.
"""

import re
from collections import defaultdict
from collections.abc import Mapping
from itertools import groupby
from unicodedata import category, normalize

from fatum_tui.model.adventure import Adventure
from fatum_tui.model.paths import Action

_SHORTEST_MISSPELT = 3
_SHORTEST_MISSPELT_TWICE = 8
_LONGEST_WORD = 100
_MOST_WORDS_FIXED = 2
# The combining marks that are accents. In other scripts a mark is part of the word.
_ACCENTS = re.compile("[\u0300-\u036f]")


def taken_under_old_labels(adventure: Adventure, taken: Mapping[tuple[str, str], int]) -> dict[tuple[str, str], int]:
    """Give the counts that untaken `once` actions inherit, by owner and id.

    One inherits from an id that its owner no longer has, if none of that owner's other actions is spelt like it too.
    """
    if not any(number.kind == "once" for number in adventure.numbers):
        return {}
    by_owner: dict[str, dict[str, Action]] = defaultdict(dict)
    for scene in adventure.scenes.values():
        for action in scene.actions:
            by_owner[action.owner][action.id] = action
    inherited = {}
    for (owner, old_id), times in taken.items():
        actions = by_owner[owner]
        if old_id in actions or all(action.once is None for action in actions.values()):
            continue
        alike = [action for action in actions.values() if any(is_respelling(old_id, name) for name in _names(action))]
        if len(alike) == 1 and alike[0].once is not None and (owner, alike[0].id) not in taken:
            inherited[owner, alike[0].id] = times
    return inherited


def _names(action: Action) -> list[str]:
    """List an action's id and its plain label, since the author may have given it an id in the same edit."""
    return [action.id, *(paragraph for paragraph in action.label if isinstance(paragraph, str))]


def is_respelling(old: str, new: str) -> bool:
    """Say whether two labels differ only in case, accents, spacing, punctuation, a doubled word, or a typo or two."""
    before, after = _words(old), _words(new)
    if "".join(before) == "".join(after):
        return bool(before)
    if len(before) != len(after):
        return False
    changed = [pair for pair in zip(before, after, strict=True) if pair[0] != pair[1]]
    return len(changed) <= _MOST_WORDS_FIXED and all(_is_typo(*pair) for pair in changed)


def _words(label: str) -> list[str]:
    letters = normalize("NFC", _ACCENTS.sub("", normalize("NFD", label.casefold())))
    spaced = "".join(" " if category(letter)[0] in "PZ" else letter for letter in letters)
    return [word for word, _ in groupby(spaced.split())]


def _is_typo(old: str, new: str) -> bool:
    length = max(len(old), len(new))
    if not _SHORTEST_MISSPELT <= length <= _LONGEST_WORD or _meaningful_signs(old) != _meaningful_signs(new):
        return False
    return _within_edits(old, new, 2 if min(len(old), len(new)) >= _SHORTEST_MISSPELT_TWICE else 1)


def _meaningful_signs(word: str) -> list[str]:
    """List the digits and ideographs of a word. With one of those changed, it is another word."""
    return [sign for sign in word if sign.isdigit() or "\u3400" <= sign <= "\u9fff"]


def _within_edits(old: str, new: str, edits: int) -> bool:
    """Say whether the Damerau-Levenshtein distance between two words is at most `edits`."""
    if old == new or not edits:
        return old == new
    while old[:1] == new[:1]:
        old, new = old[1:], new[1:]
    rests = [(old[1:], new), (old, new[1:]), (old[1:], new[1:])]
    if old[:2] == new[:2][::-1]:
        rests.append((old[2:], new[2:]))
    return any(_within_edits(*rest, edits - 1) for rest in rests)
