"""`fatum odds`: compute the odds of the endings, or of one scene's tests and fight."""

import argparse
import json
import sys

from fatum_tui.analysis.core.budget import Budget, ProgressCallback
from fatum_tui.analysis.core.scenario import Scenario, require
from fatum_tui.analysis.odds import aim_report, report
from fatum_tui.analysis.odds.chain.transitions import TransitionModel
from fatum_tui.analysis.odds.default_budget import DEFAULT_STEPS, steps_for_a_fight
from fatum_tui.analysis.odds.endings import (
    BestPlay,
    GoodPlay,
    aim_for,
    aim_for_victory,
    good_play,
    simulated_endings,
    solved_endings,
)
from fatum_tui.analysis.odds.fights import fight_odds
from fatum_tui.analysis.odds.scene_tests import scene_tests
from fatum_tui.analysis.scenario_report import scenario_warnings, write_scenario, write_title
from fatum_tui.analysis.simulation.parallel import cores
from fatum_tui.cli.common import open_adventure, say, screen_reader
from fatum_tui.cli.scenario_flags import add_scenario_flags, counting, read_scenario, typed_id
from fatum_tui.model.errors import UsageError
from fatum_tui.runtime import deep_recursion_without_gc
from fatum_tui.text.names import ReportNames
from fatum_tui.text.report import ReportWriter, progress

# Beside a scene's own odds the endings are an extra, and should not keep the author waiting.
_MOST_EXTRA_STEPS = 200_000
_FEWEST_STEPS = 40_000
_VICTORY = "victory"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_scenario_flags(parser)
    parser.add_argument(
        "--aim",
        metavar="ENDING",
        help=f"the best chance of this ending, and the choices that get it; or {_VICTORY}, in the fight at --scene",
    )
    parser.add_argument(
        "--budget",
        metavar="STEPS",
        type=counting("steps", 10**12),
        help=f"how much work each method may do before the next is tried (default {DEFAULT_STEPS:,}; "
        "less for a fight with --scene, to answer quickly)",
    )
    parser.add_argument(
        "--endings", action="store_true", help="with --scene, spend the whole budget on the endings too"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: argparse.Namespace) -> int:
    adventure = open_adventure(arguments.adventure)
    scenario = read_scenario(adventure, arguments)
    writer = ReportWriter(screen_reader(arguments))
    names = ReportNames(adventure, writer.screen_reader)
    aim = None if arguments.aim is None else typed_id(arguments.aim)
    if aim is not None:
        in_a_fight = scenario.scene and adventure.scenes[scenario.scene].combat
        require(aim, [*adventure.endings, _VICTORY] if in_a_fight else list(adventure.endings), "--aim", "ending")
    write_title(scenario, writer, names)

    with deep_recursion_without_gc(), progress(writer.screen_reader) as show:
        budget = Budget(arguments.budget or _default_steps(scenario, arguments), progress=show)
        if aim is not None:
            best = _best_play(scenario, aim, budget, show)
            answer = aim_report.best_play_json(names, aim, best)
            aim_report.write_best_play(writer, names, aim, best)
        elif scenario.scene is None:
            answer = _endings(scenario, budget, writer, names, "Endings")
        else:
            answer = _scene(scenario, budget, writer, names, arguments)

    if arguments.json:
        for warning in scenario_warnings(scenario):
            print(warning, file=sys.stderr)
        print(json.dumps(answer))
        return 0
    writer.heading(
        "The best play is that of a player who knows everything but the dice."
        if aim
        else "The player picks evenly among what is on offer."
    )
    write_scenario(scenario, writer, names, picks_character=aim is not None)
    if writer.left_out_fractions:
        writer.line("Long fractions are left out: --json has them.")
    say(str(writer))
    return 0


def _best_play(scenario: Scenario, aim: str, budget: Budget, show: ProgressCallback | None) -> BestPlay | GoodPlay:
    if aim in scenario.adventure.endings:
        return aim_for(scenario, aim, budget) or good_play(scenario, aim, budget, show)
    best = aim_for_victory(scenario, budget)
    if best is None:
        raise UsageError(
            f"--aim {_VICTORY}: this fight has too many states to solve. "
            "Fix the character with --choose, or its numbers with --set, or raise --budget."
        )
    return best


def _default_steps(scenario: Scenario, arguments: argparse.Namespace) -> int:
    combat = scenario.adventure.scenes[scenario.scene].combat if scenario.scene else None
    if combat is None or arguments.aim is not None or arguments.endings:
        return DEFAULT_STEPS
    return steps_for_a_fight(len(combat.enemies))


def _endings(
    scenario: Scenario, budget: Budget, writer: ReportWriter, names: ReportNames, heading: str
) -> dict[str, object]:
    estimate = solved_endings(scenario, budget) or simulated_endings(scenario, budget, cores())
    report.write_endings(writer, names, estimate, heading)
    return report.endings_json(scenario.adventure, estimate)


def _scene(
    scenario: Scenario, budget: Budget, writer: ReportWriter, names: ReportNames, arguments: argparse.Namespace
) -> dict[str, object]:
    combat = scenario.adventure.scenes[scenario.scene or ""].combat
    model = TransitionModel(scenario, budget.fresh("Rolling the tests"), one_scene=True)
    tests = scene_tests(model, budget)
    report.write_tests(writer, names, combat, tests)
    fight = fight_odds(model, budget) if combat else None
    fight_steps = int(model.budget.spent) if fight else 0
    # The endings need the memory.
    del model
    if combat and fight:
        report.write_fight(writer, names, scenario, combat, fight, budget.steps)
    answer: dict[str, object] = {
        "tests": [report.scene_test_json(odds) for odds in tests],
        "fight": fight and report.fight_json(fight),
    }

    heading = "Endings, from here on"
    if not tests and not fight:
        writer.heading("This scene rolls no test and has no fight.")
    if arguments.endings or not (tests or fight):
        return _endings(scenario, budget, writer, names, heading) | answer

    # The endings get what the scene left over. The way to them goes through the whole fight again.
    remaining = max(0, budget.steps - fight_steps)
    steps = min(2 * remaining // 3, _MOST_EXTRA_STEPS + (3 * fight_steps // 2 if arguments.json else 0))
    estimate = solved_endings(scenario, budget.fresh("Exploring", steps)) if steps > fight_steps else None
    if arguments.json:
        steps = min(max(remaining // 4, budget.steps // 10, _FEWEST_STEPS), _MOST_EXTRA_STEPS)
        estimate = estimate or simulated_endings(scenario, budget.fresh("", steps))
        return report.endings_json(scenario.adventure, estimate) | answer
    if estimate:
        report.write_endings(writer, names, estimate, heading)
    else:
        writer.heading("The endings from here on would take a while to work out. For those too, add --endings.")
    return answer
