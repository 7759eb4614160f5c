"""Draws numbered lists of buttons, and the buttons that have a letter key."""

from collections.abc import Iterable
from typing import NamedTuple

from fatum_tui.web.elements import AttributeValue, Content, Element, PressHandler, button, element, optional


class ListEntry(NamedTuple):
    """A button in a list. `aside` goes beside its label, and `about` under it."""

    label: Content
    on_press: PressHandler
    aside: Content
    about: Content
    attributes: dict[str, AttributeValue]


def menu_entry(
    label: Content, on_press: PressHandler, aside: Content = None, about: Content = None, **attributes: AttributeValue
) -> ListEntry:
    return ListEntry(label, on_press, aside, about, attributes)


def menu(entries: Iterable[ListEntry]) -> Element | None:
    return numbered_menu(enumerate(entries, 1))


def numbered_menu(entries: Iterable[tuple[int, ListEntry]]) -> Element | None:
    """Draw entries under numbers of their own, which are also their keys."""
    return optional("ul.choices", (element("li", _numbered(number, entry)) for number, entry in entries))


def _numbered(number: int, entry: ListEntry) -> Element:
    words = (element("span.label", entry.label), " ", optional("span.aside", entry.aside), " ")
    return button(
        "button.choice",
        entry.on_press,
        element("span.number", str(number)),
        " ",
        element("span.words", words, optional("span.about", entry.about)),
        data_number=number,
        **entry.attributes,
    )


def tool(label: str, key: str, on_press: PressHandler) -> Element:
    return button("button.tool", on_press, label, id=f"key-{key}", aria_keyshortcuts=key)
