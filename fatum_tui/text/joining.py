"""Joins the player's words into lists and paragraphs, with the punctuation of the language in use."""

from collections.abc import Iterable

from fatum_tui.text.translation import pgettext


def joined_by(pattern: str, parts: Iterable[str]) -> str:
    """Join the parts that are not empty, with what a pattern has between its two placeholders."""
    return pattern.format(first="", second="").join(filter(None, parts))


def sentences(parts: Iterable[str]) -> str:
    """Run whole sentences together, leaving out any that is empty."""
    # Translators: what stands between two sentences. Keep the order, and drop the space if your script has none.
    return joined_by(pgettext("between sentences", "{first} {second}"), parts)


def comma() -> str:
    """Give what stands between the items of a list, for one that is drawn in parts."""
    # Translators: what stands between the items of a list. Keep the order.
    return pgettext("between items", "{first}, {second}").format(first="", second="")


def colon() -> str:
    """Give what stands between a name and what is said of it, where the two are drawn apart."""
    return pgettext("heading", "{name}: {text}", name="", text="")


def comma_list(items: Iterable[str]) -> str:
    """Join items as "a, b, c", leaving out any that is empty."""
    return comma().join(filter(None, items))


def semicolon_list(items: Iterable[str]) -> str:
    """Join items that may hold commas, as "a; b; c"."""
    # Translators: what stands between items that may hold commas. Keep the order.
    return joined_by(pgettext("between items", "{first}; {second}"), items)


def and_list(items: Iterable[str]) -> str:
    """Join items as "a, b and c"."""
    *others, last = list(items) or [""]
    return pgettext("list", "{others} and {last}", others=comma_list(others), last=last) if others else last


def or_list(items: Iterable[str]) -> str:
    """Join items as "a, b or c"."""
    *others, last = list(items) or [""]
    return pgettext("list", "{others} or {last}", others=comma_list(others), last=last) if others else last


def with_colon(name: str, text: str) -> str:
    """Join a name and what is said of it, either of which may be empty."""
    return pgettext("heading", "{name}: {text}", name=name, text=text) if name and text else name or text
