"""What `odds` prints: each answer as a part of a JSON object, and as a part of a text report."""

from collections.abc import Mapping
from fractions import Fraction

from fatum_tui.analysis.core.fight_results import LEAVE, LOSE, WIN
from fatum_tui.analysis.core.scenario import AvoidFilter, Scenario
from fatum_tui.analysis.odds.chain.cached_step import PlayerChoice
from fatum_tui.analysis.odds.chain.transitions import NEVER_ARRIVED
from fatum_tui.analysis.odds.default_budget import DEFAULT_STEPS
from fatum_tui.analysis.odds.endings import BestPlay
from fatum_tui.analysis.odds.estimates import Estimate, Method
from fatum_tui.analysis.odds.fights import FightOdds
from fatum_tui.analysis.odds.flow_words import flow_condition
from fatum_tui.analysis.odds.scene_tests import TestOdds
from fatum_tui.analysis.odds.solve.policy_gradient import ChoiceFrequency, LearnedPolicy
from fatum_tui.analysis.odds.solve.policy_rules import PolicyRule, RangeCondition, SceneRules
from fatum_tui.engine.actions import Offer
from fatum_tui.model.adventure import Adventure, Combat, Number
from fatum_tui.model.paths import HERE
from fatum_tui.model.terms import HEALTH_MAX, Foe, Formula, Named, Sum
from fatum_tui.model.walk import destinations
from fatum_tui.shell import shell_word
from fatum_tui.text.grammar import counted, listed
from fatum_tui.text.labels import enemy_name, outcome_name
from fatum_tui.text.messages import sentence
from fatum_tui.text.names import ReportNames
from fatum_tui.text.report import ChanceBar, ReportWriter, fraction_text, in_points

_MOST_ROWS, _MOST_ROWS_BY_EAR = 12, 6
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


def chance_json(chance: Fraction, method: Method) -> str | float:
    """Return a probability as a fraction in a string if it is exact, and otherwise as a float."""
    return fraction_text(chance) if method.exact else float(chance)


def method_json(method: Method) -> dict[str, object]:
    found: dict[str, object] = {"method": method.name}
    if not method.exact:
        found["error"] = method.error
    if method.runs:
        found["runs"] = method.runs
    return found


def endings_json(adventure: Adventure, estimate: Estimate[str | None]) -> dict[str, object]:
    method, chances = estimate
    return {
        **method_json(method),
        "endings": {id: chance_json(chances.get(id, Fraction()), method) for id in adventure.endings},
        "unfinished": chance_json(chances.get(None, Fraction()), method),
    }


def scene_test_json(odds: TestOdds) -> dict[str, object]:
    (action, enemy, _), test, method = odds.site, odds.test, odds.method
    if test.outcomes:
        results = {outcome.id: odds.chances.get(at, Fraction()) for at, outcome in enumerate(test.outcomes)}
    else:
        results = {str(total): chance for total, chance in odds.chances.items()}
    return {
        **method_json(method),
        "action": action.id if action else None,
        "enemy": None if enemy is None else enemy + 1,
        "name": test.name or test.id,
        "offered": chance_json(odds.offered, method),
        "rolled": chance_json(odds.rolled, method),
        "outcomes" if test.outcomes else "totals": {
            key: chance_json(chance, method) for key, chance in results.items()
        },
    }


def fight_json(odds: FightOdds) -> dict[str, object]:
    method = odds.method
    return {
        **method_json(method),
        **{result: chance_json(odds.results[result], method) for result in (WIN, LOSE, LEAVE)},
        "unfinished": chance_json(odds.results[None] + odds.results[NEVER_ARRIVED], method),
        "health": {str(health): chance_json(chance, method) for health, chance in odds.health.items()},
        "rounds": {str(round_): round(float(chance), 7) for round_, chance in odds.rounds.items()},
        "best_play": odds.best and {**method_json(odds.best[0]), WIN: chance_json(odds.best[1], odds.best[0])},
    }


def best_play_json(names: ReportNames, ending: str, aim: BestPlay | LearnedPolicy) -> dict[str, object]:
    found = {**method_json(aim.method), "aim": ending}
    if isinstance(aim, LearnedPolicy):
        return {**found, "best": None, "at_least": aim.reached / aim.method.runs}
    choices = [
        _rule_json(names, scene_rules.scene, rule) for scene_rules in aim.rules_by_scene for rule in scene_rules.rules
    ]
    return {**found, "best": chance_json(aim.best, aim.method), "choices": choices}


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


