"""The best play, in the author's own words."""

from fatum_tui.analysis.odds.chain.cached_step import ForkChoice
from fatum_tui.analysis.odds.endings import BestPlay
from fatum_tui.analysis.odds.report import figure, how, method_object
from fatum_tui.analysis.odds.solve.policy_gradient import ChoiceFrequency, LearnedPolicy
from fatum_tui.analysis.odds.solve.policy_rules import Clause, Rule, SceneRules
from fatum_tui.engine.actions import Offer
from fatum_tui.model.adventure import Number
from fatum_tui.model.terms import HEALTH_MAX
from fatum_tui.text.grammar import counted, listed
from fatum_tui.text.labels import enemy_name
from fatum_tui.text.messages import sentence
from fatum_tui.text.names import ReportNames
from fatum_tui.text.report import ReportWriter, in_points

_MOST_RULES = 6
_USUAL = 0.4
# What is said of a flag that is set, and of one that is not.
_FLAGS = {
    "event": ("{} is remembered", "{} is not remembered"),
    "visited": ("you have been to {}", "you have not been to {}"),
    "once": ('you have taken "{}"', 'you have not taken "{}"'),
    "class": ("you are {}", "you are not {}"),
    **dict.fromkeys(("status", "ability", "trait", "item"), ("you have {}", "you lack {}")),
}


def aim_object(names: ReportNames, ending: str, aim: BestPlay | LearnedPolicy) -> dict[str, object]:
    found = {**method_object(aim.method), "aim": ending}
    if isinstance(aim, LearnedPolicy):
        return {**found, "best": None, "at_least": aim.reached / aim.method.runs}
    choices = [_rule_object(names, advice.scene, rule) for advice in aim.advice for rule in advice.rules]
    return {**found, "best": figure(aim.best, aim.method), "choices": choices}


def _rule_object(names: ReportNames, scene: str | None, rule: Rule) -> dict[str, object]:
    when = _conditions(ReportWriter(screen_reader=False), names, scene, rule) or None
    if isinstance(rule.choice, Offer):
        action, target = rule.choice
        return {"scene": scene, "do": action.id, "target": None if target is None else target + 1, "when": when}
    return {"scene": None, "choose": [names.adventure.numbers[slot].id for slot in rule.choice or ()], "when": when}


def write_aim(page: ReportWriter, names: ReportNames, ending: str, aim: BestPlay | LearnedPolicy) -> None:
    if isinstance(aim, LearnedPolicy):
        _write_learnt(page, names, ending, aim)
        return
    page.heading(f"{names.place(ending)}: the best chance is {page.chance(aim.best, aim.method.exact)}.")
    page.line("This figure is exact." if aim.method.exact else how(aim.method))
    if not aim.advice:
        page.line("No choice makes any difference." if aim.best else "No play reaches it.")
        return
    page.heading("To get it, take the first choice listed that is on offer and applies. Otherwise any will do.")
    for advice in aim.advice:
        _write_advice(page, names, advice)


def _write_advice(page: ReportWriter, names: ReportNames, advice: SceneRules) -> None:
    page.heading(_where(names, advice.scene))
    indent = "" if page.screen_reader else "  "
    for number, rule in enumerate(advice.rules[:_MOST_RULES], 1):
        choice, when = _choice(names, advice.scene, rule.choice), _conditions(page, names, advice.scene, rule)
        said = f"{number}. If {when}: {choice}" if when else f"{number}. {choice}"
        page.line(sentence(said) if page.screen_reader else indent + said)
    if len(advice.rules) > _MOST_RULES:
        page.line(f"{indent}{counted(len(advice.rules) - _MOST_RULES, 'more rule')}, for other cases: see --json.")
    if not advice.complete:
        page.line(f"{indent}In the cases left over, the best choice follows no rule short enough to give.")


def _write_learnt(page: ReportWriter, names: ReportNames, ending: str, learnt: LearnedPolicy) -> None:
    runs = learnt.method.runs
    page.heading(f"{names.place(ending)}: the best chance cannot be worked out, as there are too many states.")
    if not learnt.reached:
        page.line(f"A reader who tried to learn the way never got there, in {counted(runs, 'run')}.")
        page.line("Ask from nearer the end with --scene, or raise --budget. fatum check tells if it can be reached.")
        return
    page.line(f"A reader who learnt by trial got there {page.percent(learnt.reached / runs)} of the time.")
    page.line(f"That is over {runs:,} fresh runs, good to {in_points(learnt.method.error)} 19 times in 20.")
    page.line("The best play does at least as well.")
    usual: dict[str | None, list[ChoiceFrequency]] = {}
    for habit in learnt.habits:
        if habit.share >= _USUAL:
            usual.setdefault(habit.scene, []).append(habit)
    if usual:
        page.heading("Its usual choices, with the share of its successful runs that made them")
    for scene, habits in usual.items():
        page.line(sentence(_where(names, scene)) if page.screen_reader else _where(names, scene))
        for habit in habits:
            choice, share = _choice(names, scene, habit.choice), page.percent(habit.share)
            page.line(f"{choice.rstrip('.')}: {share}." if page.screen_reader else f"  {share:>6}  {choice}")


def _where(names: ReportNames, scene: str | None) -> str:
    return "The character" if scene is None else f"In {names.place(scene)}"


def _choice(names: ReportNames, scene: str | None, choice: ForkChoice) -> str:
    if not isinstance(choice, Offer):
        return names.character(choice or ())
    action, target = choice
    combat = names.adventure.scenes[scene or ""].combat
    return names.action(action, [] if combat is None or target is None else [enemy_name(combat.enemies[target])])


def _conditions(page: ReportWriter, names: ReportNames, scene: str | None, rule: Rule) -> str:
    return listed([_clause(page, names, scene, clause) for clause in rule.when])


def _clause(page: ReportWriter, names: ReportNames, scene: str | None, clause: Clause) -> str:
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
    return f"{enemy_name(enemy)}'s {'maximum health' if key == HEALTH_MAX else key} is {bound}"


def _subject(names: ReportNames, number: Number) -> str:
    own_id = number.id.rpartition(".")[0]
    if number.status_slot is not None:
        return f"the time left on {names.number(number.status_slot)}"
    if number.kind == "sold":
        return f"the number of {own_id.rpartition(':')[2]} bought"
    if number.kind in ("visited", "once"):
        return own_id if number.kind == "visited" else own_id.partition("/")[2]
    return "the round" if number.kind == "round" else names.number(number.slot)
