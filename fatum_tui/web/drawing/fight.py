"""Draws the table of a fight: a row for each opponent, and one for the character."""

from collections.abc import Callable
from functools import partial

from fatum_tui.engine.results import Round
from fatum_tui.engine.view import FightView, Opponent
from fatum_tui.session.targeting import ActionList
from fatum_tui.text import actions as action_words
from fatum_tui.text import messages
from fatum_tui.text.notation import SIGNS
from fatum_tui.text.visual import fights as labels
from fatum_tui.web.drawing.prose import authored
from fatum_tui.web.drawing.sheet import meter, out_of
from fatum_tui.web.elements import Content, Element, button, element, filled, optional, separated


def fight_table(fight: FightView, report: Round | None, actions: ActionList, aim_at: Callable[[int], None]) -> Element:
    """Draw the fighters, each with what the `report` did to it. An enemy that can be aimed at is a button."""
    heading = element(
        "h2.rubric",
        fight.opponents_label or labels.opponents(),
        " ",
        element("span", labels.round_number(fight.round)),
        id="fighters",
    )
    rows = [_opponent(enemy, report, actions, aim_at) for enemy in fight.enemies]
    table = element("table", element("tbody", rows, _you(fight, report)), aria_labelledby="fighters")
    return element("section.fight", heading, table)


def _opponent(enemy: Opponent, report: Round | None, actions: ActionList, aim_at: Callable[[int], None]) -> Element:
    name = authored("span.name", enemy.name)
    if actions.has_several_targets and enemy in actions.targets:
        name = button(
            "button.target",
            partial(aim_at, enemy.position),
            name,
            id=f"enemy-{enemy.position}",
            aria_label=action_words.target(enemy.name),
            aria_pressed="true" if enemy == actions.target else "false",
        )
    stats = () if enemy.down else (element("span", SIGNS.beside(*stat)) for stat in enemy.stats)
    about = [optional("span.stats", separated(stats)), " ", authored("span.intent", enemy.intent)]
    state: Content = optional("span.condition", messages.condition(enemy))
    if state is None and enemy.health is not None and enemy.maximum is not None:
        state = [meter(enemy.health, enemy.maximum, "foe"), out_of(enemy.health, enemy.maximum)]
    return _row("tr.down" if enemy.down else "tr", [name, " ", about], state, _mark(enemy, report))


def _mark(enemy: Opponent, report: Round | None) -> Content:
    mark = labels.mark_of(enemy, report)
    if report is None or mark is None:
        return None
    change = element("b.accent", SIGNS.change(mark.amount)) if mark.amount else None
    return separated([optional("i.quiet", labels.miss_label(report, mark)), change], " ")


def _you(fight: FightView, report: Round | None) -> Element:
    value, maximum, amount = fight.you.value or 0, fight.you.maximum or 0, report.your_mark if report else 0
    resource = authored("span.quiet", fight.you.counted_name or fight.you.name)
    name = filled(labels.your_health(), you=element("span.name", labels.you()), resource=resource)
    mark = element("b.bad" if amount < 0 else "b.good", SIGNS.change(amount)) if amount else None
    return _row("tr.you", name, [meter(value, maximum), out_of(value, maximum)], mark)


def _row(selector: str, name: Content, state: Content, mark: Content) -> Element:
    cells = element("td.mark", mark), element("td", element("div.health", state))
    return element(selector, element("th", name, scope="row"), cells)
