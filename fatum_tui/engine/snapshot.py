"""Serialize a state by id, and migrate a stored one to an adventure that may have been edited since."""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple
from zlib import crc32

from fatum_tui.engine.state import State, blank_state, combat_under_way
from fatum_tui.engine.step import Step
from fatum_tui.engine.stored_flow import StoredFlow, restore_flow, store_flow
from fatum_tui.model import terms
from fatum_tui.model.adventure import Adventure, Enemy, Number
from fatum_tui.model.terms import BILLION, HEALTH, HEALTH_MAX, ROUND_SLOT
from fatum_tui.probability.dice_source import SeededDice
from fatum_tui.text.labels import enemy_name

# These follow from the moves taken and the scenes left, or are stored with the fight or the flow.
_DERIVED = ("round", "visited", "visits", "once", "sold", "flow")


class StoredEnemy(NamedTuple):
    """An enemy's numbers in a save. `declared` changes whenever its name, health or stats are edited."""

    declared: int
    numbers: Mapping[str, int]


class StoredFight(NamedTuple):
    round: int
    enemies: tuple[StoredEnemy, ...]


class StoredState(NamedTuple):
    """A state by id, as a save keeps it.

    `numbers` leaves out a 0, unless the number has a start. `names` are of those that are on the sheet.

    `maxima` has each resource's `max` as the author wrote it, if that was a plain number.
    """

    scene: str
    numbers: Mapping[str, int]
    names: Mapping[str, str]
    maxima: Mapping[str, int]
    created: bool = True
    ending: str | None = None
    fight: StoredFight | None = None
    flow: StoredFlow | None = None


class MigratedState(NamedTuple):
    """The state, and what had to change. `added`, `gone` and `adjusted` name only what the player may know.

    `spare` has the numbers that the adventure no longer declares, should a later edit bring them back.
    If the place is `lost`, the state stands in the start scene, to be moved on from there.
    `lossy` says that something was changed which undoing the edit would not restore.
    """

    state: State
    spare: Mapping[str, int]
    added: tuple[str, ...] = ()
    gone: tuple[str, ...] = ()
    adjusted: tuple[str, ...] = ()
    fight: Literal["restarted", "started", "ended"] | None = None
    lost: bool = False
    lossy: bool = False
    conversation_ended: bool = False
    call_changed: bool = False


class StateSerializer:
    """Turns states of one adventure into stored ones."""

    def __init__(self, adventure: Adventure) -> None:
        self._adventure = adventure
        self._started = [adventure.numbers[slot] for slot, _ in adventure.starts]
        self._others = [
            number for number in adventure.numbers if number.kind not in (*_DERIVED, "value", "resource", "maximum")
        ]
        self._maxima = _written_maxima(adventure)

    def store(self, state: State, spare: Mapping[str, int]) -> StoredState:
        held = state.numbers
        kept = self._started + [number for number in self._others if held[number.slot]]
        return StoredState(
            scene=state.scene,
            numbers={**spare, **{number.id: held[number.slot] for number in kept}},
            names={number.id: number.name for number in kept if _on_sheet(number)},
            maxima=self._maxima,
            created=state.created,
            ending=state.ending,
            fight=self._fight(state),
            flow=store_flow(self._adventure, state),
        )

    def _fight(self, state: State) -> StoredFight | None:
        combat = combat_under_way(self._adventure, state)
        if combat is None:
            return None
        first = len(self._adventure.numbers)
        enemies = [
            StoredEnemy(
                _declared(self._adventure, enemy),
                {key: state.numbers[first + offset] for key, offset in enemy.offsets.items()},
            )
            for enemy in combat.enemies
        ]
        return StoredFight(state.numbers[ROUND_SLOT], tuple(enemies))


def _on_sheet(number: Number) -> bool:
    return number.visible and number.kind not in ("maximum", "timer", "event")


def _written_maxima(adventure: Adventure) -> dict[str, int]:
    numbers = adventure.numbers
    return {
        numbers[slot].id: formula
        for slot, formula in adventure.starts
        if numbers[slot].kind == "maximum" and isinstance(formula, int)
    }


def _declared(adventure: Adventure, enemy: Enemy) -> int:
    """A checksum of an enemy's declaration. Saves hold it, so no term's fields may be reordered or added to."""

    def spelling(term: object) -> str:
        # By id, because slots move with every edit.
        if type(term) is terms.Read:
            return adventure.numbers[term.slot].id
        if type(term) is terms.Named:
            return spelling(term.formula)
        if type(term) is terms.Visited:
            return term.scene
        return f"({' '.join(map(spelling, term))})" if isinstance(term, tuple) else str(term)

    return crc32(spelling((enemy_name(enemy), enemy.health, *sorted(enemy.stats, key=lambda stat: stat[0]))).encode())


