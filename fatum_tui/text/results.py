"""Describes what an action did, as lines to be spoken: the verdict, then the dice, then the changes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from fatum_tui.engine.results import (
    Blow,
    Change,
    EnemyMark,
    Event,
    Narration,
    Result,
    Roll,
    Round,
    Start,
    Wound,
)
from fatum_tui.text import events as words
from fatum_tui.text import messages, pages, rolls
from fatum_tui.text.joining import sentences, with_colon
from fatum_tui.text.messages import sentence
from fatum_tui.text.prose import Prose
from fatum_tui.text.settings import Verbosity


def describe_result(result: Result, verbosity: Verbosity) -> list[str]:
    """Describe a result: a line for each of the author's paragraphs, and one for our sentences between them."""
    describer = _ResultDescriber(verbosity, result.action)
    lines = []
    if result.round:
        # While the fight goes on, the fighters' health is given after the report.
        health = "" if result.fight_ended else result.round.health
        lines += replace(describer, in_round=True, health_follows=health).round(result.round)
    if result.fight_ended in ("victory", "defeat") and verbosity != "brief":
        lines.append(messages.fight_end(result))
    is_brief = verbosity == "brief" and not result.round
    events = describer.without_a_lone_name(result.events) if is_brief else result.events
    return lines + describer.events(events, closing=[sentence(pages.news(page)) for page in result.pages])


def health_change(report: Round) -> Change:
    """Give what a round did to the character's health as one change. Its `now` is not known, and is 0."""
    return Change(
        name=report.health, kind="resource", amount=report.your_mark, now=0, counted_name=report.counted_health
    )


def miss_kind(report: Round, mark: EnemyMark) -> Literal["missed", "harmless"] | None:
    """Tell how an attack failed to harm its target. None if it did harm, or if it healed, which is told instead."""
    yours = [event for blow in report.blows if blow.by == "you" for event in blow.events]
    if not mark.missed or any(isinstance(event, Wound) and event.enemy == mark.enemy for event in yours):
        return None
    rolled = [event for event in yours if isinstance(event, Roll) and event.verdict]
    landed = bool(rolled) and all(roll.succeeded for roll in rolled)
    return "harmless" if landed and not mark.missed_label else "missed"


def names_enemy(opening: Event | None, enemy: str) -> bool:
    """Return whether a blow opens with text of the author's that names the enemy, so that no heading need do so."""
    return isinstance(opening, Narration) and any(enemy in str(paragraph) for paragraph in opening.text[:1])


