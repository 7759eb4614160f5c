"""The declared read and write sets, held against what the engine really does on random adventures."""

import random
from contextlib import contextmanager

import pytest

from fatum_tui.engine.characters import every_character
from fatum_tui.engine.state import blank_state
from fatum_tui.engine.step import Step
from fatum_tui.model import access, terms
from fatum_tui.model.terms import Foe, Read
from fatum_tui.model.walk import descendants
from fatum_tui.probability.dice_source import SeededDice
from tests.random_adventures import load_random
from tests.support import sample


class RecordedNumbers(list):
    """Numbers that note each use in every frame that is open."""

    def __init__(self, numbers):
        super().__init__(numbers)
        self.frames = []

    def __getitem__(self, slot):
        for reads, _ in self.frames:
            reads.add(slot)
        return super().__getitem__(slot)

    def __setitem__(self, slot, number):
        for _, writes in self.frames:
            writes.add(slot)
        super().__setitem__(slot, number)


class AuditedStep(Step):
    """Checks each term, change and action that it runs against its declaration. `kinds` are the terms' classes."""

    def __init__(self, adventure, dice, kinds):
        super().__init__(adventure, blank_state(adventure), dice)
        self.numbers = RecordedNumbers(self.numbers)
        self.index, self.kinds = access.AccessIndex(adventure), kinds

    def slots(self, inputs):
        found = set()
        for each in inputs:
            if isinstance(each, Read | terms.Visited):
                found.add(each.slot)
            elif isinstance(each, Foe | terms.EnemiesLeft):
                key = each.key if isinstance(each, Foe) else terms.HEALTH
                found.update(self.enemy_slot(n, key) for n, enemy in enumerate(self.enemies) if key in enemy.offsets)
        return found

    @contextmanager
    def audit(self, what, inputs, writes=()):
        targets = [write.target for write in writes]
        needs = [need for write in writes for need in write.needs]
        # A loss looks at the maximum too, to no effect: `test_a_write_depends_only_on_what_it_needs` shows that.
        maxima = [cap for target in targets for cap in access.maximum_of(target, self.adventure.numbers)]
        self.numbers.frames.append((set(), set()))
        yield
        read, written = self.numbers.frames.pop()
        assert read <= self.slots([*inputs, *targets, *needs, *maxima]), f"undeclared read by {what}"
        assert written <= self.slots(targets), f"undeclared write by {what}"

    def audit_term(self, term):
        self.kinds.add(type(term))
        return self.audit(
            term, self.index.inputs(term), self.index.writes(term) if type(term) in terms.TERM_KINDS else ()
        )

    def audit_action(self, action, paying):
        declared = access.action_access(action)
        inputs = [*self.index.inputs(declared.evaluated), *map(Read, declared.flags + declared.counts)]
        writes = [write for change in declared.changes for write in access.writes_of(*change, self.adventure.numbers)]
        return self.audit(action.id, inputs, writes if paying else ())

    def value(self, formula):
        with self.audit_term(formula):
            return super().value(formula)

    def holds(self, condition):
        with self.audit_term(condition):
            return super().holds(condition)

    def apply(self, effects):
        for effect in effects:
            with self.audit_term(effect):
                super().apply((effect,))

    def decide(self, test):
        with self.audit(test, self.index.deciding(test)):
            return super().decide(test)

    def unavailable_reason(self, action, target=None):
        with self.audit_action(action, paying=False):
            return super().unavailable_reason(action, target)

    def pay(self, action):
        with self.audit_action(action, paying=True):
            super().pay(action)

    def overloaded(self):
        with self.audit("the inventory", [*map(Read, access.inventory_slots(self.adventure))]):
            return super().overloaded()

    def tick_status(self, slot):
        each = self.adventure.statuses[slot].each
        writes = (*self.index.writes(each), *access.writes_of("set", Read(slot), self.adventure.numbers))
        with self.audit("a tick", self.index.inputs(each), writes):
            super().tick_status(slot)


def audited_run(seed, kinds):
    adventure, draw = load_random(seed), random.Random(seed)
    step = AuditedStep(adventure, SeededDice(seed, "", "", 0), kinds)
    step.combat = None
    step.finish(step.begin())
    if not step.created:
        step.finish(step.create(draw.choice(list(every_character(adventure)))))
    for _ in range(25):
        if offers := step.offers():
            step.finish(step.act(draw.choice(offers)))


def test_the_engine_reads_and_writes_only_what_is_declared():
    kinds = set()
    for seed in range(200):
        audited_run(seed, kinds)
    assert terms.TERM_KINDS - kinds == set(), "have tests/random_adventures.py write these terms"


def test_the_audit_finds_an_undeclared_write(monkeypatch):
    declared = access.writes_of
    monkeypatch.setattr(access, "writes_of", lambda *change: declared(*change)[:1])
    with pytest.raises(AssertionError, match="undeclared"):
        for seed in range(200):
            audited_run(seed, set())


FIGHT = sample("""
    values: {luck: {max: 3}}
    resources: {hp: {max: 4}}
    statuses: {ill: {lasts: {scenes: 2}}, marked: {}}
    scenes:
      start:
        combat:
          enemies: [{health: 3, stats: {guard: 1}}]
          health: hp
          actions: [{label: Wait}]
          victory: end
          defeat: end
    endings: {end: {}}
""")


def fight_with(draw):
    """The fight under way, with random numbers that the rules could hold."""
    step = Step(FIGHT, blank_state(FIGHT))
    step.finish(step.begin())
    step.foe = 0
    for target in TARGETS:
        step.change("set", target, draw.randint(0, 3))
    return step


TARGETS = [Read(FIGHT.slots[id]) for id in ("hp.max", "hp", "luck", "ill", "marked")]
TARGETS += [Foe("health.max"), Foe("health"), Foe("guard")]


@pytest.mark.parametrize("verb", ["gain", "lose", "set"])
@pytest.mark.parametrize("target", TARGETS, ids=str)
def test_a_write_depends_only_on_what_it_needs(verb, target):
    draw, results = random.Random(0), {}
    for _ in range(100):
        step, amount = fight_with(draw), draw.randint(0, 3)
        writes = access.writes_of(verb, target, FIGHT.numbers)
        keys = [(write.target, amount, *map(step.value, write.needs)) for write in writes]
        step.change(verb, target, amount)
        for write, key in zip(writes, keys, strict=True):
            assert results.setdefault(key, step.value(write.target)) == step.value(write.target)


def test_a_term_names_a_number_by_a_read():
    """A bare slot is hidden from the walk, and moves with every edit, which would restart saved fights."""
    with_slots = {kind for kind in terms.TERM_KINDS if any("slot" in field for field in kind._fields)}
    assert with_slots == {Read, terms.Visited, terms.Named}


def test_text_reads_nothing():
    adventure = sample("""
        values: {luck: {}, doom: {}}
        scenes:
          start:
            text: [{if: {has: doom}, then: "{doom}"}]
            actions: [{label: "{doom}", when: {has: luck}, effects: {say: "{doom}"}, goto: end}]
        endings: {end: {}}
    """)
    scene, luck = adventure.scenes["start"], Read(adventure.slots["luck"])
    assert access.AccessIndex(adventure).inputs(scene) == (luck,)
    assert [node for node in descendants(scene) if type(node) is Read] == [luck]
