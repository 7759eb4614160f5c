"""Words a whole view at once, for a walkthrough's expectations to search."""

from fatum_tui.engine.view import View
from fatum_tui.text import messages, results, scenes, sheet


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
