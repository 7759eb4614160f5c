"""The labels of the play screen's keys, in the footer of the full screen."""

from fatum_tui.text.translation import _


def skip_dice() -> str:
    return _("Skip the dice")


def help() -> str:
    return _("Help")


def target() -> str:
    # Translators: in the footer, beside its key. As short as you can.
    return _("Target")


def sheet() -> str:
    # Translators: in the footer, beside its key. As short as you can.
    return _("Sheet")


def descriptions() -> str:
    # Translators: in the footer, beside its key. As short as you can.
    return _("Descriptions")
