"""What an action did, as lines for the ear: the verdict, then the dice, then the changes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from fatum_tui.engine.results import (
    Amount,
    Blow,
    Change,
    Event,
    Narration,
    Result,
    Roll,
    Round,
    Start,
    Working,
    Wound,
    handfuls,
)
from fatum_tui.narration import phrases
from fatum_tui.narration.notation import WORDS
from fatum_tui.narration.phrases import Verbosity, sentence


def told(result: Result, verbosity: Verbosity) -> list[str]:
    """A line for each paragraph of the author's, and one for each run of our own sentences between them."""
    teller = _Teller(verbosity, result.action)
    lines = []
    if result.round:
        # While the fight goes on, the fighters' health is given after the report.
        health = "" if result.fight_ended else result.round.health
        lines += replace(teller, in_round=True, health_follows=health).round(result.round)
    if result.fight_ended in ("victory", "defeat") and verbosity != "brief":
        lines.append(phrases.FIGHT_ENDS[result.fight_ended])
    return lines + teller.events(result.events)


@dataclass(frozen=True)
class _Teller:
    verbosity: Verbosity
    action: str
    in_round: bool = False
    health_follows: str = ""

    @property
    def with_dice(self) -> bool:
        return self.verbosity == "full" or (self.verbosity == "normal" and not self.in_round)

    def round(self, report: Round) -> list[str]:
        if report.summary:
            return [" ".join([phrases.summary(report.summary), *_your_mark(report)])]
        missed = [sentence(f"{phrases.MISSED} {mark.enemy}") for mark in report.marks if mark.missed]
        yours = [event for blow in report.blows if blow.by == "you" for event in blow.events]
        lines = self.events(yours, closing=missed)
        for blow in report.blows:
            if blow.by != "you":
                lines += self._blow(blow)
        if self.verbosity == "full" and (totals := _totals(report)):
            lines.append(f"In all this round: {' '.join(totals)}")
        return lines

    def _blow(self, blow: Blow) -> list[str]:
        events = blow.events
        if self.verbosity != "full" and any(isinstance(event, Narration) for event in events):
            # The author has said how it went, and an enemy's "Success" sounds like good news.
            events = tuple(event for event in events if not isinstance(event, Roll))
        lines = self.events(events)
        if not lines or not blow.enemy:
            return lines
        if isinstance(events[0], Narration) and blow.enemy in lines[0]:
            return lines
        return [f"{blow.enemy}'s turn: {lines[0]}", *lines[1:]]

    def events(self, events: Sequence[Event], closing: Sequence[str] = ()) -> list[str]:
        lines: list[str] = []
        ours: list[str] = []
        for event in _verdict_first(events):
            if isinstance(event, Narration):
                lines += [" ".join(ours), *map(str, event.text)]
                ours = []
            else:
                ours.append(self._event(event))
        return [line for line in (*lines, " ".join([*ours, *closing])) if line]

    def _event(self, event: Roll | Change | Start | Wound) -> str:
        if isinstance(event, Roll):
            return self._roll(event)
        if isinstance(event, Start):
            said = f"{event.name} {WORDS.number(event.value)}"
        elif isinstance(event, Wound):
            said = _harm(event.enemy, event.amount)
        else:
            said = phrases.gained_or_lost(event) + self._now(event)
        if event.working and self.with_dice:
            said += f": {WORDS.rolled(event.working)}"
        return sentence(f"{said}, and goes down" if isinstance(event, Wound) and event.downed else said)

    def _now(self, change: Change) -> str:
        if change.kind in ("status", "ability", "trait") or self.verbosity == "brief":
            return ""
        if change.kind == "resource" and change.name == self.health_follows:
            return ""
        if change.now == change.amount > 0 or (change.kind, change.amount, change.now) == ("item", -1, 0):
            return ""
        if change.amount < 0 and change.kind in ("item", "resource"):
            return f", {change.now or 'none'} left"
        return f", now {WORDS.number(change.now)}"

    def _roll(self, roll: Roll) -> str:
        name = "" if roll.name == self.action and roll.verdict and self.verbosity != "full" else roll.name
        if roll.total is None or (self.verbosity == "brief" and roll.verdict):
            return sentence(": ".join(filter(None, [roll.verdict, name])))
        if not self.with_dice:
            total = " ".join(filter(None, [WORDS.number(roll.total.value), phrases.against(roll)]))
            heading = ": ".join(filter(None, [roll.verdict, name]))
            return sentence(f"{heading}, {total}" if heading else f"Rolled {total}")
        working = ": ".join(filter(None, [name, _working(roll, roll.total)]))
        return " ".join(map(sentence, filter(None, [roll.verdict, working])))


def _working(roll: Roll, total: Working) -> str:
    said = [WORDS.rolled(total)]
    if roll.difficulty is not None and not isinstance(roll.difficulty, Amount):
        said.append(f"{'Opposed by' if handfuls(roll.difficulty) else 'Difficulty'} {WORDS.rolled(roll.difficulty)}")
    said += [f"Also {WORDS.rolled(handful)}" for handful in roll.aside]
    figure = WORDS.number(total.value)
    if len(said) == 1 and (isinstance(total, Amount) or said[0].endswith(f", rolled {figure}")):
        return f"{said[0]} {phrases.against(roll)}".rstrip()
    return ". ".join([*said, f"Total {figure} {phrases.against(roll)}".rstrip()])


def _verdict_first(events: Sequence[Event]) -> list[Event]:
    """What an action cost is paid before its test, but the verdict is what the listener is waiting for."""
    first = next((position for position, event in enumerate(events) if isinstance(event, Roll)), None)
    if first is None:
        return list(events)
    paid = [event for event in events[:first] if isinstance(event, Change)]
    rest = [event for event in events[:first] if not isinstance(event, Change)]
    return [*rest, events[first], *paid, *events[first + 1 :]]


def _harm(enemy: str, amount: int) -> str:
    return f"{enemy} {'takes' if amount < 0 else 'recovers'} {abs(amount)}"


def _your_mark(report: Round) -> list[str]:
    change = Change(name=report.health, kind="resource", amount=report.your_mark, now=0)
    return [sentence(phrases.gained_or_lost(change))] if report.your_mark else []


def _totals(report: Round) -> list[str]:
    """The marks that no single blow has given already."""
    events = [event for blow in report.blows for event in blow.events]
    wounds = {(event.enemy, event.amount) for event in events if isinstance(event, Wound)}
    totals = [
        sentence(_harm(mark.enemy, mark.amount))
        for mark in report.marks
        if mark.amount and (mark.enemy, mark.amount) not in wounds
    ]
    changes = {(event.name, event.amount) for event in events if isinstance(event, Change)}
    return totals if (report.health, report.your_mark) in changes else totals + _your_mark(report)
