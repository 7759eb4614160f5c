"""The labels that an import adds to a story, for choices that had no words of their own."""

from typing import NamedTuple

from fatum_tui.text.translation import _, current_language, pgettext, use_language


class AddedLabels(NamedTuple):
    go_on: str
    wait: str
    type_an_answer: str
    on: str
    off: str


def added_labels(language: str) -> AddedLabels:
    """Give the labels in a story's language, whichever the player uses."""
    before = current_language()
    use_language(language)
    labels = AddedLabels(
        # Translators: choices in a story.
        pgettext("choice", "Continue"),
        pgettext("choice", "Wait"),
        _("Type an answer"),
        pgettext("switch", "On").lower(),
        pgettext("switch", "Off").lower(),
    )
    use_language(before)
    return labels
