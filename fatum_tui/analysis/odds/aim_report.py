"""The best play, in the author's own words."""

from fatum_tui.analysis.charts import Page
from fatum_tui.analysis.odds.advice import Advice, Clause, Rule
from fatum_tui.analysis.odds.endings import Aim
from fatum_tui.analysis.odds.report import figure, how, method_object
from fatum_tui.analysis.simulation.naming import Names
from fatum_tui.engine.offers import Offer
from fatum_tui.model.adventure import Number
from fatum_tui.model.terms import HEALTH_MAX
from fatum_tui.narration.notation import listed
from fatum_tui.narration.phrases import counted, sentence

_MOST_RULES = 6
# What is said of a flag that is set, and of one that is not.
_FLAGS = {
    "event": ("{} is remembered", "{} is not remembered"),
    "visited": ("you have been to {}", "you have not been to {}"),
    "once": ('you have taken "{}"', 'you have not taken "{}"'),
    "class": ("you are {}", "you are not {}"),
    **dict.fromkeys(("status", "ability", "trait", "item"), ("you have {}", "you lack {}")),
}


def aim_object(names: Names, ending: str, aim: Aim | None) -> dict[str, object]:
    if aim is None:
        return {"method": None, "aim": ending, "best": None}
    choices = [_rule_object(names, advice.scene, rule) for advice in aim.advice for rule in advice.rules]
    return {**method_object(aim.method), "aim": ending, "best": figure(aim.best, aim.method), "choices": choices}


def _rule_object(names: Names, scene: str | None, rule: Rule) -> dict[str, object]:
    when = _conditions(Page(by_ear=False), names, scene, rule) or None
    if isinstance(rule.choice, Offer):
        action, target = rule.choice
        return {"scene": scene, "do": action.id, "target": None if target is None else target + 1, "when": when}
    return {"scene": None, "choose": [names.adventure.numbers[slot].id for slot in rule.choice or ()], "when": when}


def write_aim(page: Page, names: Names, ending: str, aim: Aim | None) -> None:
    if aim is None:
        page.heading(f"The best chance of {names.place(ending)} cannot be worked out: there are too many states.")
        page.line("Ask from nearer the end with --scene, fix the character with --choose, or raise --budget.")
        return
    page.heading(f"The best chance of {names.place(ending)} is {page.chance(aim.best, aim.method.exact)}.")
    page.line(how(aim.method))
    if not aim.advice:
        page.line("No choice makes any difference." if aim.best else "No play reaches it.")
        return
    page.heading("To get it, take the first choice listed that is on offer and applies. Otherwise any will do.")
    for advice in aim.advice:
        _write_advice(page, names, advice)


def _write_advice(page: Page, names: Names, advice: Advice) -> None:
    page.heading("The character" if advice.scene is None else f"In {names.place(advice.scene)}")
    indent = "" if page.by_ear else "  "
    for rule in advice.rules[:_MOST_RULES]:
        choice, when = _choice(names, advice.scene, rule), _conditions(page, names, advice.scene, rule)
        said = f"If {when}: {choice}" if when else choice
        page.line(sentence(said) if page.by_ear else indent + said)
    if len(advice.rules) > _MOST_RULES:
        page.line(f"{indent}{counted(len(advice.rules) - _MOST_RULES, 'more rule')}, for rarer cases: see --json.")
    if not advice.complete:
        page.line(f"{indent}In the cases left over, the best choice follows no rule short enough to give.")


def _choice(names: Names, scene: str | None, rule: Rule) -> str:
    if not isinstance(rule.choice, Offer):
        return names.character(rule.choice or ())
    action, target = rule.choice
    combat = names.adventure.scenes[scene or ""].combat
    return names.action(action, [] if combat is None or target is None else [combat.enemies[target].name])


def _conditions(page: Page, names: Names, scene: str | None, rule: Rule) -> str:
    return listed([_clause(page, names, scene, clause) for clause in rule.when])


def _clause(page: Page, names: Names, scene: str | None, clause: Clause) -> str:
    slot, low, high = clause
    numbers = names.adventure.numbers
    if slot < len(numbers) and numbers[slot].kind in _FLAGS and (low, high) in ((1, None), (None, 0)):
        return _FLAGS[numbers[slot].kind][high == 0].format(_subject(names, numbers[slot]))
    if low is None or high is None:
        bound = f"{page.number(high or 0)} or less" if low is None else f"{page.number(low)} or more"
    else:
        bound = page.number(low) if low == high else f"{page.number(low)} to {page.number(high)}"
    if slot < len(numbers):
        return f"{_subject(names, numbers[slot])} is {bound}"
    combat = names.adventure.scenes[scene or ""].combat
    assert combat is not None
    enemy, key = next(
        (enemy, key)
        for enemy in combat.enemies
        for key, offset in enemy.offsets.items()
        if offset == slot - len(numbers)
    )
    return f"{enemy.name}'s {'maximum health' if key == HEALTH_MAX else key} is {bound}"


def _subject(names: Names, number: Number) -> str:
    own_id = number.id.rpartition(".")[0]
    if number.kind == "timer" and number.partner is not None:
        return f"the time left on {names.number(number.partner)}"
    if number.kind == "sold":
        return f"the number of {own_id.rpartition(':')[2]} bought"
    if number.kind in ("visited", "once"):
        return own_id if number.kind == "visited" else own_id.partition("/")[2]
    return "the round" if number.kind == "round" else names.number(number.slot)
