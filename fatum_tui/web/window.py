"""Defines `BrowserWindow`, which collects what the script is to draw next, and knows what each button does."""

from base64 import b64encode
from itertools import count
from typing import Any

from fatum_tui.session.menus import Confirmation
from fatum_tui.text import saves_screen
from fatum_tui.text.visual import navigation
from fatum_tui.web.drawing.menus import menu, menu_entry
from fatum_tui.web.elements import (
    BOOK_LANGUAGE,
    Content,
    Element,
    FormHandler,
    FormValues,
    PressHandler,
    button,
    element,
    flattened,
)


class BrowserWindow:
    """Builds the reply to one request. `static/types.d.ts` describes its keys.

    No two controls ever share a number, so a press on one that has gone does nothing.
    """

    def __init__(self, book_language: str) -> None:
        self._book_language = book_language
        self._numbers = count(1)
        self._handlers: dict[str, dict[str, FormHandler]] = {}
        self._reply: dict[str, Any] = {}

    def take_reply(self) -> dict[str, Any]:
        reply, self._reply = self._reply, {}
        return reply

    def press(self, control: str, values: FormValues) -> None:
        for handlers in self._handlers.values():
            if control in handlers:
                handlers[control](values)
                return

    def show_page(self, content: Content, is_new_turn: bool) -> None:
        """Replace the page. A new turn closes any dialog and takes the focus; otherwise the player's place is kept."""
        self._draw("page", content)
        self._reply["isNewTurn"] = is_new_turn
        if is_new_turn:
            self.close_dialog()

    def roll_dice(self, content: Content) -> None:
        """Have these dice tumble before the rest is shown."""
        self._draw("dice", content)

    def open_dialog(self, title: str, *content: Content, wide: bool = False) -> None:
        close = button("button.tool", self.close_dialog, navigation.close(), data_close=True)
        heading = element("div.dialog-head", element("h2", title, id="dialog-title", tabindex=-1), close)
        body = element("div.dialog-body", content, tabindex=0, role="group", aria_labelledby="dialog-title")
        self._draw("dialog", element("div.wide" if wide else "div.narrow", heading, body))

    def close_dialog(self) -> None:
        self._draw("dialog", None)

    def confirm(self, confirmation: Confirmation | None, on_yes: PressHandler) -> None:
        """Ask a question first, if there is one."""
        if confirmation is None:
            on_yes()
            return
        answers = [menu_entry(saves_screen.no_change(), self.close_dialog), menu_entry(confirmation.yes, on_yes)]
        self.open_dialog(confirmation.title, element("p", confirmation.question), menu(answers))

    def show_status(self, sentence: str) -> None:
        """Show a sentence for a moment, and have a screen reader say it."""
        self._reply["status"] = sentence

    def show_failure(self, sentence: str) -> None:
        """Say why play cannot begin or go on."""
        self._reply["failure"] = sentence

    def announce(self, sentences: str) -> None:
        """Have a screen reader say what is plain to the eye."""
        self._reply["announcement"] = sentences

    def focus(self, element_id: str) -> None:
        self._reply["focus"] = element_id

    def download(self, name: str, data: bytes) -> None:
        self._reply["download"] = {"name": name, "data": b64encode(data).decode()}

    def _draw(self, part: str, content: Content) -> None:
        handlers = self._handlers[part] = {}
        self._reply[part] = [self._encoded(each, handlers) for each in flattened([content])]

    def _encoded(self, node: Element | str, handlers: dict[str, FormHandler]) -> object:
        if isinstance(node, str):
            return node
        attributes = node.attributes
        if attributes.get("lang") == BOOK_LANGUAGE:
            attributes = attributes | {"lang": self._book_language}
        if node.handler:
            control = str(next(self._numbers))
            handlers[control], attributes = node.handler, attributes | {"data-control": control}
        return node.tag, attributes, [self._encoded(child, handlers) for child in node.children]
