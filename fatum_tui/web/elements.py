"""Defines `Element`, the tree in which the page is described. A string in it is always text, and never markup."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TypeAlias

from fatum_tui.text.template import Template, split_template

#: What a form holds: the values of its controls, by their name.
FormValues: TypeAlias = Mapping[str, list[str]]
FormHandler: TypeAlias = Callable[[FormValues], object]
PressHandler: TypeAlias = Callable[[], object]
Content: TypeAlias = "Element | str | Iterable[Content] | None"
AttributeValue: TypeAlias = str | int | bool | None

#: As a `lang`, it stands for the book's language, which may not be that of the game's own words.
BOOK_LANGUAGE = "book"


class Element:
    """An HTML element. The `handler` is called when a button is pressed or a form is sent."""

    __slots__ = ("attributes", "children", "handler", "tag")

    def __init__(self, tag: str, attributes: dict[str, str], children: list[Element | str]) -> None:
        self.tag, self.attributes, self.children = tag, attributes, children
        self.handler: FormHandler | None = None


def element(selector: str, /, *content: Content, **attributes: AttributeValue) -> Element:
    """Make an element from a tag and its classes, such as "p.quiet". `aria_label` is the attribute `aria-label`.

    Empty content is left out, and so is an attribute that is None or False.
    """
    tag, _, classes = selector.partition(".")
    written = {"class": classes.replace(".", " ")} if classes else {}
    for name, value in attributes.items():
        if value is not None and value is not False:
            written[name.replace("_", "-")] = "" if value is True else str(value)
    return Element(tag, written, flattened(content))


def optional(selector: str, /, *content: Content, **attributes: AttributeValue) -> Element | None:
    """Make an element, unless it would be empty."""
    made = element(selector, *content, **attributes)
    return made if made.children else None


def flattened(content: Iterable[Content]) -> list[Element | str]:
    children: list[Element | str] = []
    for part in content:
        if not part:
            continue
        if isinstance(part, Element | str):
            children.append(part)
        else:
            children += flattened(part)
    return children


def separated(parts: Iterable[Content], separator: str = " · ") -> list[Element | str]:
    """Put a separator between the parts that are not empty."""
    kept = filter(None, (flattened([part]) for part in parts))
    return flattened([separator, part] for part in kept)[1:]


def filled(template: Template, **slots: Content) -> list[Element | str]:
    return flattened((words, slots[slot] if slot else None) for words, slot in split_template(template))


def button(selector: str, on_press: PressHandler, /, *content: Content, **attributes: AttributeValue) -> Element:
    made = element(selector, *content, type="button", **attributes)
    made.handler = lambda _: on_press()
    return made


def form(selector: str, on_send: FormHandler, /, *content: Content, **attributes: AttributeValue) -> Element:
    made = element(selector, *content, **attributes)
    made.handler = on_send
    return made


def first_value(values: FormValues, name: str) -> str:
    return next(iter(values.get(name, ())), "")
