"""What the player is asked when a run that has lost its adventure may belong to the one being opened."""

from pathlib import Path

from fatum_tui.text.grammar import clean_path


def title() -> str:
    return "Choose a run"


def message(runs: int) -> str:
    if runs == 1:
        return (
            "You have a run whose adventure has been moved or replaced, and this may be that adventure."
            " Whatever you choose, no run is deleted."
        )
    return (
        f"You have {runs} runs whose adventure has been moved or replaced, and this may be that adventure."
        " Whatever you choose, no run is deleted."
    )


def unasked(runs: int) -> str:
    if runs == 1:
        return 'Another run may belong to this adventure. The command "fatum saves" lists it, and can export it.'
    return f'{runs} other runs may belong to this adventure. The command "fatum saves" lists them, and can export them.'


def keep_current() -> str:
    """Head the summary of the run that is already in the slot."""
    return "Keep to the run that is here"


def go_on_with(title: str, path: Path | None) -> str:
    """Head the summary of a run, which was last played from `path` if that is known."""
    if path is None:
        return f"Go on with the run of {title}"
    return f"Go on with the run of {title}, from {clean_path(path)}"


def keep_endings_of(title: str, path: Path | None) -> str:
    """Head the summary of a finished run, as `go_on_with` does for one in progress."""
    if path is None:
        return f"Bring over the endings found in {title}"
    return f"Bring over the endings found in {title}, from {clean_path(path)}"
