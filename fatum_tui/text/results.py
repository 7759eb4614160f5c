"""What an action did, as lines for the ear: the verdict, then the dice, then the changes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from fatum_tui.engine.results import (
    Blow,
    Change,
    Event,
    Narration,
    Result,
    Roll,
    Round,
    Start,
    Wound,
)
from fatum_tui.text import messages, rolls
from fatum_tui.text.grammar import listed
from fatum_tui.text.messages import sentence
from fatum_tui.text.notation import WORDS
from fatum_tui.text.settings import Verbosity


def describe_result(result: Result, verbosity: Verbosity) -> list[str]:
    """A line for each paragraph of the author's, and one for each run of our own sentences between them."""
    teller = _ResultDescriber(verbosity, result.action)
    lines = []
    if result.round:
        # While the fight goes on, the fighters' health is given after the report.
        health = "" if result.fight_ended else result.round.health
        lines += replace(teller, in_round=True, health_follows=health).round(result.round)
    if result.fight_ended in ("victory", "defeat") and verbosity != "brief":
        lines.append(messages.FIGHT_ENDS[result.fight_ended])
    if verbosity == "brief" and not result.round:
        return lines + teller.events(teller.without_a_lone_name(result.events))
    return lines + teller.events(result.events)


@dataclass(frozen=True)
class _ResultDescriber:
    verbosity: Verbosity
    action: str
    in_round: bool = False
    health_follows: str = ""

    @property
    def with_dice(self) -> bool:
        return self.verbosity == "full" or (self.verbosity == "normal" and not self.in_round)

    def round(self, report: Round) -> list[str]:
        if report.summary:
            return [" ".join([messages.summary(report.summary), *_your_mark(report)])]
        missed = [sentence(f"{messages.MISSED}: no harm to {mark.enemy}") for mark in report.marks if mark.missed]
        yours = [event for blow in report.blows if blow.by == "you" for event in blow.events]
        lines = self.events(self.without_a_lone_name(yours), closing=missed)
        for blow in report.blows:
            if blow.by != "you":
                lines += self._blow(blow)
        if self.verbosity == "full" and (totals := _totals(report)):
            lines.append(f"In all this round: {' '.join(totals)}")
        return lines

    def without_a_lone_name(self, events: Sequence[Event]) -> Sequence[Event]:
        """The only test of an action just chosen needs no name, where its dice are not given."""
        if self.with_dice or sum(isinstance(event, Roll) for event in events) != 1:
            return events
        return [replace(event, name="") if isinstance(event, Roll) and event.verdict else event for event in events]

    def _blow(self, blow: Blow) -> list[str]:
        events = blow.events
        if self.verbosity != "full" and any(isinstance(event, Narration) for event in events):
            # The author has said how it went, and an enemy's "Success" sounds like good news.
            events = tuple(event for event in events if not isinstance(event, Roll))
        if not events or not blow.enemy:
            return self.events(events)
        if isinstance(events[0], Roll) and events[0].total is not None and not self.with_dice:
            return self.events(events[1:], opening=[rolls.by_enemy(blow.enemy, events[0], events[0].total)])
        lines = self.events(events)
        if not lines or (isinstance(events[0], Narration) and blow.enemy in lines[0]):
            return lines
        return [f"{blow.enemy}'s turn: {lines[0]}", *lines[1:]]

    def events(self, events: Sequence[Event], opening: Sequence[str] = (), closing: Sequence[str] = ()) -> list[str]:
        lines: list[str] = []
        ours = list(opening)
        for is_text, run in groupby(_verdict_first(events), key=lambda event: isinstance(event, Narration)):
            these = list(run)
            if is_text:
                texts = [str(line) for event in these if isinstance(event, Narration) for line in event.text]
                lines += [" ".join(ours), *texts]
                ours = []
            else:
                ours += self._sentences([event for event in these if not isinstance(event, Narration)])
        return [line for line in (*lines, " ".join([*ours, *closing])) if line]

    def _sentences(self, events: Sequence[Roll | Change | Start | Wound]) -> Iterator[str]:
        """One for each event, or for changes that belong together."""
        at = 0
        while at < len(events):
            firsts = _first_values(events[at:]) if self.verbosity != "full" else []
            if len(firsts) > 1:
                yield f"Gained {listed([f'{change.amount} {change.name}' for change in firsts])}."
                at += len(firsts)
            elif both := self._with_its_maximum(events[at : at + 2]):
                yield both
                at += 2
            else:
                yield self._event(events[at])
                at += 1

    def _with_its_maximum(self, events: Sequence[Event]) -> str:
        """One sentence for a resource that moves along with its maximum. Empty if these two are not that."""
        plain = {each.kind: each for each in events if isinstance(each, Change) and not (each.working or each.paid)}
        held, most = plain.get("resource"), plain.get("maximum")
        if held is None or most is None or held.name != most.name or (held.amount > 0) != (most.amount > 0):
            return ""
        now = "" if self.verbosity == "brief" else f", now {WORDS.number(held.now)} of {WORDS.number(most.now)}"
        return f"{messages.gained_or_lost(held)} and {abs(most.amount)} maximum{now}."

    def _event(self, event: Roll | Change | Start | Wound) -> str:
        if isinstance(event, Roll):
            return self._roll(event)
        if isinstance(event, Start):
            said = WORDS.beside(event.name, event.value)
        elif isinstance(event, Wound):
            said = _harm(event.enemy, event.amount)
        else:
            said = messages.gained_or_lost(event) + self._now(event)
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
            return sentence(": ".join(filter(None, [name, roll.verdict])))
        if not self.with_dice:
            heading = ": ".join(filter(None, [name, roll.verdict]))
            figures = rolls.outcome(roll, roll.total)
            return sentence(f"{heading}, {figures}" if heading else f"Rolled {figures}")
        short = rolls.short_fate_working(roll, roll.total) if self.verbosity == "normal" else ""
        working = [("" if name in rolls.names(roll.total) else name), short or rolls.working(roll, roll.total)]
        return " ".join(map(sentence, filter(None, [roll.verdict, ": ".join(filter(None, working))])))


def _first_values(events: Sequence[Event]) -> list[Change]:
    """The values raised from nothing that these events begin with, such as a class's skills."""
    firsts = []
    for event in events:
        if not (isinstance(event, Change) and event.kind == "value" and event.now == event.amount > 0) or event.working:
            break
        firsts.append(event)
    return firsts


def _verdict_first(events: Sequence[Event]) -> list[Event]:
    """What an action cost is paid before its test, but the verdict is what the listener is waiting for."""
    first = next((position for position, event in enumerate(events) if isinstance(event, Roll)), None)
    if first is None:
        return list(events)
    paid = [event for event in events[:first] if isinstance(event, Change)]
    rest = [event for event in events[:first] if not isinstance(event, Change)]
    return [*rest, events[first], *paid, *events[first + 1 :]]


def _harm(enemy: str, amount: int) -> str:
    said = f"{enemy} {'takes' if amount < 0 else 'recovers'} {abs(amount)}"
    # In "Dog 2 takes 6" the ear cannot tell the name's figure from the blow's.
    return f"{said} {'damage' if amount < 0 else 'health'}" if enemy[-1:].isdigit() else said


def _your_mark(report: Round) -> list[str]:
    change = Change(name=report.health, kind="resource", amount=report.your_mark, now=0)
    return [sentence(messages.gained_or_lost(change))] if report.your_mark else []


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
