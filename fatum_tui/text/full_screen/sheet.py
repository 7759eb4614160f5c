"""The labels of the character sheet."""


def title() -> str:
    return "Character sheet"


def status_tag() -> str:
    """Mark a status that stands under no heading."""
    return "status"


def ability_tag() -> str:
    """Mark an ability that stands under no heading."""
    return "ability"


def load(taken: int, limit: int) -> str:
    """Say how much of the inventory is taken."""
    return f"{taken} of {limit}"


def usable_now() -> str:
    return "Use now"
