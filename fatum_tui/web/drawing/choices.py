"""Draws the actions on offer, as a numbered list or as a shop's counter, and their odds."""

from collections.abc import Callable
from functools import partial

from fatum_tui.engine.view import Choice, Cost, Forecast, View
from fatum_tui.session.targeting import ActionList
from fatum_tui.text import forecast as odds_words
from fatum_tui.text import journey, messages
from fatum_tui.text.notation import SIGNS
from fatum_tui.text.visual import fights as fight_labels
from fatum_tui.text.visual import shops as labels
from fatum_tui.text.visual.choices import is_trade, target_label, ware_description
from fatum_tui.text.visual.styles import chance_style
from fatum_tui.web.drawing.menus import ListEntry, menu_entry, numbered_menu
from fatum_tui.web.drawing.prose import authored
from fatum_tui.web.drawing.sheet import meter
from fatum_tui.web.elements import Content, Element, element, filled, optional, separated


def choice_list(actions: ActionList, play: Callable[[Choice], None], with_odds: bool) -> Content:
    view = actions.view
    entries = ((number, choice_entry(view, each, play, with_odds)) for number, each in actions.numbered.items())
    return [_heading(view), numbered_menu(entries)]


def choice_entry(view: View, choice: Choice, play: Callable[[Choice], None], with_odds: bool) -> ListEntry:
    taken = element("span.quiet", journey.taken_mark(), role="img", aria_label=journey.taken_before())
    label = separated([_label(view, choice), taken if choice.taken_before else None], " ")
    aside = separated([*(_odds(choice) if with_odds else ()), *_terms(choice)])
    about = authored("span", ware_description(choice))
    return menu_entry(label, partial(play, choice), aside, about, data_action=choice.id)


def odds_in_full(actions: ActionList) -> Content:
    """Draw each test on offer, with a bar for each outcome."""
    return [
        element(
            "section.odds",
            element("h3", element("span.number", str(number)), " ", _label(actions.view, choice)),
            _outcomes(choice.forecast) if choice.forecast else None,
            element("p.bad", odds_words.fatal_sentence()) if choice.fatal else None,
        )
        for number, choice in actions.with_odds()
    ]


def _heading(view: View) -> Content:
    if view.overloaded:
        return element("p.notice", messages.overloaded(view))
    if view.shop is None:
        return element("h2.rubric", fight_labels.your_action()) if view.fight else None
    purse = filled(labels.purse(), amount=element("b", messages.amount_of(view.shop.purse)))
    load = element("span", messages.room(view.sheet.pack)) if view.sheet.pack else None
    has_trades = any(map(is_trade, view.actions))
    return [
        element("h2.rubric", view.shop.name, " ", element("span", separated([element("span", purse), load]))),
        None if has_trades else element("p.quiet", labels.nothing_to_trade()),
    ]


def _label(view: View, choice: Choice) -> Content:
    label, target = authored("span", choice.label), target_label(view, choice)
    return [label, " ", element("span.quiet", target)] if target else label


def _odds(choice: Choice) -> list[Element | None]:
    fatal = element("b.bad", odds_words.fatal_mark()) if choice.fatal else None
    forecast = choice.forecast
    if forecast is None:
        return [fatal]
    if forecast.chance is None:
        chance = element("span", odds_words.outcome_count(forecast))
    else:
        # Passing is no good news if it kills too.
        style = "quiet" if choice.fatal else chance_style(forecast.chance)
        chance = element(f"b.{style}", odds_words.percent(forecast.chance))
    name = odds_words.rolled(forecast)
    rolled = None if name in choice.label else authored("span", name)
    return [rolled, optional("span", odds_words.need(forecast)), chance, fatal]


def _terms(choice: Choice) -> list[Element]:
    """Draw an action's terms, with the price and the costs last so that they make a column."""
    terms = messages.terms_by_kind(choice)
    drawn = [
        element("span.bad" if kind == "overloads" else "span", term)
        for kind, term in terms.items()
        if kind not in ("price", "costs")
    ]
    if "price" in terms:
        drawn.append(element("b.good" if choice.kind == "sell" else "b.accent", terms["price"]))
    if choice.kind != "drop":
        sign = "" if choice.kind == "service" else SIGNS.minus
        drawn += [_cost(sign, cost) for cost in choice.costs]
    return drawn


def _cost(sign: str, cost: Cost) -> Element:
    """Write a cost. Its sign and figure are one part, so that right-to-left text keeps them in order."""
    before, figure, after = messages.amount_of(cost).partition(str(cost.amount))
    return element("b.accent", before, element("span", sign, figure), after)


def _outcomes(forecast: Forecast) -> Content:
    need = None if forecast.opposed else optional("b", odds_words.need(forecast))
    failing = "foe" if forecast.chance is None else "low"
    rows = [
        element(
            "li.entry",
            element("span.name", outcome.name),
            " ",
            element("span.quiet", odds_words.exactly(outcome.chance)),
            meter(outcome.chance.numerator, outcome.chance.denominator, "full" if outcome.passes else failing),
            " ",
            element("b", odds_words.percent(outcome.chance)),
        )
        for outcome in forecast.outcomes
    ]
    test = element("p.quiet", separated([element("span", odds_words.formula(forecast, SIGNS)), need]))
    return [test, element("ul.entries", rows)]
