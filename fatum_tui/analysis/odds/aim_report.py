"""What `odds --aim` prints: the best play, or else a good one and one way there, as JSON and as text."""

from decimal import Decimal
from fractions import Fraction
from itertools import groupby
from math import ceil

from fatum_tui.analysis.odds.chain.cached_step import PlayerChoice
from fatum_tui.analysis.odds.endings import BestPlay, GoodPlay
from fatum_tui.analysis.odds.flow_words import flow_condition
from fatum_tui.analysis.odds.report import accuracy_sentence, chance_json, method_json
from fatum_tui.analysis.odds.solve.policy_gradient import ChoiceFrequency, LearnedPolicy
from fatum_tui.analysis.odds.solve.policy_rules import PolicyRule, RangeCondition, SceneRules
from fatum_tui.analysis.odds.witness import WitnessRun
from fatum_tui.analysis.walkthroughs.write import as_object
from fatum_tui.engine.actions import Offer
from fatum_tui.model.adventure import Number
from fatum_tui.model.terms import HEALTH_MAX
from fatum_tui.text.grammar import counted, listed
from fatum_tui.text.labels import enemy_name
from fatum_tui.text.messages import sentence
from fatum_tui.text.names import ReportNames
from fatum_tui.text.report import ReportWriter, fraction_text, in_points

_MOST_DIGITS = 9
_MOST_RULES = 6
_USUAL_SHARE = 0.4
# What is said of a flag that is set, and of one that is not.
_FLAGS = {
    "event": ("{} is remembered", "{} is not remembered"),
    "visited": ("you have been to {}", "you have not been to {}"),
    "once": ('you have taken "{}"', 'you have not taken "{}"'),
    "class": ("you are {}", "you are not {}"),
    **dict.fromkeys(("status", "ability", "trait", "item"), ("you have {}", "you lack {}")),
}


def best_play_json(names: ReportNames, ending: str, aim: BestPlay | GoodPlay) -> dict[str, object]:
    if isinstance(aim, GoodPlay):
        return _good_play_json(ending, aim)
    found = {**method_json(aim.method), "aim": ending}
    choices = [
        _rule_json(names, scene_rules.scene, rule) for scene_rules in aim.rules_by_scene for rule in scene_rules.rules
    ]
    return {**found, "best": chance_json(aim.best, aim.method), "choices": choices}


def _good_play_json(ending: str, aim: GoodPlay) -> dict[str, object]:
    learned, witness = aim
    at_least, way = learned.reached / learned.method.runs, None
    if witness:
        at_least = max(at_least, float(witness.chance or 0))
        walkthrough = as_object(0, [run.move for run in witness.runs], with_dice=True)
        way = {"chance": witness.chance and fraction_text(witness.chance), "walkthrough": walkthrough}
    return {**method_json(learned.method), "aim": ending, "best": None, "at_least": at_least, "way": way}


def _rule_json(names: ReportNames, scene: str | None, rule: PolicyRule) -> dict[str, object]:
    when = _conditions(ReportWriter(screen_reader=False), names, scene, rule) or None
    if isinstance(rule.choice, Offer):
        action, target = rule.choice
        move: dict[str, object] = {
            "scene": scene,
            "do": action.id,
            "target": None if target is None else target + 1,
            "when": when,
        }
        return {**move, "answer": action.answer.example} if action.answer else move
    return {"scene": None, "choose": [names.adventure.numbers[slot].id for slot in rule.choice or ()], "when": when}


def write_best_play(writer: ReportWriter, names: ReportNames, ending: str, aim: BestPlay | GoodPlay) -> None:
    """Write the best chance of an ending or of victory, and how to get it, in the author's own names."""
    if isinstance(aim, GoodPlay):
        _write_good_play(writer, names, ending, aim)
        return
    goal = names.place(ending) if ending in names.adventure.endings else "Victory"
    writer.heading(f"{goal}: the best chance is {writer.chance(aim.best, aim.method.exact)}.")
    writer.line("This figure is exact." if aim.method.exact else accuracy_sentence(aim.method))
    if not aim.rules_by_scene:
        writer.line("No choice makes any difference." if aim.best else "No play reaches it.")
        return
    writer.heading("To get it, take the first choice listed that is on offer and applies. Otherwise any will do.")
    for scene_rules in aim.rules_by_scene:
        _write_scene_rules(writer, names, scene_rules)


def _write_scene_rules(writer: ReportWriter, names: ReportNames, scene_rules: SceneRules) -> None:
    writer.heading(_where(names, scene_rules.scene))
    indent = "" if writer.screen_reader else "  "
    for number, rule in enumerate(scene_rules.rules[:_MOST_RULES], 1):
        choice, when = (
            _choice(names, scene_rules.scene, rule.choice),
            _conditions(writer, names, scene_rules.scene, rule),
        )
        said = f"{number}. If {when}: {choice}" if when else f"{number}. {choice}"
        writer.line(sentence(said) if writer.screen_reader else indent + said)
    if len(scene_rules.rules) > _MOST_RULES:
        writer.line(
            f"{indent}{counted(len(scene_rules.rules) - _MOST_RULES, 'more rule')}, for other cases: see --json."
        )
    if not scene_rules.complete:
        writer.line(f"{indent}In the cases left over, the best choice follows no rule short enough to give.")


