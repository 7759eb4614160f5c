"""Draws what stands above the actions: the last result, and the scene. Also a past turn, and a turn in speech."""

from collections.abc import Sequence

from fatum_tui.engine.results import Paragraph
from fatum_tui.engine.view import View
from fatum_tui.session.session import Turn
from fatum_tui.text import opening, scenes, web_page
from fatum_tui.text.joining import sentences
from fatum_tui.text.prose import Prose
from fatum_tui.text.results import describe_result
from fatum_tui.text.visual.fights import shown_round
from fatum_tui.web.drawing.prose import authored, prose
from fatum_tui.web.drawing.results import opening_gains, outcome, round_report
from fatum_tui.web.elements import Content, element, optional


def story(view: View, old_text: Sequence[Paragraph] | None) -> Content:
    """Draw the result and the scene. While the player stays in it, the paragraphs in `old_text` are folded away.

    That is None after resuming or going back, when the player has not just read the scene.
    """
    result = opening.without_opening_gains(view.result)
    report = round_report(result.round) if result.round and not shown_round(view) else None
    action = None if shown_round(view) else authored("h2.played", result.action)
    happened = optional("section.result", action, report, outcome(result))
    title, gains = authored("h2.title", view.title), opening_gains(view.result)
    if result.arrived or view.form or view.ending or not result.action:
        return [happened, optional("section.scene", title, prose(view.text, with_initial=True)), gains]
    if old_text is None:
        return [optional("section.scene", title, prose(view.text, with_initial=True)), happened, gains]
    new = [paragraph for paragraph in view.text if paragraph not in old_text]
    folded = None
    if len(new) < len(view.text):
        summary = element("summary", web_page.scene_text(), id="key-r", aria_keyshortcuts="r")
        folded = element("details", summary, prose(view.text))
    return [optional("section.scene.stayed", title, folded), happened, prose(new), gains]


def past_turn(turn: Turn) -> Content:
    """Draw one turn of the history: the action, its result, and the scene or ending that it led to."""
    result = turn.result
    return [
        authored("p.played", turn.label),
        round_report(result.round) if result.round else None,
        outcome(result),
        [authored("h4", turn.title), prose(turn.text)] if turn.text or result.arrived else None,
        [authored("h4", turn.ending.title), prose(turn.ending.text)] if turn.ending else None,
    ]


def spoken_turn(view: View) -> str:
    """Say the verdict, the changes and where they lead. The author's text is left for the player to read."""
    lines = [line for line in describe_result(view.result, "normal") if not isinstance(line, Prose)]
    if view.result.arrived:
        lines.append(scenes.title(view.title))
    if view.fight:
        lines += scenes.fighters(view.fight)
    if view.ending:
        lines.append(scenes.ending_title(view.ending))
    return sentences(lines)
