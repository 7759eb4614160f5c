"""Runs a play-test on the full screen. Only `fatum playtest` imports it."""

from fatum_tui.tui.playtest.app import run

__all__ = ["run"]
