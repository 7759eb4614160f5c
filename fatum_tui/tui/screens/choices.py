"""Lays out the actions on offer, as a numbered list or as a shop's counter."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.cells import cell_len, set_cell_size

from fatum_tui.engine.view import Choice, View
from fatum_tui.session.targeting import ActionList
from fatum_tui.text import journey, messages
from fatum_tui.text.direction import has_right_to_left
from fatum_tui.text.notation import SIGNS
from fatum_tui.text.visual import fights as fight_labels
from fatum_tui.text.visual import shops as labels
from fatum_tui.text.visual.choices import is_trade, target_label, ware_description
from fatum_tui.tui.drawing.forecast import DOT, odds_asides
from fatum_tui.tui.drawing.lines import BLANK, Line, TextSegment, filled, heading, indented, joined, width_of, wrapped
from fatum_tui.tui.screens.base import numbered_lines
from fatum_tui.tui.widgets.layout import PageLayout

# Rows that a long list leaves to the story, once that has been read.
_BESIDE_A_LIST = 7


def draw_choices(
    layout: PageLayout,
    actions: ActionList,
    play: Callable[[Choice], None],
    notes: Callable[[Choice], Sequence[Line]],
    with_odds: bool,
) -> None:
    """Add the actions to a layout. All wares are described if there is room, or else the highlighted one."""
    width, height, count = layout.width, layout.height, actions.highest
    view, choices = actions.view, actions.choices
    head = [heading(fight_labels.your_action(), width)] if view.fight else []
    share = max(height // 2, 4)
    if at_counter := bool(view.shop or view.overloaded):
        head, share = _counter(view, width), max(height - _BESIDE_A_LIST, 4)
        if not any(map(is_trade, choices)):
            head += wrapped(labels.nothing_to_trade(), width, "quiet italic")

    for described in (True, False):
        section = layout.section("actions", share, head=head)
        for index, (number, choice) in enumerate(actions.numbered.items()):
            follows_trades = index > 0 and is_trade(choices[index - 1]) and not is_trade(choice)
            if at_counter and described and follows_trades:
                section.add([BLANK])
            indent = len(str(count)) + 2
            about = indented(wrapped(ware_description(choice), width - indent, "quiet italic"), indent)
            lines = _lines(view, choice, number, count, width, notes(choice), with_odds)
            if described:
                lines += about
            option = section.add_option(choice.id, lines, partial(play, choice), number)
            option.detail = [] if described else about
        section.keep_room_for_details(most=3)
        if not described or layout.rows_wanted <= height or not any(map(ware_description, choices)):
            return
        layout.sections.pop()


def _lines(
    view: View, choice: Choice, number: int, count: int, width: int, notes: Sequence[Line], with_odds: bool
) -> list[Line]:
    """Draw one action, with its odds and terms at the right and any notes under it."""
    verb = _verb(choice)
    if verb and has_right_to_left(choice.subject):
        # A row takes its direction from its first word.
        label = [TextSegment(choice.subject, "bold"), TextSegment(f"  {verb.strip()}", "quiet")]
    elif verb:
        label = [TextSegment(verb, "quiet"), TextSegment(choice.subject, "bold")]
    else:
        label = [TextSegment(choice.label), *target_segments(view, choice)]
    if choice.taken_before:
        label.append(TextSegment(f" {journey.taken_mark()}", "quiet"))
    priced = verb or (choice.kind == "service" and choice.costs)
    asides = [joined([odds, _terms(choice)], DOT) for odds in (odds_asides(choice) if with_odds else [BLANK])]
    # The fullest odds that take no more rows than the shortest.
    lines = min(
        (numbered_lines(number, count, label, aside, width, "·" if priced else " ") for aside in asides), key=len
    )
    indent = len(str(count)) + 2 + cell_len(verb)
    for under in notes:
        lines += indented(wrapped(under, width - indent), indent)
    return lines


def _verb(choice: Choice) -> str:
    """Give the verb that stands before a ware, padded so that the wares make a column. Empty for other actions."""
    if choice.kind not in ("buy", "sell"):
        return ""
    verbs = {"buy": labels.buy(), "sell": labels.sell()}
    return set_cell_size(verbs[choice.kind], max(map(cell_len, verbs.values())) + 1)


def _counter(view: View, width: int) -> list[Line]:
    """Draw the heading over a shop's wares, or over the things that an overloaded character may drop."""
    if view.overloaded or view.shop is None:
        return wrapped(messages.overloaded(view), width, "bad bold")
    amount = [TextSegment(messages.amount_of(view.shop.purse), "accent bold")]
    load = [TextSegment(messages.room(view.sheet.pack), "quiet")] if view.sheet.pack else BLANK
    in_full = joined([filled(labels.purse(), "quiet", amount=amount), load], DOT)
    brief = joined([amount, load], DOT)
    for aside in (brief,) if has_right_to_left(view.shop.name) else (in_full, brief):
        if cell_len(view.shop.name) + width_of(aside) + 4 <= width:
            return [heading(view.shop.name, width, aside)]
    return [heading(view.shop.name, width), *wrapped(in_full, width)]


def target_segments(view: View, choice: Choice) -> Line:
    """Draw what follows an action's label to name its target."""
    target = target_label(view, choice)
    return [TextSegment(f"  {target}", "quiet")] if target else BLANK


def _terms(choice: Choice) -> Line:
    """Draw an action's terms, with the price and the costs last so that they make a column."""
    terms = messages.terms_by_kind(choice)
    segments = [
        TextSegment(term, "bad" if kind == "overloads" else "quiet")
        for kind, term in terms.items()
        if kind not in ("price", "costs")
    ]
    if "price" in terms:
        segments.append(TextSegment(terms["price"], "good" if choice.kind == "sell" else "accent"))
    if choice.kind != "drop":
        sign = "" if choice.kind == "service" else SIGNS.minus
        segments += [TextSegment(sign + messages.amount_of(cost), "accent") for cost in choice.costs]
    return joined(([segment] for segment in segments), DOT)