def accuracy_sentence(method: Method) -> str:
    """Say how far the figures can be trusted."""
    if method.exact:
        return "These figures are exact."
    within = in_points(method.error)
    if method.name == "numeric":
        return f"Fractions are out of reach, so this is worked out in decimals: right to within {within}."
    return f"Too large to work out, so simulated: {method.runs:,} runs, good to {within} 19 times in 20."


def write_endings(writer: ReportWriter, names: ReportNames, estimate: Estimate[str | None], heading: str) -> None:
    method, chances = estimate
    bars = [ChanceBar(names.place(id), chances.get(id, Fraction())) for id in names.adventure.endings]
    if chances.get(None):
        bars.append(ChanceBar("Never ends", chances[None]))
    writer.heading(heading)
    writer.bars(bars, method.exact)
    writer.line(accuracy_sentence(method))
    if chances.get(None) and not names.adventure.endless:
        cut = ", or were cut short" if method.name == "simulated" else ""
        writer.line(
            f"Runs that never end meet a dead end or a loop with no way out{cut}. Run fatum check to find them."
        )


def write_tests(writer: ReportWriter, names: ReportNames, combat: Combat | None, tests: list[TestOdds]) -> None:
    """Write each test's odds. Enemies for which a test has the same odds share one chart."""
    alike: dict[object, list[TestOdds]] = {}
    seen: dict[tuple[int, int | None], int] = {}
    for odds in tests:
        action, enemy, _ = odds.site
        place = seen[id(action), enemy] = seen.get((id(action), enemy), -1) + 1
        same = (
            id(action),
            place,
            _test_in_words(names, combat, odds),
            *odds.chances.items(),
            odds.rolled,
            odds.offered,
        )
        alike.setdefault(same, []).append(odds)
    for group in alike.values():
        odds, action, test = group[0], group[0].site.action, group[0].test
        enemies = [enemy_name(combat.enemies[e]) for each in group if combat and (e := each.site.enemy) is not None]
        who = names.action(action, enemies) if action else f"The turn of {listed(enemies, 'or')}"
        details = [] if who.startswith(test.name) else [test.name]
        details.append(_test_in_words(names, combat, odds))
        if test.display == "hidden":
            details.append("hidden")
        writer.heading(f"{who.rstrip('.:')}: {', '.join(details)}")
        if test.outcomes:
            bars = [
                ChanceBar(outcome_name(outcome), odds.chances.get(at, Fraction()))
                for at, outcome in enumerate(test.outcomes)
            ]
            writer.bars(bars, odds.method.exact)
        else:
            _histogram(writer, odds.chances, "Total", odds.method.exact)
        if odds.between:
            least, most = map(writer.percent, odds.between)
            writer.line(
                f"An average: {outcome_name(test.outcomes[0])} is {least} to {most}, by character and rolled numbers."
            )
        if odds.offered == 0:
            writer.line("It is not on offer as the player arrives. These would be its odds.")
        elif odds.offered < 1:
            writer.line(f"On offer to {writer.percent(odds.offered)} of players as they arrive. These are their odds.")
        if odds.rolled < 1:
            writer.line(f"This test is rolled {writer.percent(odds.rolled)} of the time.")
        if not odds.method.exact:
            writer.line(accuracy_sentence(odds.method))
    if tests:
        exact = "exact, and " if all(odds.method.exact for odds in tests) else ""
        writer.heading(f"The tests' odds are {exact}for the numbers as they stand when the player arrives.")


def _test_in_words(names: ReportNames, combat: Combat | None, odds: TestOdds) -> str:
    """Describe a test, with the enemy's stats as figures where they are fixed."""
    enemy, test = odds.site.enemy, odds.test
    stats = dict(combat.enemies[enemy].stats) if combat and enemy is not None else {}

    def known(formula: Formula) -> Formula:
        if type(formula) is Sum:
            return Sum(tuple(map(known, formula.terms)))
        if type(formula) is Named and formula.slot is not None:
            return formula._replace(id=names.number(formula.slot))
        return stats[formula.key] if type(formula) is Foe and type(stats.get(formula.key)) is int else formula

    parts = tuple((name, known(formula)) for name, formula in test.parts)
    difficulty = None if test.difficulty is None else known(test.difficulty)
    return names.formatter.test(test._replace(parts=parts, roll=known(test.roll), difficulty=difficulty))


