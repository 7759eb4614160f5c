"""Hints for scrolling, choosing by number and closing a box, and the names of keys."""


def product_name() -> str:
    return "Fatum"


def enlarge_window(columns: int, rows: int) -> str:
    return f"Enlarge the window to {columns}×{rows}"


def no_such_number(number: int, highest: int) -> str:
    return f"There is no {number}. The numbers go up to {highest}."


def number_may_go_on(number: int) -> str:
    return f"Enter for {number}, or type another digit"


def more_below() -> str:
    return "▾ more"


def more_options_below(count: int) -> str:
    return f"▾ {count} more"


def more_above() -> str:
    return "▴ more above"


def read_on() -> str:
    return "Read on"


def unread_lines(count: int) -> str:
    if count == 1:
        return f"▾ {count} more line   Enter"
    return f"▾ {count} more lines   Enter"


def close() -> str:
    return "Close"


def close_hint() -> str:
    return "Esc Close"


def space_key() -> str:
    return "Space"


def tab_key() -> str:
    return "Tab"
