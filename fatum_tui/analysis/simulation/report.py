"""Write the results of `simulate`, as text or as JSON."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from fatum_tui.analysis.core.fight_results import LEAVE, LOSE, WIN
from fatum_tui.analysis.simulation.random_play import RunStats
from fatum_tui.model.adventure import Adventure
from fatum_tui.text.grammar import abridged, counted, listed
from fatum_tui.text.names import ReportNames
from fatum_tui.text.report import ChanceBar, ReportWriter

_MAX_NAMED = 12
_MAX_FIGHTS = 30


class Unvisited(NamedTuple):
    """The scenes that no run reached, and the (scene, action) pairs that no run took in the other scenes."""

    scenes: list[str]
    actions: list[tuple[str, str]]


def unvisited(adventure: Adventure, stats: RunStats) -> Unvisited:
    scenes = adventure.scenes
    return Unvisited(
        [id for id in scenes if id not in stats.scenes],
        [
            (id, action.id)
            for id in scenes
            if id in stats.scenes
            for action in scenes[id].actions
            if (id, action.id) not in stats.actions and not action.is_later_answer
        ],
    )


def _median(lengths: Counter[int]) -> int:
    ordered = sorted(lengths)
    so_far = accumulate(lengths[length] for length in ordered)
    return next(length for length, runs in zip(ordered, so_far, strict=True) if 2 * runs >= lengths.total())


def _fights(adventure: Adventure, stats: RunStats) -> dict[str, dict[str, int]]:
    fought = {scene for scene, _ in stats.fights}
    return {
        id: {result: stats.fights[id, result] for result in (WIN, LOSE, LEAVE)}
        for id in adventure.scenes
        if id in fought
    }


def as_object(adventure: Adventure, stats: RunStats) -> dict[str, object]:
    """Return the statistics in the form that `--json` prints."""
    missed = unvisited(adventure, stats)
    return {
        "runs": stats.runs,
        "choices": stats.choices,
        "endings": {id: stats.endings[id] for id in adventure.endings},
        "unfinished": stats.unfinished,
        "cut": stats.cut.total(),
        "lengths": {"shortest": min(stats.lengths), "median": _median(stats.lengths), "longest": max(stats.lengths)},
        "fights": _fights(adventure, stats),
        "never_met": {"scenes": missed.scenes, "actions": ["/".join(action) for action in missed.actions]},
    }


def write(
    writer: ReportWriter, names: ReportNames, overall: RunStats, classes: Mapping[str, RunStats], longest: int
) -> None:
    """Write the report for all the runs, and then for each class if several were played."""
    adventure = names.adventure
    writer.heading("Endings")
    _write_endings(writer, names, overall)
    if overall.dead_ends:
        writer.line(f"Dead ends, with nothing on offer: {_commonest(overall.dead_ends)}. Run fatum check.")
    if overall.cut:
        writer.line(
            f"Cut short after {longest:,} choices: {_commonest(overall.cut)}. "
            "If fatum check finds no trap there, try --max-choices or --prefer-untried."
        )
    writer.heading(f"Choices in a run: {_lengths(overall)}")
    if len(overall.lengths) > 1 and not writer.screen_reader:
        writer.histogram(
            {length: Fraction(runs, overall.runs) for length, runs in overall.lengths.items()}, 8, "Choices"
        )
    if overall.fights:
        writer.heading("Fights won")
        _write_fights(writer, names, overall)
    missed = unvisited(adventure, overall)
    writer.line()
    _write_unvisited(writer, missed)
    if not missed.scenes and not missed.actions:
        writer.line("Every scene was met, and every action in them was taken.")
    if len(classes) <= 1:
        return
    for id, stats in classes.items():
        writer.heading(f"{names.number(adventure.slots[id])}: {counted(stats.runs, 'run')}")
        _write_endings(writer, names, stats)
        if stats.fights:
            writer.line("Fights won." if writer.screen_reader else "Fights won")
            _write_fights(writer, names, stats)
        writer.line(f"Choices in a run: {_lengths(stats)}.")
        # Which actions a class happened to miss would bury the rest, and is left to the JSON.
        if others := [scene for scene in adventure.scenes if scene in overall.scenes and scene not in stats.scenes]:
            writer.line(f"Scenes that only other classes met: {_abridged(others)}.")


def _write_endings(writer: ReportWriter, names: ReportNames, stats: RunStats) -> None:
    counts = [(names.place(id), stats.endings[id]) for id in names.adventure.endings]
    if stats.unfinished:
        counts.append(("Never ended", stats.unfinished))
    writer.bars([ChanceBar(label, Fraction(count, stats.runs), counted(count, "run")) for label, count in counts])


def _lengths(stats: RunStats) -> str:
    if len(stats.lengths) == 1:
        return f"always {min(stats.lengths)}"
    return f"{min(stats.lengths)} to {max(stats.lengths)}, with a median of {_median(stats.lengths)}"


def _write_fights(writer: ReportWriter, names: ReportNames, stats: RunStats) -> None:
    bars = [
        ChanceBar(
            names.place(id),
            Fraction(results[WIN], sum(results.values())),
            f"won {results[WIN]}, lost {results[LOSE]}" + (f", left {results[LEAVE]}" if results[LEAVE] else ""),
        )
        for id, results in _fights(names.adventure, stats).items()
    ]
    writer.bars(bars[:_MAX_FIGHTS])
    if len(bars) > _MAX_FIGHTS:
        writer.line(f"{counted(len(bars) - _MAX_FIGHTS, 'more fight')}: --json has them all.")


def _write_unvisited(writer: ReportWriter, missed: Unvisited) -> None:
    if missed.scenes:
        writer.line(f"Scenes never met: {_abridged(missed.scenes)}.")
    if missed.actions:
        writer.line("Actions never taken:")
        for scene, action in missed.actions[:_MAX_NAMED]:
            writer.line(f"In {scene}: {action.rstrip('.')}." if writer.screen_reader else f"  {scene}: {action}")
        if more := missed.actions[_MAX_NAMED:]:
            writer.line(f"{'' if writer.screen_reader else '  '}And {len(more)} more: --json has them all.")


def _abridged(ids: list[str]) -> str:
    return listed(abridged(ids, _MAX_NAMED))


def _commonest(scenes: Counter[str]) -> str:
    ranked = sorted(scenes.items(), key=lambda entry: (-entry[1], entry[0]))
    return _abridged([f"{counted(runs, 'run')} in {id}" for id, runs in ranked])
