"""The labels of a shop's counter."""

from fatum_tui.text.template import Template
from fatum_tui.text.translation import _, pgettext


def buy() -> str:
    """Head the line of a ware. The verbs make a column of their own."""
    return pgettext("shop column", "Buy")


def sell() -> str:
    return pgettext("shop column", "Sell")


def purse() -> Template:
    return Template(_("You have {amount}"))


def nothing_to_trade() -> str:
    return _("There is nothing that you can buy or sell.")
