"""What the player is asked when a run that has lost its adventure may belong to the one being opened."""

from pathlib import Path

from fatum_tui.text.grammar import clean_path
from fatum_tui.text.joining import sentences
from fatum_tui.text.translation import _, ngettext


def title() -> str:
    return _("Choose a run")


def message(runs: int) -> str:
    found = ngettext(
        "You have a run whose adventure has been moved or replaced, and this may be that adventure.",
        "You have {count} runs whose adventure has been moved or replaced, and this may be that adventure.",
        runs,
    )
    return sentences([found, _("Whatever you choose, no run is deleted.")])


def unasked(runs: int) -> str:
    return ngettext(
        'Another run may belong to this adventure. The command "fatum saves" lists it, and can export it.',
        '{count} other runs may belong to this adventure. The command "fatum saves" lists them, and can export them.',
        runs,
    )


def keep_current() -> str:
    """Head the summary of the run that is already in the slot."""
    return _("Keep to the run that is here")


def go_on_with(title: str, path: Path | None) -> str:
    """Head the summary of a run, which was last played from `path` if that is known."""
    if path is None:
        return _("Go on with the run of {title}", title=title)
    return _("Go on with the run of {title}, from {path}", title=title, path=clean_path(path))


def keep_endings_of(title: str, path: Path | None) -> str:
    """Head the summary of a finished run, as `go_on_with` does for one in progress."""
    if path is None:
        return _("Bring over the endings found in {title}", title=title)
    return _("Bring over the endings found in {title}, from {path}", title=title, path=clean_path(path))
