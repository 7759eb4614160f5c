"""Words a whole view at once, for walkthroughs and transcripts."""

from fatum_tui.engine.view import View
from fatum_tui.text import messages, results, scenes, sheet
from fatum_tui.text.settings import Verbosity


def everything(view: View) -> str:
    """Write all that the player can see now: unwrapped, at full verbosity, with a line for each paragraph."""
    lines = [*results.describe_result(view.result, "full"), *scenes.scene(view)]
    if view.form:
        lines += [line for question in view.form.questions for line in scenes.question(question)]
    if view.shop:
        lines.append(scenes.shop_summary(view.shop, view.sheet.pack))
    if view.fight:
        lines += scenes.fighters(view.fight)
    if view.overloaded:
        lines.append(messages.overloaded(view))
    # Without their numbers, which differ between the front ends and would be found by a search for a figure.
    lines += dict.fromkeys(scenes.action(choice, description=True) for choice in view.actions)
    if view.ending:
        lines += scenes.ending(view.ending)
    lines += [line for page in view.pages for line in (page.title, *map(str, page.text))]
    return "\n".join([*lines, *sheet.sheet(view.sheet, descriptions=True)])


def story(view: View, verbosity: Verbosity = "normal") -> list[str]:
    """Write a turn for a transcript: the result, the scene if the player has just arrived, and the ending."""
    lines = results.describe_result(view.result, verbosity)
    if view.result.arrived:
        lines += scenes.scene(view)
    return [*lines, *scenes.ending(view.ending)] if view.ending else lines
