"""The labels of a shop's counter."""

from fatum_tui.text.template import Template


def buy() -> str:
    """Head the line of a ware. The verbs make a column of their own."""
    return "Buy"


def sell() -> str:
    return "Sell"


def purse() -> Template:
    return Template("You have {amount}")


def nothing_to_trade() -> str:
    return "There is nothing that you can buy or sell."
