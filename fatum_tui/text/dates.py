"""Writes the date and the time of a save."""

import time

from fatum_tui.text.translation import _, pgettext


def clock(when: time.struct_time) -> str:
    # Translators: a time of day on the 24-hour clock, as in "09:05".
    return _("{hour}:{minute}", hour=f"{when.tm_hour:02}", minute=f"{when.tm_min:02}")


def date(when: time.struct_time) -> str:
    return _("{day} {month} {year}", day=when.tm_mday, month=_months()[when.tm_mon - 1], year=when.tm_year)


def _months() -> tuple[str, ...]:
    """Name the months, in the form that they take within a date."""
    return (
        pgettext("month", "January"),
        pgettext("month", "February"),
        pgettext("month", "March"),
        pgettext("month", "April"),
        pgettext("month", "May"),
        pgettext("month", "June"),
        pgettext("month", "July"),
        pgettext("month", "August"),
        pgettext("month", "September"),
        pgettext("month", "October"),
        pgettext("month", "November"),
        pgettext("month", "December"),
    )
