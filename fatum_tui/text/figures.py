"""Chooses between figures in words, for speech, and compact ones such as 8/8, for a braille display."""

_compact = False


def use_compact_figures(compact: bool) -> None:
    global _compact
    _compact = compact


def are_compact() -> bool:
    return _compact


def fraction(part: object, whole: object) -> str:
    return f"{part}/{whole}"
