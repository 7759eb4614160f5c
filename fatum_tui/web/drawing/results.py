"""Draws what the last action did: its tests, its narration, its changes and a round of a fight."""

from collections.abc import Sequence
from itertools import groupby

from fatum_tui.engine.results import Blow, Change, Event, Narration, Result, Roll, Round, Start, Wound, handfuls
from fatum_tui.text import messages, opening, pages
from fatum_tui.text.notation import SIGNS
from fatum_tui.text.results import health_change
from fatum_tui.text.visual import fights as fight_labels
from fatum_tui.text.visual import rolls as labels
from fatum_tui.text.visual.dice import actor_name, further_formulas, named_in_formula, names_actor
from fatum_tui.text.visual.styles import change_style, verdict_sign
from fatum_tui.web.drawing.dice import dice_row
from fatum_tui.web.drawing.prose import prose
from fatum_tui.web.elements import Content, Element, element, filled, optional, separated


def outcome(result: Result) -> Content:
    """Draw a result, apart from its round of a fight."""
    style = "good" if result.fight_ended == "victory" else "bad"
    return [
        optional(f"p.fight-end.{style}", messages.fight_end(result)),
        _events(result.events),
        optional("ul.changes", (element("li.accent", pages.news(page)) for page in result.pages)),
    ]


def round_report(report: Round) -> Element:
    """Draw a round of a fight, blow by blow or in one sentence."""
    if report.summary:
        summary = element("p", messages.summary(report.summary))
        return element("div.round", summary, _events([health_change(report)]) if report.your_mark else None)
    return element("div.round", list(map(_blow, report.blows)) or element("p.quiet", fight_labels.empty_round()))


def opening_gains(result: Result) -> Element | None:
    """Draw what a run begins with: each rolled number under its own dice, and then the rest."""
    gains = opening.opening_gains(result)
    if not gains:
        return None
    rolled = [
        element(
            "li", dice_row(handfuls(working)), _what_changed(gain), " ", element("span.quiet", SIGNS.formula(working))
        )
        for gain in gains
        if (working := gain.working)
    ]
    return element(
        "section.gains",
        element("h2.rubric", opening.opening_heading()),
        optional("ul.rolled", rolled),
        _events([gain for gain in gains if not gain.working]),
    )


def _blow(blow: Blow) -> Element:
    is_named = names_actor(blow.events[0] if blow.events else None, blow)
    actor = None if is_named else element("p.actor", actor_name(blow))
    return element(f"div.blow.by-{blow.by}", actor, _events(blow.events, theirs=blow.by == "enemy"))


def _events(events: Sequence[Event], theirs: bool = False) -> list[Content]:
    drawn: list[Content] = []
    for _, run in groupby(events, key=lambda event: isinstance(event, Narration | Roll)):
        changes = []
        for event in run:
            if isinstance(event, Narration):
                drawn.append(prose(event.text))
            elif isinstance(event, Roll):
                drawn.append(_roll(event, theirs))
            else:
                changes.append(element("li", _change(event)))
        drawn.append(optional("ul.changes", changes))
    return drawn


def _roll(roll: Roll, theirs: bool) -> Element:
    """Draw a test's dice, with its sums and its verdict beside them."""
    formulas = ["" if named_in_formula(roll) else roll.name]
    total: Content = None
    if roll.total is not None:
        formulas += [SIGNS.formula_with_values(roll.total), *further_formulas(roll)]
        figure = element("b", SIGNS.number(roll.total.value))
        total = element("span", separated([filled(labels.total(), number=figure), messages.against(roll, SIGNS)], " "))
    words = element(
        "div",
        optional("p.quiet", separated(optional("span", each) for each in formulas)),
        optional("p.total", separated([total, _verdict(roll, theirs)], " ")),
    )
    return element("div.roll", dice_row([*handfuls(roll.total), *roll.aside], handfuls(roll.difficulty)), words)


def _verdict(roll: Roll, theirs: bool) -> Element | None:
    """Write a test's verdict. An enemy's gets no tick or cross, since its success is not the player's."""
    if theirs or not roll.verdict:
        return optional("i", roll.verdict)
    sign, style = verdict_sign(roll)
    return element(f"strong.verdict.{style}", element("span", sign, aria_hidden="true"), roll.verdict)


def _change(event: Change | Start | Wound) -> Content:
    return separated([_what_changed(event), optional("span.quiet", _working(event))], " ")


def _what_changed(event: Change | Start | Wound) -> Element:
    if isinstance(event, Start):
        value = element("b", event.shown_as or SIGNS.number(event.value))
        return element("span", event.counted_name or event.name, " ", value)
    amount = element("b", SIGNS.change(event.amount))
    if isinstance(event, Wound):
        wound, down = filled(fight_labels.wound(), enemy=event.enemy, amount=amount), event.down_label
        downing = filled(fight_labels.downing_wound(), wound=wound, down=element("b", down or messages.down()))
        return element("span.accent", downing if event.downed else wound)
    if event.kind in ("status", "ability", "trait"):
        return element("span.accent", filled(messages.came_or_went(event), name=element("b", event.name)))
    if event.shown_as:
        words = element("b", event.shown_as)
        return element("span.accent", filled(messages.now_shown_as(), name=event.name, words=words))
    return element(f"span.{change_style(event)}", amount, " ", messages.changed_name(event))


def _working(event: Change | Start | Wound) -> str:
    """Write the dice behind a change, in brackets."""
    if event.working is None:
        return ""
    template, faces = SIGNS.fallen_template(event.working)
    parts = {"formula": SIGNS.formula(event.working), "dice": template.format(**faces)}
    if isinstance(event, Start) or event.limited_to is None:
        return labels.working().format(**parts)
    return labels.limited_working().format(**parts, limit=SIGNS.number(event.limited_to))
