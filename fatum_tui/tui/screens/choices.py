"""The actions on offer, as a numbered list or as a shop's counter."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from fatum_tui.engine.view import Choice, View
from fatum_tui.text import messages
from fatum_tui.text.notation import SIGNS
from fatum_tui.tui.drawing.lines import BLANK, Line, TextSegment, heading, indented, joined, width_of, wrapped
from fatum_tui.tui.screens.base import numbered_lines
from fatum_tui.tui.widgets.layout import PageLayout

_VERBS = {"buy": "Buy  ", "sell": "Sell "}
_TRADES = ("buy", "sell", "service", "drop")
# Rows that a long list leaves to the story, once that has been read.
_BESIDE_A_LIST = 7


def draw_choices(
    layout: PageLayout,
    view: View,
    choices: Sequence[Choice],
    play: Callable[[Choice], None],
    notes: Callable[[Choice], Sequence[Line]],
) -> None:
    """Every ware is described if the page has room, and otherwise only the highlighted one."""
    width, height, count = layout.width, layout.height, len(choices)
    head = [heading("Your action", width)] if view.fight else []
    share = max(height // 2, 4)
    if at_counter := bool(view.shop or view.overloaded):
        head, share = _counter(view, width), max(height - _BESIDE_A_LIST, 4)
        if not any(choice.kind in _TRADES for choice in choices):
            head += wrapped("There is nothing that you can buy or sell.", width, "quiet italic")

    for described in (True, False):
        section = layout.section("actions", share, head=head)
        for number, choice in enumerate(choices, 1):
            if at_counter and number > 1 and choices[number - 2].kind in _TRADES and choice.kind not in _TRADES:
                section.add([BLANK] * described)
            indent = len(str(count)) + 2
            about = indented(wrapped(_description(choice), width - indent, "quiet italic"), indent)
            lines = _lines(view, choice, number, count, width, notes(choice))
            option = section.add_option(choice.id, lines + about * described, partial(play, choice), number)
            option.detail = [] if described else about
        section.keep_room_for_details(most=3)
        if not described or layout.rows_wanted <= height or not any(map(_description, choices)):
            return
        layout.sections.pop()


def _lines(view: View, choice: Choice, number: int, count: int, width: int, notes: Sequence[Line]) -> list[Line]:
    verb = _VERBS.get(choice.kind, "")
    label = (
        [TextSegment(verb, "quiet"), TextSegment(choice.subject, "bold")]
        if verb
        else [TextSegment(choice.label), *_aim(view, choice)]
    )
    priced = verb or (choice.kind == "service" and choice.costs)
    lines = numbered_lines(number, count, label, _terms(choice), width, "·" if priced else " ")
    indent = len(str(count)) + 2 + len(verb)
    for under in notes:
        lines += indented(wrapped(under, width - indent), indent)
    return lines


def _description(choice: Choice) -> str:
    """A use's is left to the sheet: it would be read on every screen."""
    return choice.description if choice.kind in ("buy", "sell", "drop") else ""


def _counter(view: View, width: int) -> list[Line]:
    if view.overloaded or view.shop is None:
        return wrapped(messages.overloaded(view), width, "bad bold")
    purse = [TextSegment("You have ", "quiet"), TextSegment(messages.amount_of(view.shop.purse), "accent bold")]
    if view.sheet.pack:
        purse += [TextSegment(" · ", "quiet"), TextSegment(messages.room(view.sheet.pack), "quiet")]
    for aside in (purse, purse[1:]):
        if width_of([TextSegment(view.shop.name), *aside]) + 4 <= width:
            return [heading(view.shop.name, width, aside)]
    return [heading(view.shop.name, width), *wrapped(purse, width)]


def _aim(view: View, choice: Choice) -> Line:
    """Whom an action is aimed at, unless only one enemy stands or its label says."""
    if view.fight is None or choice.target is None or sum(not enemy.down for enemy in view.fight.enemies) == 1:
        return BLANK
    name = view.fight.enemies[choice.target - 1].name
    return BLANK if name in choice.label else [TextSegment(f"  →\xa0{name}", "quiet")]


def _terms(choice: Choice) -> Line:
    """What an action costs stands last, so that prices make a column."""
    said = [
        [TextSegment(term, "bad" if term == messages.OVERLOADS else "quiet")]
        for term in messages.terms(replace(choice, costs=()))
    ]
    if choice.price:
        said = [*said[1:], [TextSegment(said[0][0].text, "good" if choice.kind == "sell" else "accent")]]
    sign = "" if choice.kind == "service" else SIGNS.minus
    said += [[TextSegment(sign + messages.amount_of(cost), "accent")] for cost in choice.costs if choice.kind != "drop"]
    return joined(said, TextSegment(" · ", "quiet"))
