"""Gives what is noticed without listening: when the bell rings, and the status in a braille prompt."""

from rich.cells import cell_len

from fatum_tui.engine.results import Change
from fatum_tui.engine.view import View
from fatum_tui.text.figures import fraction

_PROMPT_END = "> "
# Cells left for the answer, so that it stays on the display with the prompt.
_ROOM_TO_TYPE = 2
_SHORT_NAME = 2


def deserves_bell(view: View) -> bool:
    """Tell whether a move has ended the story, begun a fight or harmed the player. Paying a cost is no harm."""
    result = view.result
    blows = result.round.blows if result.round else ()
    changes = [
        each for each in (*result.events, *(each for blow in blows for each in blow.events)) if isinstance(each, Change)
    ]
    lost = any(change.kind == "resource" and change.amount < 0 and not change.paid for change in changes)
    hit = result.round is not None and result.round.your_mark < 0 and not blows
    return lost or hit or view.ending is not None or (view.fight is not None and result.arrived)


def status_prompt(view: View, width: int) -> str:
    """Write a prompt such as "Breath 6/8 Soaked> ". Names are cut, and then entries left out, until it fits."""
    resources = [entry for entry in view.sheet.entries if entry.section == "resources"]
    if view.fight:
        resources.sort(key=lambda entry: view.fight is not None and entry.name != view.fight.you.name)
    statuses = [entry.name for entry in view.sheet.entries if entry.section == "statuses"]

    def figures(letters: int | None) -> list[str]:
        return [
            f"{entry.name[:letters].strip()} {entry.shown_as or fraction(entry.value, entry.maximum)}"
            for entry in resources
        ]

    whole, short = figures(None), figures(_SHORT_NAME)
    candidates = [whole + statuses, short + statuses, whole]
    candidates += [short[:count] for count in range(len(short), 0, -1)]
    prompts = (" ".join(parts) + _PROMPT_END for parts in candidates if parts)
    return next((prompt for prompt in prompts if cell_len(prompt) + _ROOM_TO_TYPE <= width), "")
