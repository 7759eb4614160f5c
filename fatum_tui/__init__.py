"""Fatum TUI: solo role-playing adventures on a deterministic, declarative engine.

The names here, `fatum_tui.dice` and `fatum_tui.fate` are public. Every other module is internal and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fatum_tui.engine.results import Amount, Change, Handful, Narration, Operation, Roll, Round, Start, Wound
    from fatum_tui.engine.run import Run
    from fatum_tui.engine.view import View
    from fatum_tui.loading import load
    from fatum_tui.model.adventure import Adventure
    from fatum_tui.model.errors import AdventureError, PlayError

__all__ = [
    "Adventure",
    "AdventureError",
    "Amount",
    "Change",
    "Handful",
    "Narration",
    "Operation",
    "PlayError",
    "Roll",
    "Round",
    "Run",
    "Start",
    "View",
    "Wound",
    "load",
]

_HOMES = {
    "Adventure": "model.adventure",
    "AdventureError": "model.errors",
    "PlayError": "model.errors",
    "Run": "engine.run",
    "View": "engine.view",
    "load": "loading",
    "Amount": "engine.results",
    "Change": "engine.results",
    "Handful": "engine.results",
    "Narration": "engine.results",
    "Operation": "engine.results",
    "Roll": "engine.results",
    "Round": "engine.results",
    "Start": "engine.results",
    "Wound": "engine.results",
}

if not TYPE_CHECKING:

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

    def __getattr__(name: str) -> object:
        # Imported on first use, so that a command pays only for what it needs.
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
