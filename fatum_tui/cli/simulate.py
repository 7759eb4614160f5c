"""`fatum simulate`: play many random runs, and report on them."""

import argparse
import json
import sys
from contextlib import closing

from fatum_tui.analysis.core.confidence import margin
from fatum_tui.analysis.scenario_report import scenario_warnings, write_scenario, write_title
from fatum_tui.analysis.simulation import report
from fatum_tui.analysis.simulation.parallel import batches, cores
from fatum_tui.analysis.simulation.random_play import LONGEST_RUN, RandomBot, RunStats
from fatum_tui.cli.common import open_adventure, say, screen_reader, seed
from fatum_tui.cli.scenario_flags import add_scenario_flags, counting, read_scenario
from fatum_tui.runtime import deep_recursion_without_gc
from fatum_tui.text.grammar import counted
from fatum_tui.text.names import ReportNames
from fatum_tui.text.report import ReportWriter, in_points, progress


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_scenario_flags(parser)
    parser.add_argument(
        "--runs", metavar="N", type=counting("runs", 10**9), default=1000, help="how many (default 1000)"
    )
    parser.add_argument("--seed", metavar="N", type=seed, default=0, help="fixes the result (default 0)")
    parser.add_argument(
        "--jobs", metavar="N", type=counting("jobs", 1024), help="processes (default: one for each core)"
    )
    parser.add_argument(
        "--prefer-untried", action="store_true", help="pick among the actions that a run has not yet taken"
    )
    parser.add_argument(
        "--max-choices",
        metavar="N",
        type=counting("choices", 10**9),
        default=LONGEST_RUN,
        help=f"cut a run short after this many (default {LONGEST_RUN})",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: argparse.Namespace) -> int:
    adventure = open_adventure(arguments.adventure)
    scenario = read_scenario(adventure, arguments)
    bot = RandomBot(scenario, arguments.seed, arguments.prefer_untried, arguments.max_choices)
    writer = ReportWriter(screen_reader(arguments))
    classes = {adventure.numbers[option.slot].id: RunStats() for option in adventure.classes}
    overall, done = RunStats(), 0
    played = batches(bot, arguments.runs, min(arguments.jobs or cores(), 4 * cores()))
    with deep_recursion_without_gc(), progress(writer.screen_reader) as show, closing(played):
        for batch in played:
            for id, stats in batch.items():
                overall.add(stats)
                done += stats.runs
                if id:
                    classes[id].add(stats)
            show("Playing", done / arguments.runs)
    classes = {id: stats for id, stats in classes.items() if stats.runs}

    if arguments.json:
        for warning in scenario_warnings(scenario):
            print(warning, file=sys.stderr)
        by_class = {id: report.as_object(adventure, stats) for id, stats in classes.items()}
        print(json.dumps({**report.as_object(adventure, overall), "classes": by_class}))
        return 0
    names = ReportNames(adventure, writer.screen_reader)
    write_title(scenario, writer, names)
    report.write(writer, names, overall, classes, arguments.max_choices)
    precision = in_points(max(margin(count, done) for count in (0, *overall.endings.values())))
    writer.heading(
        f"{counted(done, 'run')} with seed {arguments.seed}: the endings are good to {precision} 19 times in 20."
    )
    among = "what the run has not yet tried, if it can" if arguments.prefer_untried else "what is on offer"
    writer.line(f"The player picks evenly among {among}.")
    write_scenario(scenario, writer, names)
    say(str(writer))
    return 0
