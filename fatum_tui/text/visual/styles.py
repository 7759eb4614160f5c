"""Chooses what is drawn as good or bad news. The terminal's themes and the page's CSS each define these styles."""

from fractions import Fraction
from typing import Literal, TypeAlias

from fatum_tui.engine.results import Change, Roll

StyleName: TypeAlias = Literal["good", "bad", "accent"]


def chance_style(chance: Fraction) -> StyleName:
    if chance >= Fraction(2, 3):
        return "good"
    return "bad" if chance <= Fraction(1, 3) else "accent"


def change_style(change: Change) -> StyleName:
    """Choose the style of a gain or a loss. More of a value is not always better."""
    if change.kind == "value":
        return "accent"
    return "good" if change.amount > 0 else "bad"


def verdict_sign(roll: Roll) -> tuple[str, StyleName]:
    """Give the sign before a test's verdict, and its style. One with named outcomes neither succeeds nor fails."""
    if roll.succeeded is None:
        return "◆", "accent"
    return ("✓", "good") if roll.succeeded else ("✗", "bad")
