"""The help dialog: every key, and what it does."""

from collections.abc import Sequence
from typing import TypeAlias

from fatum_tui.text import pages
from fatum_tui.text.translation import _

#: Headings, each with its keys and their meanings.
HelpTopics: TypeAlias = Sequence[tuple[str, Sequence[tuple[str, str]]]]


def title() -> str:
    return _("Help")


def topics() -> HelpTopics:
    # Translators: keys of up to 12 cells, whose letters stay as they are, and meanings of about 48.
    playing = (
        ("1 2 3 …", _("Play that action. Past nine, two digits")),
        (_("↑ ↓  Enter"), _("Move the highlight, and play it or read on")),
        (_("Space  b"), _("Read on, and back. So do PgDn and PgUp")),
        (_("← →  Tab"), _("Pick a target. It takes no turn")),
        ("u  y", _("Undo a turn, and redo")),
        ("r", _("Read the scene's text again, when it is folded")),
        ("o", _("The odds of every outcome")),
        ("f", _("Fight on: repeat your last action")),
        (_("Esc"), _("Skip the dice, close a box, open the menu")),
    )
    looking = (
        ("c", _("Show or fold the character sheet")),
        ("i", _("Read the sheet's descriptions, and use things")),
        ("h", _("History: go back to a turn, or / to search")),
        ("a  F3", pages.key_help()),
        ("p", _("The map of your journey")),
        ("v", _("Saves: slots, runs set aside, transcripts")),
        ("m", _("Menu: bookmark, settings, start over")),
        ("✓", _("After an action: an earlier run took it")),
        ("q", _("Quit. Every action is already saved")),
    )
    mouse = (
        (_("Click"), _("An action, an enemy, the sheet or a key")),
        (_("Wheel"), _("Scroll what is under it")),
    )
    return ((_("Playing"), playing), (_("Looking"), looking), (_("Mouse"), mouse))
