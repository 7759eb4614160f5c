"""The actions on offer, as a numbered list or as a shop's counter."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from fatum_tui.engine.view import Choice, View
from fatum_tui.narration import phrases
from fatum_tui.narration.notation import SIGNS
from fatum_tui.tui.drawing.lines import BLANK, Line, Piece, heading, indented, joined, wrapped
from fatum_tui.tui.screens.stage import detail, numbered_lines
from fatum_tui.tui.widgets.leaf import Leaf, Section

_VERBS = {"buy": "Buy  ", "sell": "Sell "}
# Rows that a long list leaves to the story.
_BESIDE_A_SHOP = 12


def draw_choices(
    leaf: Leaf,
    view: View,
    choices: Sequence[Choice],
    play: Callable[[Choice], None],
    notes: Callable[[Choice], Sequence[Line]],
) -> None:
    """Descriptions go under the wares if the page has room, and otherwise only the selected one's is shown."""
    width, height, start = leaf.width, leaf.height, len(leaf.sections)
    indent = len(str(len(choices))) + 2
    numbered = list(enumerate(choices, 1))
    wares = [(number, choice) for number, choice in numbered if choice.kind in ("buy", "sell", "service", "drop")]
    others = [each for each in numbered if each not in wares]

    def offer(section: Section, listed: list[tuple[int, Choice]], described: bool) -> None:
        for number, choice in listed:
            lines = _lines(view, choice, number, len(choices), width, notes(choice), described)
            option = section.offer(choice.id, lines, partial(play, choice), number)
            option.detail = indented(detail(choice.subject, _description(choice), width - indent), indent)

    for described in (True, False):
        del leaf.sections[start:]
        if view.shop or view.overloaded:
            share = max(height - _BESIDE_A_SHOP, 5)
            counter = leaf.section("wares", share, gap=described, head=_counter(view, width))
            offer(counter, wares, described)
            counter.add([] if wares else wrapped("There is nothing that you can buy or sell.", width, "quiet italic"))
            if not described:
                leaf.add_details(most=max(height // 4, 2))
                counter.gap = not (leaf.details and leaf.details.lines)
            offer(leaf.section("actions", share=max(height // 5, 3)), others, described)
        else:
            head = [heading("Your action", width)] if view.fight else []
            offer(leaf.section("actions", max(height // (3 if view.fight else 2), 4), head=head), numbered, described)
        if leaf.rows_wanted <= height or not wares:
            return


def _lines(
    view: View, choice: Choice, number: int, count: int, width: int, notes: Sequence[Line], described: bool
) -> list[Line]:
    verb = _VERBS.get(choice.kind, "")
    label = (
        [Piece(verb, "quiet"), Piece(choice.subject, "bold")] if verb else [Piece(choice.label), *_aim(view, choice)]
    )
    priced = verb or (choice.kind == "service" and choice.costs)
    lines = numbered_lines(number, count, label, _terms(choice), width, "·" if priced else " ")
    indent = len(str(count)) + 2 + len(verb)
    for under in ([Piece(_description(choice) * described, "quiet italic")], *notes):
        lines += indented(wrapped(under, width - indent), indent)
    return lines


def _description(choice: Choice) -> str:
    """A use's is left to the sheet: it would be read on every screen."""
    return choice.description if choice.kind in ("buy", "sell", "drop") else ""


def _counter(view: View, width: int) -> list[Line]:
    if view.overloaded or view.shop is None:
        return wrapped(phrases.overloaded(view), width, "bad bold")
    purse = [Piece("You have ", "quiet"), Piece(phrases.amount_of(view.shop.purse), "accent bold")]
    return [heading(view.shop.name, width, purse)]


def _aim(view: View, choice: Choice) -> Line:
    """Whom an action is aimed at, unless only one enemy stands or its label says."""
    if view.fight is None or choice.target is None or sum(not enemy.down for enemy in view.fight.enemies) == 1:
        return BLANK
    name = view.fight.enemies[choice.target - 1].name
    return BLANK if name in choice.label else [Piece(f"  → {name}", "quiet")]


def _terms(choice: Choice) -> Line:
    """What an action costs stands last, so that prices make a column."""
    said = [[Piece(term, "quiet")] for term in phrases.terms(replace(choice, costs=()))]
    if choice.price:
        said = [*said[1:], [Piece(said[0][0].text, "good" if choice.kind == "sell" else "accent")]]
    sign = "" if choice.kind == "service" else SIGNS.minus
    said += [[Piece(sign + phrases.amount_of(cost), "accent")] for cost in choice.costs if choice.kind != "drop"]
    return joined(said, Piece(" · ", "quiet"))
