"""What `odds` prints: each answer as a part of a JSON object, and as a part of a text report."""

from collections.abc import Mapping
from fractions import Fraction

from fatum_tui.analysis.core.fight_results import LEAVE, LOSE, WIN
from fatum_tui.analysis.core.scenario import AvoidFilter, Scenario
from fatum_tui.analysis.odds.chain.transitions import NEVER_ARRIVED
from fatum_tui.analysis.odds.default_budget import DEFAULT_STEPS
from fatum_tui.analysis.odds.estimates import Estimate, Method
from fatum_tui.analysis.odds.fights import FightOdds
from fatum_tui.analysis.odds.scene_tests import TestOdds
from fatum_tui.model.adventure import Adventure, Combat
from fatum_tui.model.paths import HERE
from fatum_tui.model.terms import Foe, Formula, Named, Sum
from fatum_tui.model.walk import destinations
from fatum_tui.shell import shell_word
from fatum_tui.text.grammar import listed
from fatum_tui.text.labels import enemy_name, outcome_name
from fatum_tui.text.names import ReportNames
from fatum_tui.text.report import ChanceBar, ReportWriter, fraction_text, in_points

_MOST_ROWS, _MOST_ROWS_BY_EAR = 12, 6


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
