"""What `simulate` prints."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from fatum_tui.analysis.names import ReportNames
from fatum_tui.analysis.simulation.random_play import LEAVE, LOSE, WIN, RunStats
from fatum_tui.model.adventure import Adventure
from fatum_tui.text.messages import counted
from fatum_tui.text.notation import listed
from fatum_tui.text.report import ChanceBar, ReportWriter

_MOST_NAMED = 12
_MOST_FIGHTS = 30


class Unmet(NamedTuple):
    """The scenes that no run came to, and as `scene/action` what no run took in the other scenes."""

    scenes: list[str]
    actions: list[str]


def unmet(adventure: Adventure, tally: RunStats) -> Unmet:
    scenes = adventure.scenes
    return Unmet(
        [id for id in scenes if id not in tally.scenes],
        [
            f"{id}/{action.id}"
            for id in scenes
            if id in tally.scenes
            for action in scenes[id].actions
            if (id, action.id) not in tally.actions
        ],
    )


def _median(lengths: Counter[int]) -> int:
    rising = sorted(lengths)
    so_far = accumulate(lengths[length] for length in rising)
    return next(length for length, runs in zip(rising, so_far, strict=True) if 2 * runs >= lengths.total())


def _fights(adventure: Adventure, tally: RunStats) -> dict[str, dict[str, int]]:
    fought = {scene for scene, _ in tally.fights}
    return {
        id: {result: tally.fights[id, result] for result in (WIN, LOSE, LEAVE)}
        for id in adventure.scenes
        if id in fought
    }


def as_object(adventure: Adventure, tally: RunStats) -> dict[str, object]:
    return {
        "runs": tally.runs,
        "choices": tally.choices,
        "endings": {id: tally.endings[id] for id in adventure.endings},
        "unfinished": tally.unfinished,
        "cut": tally.cut.total(),
        "lengths": {"shortest": min(tally.lengths), "median": _median(tally.lengths), "longest": max(tally.lengths)},
        "fights": _fights(adventure, tally),
        "never_met": unmet(adventure, tally)._asdict(),
    }


def write(
    page: ReportWriter, names: ReportNames, whole: RunStats, classes: Mapping[str, RunStats], longest: int
) -> None:
    adventure = names.adventure
    page.heading("Endings")
    _endings(page, names, whole)
    if whole.dead_ends:
        page.line(f"Dead ends, with nothing on offer: {_commonest(whole.dead_ends)}. Run fatum check.")
    if whole.cut:
        page.line(
            f"Cut short after {longest:,} choices: {_commonest(whole.cut)}. "
            "If fatum check finds no trap there, try --max-choices or --prefer-untried."
        )
    page.heading(f"Choices in a run: {_lengths(whole)}")
    if len(whole.lengths) > 1 and not page.screen_reader:
        page.spread({length: Fraction(runs, whole.runs) for length, runs in whole.lengths.items()}, 8, "Choices")
    if whole.fights:
        page.heading("Fights won")
        _fight_bars(page, names, whole)
    missed = unmet(adventure, whole)
    page.line()
    _missed(page, missed)
    if not missed.scenes and not missed.actions:
        page.line("Every scene was met, and every action in them was taken.")
    for id, tally in classes.items() if len(classes) > 1 else ():
        page.heading(f"{names.number(adventure.slots[id])}: {counted(tally.runs, 'run')}")
        _endings(page, names, tally)
        if tally.fights:
            page.line("Fights won." if page.screen_reader else "Fights won")
            _fight_bars(page, names, tally)
        page.line(f"Choices in a run: {_lengths(tally)}.")
        # Which actions a class happened to miss would bury the rest, and is left to the JSON.
        if others := [scene for scene in adventure.scenes if scene in whole.scenes and scene not in tally.scenes]:
            page.line(f"Scenes that only other classes met: {_some(others)}.")


def _endings(page: ReportWriter, names: ReportNames, tally: RunStats) -> None:
    counts = [(names.place(id), tally.endings[id]) for id in names.adventure.endings]
    counts += [("Never ended", tally.unfinished)] if tally.unfinished else []
    page.bars([ChanceBar(label, Fraction(count, tally.runs), counted(count, "run")) for label, count in counts])


def _lengths(tally: RunStats) -> str:
    if len(tally.lengths) == 1:
        return f"always {min(tally.lengths)}"
    return f"{min(tally.lengths)} to {max(tally.lengths)}, with a median of {_median(tally.lengths)}"


def _fight_bars(page: ReportWriter, names: ReportNames, tally: RunStats) -> None:
    bars = [
        ChanceBar(
            names.place(id),
            Fraction(results[WIN], sum(results.values())),
            f"won {results[WIN]}, lost {results[LOSE]}" + (f", left {results[LEAVE]}" if results[LEAVE] else ""),
        )
        for id, results in _fights(names.adventure, tally).items()
    ]
    page.bars(bars[:_MOST_FIGHTS])
    if len(bars) > _MOST_FIGHTS:
        page.line(f"{counted(len(bars) - _MOST_FIGHTS, 'more fight')}: --json has them all.")


def _missed(page: ReportWriter, missed: Unmet) -> None:
    if missed.scenes:
        page.line(f"Scenes never met: {_some(missed.scenes)}.")
    if missed.actions:
        page.line("Actions never taken:")
        for scene, _, action in (name.partition("/") for name in missed.actions[:_MOST_NAMED]):
            page.line(f"In {scene}: {action.rstrip('.')}." if page.screen_reader else f"  {scene}: {action}")
        if more := missed.actions[_MOST_NAMED:]:
            page.line(f"{'' if page.screen_reader else '  '}And {len(more)} more: --json has them all.")


def _some(ids: list[str]) -> str:
    return listed(ids[:_MOST_NAMED] + ([f"{len(ids) - _MOST_NAMED} more"] if len(ids) > _MOST_NAMED else []))


def _commonest(scenes: Counter[str]) -> str:
    ranked = sorted(scenes.items(), key=lambda entry: (-entry[1], entry[0]))
    return _some([f"{counted(runs, 'run')} in {id}" for id, runs in ranked])