@dataclass(frozen=True)
class _ResultDescriber:
    """Chooses the sentences for events at one verbosity. `health_follows` names a resource that is said next."""

    verbosity: Verbosity
    action: str
    in_round: bool = False
    health_follows: str = ""

    @property
    def with_dice(self) -> bool:
        return self.verbosity == "full" or (self.verbosity == "normal" and not self.in_round)

    def round(self, report: Round) -> list[str]:
        if report.summary:
            return [sentences([messages.summary(report.summary), *_your_mark(report)])]
        missed = [
            words.no_harm(mark.enemy) if kind == "harmless" else words.missed(mark)
            for mark in report.marks
            if (kind := miss_kind(report, mark))
        ]
        yours = [event for blow in report.blows if blow.by == "you" for event in blow.events]
        lines = self.events(self.without_a_lone_name(yours), closing=missed)
        for blow in report.blows:
            if blow.by != "you":
                lines += self._blow(blow)
        if self.verbosity == "full" and (totals := _totals(report)):
            lines.append(words.round_totals(totals))
        return lines

    def without_a_lone_name(self, events: Sequence[Event]) -> Sequence[Event]:
        """Drop the name of an action's only test, where its dice are not given."""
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
        if not lines or names_enemy(events[0], blow.enemy):
            return lines
        return [words.in_enemy_turn(blow.enemy, lines[0]), *lines[1:]]

    def events(self, events: Sequence[Event], opening: Sequence[str] = (), closing: Sequence[str] = ()) -> list[str]:
        lines: list[str] = []
        ours = list(opening)
        for is_text, run in groupby(_verdict_first(events), key=lambda event: isinstance(event, Narration)):
            these = list(run)
            if is_text:
                texts = [Prose(line) for event in these if isinstance(event, Narration) for line in event.text]
                lines += [sentences(ours), *texts]
                ours = []
            else:
                ours += self._sentences([event for event in these if not isinstance(event, Narration)])
        return [line for line in (*lines, sentences([*ours, *closing])) if line]

    def _sentences(self, events: Sequence[Roll | Change | Start | Wound]) -> Iterator[str]:
        """Yield a sentence for each event, or for changes that belong together."""
        at = 0
        while at < len(events):
            firsts = _first_values(events[at:]) if self.verbosity != "full" else []
            if len(firsts) > 1:
                yield words.gained_several(firsts)
                at += len(firsts)
            elif both := self._with_its_maximum(events[at : at + 2]):
                yield both
                at += 2
            else:
                yield self._event(events[at])
                at += 1

    def _with_its_maximum(self, events: Sequence[Event]) -> str:
        """Give one sentence for a resource that moves along with its maximum. Empty if these two are not that."""
        plain = {each.kind: each for each in events if isinstance(each, Change) and not (each.working or each.paid)}
        held, most = plain.get("resource"), plain.get("maximum")
        if held is None or most is None or held.name != most.name or (held.amount > 0) != (most.amount > 0):
            return ""
        return words.changed_with_maximum(held, most, with_total=self.verbosity != "brief")

    def _event(self, event: Roll | Change | Start | Wound) -> str:
        if isinstance(event, Roll):
            return self._roll(event)
        if isinstance(event, Start):
            said = words.started(event)
        elif isinstance(event, Wound):
            said = words.wound(event.enemy, event.amount, event.health_label)
        elif self._needs_total(event):
            said = words.changed_with_total(event)
        else:
            said = messages.gained_or_lost(event)
        if event.working and self.with_dice:
            said = words.with_dice(said, event.working, None if isinstance(event, Start) else event.limited_to)
        return words.wound_that_downs(said, event) if isinstance(event, Wound) and event.downed else sentence(said)

    def _needs_total(self, change: Change) -> bool:
        """Return whether to say what a change leaves. It is left out where it is obvious, or about to be said."""
        if change.kind in ("status", "ability", "trait") or self.verbosity == "brief":
            return False
        if change.kind == "resource" and change.name == self.health_follows:
            return False
        from_nothing = change.now == change.amount > 0
        only_item_gone = change.kind == "item" and change.amount == -1 and change.now == 0
        return not (from_nothing or only_item_gone)

    def _roll(self, roll: Roll) -> str:
        name = "" if roll.name == self.action and roll.verdict and self.verbosity != "full" else roll.name
        heading = with_colon(name, roll.verdict)
        if roll.total is None or (self.verbosity == "brief" and roll.verdict):
            return sentence(heading)
        if not self.with_dice:
            return words.roll_without_dice(heading, rolls.outcome(roll, roll.total))
        short = rolls.short_fate_working(roll, roll.total) if self.verbosity == "normal" else ""
        if name in rolls.names(roll.total):
            name = ""
        working = with_colon(name, short or rolls.working(roll, roll.total))
        return sentences(sentence(part) for part in (roll.verdict, working) if part)


def _first_values(events: Sequence[Event]) -> list[Change]:
    """List the values raised from nothing that these events begin with, such as a class's skills."""
    firsts = []
    for event in events:
        if not (isinstance(event, Change) and event.kind == "value" and event.now == event.amount > 0) or event.working:
            break
        if event.shown_as:
            break
        firsts.append(event)
    return firsts


def _verdict_first(events: Sequence[Event]) -> list[Event]:
    """Move the costs after the first test: they are paid before it, but the player is waiting for the verdict."""
    first = next((position for position, event in enumerate(events) if isinstance(event, Roll)), None)
    if first is None:
        return list(events)
    paid = [event for event in events[:first] if isinstance(event, Change)]
    rest = [event for event in events[:first] if not isinstance(event, Change)]
    return [*rest, events[first], *paid, *events[first + 1 :]]


def _your_mark(report: Round) -> list[str]:
    return [sentence(messages.gained_or_lost(health_change(report)))] if report.your_mark else []


def _totals(report: Round) -> list[str]:
    """Describe the totals that no single blow has given already."""
    events = [event for blow in report.blows for event in blow.events]
    wounds = {(event.enemy, event.amount) for event in events if isinstance(event, Wound)}
    totals = [
        sentence(words.wound(mark.enemy, mark.amount, mark.health_label))
        for mark in report.marks
        if mark.amount and (mark.enemy, mark.amount) not in wounds
    ]
    changes = {(event.name, event.amount) for event in events if isinstance(event, Change)}
    return totals if (report.health, report.your_mark) in changes else totals + _your_mark(report)
