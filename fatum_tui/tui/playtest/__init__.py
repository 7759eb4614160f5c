"""The full-screen play-test: the player, with the author's tools. Only `fatum playtest` imports it."""

from fatum_tui.tui.playtest.app import run

__all__ = ["run"]
