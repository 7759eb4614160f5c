"""A value's `max` and a status's `lasts` as formulas."""

from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.engine.snapshot import StateSerializer, migrate_to_edit
from tests.support import sample

MARSH = """
values:
  best: {start: 4}
  skill: {start: 9, min: 1, max: [best, charm], visible: true}
  flair: {start: 9, max: skill}
items: {charm: }
statuses: {fever: {lasts: {scenes: [1d4, -1]}}}
scenes:
  start:
    actions:
      - {label: Train, effects: [gain: charm, gain: {skill: 5, flair: 5}], goto: here}
      - {label: Pawn, cost: charm, goto: here}
      - {label: Age, effects: [lose: {best: 9}], goto: here}
      - {label: Wade, effects: [gain: fever], goto: here}
      - {label: Paddle, effects: [gain: {fever: 1dF}], goto: here}
      - {label: Walk, goto: start}
endings: {end: }
"""


def begun():
    return Playthrough.begin(sample(MARSH), 1)


def numbers(run, *ids):
    return [run.state.numbers[run.adventure.slots[id]] for id in ids]


def migrated(run, source):
    stored = StateSerializer(run.adventure).store(run.state, {})
    return migrate_to_edit(sample(source), stored, 1, {}, (), True, {})


def test_a_value_follows_its_maximum_down_but_never_below_its_minimum():
    trained = begun().play("Train")
    runs = [begun(), trained, trained.play("Pawn"), trained.play("Age")]
    assert [numbers(run, "skill", "flair") for run in runs] == [[4, 4], [5, 5], [4, 4], [1, 1]]
    assert [(event.name, event.amount) for event in trained.play("Age").result.events] == [("skill", -4)]


def test_a_value_whose_maximum_reads_an_item_outlives_a_save():
    run = begun().play("Train")
    assert migrated(run, MARSH).state == run.state


def test_a_status_lasts_as_it_was_rolled_and_one_tick_at_least():
    for face, walks in ((1, 1), (2, 1), (4, 3)):
        run = begun().play("Wade", dice=[face])
        for _ in range(walks):
            assert numbers(run, "fever") == [1]
            run = run.play("Walk")
        assert numbers(run, "fever") == [0]


def test_only_a_real_gain_rolls_the_length_again():
    run = begun().play("Wade", dice=[4])
    assert numbers(run.play("Paddle", dice=[0]), "fever.timer") == [3]
    assert numbers(run.play("Paddle", dice=[1, 3]), "fever.timer") == [2]
    assert numbers(begun().given({"fever": 1}, dice=[3]), "fever.timer") == [2]


def test_a_save_keeps_the_time_left_or_rolls_it_if_an_edit_has_added_it():
    run = begun().play("Wade", dice=[4])
    assert migrated(run, MARSH).state == run.state
    endless = Playthrough.begin(sample(MARSH.replace("{lasts: {scenes: [1d4, -1]}}", "")), 1).play("Wade")
    assert 1 <= migrated(endless, MARSH).state.numbers[run.adventure.slots["fever.timer"]] <= 3
