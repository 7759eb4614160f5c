from fatum_tui import Run
from fatum_tui.text import messages
from fatum_tui.text.sheet import sheet
from tests.support import sample

ARMOURY = """
inventory: {slots: 3}
kinds: {weapon: {name: Weapons, limit: 2}, food: {name: Food}}
items:
  dart: {name: "*Dart*", kind: weapon}
  bread: {name: Bread, kind: food}
  axe: {name: Axe, kind: weapon}
  rope: {name: Rope}
  coin: {currency: true}
shops: {smith: {currency: coin, sells: {axe: 0}}}
scenes:
  start:
    enter_once: [gain: {dart: 2, bread: 2}]
    shop: smith
    actions:
      - {label: Load up, effects: [gain: [rope, axe]], goto: here}
      - id: throw
        for_each: weapon
        once: true
        label: Throw {this.item}{this.item? !}
        actions: [{label: "Part with {this.item}", effects: [lose: {this.item: 1}]}]
      - {label: Leave, when: {at_most: {weapon: 1}}, goto: end}
endings: {end: }
"""


def begun():
    return Run.begin(sample(ARMOURY), 1)


def ids(run):
    return [choice.id for choice in run.view.actions]


def test_the_sheet_groups_items_by_kind():
    view = begun().play("Load up").view
    assert [(entry.kind, entry.name) for entry in view.sheet.entries] == [
        ("", "Rope"),
        ("Weapons", "*Dart*"),
        ("Weapons", "Axe"),
        ("Food", "Bread"),
    ]
    assert "Rope. Weapons: 3 of 2. " in sheet(view.sheet, descriptions=False)[1]


def test_a_purchase_over_the_limit_is_foretold_and_leads_to_drops_of_that_kind_one_at_a_time():
    run = begun()
    assert run.view.actions[0].overloads
    run = run.play("buy:axe")
    assert ids(run) == ["drop:dart", "drop:axe"]
    assert messages.overloaded(run.view) == "Weapons: 3 of 2 is too many. Drop one to go on."
    assert [entry.value for entry in run.play("drop:dart").view.sheet.entries] == [1, 1, 2]


def test_over_both_limits_any_drop_that_helps_is_offered():
    run = begun().play("Load up")
    assert ids(run) == ["drop:dart", "drop:bread", "drop:axe", "drop:rope"]
    assert ids(run.play("drop:bread")) == ["drop:dart", "drop:axe"]
    assert not run.play("drop:axe").view.overloaded


def test_for_each_names_the_item_as_plain_text_even_in_a_conversation():
    run = begun()
    assert [choice.label for choice in run.view.actions if choice.id == "throw:dart"] == ["Throw *Dart*!"]
    run = run.play("throw:dart")
    assert run.view.actions[0].label == "Part with *Dart*"
    run = run.play(run.view.actions[0]).play("buy:axe")
    assert ids(run) == ["buy:axe", "Load up", "throw:axe"]