def migrate_to_edit(
    adventure: Adventure,
    stored: StoredState,
    seed: int,
    taken: Mapping[tuple[str, str], int],
    visited: Collection[str],
    edited: bool,
    times_left: Mapping[str, int],
) -> MigratedState:
    """Rebuild a stored state in an adventure.

    A state that the rules could hold, whatever was stored. One that they did hold comes back unchanged.
    """
    step = Step(adventure, blank_state(adventure))
    step.combat = None
    step.created = stored.created or adventure.creation is None
    added = _set_numbers(step, stored, seed)
    _set_bookkeeping(step, taken, visited, times_left)

    lost = stored.scene not in adventure.scenes if stored.ending is None else stored.ending not in adventure.endings
    if not lost:
        step.ending = stored.ending
        if stored.scene in adventure.scenes and step.created:
            step.scene = stored.scene
    moved = [
        adventure.numbers[slot]
        for id, held in stored.numbers.items()
        if (slot := adventure.slots.get(id)) is not None and step.numbers[slot] != held
    ]
    fight = _set_fight(step, stored.fight, seed, edited, lost)
    conversation_ended, call_changed = restore_flow(step, stored.flow, edited)
    return MigratedState(
        state=step.state(),
        spare={id: number for id, number in stored.numbers.items() if id not in adventure.slots},
        added=tuple(added),
        gone=tuple(name for id, name in stored.names.items() if id not in adventure.slots),
        adjusted=_names_of(adventure, moved),
        fight=None if lost else fight,
        lost=lost,
        lossy=bool(lost or fight or moved or conversation_ended or call_changed),
        conversation_ended=conversation_ended and not lost,
        call_changed=call_changed and not lost,
    )


def _names_of(adventure: Adventure, numbers: list[Number]) -> tuple[str, ...]:
    shown = [each if each.resource_slot is None else adventure.numbers[each.resource_slot] for each in numbers]
    return tuple(dict.fromkeys(number.name for number in shown if _on_sheet(number) and number.formula is None))


def _set_numbers(step: Step, stored: StoredState, seed: int) -> list[str]:
    """Restore the stored numbers, and start those that are new.

    Returns the names of the visible numbers that are new.
    """
    adventure, added = step.adventure, []
    left = dict(stored.numbers)
    for slot, formula in adventure.starts:
        number = adventure.numbers[slot]
        if number.id in left:
            # Play may have moved a maximum, so an edit moves it by as much as the author did.
            moved = formula - stored.maxima.get(number.id, formula) if isinstance(formula, int) else 0
            step.change("set", terms.Read(slot), left.pop(number.id) + moved)
        else:
            step.dice_source = SeededDice(seed, "", f"start.{number.id}", 0)
            step.start_number(slot, formula)
            added += [number.name] if _on_sheet(number) else []

    known = [(adventure.numbers[adventure.slots[id]], held) for id, held in left.items() if id in adventure.slots]
    has_class = not step.created
    for number, held in known:
        if number.kind in (*_DERIVED, "timer") or number.formula is not None or (number.kind == "class" and has_class):
            continue
        step.change("set", terms.Read(number.slot), held)
        has_class = has_class or (number.kind == "class" and held >= 1)
    for number, held in known:
        if number.kind == "timer" and step.numbers[number.slot]:
            step.numbers[number.slot] = step.clamp(held, 1, step.numbers[number.slot])
    # Only now is all that their maxima read back in place.
    for slot in adventure.capped:
        step.change("set", terms.Read(slot), stored.numbers.get(adventure.numbers[slot].id, step.numbers[slot]))
    step.dice_source = SeededDice(seed, "", "status.lasts", 0)
    step.apply(adventure.duration_rolls)
    return added


def _set_bookkeeping(
    step: Step, taken: Mapping[tuple[str, str], int], visited: Collection[str], times_left: Mapping[str, int]
) -> None:
    for scene, slot in step.adventure.visit_counters.items():
        step.numbers[slot] = min(times_left.get(scene, 0), step.adventure.numbers[slot].high)
    for scene, slot in step.adventure.visits.items():
        step.numbers[slot] = int(scene in visited)
    for number in step.adventure.numbers:
        if number.kind in ("once", "sold"):
            owner, _, action = number.id.removesuffix(f".{number.kind}").partition("/")
            step.numbers[number.slot] = step.clamp(taken.get((owner, action), 0), 0, number.high)


def _set_fight(
    step: Step, stored: StoredFight | None, seed: int, edited: bool, lost: bool
) -> Literal["restarted", "started", "ended"] | None:
    combat = combat_under_way(step.adventure, step.state())
    if combat is not None and stored is not None and not lost and _is_same(step, combat.enemies, stored, edited):
        step.combat = combat
        step.numbers[ROUND_SLOT] = step.clamp(stored.round, 1, BILLION)
        for position, enemy in enumerate(stored.enemies):
            step.foe = position
            for key in (HEALTH_MAX, *enemy.numbers):
                step.change("set", terms.Foe(key), enemy.numbers[key])
        return None
    if stored is not None:
        step.lose_fight_statuses()
    if combat is None:
        return None if stored is None else "ended"
    step.dice_source = SeededDice(seed, f"scene:{step.scene}", "fight.again", 0)
    step.start_fight()
    return "started" if stored is None else "restarted"


def _is_same(step: Step, enemies: tuple[Enemy, ...], stored: StoredFight, edited: bool) -> bool:
    return (
        len(enemies) == len(stored.enemies)
        and all(
            enemy.offsets.keys() == was.numbers.keys()
            and (not edited or _declared(step.adventure, enemy) == was.declared)
            for enemy, was in zip(enemies, stored.enemies, strict=True)
        )
        and any(min(was.numbers[HEALTH], was.numbers[HEALTH_MAX]) >= 1 for was in stored.enemies)
    )
