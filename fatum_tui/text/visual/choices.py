"""What stands beside and under an action's label in a drawn list."""

from fatum_tui.engine.view import Choice, View
from fatum_tui.text.visual.fights import aimed_at


def is_trade(choice: Choice) -> bool:
    """Tell whether an action belongs on a shop's counter."""
    return choice.kind in ("buy", "sell", "service", "drop")


def ware_description(choice: Choice) -> str:
    """Give a ware's description. That of an item to use is left to the sheet, or it would be on every screen."""
    return choice.description if choice.kind in ("buy", "sell", "drop") else ""


def target_label(view: View, choice: Choice) -> str:
    """Name an action's target. Empty if only one enemy stands, or if the label names it."""
    if view.fight is None or choice.target is None or sum(not enemy.down for enemy in view.fight.enemies) < 2:
        return ""
    name = view.fight.enemies[choice.target - 1].name
    return "" if name in choice.label else aimed_at(name)
