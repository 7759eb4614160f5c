"""What is said about fighting on: why it cannot start, and why it stopped."""

from collections.abc import Sequence

from fatum_tui.engine.view import SheetEntry
from fatum_tui.text import messages
from fatum_tui.text.commands import CommandWords
from fatum_tui.text.joining import and_list
from fatum_tui.text.messages import sentence
from fatum_tui.text.translation import _, ngettext, typed


def command() -> CommandWords:
    return CommandWords.of(
        typed("fight on, f"), _("repeat your last action in a fight, until something changes that matters")
    )


def title() -> str:
    return _("Fight on")


def no_fight() -> str:
    return _("There is no fight to go on with.")


def nothing_to_repeat() -> str:
    return _("Play one round first, so that there is an action to repeat.")


def last_action_gone() -> str:
    return _("Your last action is no longer on offer.")


def rounds_fought(count: int) -> str:
    return ngettext("You fought on for {count} round.", "You fought on for {count} rounds.", count)


def fight_is_over() -> str:
    return _("The fight is over.")


def enemies_down(names: Sequence[str], down_label: str) -> str:
    if down_label:
        return messages.labelled(and_list(names), down_label)
    if len(names) == 1:
        return _("Stopped: {enemy} is down.", enemy=names[0])
    return _("Stopped: {enemies} are down.", enemies=and_list(names))


def health_is_low(health: SheetEntry) -> str:
    # Translators: {health} is as in "Breath 2 of 7".
    return _("Stopped: you are down to {health}.", health=messages.entry(health))


def new_action(label: str) -> str:
    return sentence(_("Stopped for a new action: {label}", label=label))


def action_gone() -> str:
    return _("Stopped: that action is no longer on offer.")


def next_is_fatal() -> str:
    return _("Stopped: another round of that would be fatal.")


def sheet_changed(name: str) -> str:
    return sentence(_("Stopped for a change on your sheet: {name}", name=name))


def intent_changed(enemy: str) -> str:
    return _("Stopped: {enemy} is about to do something else.", enemy=enemy)


def scene_changed() -> str:
    return _("Stopped: the scene has changed.")


def stopped_for_notice() -> str:
    return _("Stopped for a notice.")


def stopped_after(rounds: int) -> str:
    return ngettext(
        "Stopped after {count} round, the most at one time.",
        "Stopped after {count} rounds, the most at one time.",
        rounds,
    )
