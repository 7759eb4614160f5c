"""Hints for scrolling, choosing by number and closing a box, and the names of keys."""

from fatum_tui.text.translation import _, ngettext, pgettext


def product_name() -> str:
    return "Fatum"


def enlarge_window(columns: int, rows: int) -> str:
    return _("Enlarge the window to {columns}×{rows}", columns=columns, rows=rows)


def no_such_number(number: int, highest: int) -> str:
    return _("There is no {number}. The numbers go up to {highest}.", number=number, highest=highest)


def number_may_go_on(number: int) -> str:
    return _("Enter for {number}, or type another digit", number=number)


def more_below() -> str:
    return _("▾ more")


def more_options_below(count: int) -> str:
    return ngettext("▾ {count} more", "▾ {count} more", count)


def more_above() -> str:
    return _("▴ more above")


def read_on() -> str:
    return _("Read on")


def unread_lines(count: int) -> str:
    return ngettext("▾ {count} more line   Enter", "▾ {count} more lines   Enter", count)


def close() -> str:
    return _("Close")


def close_hint() -> str:
    return _("Esc Close")


def space_key() -> str:
    return pgettext("key", "Space")


def escape_key() -> str:
    return pgettext("key", "Esc")


def page_down_key() -> str:
    return pgettext("key", "PgDn")


def go_on() -> str:
    """Label the choice of typing nothing into a field."""
    return _("Go on")


def more_suggestions() -> str:
    return _("There are more. Type to narrow them down.")


def tab_key() -> str:
    return pgettext("key", "Tab")
