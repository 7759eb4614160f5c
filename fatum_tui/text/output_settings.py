"""The words of the line mode's settings for spacing, braille and sounds."""

from fatum_tui.text.translation import _, typed


def spacing_words() -> tuple[str, ...]:
    return typed("spacing")


def spacing_summary(on: bool) -> str:
    if on:
        return _("Spacing is on. Type spacing to close up the paragraphs.")
    return _("Spacing is off. Type spacing for a blank line between paragraphs.")


def spacing_usage() -> str:
    return _("Type spacing on, or spacing off.")


def spacing_changed(on: bool) -> str:
    return _("Spacing is on: a blank line parts paragraphs.") if on else _("Spacing is off.")


def braille_words() -> tuple[str, ...]:
    return typed("braille")


def braille_summary(width: int) -> str:
    if width:
        return _("Braille is on, at a width of {width}. Type braille off to turn it off.", width=width)
    return _("Braille is off. Type braille 40 or braille 20 for a display of that width.")


def braille_usage() -> str:
    return _("Type braille 40, braille 20, or braille off.")


def braille_changed(width: int) -> str:
    if width:
        return _("Braille is on: a width of {width}, compact figures, and your status in the prompt.", width=width)
    return _("Braille is off.")


def sounds_words() -> tuple[str, ...]:
    return typed("sounds")


def sounds_summary(on: bool) -> str:
    if on:
        return _("Sounds are on. Type sounds to turn them off.")
    return _("Sounds are off. Type sounds for cues from the terminal's bell.")


def sounds_usage() -> str:
    return _("Type sounds on, or sounds off.")


def sounds_changed(on: bool) -> str:
    if on:
        return _("Sounds are on: the bell rings at harm, a new fight, an ending, or a line that is refused.")
    return _("Sounds are off.")
