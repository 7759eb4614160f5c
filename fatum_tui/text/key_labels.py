"""The labels of the play screen's keys, in the footer of the full screen."""


def skip_dice() -> str:
    return "Skip the dice"


def help() -> str:
    return "Help"


def target() -> str:
    return "Target"


def sheet() -> str:
    return "Sheet"


def descriptions() -> str:
    return "Descriptions"
