"""Words the choice between a new character and one who is carried from an earlier book."""

from fatum_tui.text.translation import _


def who_plays() -> str:
    return _("Who will you play?")


def new_character() -> str:
    return _("A new character")


def carried_character(name: str, book: str, ending: str) -> str:
    # Translators: a character from an earlier book of a series, and the title of the ending that they reached there.
    return _("{name}, from {book} ({ending})", name=name, book=book, ending=ending)
