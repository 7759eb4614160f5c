"""What is said about the setting for the language."""

from collections.abc import Sequence

from fatum_tui.text.commands import CommandWords
from fatum_tui.text.joining import or_list
from fatum_tui.text.translation import _, pgettext, typed, typed_argument


def setting_name() -> str:
    return _("Language")


def automatic() -> str:
    return pgettext("language", "Automatic")


def about_setting() -> str:
    return _("Automatic is the adventure's language in play, and the system's in the library.")


def command() -> CommandWords:
    return CommandWords.of(typed("language"))


def automatic_words() -> tuple[str, ...]:
    """Give the words that follow the language command, to leave the choice to the adventure and the system."""
    return typed_argument("automatic, auto")


def summary(language: str) -> str:
    """`language` is a language's own name, or "Automatic"."""
    return _("Language: {language}. Type language to change it.", language=language)


def usage(languages: Sequence[tuple[str, str]]) -> str:
    choices = [_("{code} for {language}", code=code, language=name) for code, name in languages]
    # Translators: {choices} is as in "automatic, en for English or de for Deutsch".
    return _("Type language and then {choices}.", choices=or_list([automatic_words()[0], *choices]))


def changed(language: str) -> str:
    return _("Language: {language}.", language=language)