def _write_good_play(writer: ReportWriter, names: ReportNames, ending: str, aim: GoodPlay) -> None:
    learned, witness = aim
    writer.heading(f"{names.place(ending)}: the best chance cannot be worked out, as there are too many states.")
    runs = counted(learned.method.runs, "run")
    if witness and witness.chance:
        writer.line(f"It can be reached: the way below alone has a chance of at least {_one_in(witness.chance)}.")
    if learned.reached:
        _write_learned_policy(writer, names, learned)
    elif witness:
        writer.line(f"A player who tried to follow the way below did not get there in {runs}.")
        writer.line("Ask from nearer the end with --scene, or raise --budget.")
    else:
        writer.line(f"The proof found no way there, and nor did a player who tried to learn one, in {runs}.")
        writer.line("Ask from nearer the end with --scene, or raise --budget. fatum check tells if it can be reached.")
    if witness:
        _write_witness(writer, names, witness)


def _one_in(chance: Fraction) -> str:
    """Say a chance as odds, rounded so as never to overstate it."""
    odds = ceil(1 / chance)
    digits = Decimal(odds).adjusted() + 1
    return f"1 in {odds:,}" if digits <= _MOST_DIGITS else f"1 in 10 to the power of {digits}"


def _write_witness(writer: ReportWriter, names: ReportNames, witness: WitnessRun) -> None:
    """Write the witness's choices, a line for each stay in a scene, with repeats counted."""
    writer.heading("One way there, if the dice allow. With its dice, it is a walkthrough in --json.")
    if witness.chance is None:
        writer.line("It starts at the beginning, and takes no account of --scene, --set or --avoid.")
    stays = [f"{_where(names, None)}: {names.character(witness.character)}"] if witness.character else []
    for scene, played in groupby(witness.choices(), key=lambda choice: choice[0].state.scene):
        labels = [_choice(names, scene, offer).rstrip(".") for _, offer, _ in played]
        repeats = [(label, len(list(same))) for label, same in groupby(labels)]
        choices = "; ".join(label if times == 1 else f"{label}, {times} times" for label, times in repeats)
        stays.append(f"{_where(names, scene)}: {choices}")
    for number, stay in enumerate(stays, 1):
        writer.line(sentence(f"{number}. {stay}") if writer.screen_reader else f"  {number}. {stay}")


def _write_learned_policy(writer: ReportWriter, names: ReportNames, learned: LearnedPolicy) -> None:
    runs = learned.method.runs
    writer.line(f"A player who learnt by trial got there {writer.percent(learned.reached / runs)} of the time.")
    writer.line(f"That is over {runs:,} fresh runs, good to {in_points(learned.method.error)} 19 times in 20.")
    writer.line("The best play does at least as well.")
    usual: dict[str | None, list[ChoiceFrequency]] = {}
    for frequency in learned.frequencies:
        if frequency.share >= _USUAL_SHARE:
            usual.setdefault(frequency.scene, []).append(frequency)
    if usual:
        writer.heading("Its usual choices, with the share of its successful runs that made them")
    for scene, frequencies in usual.items():
        writer.line(sentence(_where(names, scene)) if writer.screen_reader else _where(names, scene))
        for frequency in frequencies:
            choice, share = _choice(names, scene, frequency.choice), writer.percent(frequency.share)
            writer.line(f"{choice.rstrip('.')}: {share}." if writer.screen_reader else f"  {share:>6}  {choice}")


def _where(names: ReportNames, scene: str | None) -> str:
    return "The character" if scene is None else f"In {names.place(scene)}"


def _choice(names: ReportNames, scene: str | None, choice: PlayerChoice) -> str:
    if not isinstance(choice, Offer):
        return names.character(choice or ())
    action, target = choice
    combat = names.adventure.scenes[scene or ""].combat
    return names.action(action, [] if combat is None or target is None else [enemy_name(combat.enemies[target])])


def _conditions(writer: ReportWriter, names: ReportNames, scene: str | None, rule: PolicyRule) -> str:
    return listed([_condition(writer, names, scene, condition) for condition in rule.when])


def _condition(writer: ReportWriter, names: ReportNames, scene: str | None, condition: RangeCondition) -> str:
    slot, low, high = condition
    numbers = names.adventure.numbers
    if slot < len(numbers) and numbers[slot].kind in _FLAGS and (low, high) in ((1, None), (None, 0)):
        when_set, when_unset = _FLAGS[numbers[slot].kind]
        return (when_unset if high == 0 else when_set).format(_subject(names, numbers[slot]))
    if slot < len(numbers) and numbers[slot].kind == "flow":
        return flow_condition(names, condition)
    if low is None or high is None:
        bound = f"{writer.number(high or 0)} or less" if low is None else f"{writer.number(low)} or more"
    else:
        bound = writer.number(low) if low == high else f"{writer.number(low)} to {writer.number(high)}"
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
    if number.kind == "visits":
        return f"the number of visits to {own_id}"
    if number.kind == "sold":
        return f"the number of {own_id.rpartition(':')[2]} bought"
    if number.kind in ("visited", "once"):
        return own_id if number.kind == "visited" else own_id.partition("/")[2]
    return "the round" if number.kind == "round" else names.number(number.slot)
