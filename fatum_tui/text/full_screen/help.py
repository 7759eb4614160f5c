"""The help dialog: every key, and what it does."""

from collections.abc import Sequence
from typing import TypeAlias

#: Headings, each with its keys and their meanings.
HelpTopics: TypeAlias = Sequence[tuple[str, Sequence[tuple[str, str]]]]


def title() -> str:
    return "Help"


def topics() -> HelpTopics:
    playing = (
        ("1 2 3 …", "Play that action. Past nine, two digits"),
        ("↑ ↓  Enter", "Move the highlight, and play it or read on"),
        ("Space  b", "Read on, and back. So do PgDn and PgUp"),
        ("← →  Tab", "Pick a target. It takes no turn"),
        ("u  y", "Undo a turn, and redo"),
        ("r", "Read the scene's text again, when it is folded"),
        ("o", "The odds of every outcome"),
        ("f", "Fight on: repeat your last action"),
        ("Esc", "Skip the dice, close a box, open the menu"),
    )
    looking = (
        ("c", "Show or fold the character sheet"),
        ("i", "Read the sheet's descriptions, and use things"),
        ("h", "History: go back to a turn, or / to search"),
        ("p", "The map of your journey"),
        ("v", "Saves: slots, runs set aside, transcripts"),
        ("m", "Menu: bookmark, settings, start over"),
        ("✓", "After an action: an earlier run took it"),
        ("q", "Quit. Every action is already saved"),
    )
    mouse = (
        ("Click", "An action, an enemy, the sheet or a key"),
        ("Wheel", "Scroll what is under it"),
    )
    return (("Playing", playing), ("Looking", looking), ("Mouse", mouse))