def write_fight(
    writer: ReportWriter, names: ReportNames, scenario: Scenario, combat: Combat, odds: FightOdds, steps: int
) -> None:
    """Write a fight's odds. `steps` is the budget that it had."""
    labels = {WIN: "Win", LOSE: "Lose", LEAVE: "Leave", None: "Never decided", NEVER_ARRIVED: "Run ends on arrival"}
    shown = [result for result in labels if result in (WIN, LOSE) or odds.results[result]]
    writer.heading(f"The fight with {listed([enemy_name(enemy) for enemy in combat.enemies])}")
    if odds.best:
        writer.line(f"With the best play, the chance to win is {writer.chance(odds.best[1], odds.best[0].exact)}.")
        if not odds.best[0].exact:
            writer.line(f"That is right to within {in_points(odds.best[0].error)}.")
        writer.line("For a player who picks evenly:")
    writer.bars([ChanceBar(labels[result], odds.results[result]) for result in shown], odds.method.exact)
    writer.line(accuracy_sentence(odds.method))
    if odds.best_out_of_reach:
        writer.line("The best play is out of reach on this budget.")
    if odds.best_out_of_reach or odds.method.name == "simulated":
        more = max(DEFAULT_STEPS, 4 * steps)
        writer.line(f"To work out more, fix rolled numbers with --set, or wait longer with --budget {more}")
    if odds.results[LEAVE] and (flags := " ".join(f"--avoid {shell_word(id)}" for id in _exit_actions(scenario))):
        writer.line(f"For a player who stands and fights, add {flags}")
    if odds.rounds:
        left_out = sum(odds.results[result] for result in (WIN, LOSE, LEAVE)) - sum(odds.rounds.values())
        writer.heading(f"Rounds: {'more than' if left_out > 0.001 else 'about'} {_mean(odds.rounds)} on average")
        _histogram(writer, odds.rounds, "Over in round")
        if left_out > 0.001:
            writer.line(f"{writer.percent(left_out)} of fights go on for longer still.")
    if odds.health:
        name = names.number(combat.health)
        writer.heading(f"{name} left after a win: about {_mean(odds.health)} on average")
        _histogram(writer, {health: chance / odds.results[WIN] for health, chance in odds.health.items()}, name)


def _exit_actions(scenario: Scenario) -> list[str]:
    """Return the ids of the actions that can lead out of the fight, and are not avoided yet."""
    adventure, avoids = scenario.adventure, AvoidFilter(scenario).avoids
    actions = adventure.scenes[scenario.scene or ""].actions + adventure.fight_uses
    return [action.id for action in actions if destinations(action.path) != {HERE} and not avoids(action)]


def _histogram(writer: ReportWriter, chances: Mapping[int, Fraction], name: str, exact: bool = False) -> None:
    writer.histogram(chances, _MOST_ROWS_BY_EAR if writer.screen_reader else _MOST_ROWS, name, exact)


def _mean(chances: Mapping[int, Fraction]) -> str:
    total = sum(chances.values())
    return f"{sum(number * float(chance / total) for number, chance in chances.items()):.1f}".removesuffix(".0")


def write_best_play(writer: ReportWriter, names: ReportNames, ending: str, aim: BestPlay | LearnedPolicy) -> None:
    """Write the best chance of an ending, and how to get it, in the author's own names."""
    if isinstance(aim, LearnedPolicy):
        _write_learned_policy(writer, names, ending, aim)
        return
    writer.heading(f"{names.place(ending)}: the best chance is {writer.chance(aim.best, aim.method.exact)}.")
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


def _write_learned_policy(writer: ReportWriter, names: ReportNames, ending: str, learned: LearnedPolicy) -> None:
    runs = learned.method.runs
    writer.heading(f"{names.place(ending)}: the best chance cannot be worked out, as there are too many states.")
    if not learned.reached:
        writer.line(f"A player who tried to learn the way never got there, in {counted(runs, 'run')}.")
        writer.line("Ask from nearer the end with --scene, or raise --budget. fatum check tells if it can be reached.")
        return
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
