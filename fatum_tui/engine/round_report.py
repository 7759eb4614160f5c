"""Build an action's result from its events, leaving out what a fight's settings hide."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal

from fatum_tui.engine.actions import Offer
from fatum_tui.engine.results import Blow, Change, EnemyMark, Event, Result, Roll, Round, RoundSummary, Wound
from fatum_tui.model.adventure import Adventure, Combat
from fatum_tui.text.labels import enemy_name

_IN_A_ROUND: dict[str, Literal["you", "enemy", "statuses"]] = {"action": "you", "turn": "enemy", "ticks": "statuses"}


class StageEvents:
    """What happened in one stage of an action."""

    def __init__(self, stage: str, enemy: int = 0) -> None:
        self.stage = stage
        self.enemy = enemy
        self.events: list[Event] = []
        # Each change to an enemy's health: its position, the change, and what is left.
        self.wounds: list[tuple[int, int, int]] = []
        self.health_change = 0
        self.ends_fight = False


def plain_result(label: str, stages: Sequence[StageEvents]) -> Result:
    return Result(
        action=label,
        events=tuple(event for stage_events in stages for event in stage_events.events),
        arrived=any(stage_events.stage == "enter" for stage_events in stages),
    )


def fight_result(
    adventure: Adventure, combat: Combat, offer: Offer, label: str, stages: Sequence[StageEvents]
) -> Result:
    fought = [stage_events for stage_events in stages if stage_events.stage in _IN_A_ROUND]
    result = plain_result(label, stages[len(fought) :])
    staying, leaving = (fought[:-1], fought[-1]) if fought[-1].ends_fight else (fought, None)
    if leaving:
        # The path that leaves a fight is always told, but it gives away no more about enemies than the rest.
        told = [event for event in leaving.events if combat.report == "full" or not isinstance(event, Wound)]
        result = replace(result, events=_as_shown(combat, told) + result.events, fight_ended="left")
    elif len(stages) > len(fought) and stages[len(fought)].stage == "victory":
        result = replace(result, fight_ended="victory", end_label=combat.labels.won)
    elif len(stages) > len(fought):
        result = replace(result, fight_ended="defeat", end_label=combat.labels.lost)
    if combat.report == "nothing" or not (staying or (combat.report == "summary" and leaving and leaving.wounds)):
        return result
    health, mark = adventure.numbers[combat.health], sum(stage_events.health_change for stage_events in staying)
    report = Round(health=health.name, your_mark=mark, counted_health=health.counted_name(mark))
    if combat.report == "summary":
        return replace(result, round=replace(report, summary=_summary(combat, fought)))
    blows = tuple(_blow(combat, stage_events) for stage_events in staying if stage_events.events)
    return replace(result, round=replace(report, blows=blows, marks=_marks(combat, offer, staying)))


def _blow(combat: Combat, stage_events: StageEvents) -> Blow:
    enemy = enemy_name(combat.enemies[stage_events.enemy]) if stage_events.stage == "turn" else ""
    return Blow(by=_IN_A_ROUND[stage_events.stage], enemy=enemy, events=_as_shown(combat, stage_events.events))


def shows_dice(combat: Combat) -> bool:
    return combat.enemies_show == "exact" and combat.report == "full"


def _as_shown(combat: Combat, events: Iterable[Event]) -> tuple[Event, ...]:
    if shows_dice(combat):
        return tuple(events)
    return tuple(_without_dice(event) for event in events if not isinstance(event, Roll) or event.verdict)


def _without_dice(event: Event) -> Event:
    if isinstance(event, Roll):
        return Roll(name=event.name, verdict=event.verdict, succeeded=event.succeeded)
    return replace(event, working=None, limited_to=None) if isinstance(event, Change | Wound) else event


def _marks(combat: Combat, offer: Offer, stages: Sequence[StageEvents]) -> tuple[EnemyMark, ...]:
    marks = []
    for position, enemy in enumerate(combat.enemies):
        amounts = [amount for stage_events in stages for who, amount, _ in stage_events.wounds if who == position]
        missed = offer.action.wounds and offer.target == position and not any(amount < 0 for amount in amounts)
        change = sum(amounts)
        if missed or change:
            name, label = enemy_name(enemy), combat.labels.missed if missed else ""
            marks.append(
                EnemyMark(
                    position=position + 1,
                    enemy=name,
                    amount=change,
                    missed=missed,
                    missed_label=label,
                    health_label=combat.labels.health,
                )
            )
    return tuple(marks)


def _summary(combat: Combat, stages: Sequence[StageEvents]) -> RoundSummary:
    wounds = [wound for stage_events in stages for wound in stage_events.wounds]
    left = {who: health for who, _, health in wounds}
    harmed = sorted({who for who, amount, _ in wounds if amount < 0})
    return RoundSummary(
        harmed=tuple(enemy_name(combat.enemies[who]) for who in harmed if left[who]),
        downed=tuple(enemy_name(combat.enemies[who]) for who in harmed if not left[who]),
        down_label=combat.labels.down,
    )
