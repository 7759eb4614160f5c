"""Every number that is heard says what it counts."""

import pytest

from tests.line_mode.hearing import hear, write_adventure

FIGHT = """
forecast: false
resources: {breath: {name: Breath, max: 8}}
scenes:
  start:
    combat:
      enemies: [{name: Troll, health: 9}]
      health: breath
      actions:
        - {label: Nick, effects: [lose: {foe.health: 3}]}
        - {label: Crush, effects: [lose: {foe.health: [1d2, 20]}]}
        - label: Press
          test: {roll: 1d2, difficulty: 9}
          success: {effects: [lose: foe.health]}
          failure: {effects: [gain: foe.health]}
        - {label: Tap, test: {roll: 1d2, difficulty: 1}, success: {effects: [lose: {foe.health: 0}]}, failure: here}
      victory: end
      defeat: end
endings: {end: {title: Done}}
"""


def scene(tmp_path, actions, more=""):
    return write_adventure(tmp_path, f"forecast: false\n{more}\nscenes: {{start: {{actions: [{actions}]}}}}")


def test_harm_has_its_unit(tmp_path):
    assert hear(write_adventure(tmp_path, FIGHT), "1", "1")[2].startswith("Troll takes 3 damage.")


def test_damage_that_is_cut_short_says_so_even_in_a_resumed_run(tmp_path):
    book = write_adventure(tmp_path, FIGHT)
    hear(book, "1", "2")
    assert ", limited to 9, and goes down." in hear(book, "last")[1]


@pytest.mark.parametrize(
    ("effect", "limit"),
    [
        ("gain: {breath: [1d2, 9]}", ", limited to 3."),
        ("lose: {breath: [1d2, 9]}", ", limited to 5."),
        ("set: {breath: [1d2, 9]}", ", limited to 8."),
        ("set: {breath: 1d2}", None),
        ("lose: {breath: 1d2}", None),
    ],
)
def test_a_bound_is_mentioned_only_where_it_changed_the_sum(tmp_path, effect, limit):
    breath = "resources: {breath: {name: Breath, max: 8, start: 5}}"
    book = scene(tmp_path, f"{{label: Go, effects: [{effect}], goto: here}}", breath)
    played, stored = hear(book, "1", "1")[2], hear(book, "last")[1]
    assert all(limit in said if limit else "rolled" in said and "limited" not in said for said in (played, stored))


def test_a_blow_that_heals_or_lands_is_no_miss(tmp_path):
    *_, healed, landed, _ = hear(write_adventure(tmp_path, FIGHT), "1", "1", "3", "4")
    assert "Troll recovers 1 health." in healed and "harm" not in healed
    assert "No harm to Troll." in landed and "Missed" not in landed


def test_a_blow_that_fails_is_a_miss(tmp_path):
    assert "Missed: no harm to Troll." in hear(write_adventure(tmp_path, FIGHT), "1", "3")[2]


def test_a_service_keeps_its_price_and_stock_is_not_the_purse(tmp_path):
    book = write_adventure(
        tmp_path,
        """
        items: {coin: {name: Coin, currency: true}, bun: {name: Bun}}
        shops: {inn: {currency: coin, sells: {bun: {price: 1, stock: 4}}, services: [{label: Bathe, price: 2}]}}
        scenes: {start: {shop: inn, enter_once: [gain: {coin: 4}], actions: [{label: Tip, cost: coin, goto: here}]}}
        """,
    )
    bought = hear(book, "1", "buy bun")[2]
    for words in ("Spent 1 Coin, 3 left.", "Buy Bun, 1 Coin, 3 in stock", "Bathe, costs 2 Coin", "Tip, costs 1 Coin"):
        assert words in bought


@pytest.mark.parametrize(
    ("faces", "said"),
    [
        (list(range(10)), "1 die marked 0 to 9"),
        (list(range(0, 100, 10)), "1 die with 10 faces from 0 to 90"),
        ([1, 1, 2, 4], "1 die marked 1, 1, 2, 4"),
    ],
)
def test_a_marked_die_says_its_marks(tmp_path, faces, said):
    test = f"{{label: Go, test: {{roll: {{dice: 1, faces: {faces}}}, difficulty: 1}}, success: here, failure: here}}"
    assert f"{said}, rolled" in hear(scene(tmp_path, test), "1", "1")[2]


def test_a_title_is_announced_and_a_number_is_never_left_bare(tmp_path):
    book = write_adventure(
        tmp_path,
        """
        scenes:
          start: {title: The gate, text: It is shut., actions: [{label: Knock, goto: next}]}
          next: {title: "39", actions: [{label: Go, goto: end}]}
        endings: {end: {title: Home}}
        """,
    )
    _, gate, numbered, history, places, ended, _ = hear(book, "1", "1", "history", "map", "1")
    assert gate.startswith("Scene: The gate.\nIt is shut.") and numbered.startswith("Scene 39.\n")
    assert "Reached Scene 39." in history and "Knock, to Scene 39." in places and "You are here: Scene 39." in places
    assert ended.startswith("Ending: Home.")


def test_describe_takes_an_answers_number_during_creation(story_with_creation):
    *_, keeper, fowler, beyond, chosen, _ = hear(story_with_creation, "1", "", "d 1", "d 2", "d 3", "1")
    assert (keeper, fowler) == ("Keeper. Knows clockwork.", "Fowler. The adventure says no more about it.")
    assert beyond == "Type describe and then 1 or 2." and chosen.startswith("You chose Keeper.")


def test_the_other_sides_dice_are_left_to_the_list_in_full(tmp_path):
    test = "{label: Go, test: {roll: 1d6, difficulty: 1d6, succeeds: at_least}, success: here, failure: here}"
    _, offered, in_full, _ = hear(write_adventure(tmp_path, f"scenes: {{start: {{actions: [{test}]}}}}"), "1", "")
    assert offered.endswith("1. Go. 58 percent.") and in_full == "1. Go. Match 1d6, 58 percent."
