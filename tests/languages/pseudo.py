"""A pseudo-language: English in Cyrillic letters, so that any Latin word on a screen has missed the catalogue."""

import re
from string import ascii_letters

from scripts import translations

_LETTERS = "абцдефгхийклмнопщрстувшжыз"
_CYRILLIC = str.maketrans(ascii_letters, _LETTERS + _LETTERS.upper())
# The product's name, the default slot, a command to type at the shell, and what the setting calls the languages.
_KEPT = {"Fatum", "fatum", "play", "main", "en", "ru", "English"}


def pseudo(english):
    return re.sub(r"\{\w+\}|[A-Za-z]+", lambda m: m[0] if m[0][0] == "{" else m[0].translate(_CYRILLIC), english)


def pseudo_catalogue(template):
    catalogue = translations.update(translations.new_catalogue("ru", by_model=False), template)
    for message in filter(lambda message: message.id, catalogue):
        message.string = (pseudo(message.id[1]),) * 3 if message.pluralizable else pseudo(message.id)
    return catalogue


def english_in(text):
    """The Latin words in some text, other than paths, files' names and the single letters of keys."""
    words = re.findall(r"[A-Za-z]{2,}", re.sub(r"\S*/\S*|\S+\.(?:yaml|txt)", "", text))
    # A dialog may cover the end of a word.
    return {word for word in words if not any(kept.startswith(word) for kept in _KEPT)}
