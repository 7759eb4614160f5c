"""The actions on offer, as a numbered list or as a shop's counter."""

from collections.abc import Callable, Sequence
from functools import partial

from fatum_tui.engine.view import Choice, Stall, View
from fatum_tui.narration import phrases
from fatum_tui.tui.drawing.lines import BLANK, Line, Piece, heading, indented, joined, wrapped
from fatum_tui.tui.screens.stage import numbered_lines
from fatum_tui.tui.widgets.leaf import Leaf

_COUNTERS = {"buy": "Buy", "sell": "Sell", "service": ""}
_TRADE_COLUMN = max(map(len, _COUNTERS.values())) + 1


def draw_choices(
    leaf: Leaf,
    view: View,
    choices: Sequence[Choice],
    play: Callable[[Choice], None],
    notes: Callable[[Choice], Sequence[Line]],
) -> None:
    """Descriptions go under the wares if the page has room, and otherwise only the selected one's is shown."""
    _draw(leaf, view, choices, play, notes, described=True)
    if leaf.rows_wanted > leaf.height and any(map(_description, choices)):
        leaf.sections.pop()
        _draw(leaf, view, choices, play, notes, described=False)
        leaf.add_details()


def _draw(
    leaf: Leaf,
    view: View,
    choices: Sequence[Choice],
    play: Callable[[Choice], None],
    notes: Callable[[Choice], Sequence[Line]],
    described: bool,
) -> None:
    width = leaf.width
    trading = view.shop is not None and not view.overloaded
    share = leaf.height // (3 if view.fight else 2)
    section = leaf.section("actions", share=max(share, 4), gap=described, head=_head(view, width))
    for number, choice in enumerate(choices, 1):
        indent = len(str(len(choices))) + 2
        if trading and choice.kind not in _COUNTERS and number > 1 and choices[number - 2].kind in _COUNTERS:
            section.add([heading("", width)])
        if choice.kind in ("buy", "sell"):
            label = [Piece(_COUNTERS[choice.kind].ljust(_TRADE_COLUMN), "quiet"), Piece(choice.subject, "bold")]
        else:
            label = [Piece(choice.label), *_aim(view, choice)]
        lines = numbered_lines(number, len(choices), label, _terms(choice), width, "·" if choice.price else " ")
        if choice.kind in ("buy", "sell"):
            indent += _TRADE_COLUMN
        if described:
            lines += indented(wrapped(_description(choice), width - indent, "quiet italic"), indent)
        for note in notes(choice):
            lines += indented(wrapped(note, width - indent), indent)
        option = section.offer(choice.id, lines, partial(play, choice), number)
        option.detail = wrapped(_description(choice), width, "quiet italic")


def _description(choice: Choice) -> str:
    """A use's is left to the sheet: it would be read on every screen."""
    return choice.description if choice.kind in ("buy", "sell", "drop") else ""


def _head(view: View, width: int) -> list[Line]:
    if view.overloaded:
        return wrapped(phrases.overloaded(view), width, "bad bold")
    if view.shop:
        return [_counter(view.shop, width)]
    return [heading("Your action", width)] if view.fight else []


def _counter(shop: Stall, width: int) -> Line:
    purse = [Piece("You have ", "quiet"), Piece(phrases.amount_of(shop.purse), "accent bold")]
    return heading(shop.name, width, purse)


def _aim(view: View, choice: Choice) -> Line:
    """Whom an action is aimed at, unless there is only one enemy or its label says."""
    if view.fight is None or choice.target is None or len(view.fight.enemies) == 1:
        return BLANK
    name = view.fight.enemies[choice.target - 1].name
    return BLANK if name in choice.label else [Piece(f"  → {name}", "quiet")]


def _terms(choice: Choice) -> Line:
    said = [[Piece(term, "quiet")] for term in phrases.terms(choice)]
    if choice.price:
        said = [*said[1:], [Piece(said[0][0].text, "good" if choice.kind == "sell" else "accent")]]
    return joined(said, Piece(" · ", "quiet"))
