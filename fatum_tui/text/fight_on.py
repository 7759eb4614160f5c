"""What is said about fighting on: why it cannot start, and why it stopped."""

from collections.abc import Sequence

from fatum_tui.engine.view import SheetEntry
from fatum_tui.text import messages
from fatum_tui.text.commands import CommandWords
from fatum_tui.text.grammar import listed
from fatum_tui.text.messages import sentence


def command() -> CommandWords:
    return CommandWords("fight on", "f", "repeat your last action in a fight, until something changes that matters")


def title() -> str:
    return "Fight on"


def no_fight() -> str:
    return "There is no fight to go on with."


def nothing_to_repeat() -> str:
    return "Play one round first, so that there is an action to repeat."


def last_action_gone() -> str:
    return "Your last action is no longer on offer."


def rounds_fought(count: int) -> str:
    return "You fought on for 1 round." if count == 1 else f"You fought on for {count} rounds."


def fight_is_over() -> str:
    return "The fight is over."


def enemies_down(names: Sequence[str]) -> str:
    return f"Stopped: {names[0]} is down." if len(names) == 1 else f"Stopped: {listed(names)} are down."


def health_is_low(health: SheetEntry) -> str:
    return f"Stopped: you are down to {messages.entry(health)}."


def new_action(label: str) -> str:
    return sentence(f"Stopped for a new action: {label}")


def action_gone() -> str:
    return "Stopped: that action is no longer on offer."


def next_is_fatal() -> str:
    return "Stopped: another round of that would be fatal."


def sheet_changed(name: str) -> str:
    return sentence(f"Stopped for a change on your sheet: {name}")


def scene_changed() -> str:
    return "Stopped: the scene has changed."


def stopped_for_notice() -> str:
    return "Stopped for a notice."


def stopped_after(rounds: int) -> str:
    return f"Stopped after {rounds} rounds, the most at one time."
