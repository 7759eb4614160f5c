"""Looks up the player's words in the catalogue of the language in use. docs/translating.md says how to mark them.

A message is a literal, whole sentence or label, with named placeholders: `_("Go back to {place}", place=place)`.
An author's or player's text goes in as a value, and so is never read as a format. Look a message up when it is shown,
never on import. The language is English until a front end chooses another.
"""

import os
import re
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fatum_tui.text.catalogue import Translations

ENGLISH = "en"
FOLDER = os.path.join(os.path.dirname(__file__), "locale")
#: The context of the words that a player types.
TYPED = "typed"
TYPED_ARGUMENT = "typed within a line"

_language = ENGLISH
_translations: "Translations | None" = None


def languages() -> list[str]:
    """List English, and then each language that has a catalogue."""
    names = os.listdir(FOLDER) if os.path.isdir(FOLDER) else []
    return [ENGLISH, *sorted(name.removesuffix(".po") for name in names if name.endswith(".po"))]


def best_language(*wanted: str) -> str:
    """Give the first of some tags, such as `pt-BR` or `de_AT.UTF-8`, that there are words for, or else English."""
    for tag in wanted:
        subtags = tag.partition(".")[0].partition("@")[0].replace("-", "_").lower().split("_")
        if subtags[0] == ENGLISH:
            break
        known = {each.lower(): each for each in languages()}
        for length in range(len(subtags), 0, -1):
            if found := known.get("_".join(subtags[:length])):
                return found
    return ENGLISH


def use_language(*wanted: str) -> None:
    """Word all messages from now on in the best of these languages."""
    global _language, _translations
    _language = best_language(*wanted)
    _translations = None if _language == ENGLISH else _load(os.path.join(FOLDER, f"{_language}.po"))


def current_language() -> str:
    return _language


def language_name(language: str) -> str:
    """Name a language in that language."""
    before = _language
    use_language(language)
    # Translators: the name of your own language, as its speakers would look for it in a list.
    name = pgettext("this language", "English")
    use_language(before)
    return language if name == "English" and language != ENGLISH else name


@cache
def _load(path: str) -> "Translations | None":
    """Read a catalogue. One that cannot be read leaves the words in English."""
    from fatum_tui.text.catalogue import parse_catalogue

    try:
        with open(path, encoding="utf-8-sig") as file:
            return parse_catalogue(file.read())
    except (OSError, ValueError):
        return None


def translate(context: str, message: str, /, **values: object) -> str:
    """Translate a message that is marked elsewhere. Given no values, it keeps its placeholders."""
    if _translations and (forms := _translations.forms.get((context, message))):
        message = forms[0]
    return message.format_map(values) if values else message


def _(message: str, /, **values: object) -> str:
    """Translate a message, and fill it in."""
    return translate("", message, **values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """Translate a message whose English has more than one use."""
    return translate(context, message, **values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Translate a message in the form that suits a count, which also fills `{count}`."""
    message = singular if count == 1 else plural
    if _translations and (forms := _translations.forms.get(("", singular))):
        try:
            message = forms[_translations.plural_form(abs(count))]
        except (IndexError, ZeroDivisionError):
            message = forms[-1]
    return message.format_map({"count": count, **values})


def typed(english: str) -> tuple[str, ...]:
    """Give the words that may be typed for one thing, from a list such as "look, l". The translated ones come first.

    The English ones always work, so a translated word that means something else in English is left out.
    """
    own = split_words(english)
    if _translations is None:
        return own
    taken = _english_words(os.path.join(FOLDER, f"{_language}.po"))
    translated = [word for word in split_words(translate(TYPED, english)) if word in own or word not in taken]
    return tuple(dict.fromkeys([*translated, *own]))


def typed_argument(english: str) -> tuple[str, ...]:
    """Give the words for one thing that is typed within a line, such as "all", where no command can be meant."""
    return tuple(dict.fromkeys([*split_words(translate(TYPED_ARGUMENT, english)), *split_words(english)]))


def split_words(words: str) -> tuple[str, ...]:
    """Split a list of words to type at its commas."""
    return tuple(word.strip().lower() for word in re.split("[,、]", words) if word.strip())


@cache
def _english_words(path: str) -> frozenset[str]:
    translations = _load(path)
    keys = translations.forms if translations else {}
    return frozenset(word for context, english in keys if context == TYPED for word in split_words(english))
