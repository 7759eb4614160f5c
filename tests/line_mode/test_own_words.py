"""What a book's opening, its creation form, its money and a combat's `labels` sound like."""

from fatum_tui.line_mode.console import Console
from tests.line_mode.hearing import hear, write_adventure

REPAIR = """
resources: {breath: {name: Breath, max: 8}}
scenes:
  start:
    title: The works
    combat:
      enemies: [{name: Cog, health: 2}, {name: Spring, health: 2}]
      health: breath
      LABELS
      actions:
        - {label: Scrape, effects: [lose: {foe.health: 2}]}
        - {label: Tap, effects: [lose: {foe.health: 0}]}
        - {label: Faint, effects: [lose: {breath: 8}]}
      victory: end
      defeat: end
endings: {end: {}}
"""
LABELS = "labels: {opponents: Parts, down: Free, missed: Still stuck, won: It ticks, lost: It is beyond you.}"
GIFTS = """
values:
  craft: {name: Craft, visible: true}
  luck: {name: Luck, visible: true}
  doom: {name: Doom}
resources: {breath: {name: Breath, max: 8}}
items: {copper: {name: Copper, currency: true}, rope: {name: Rope}, key: {name: Secret key}}
abilities: {grip: {name: Sure grip, description: You never fall.}}
effects: {kit: [gain: [rope, grip]]}
classes:
  fowler:
    name: Fowler
    effects:
      - gain: {craft: 2, doom: 3, luck: 1d6, breath.max: 2, breath: 2}
      - do: kit
      - {if: {above: {doom: 5}}, then: [gain: key]}
  clerk: {name: Clerk, effects: [set: {craft: 1}, lose: breath]}
scenes:
  start:
    title: The quay
    text: The light is out.
    enter_once: [gain: copper]
    actions: [{label: Go, goto: end}]
endings: {end: {}}
"""


def test_an_authors_word_for_health_replaces_health_and_damage(tmp_path):
    book = write_adventure(tmp_path, REPAIR.replace("LABELS", "labels: {health: rust}"))
    _, opened, scraped, history, _ = hear(book, "1", "1", "history")
    assert "Cog: rust 2 of 2." in opened and scraped.startswith("Cog: rust down by 2, and goes down.")
    assert "Cog: rust down by 2" in history and "damage" not in scraped + history


def test_a_combats_labels_are_heard_and_kept_in_the_history(tmp_path):
    book = write_adventure(tmp_path, REPAIR.replace("LABELS", LABELS))
    _, opened, missed, freed, parts, _ = hear(book, "1", "2", "1", "enemies")
    assert "Round 1. Parts:\nCog: health 2 of 2." in opened
    assert (
        missed.startswith("Cog: Still stuck.")
        and freed.startswith("Cog takes 2 damage: Free.")
        and "Cog: Free." in parts
    )
    *_, won, history, _ = hear(book, "1", "history")
    assert "It ticks." in won and "Cog: Still stuck." in history and "Spring takes 2 damage: Free." in history
    assert not any(word in history for word in ("Missed", "goes down", "fight"))


def test_a_summary_and_a_defeat_use_the_labels(tmp_path):
    book = write_adventure(tmp_path, REPAIR.replace("LABELS", f"{LABELS}\n      report: summary"))
    *_, freed, lost, _ = hear(book, "1", "1", "3")
    assert freed.startswith("Cog: Free.") and "It is beyond you.\n" in lost


def test_adding_labels_does_not_restart_a_saved_fight(tmp_path):
    hear(write_adventure(tmp_path, REPAIR.replace("LABELS", "")), "1", "1")
    resumed = hear(write_adventure(tmp_path, REPAIR.replace("LABELS", LABELS)))[0]
    assert "Round 2. Parts:\nCog: Free." in resumed


def test_a_book_opens_on_its_prose(tmp_path):
    assert hear(write_adventure(tmp_path, GIFTS), "1")[1].startswith(
        "Scene: The quay.\nThe light is out.\nGained 1 Copper."
    )


def test_each_answer_says_what_it_always_gives_and_nothing_hidden(tmp_path):
    *_, question, grip, _ = hear(write_adventure(tmp_path, GIFTS), "1", "", "describe grip")
    assert question.endswith(
        "1. Fowler. Gives 2 more Craft, more Luck, 2 more maximum Breath, Rope, Sure grip (ability).\n"
        "2. Clerk. Gives Craft 1, 1 less Breath."
    )
    assert grip == "Sure grip. You never fall."


def test_one_coin_is_counted_and_one_rope_is_not(tmp_path):
    assert hear(write_adventure(tmp_path, GIFTS), "1", "", "1", "items")[-2] == "1 Copper. Rope."


def test_a_number_is_a_name_only_when_it_is_piped(tmp_path, monkeypatch):
    book = write_adventure(tmp_path, GIFTS)
    assert hear(book, "1", "2")[-2].startswith("Your name is 2.")
    monkeypatch.setattr(Console, "is_terminal", True)
    assert "Your name is Stranger." in hear(book, "2")[-2]


def test_the_sheet_and_the_items_list_the_uses_that_are_playable_now(tmp_path):
    book = write_adventure(
        tmp_path,
        """
        items: {bread: {name: Bread, use: {label: Eat the bread, effects: [lose: bread]}}}
        scenes: {start: {enter_once: [gain: bread], actions: [{label: Wait, goto: here}]}}
        """,
    )
    *_, sheet, items, _, eaten, _ = hear(book, "1", "sheet", "items", "2", "sheet")
    assert (
        sheet.endswith("You can use now:\n2. Eat the bread") and items == "Bread.\nYou can use now:\n2. Eat the bread"
    )
    assert "use now" not in eaten


def test_an_answer_gives_the_words_that_it_sets_unless_they_depend_on_another_number(tmp_path):
    book = """
values:
  doom: {}
  wit: {name: Wit, visible: true, max: 3, shown_as: {look_up: wit, table: {0: dull, 3: "sharp ({wit})"}}}
  fate: {name: Fate, visible: true, shown_as: {look_up: [fate, doom], table: {0: kind, 3: cruel}}}
  craft: {name: Craft, visible: true}
classes:
  clerk: {name: Clerk, effects: [set: {wit: 5, craft: [1, {times: [2, 3]}]}]}
  seer: {name: Seer, effects: [set: {fate: 1, craft: doom}, gain: wit]}
scenes: {start: {actions: [{label: Go, goto: end}]}}
endings: {end: {}}
"""
    assert (
        "1. Clerk. Gives Wit: sharp (3), Craft 7.\n2. Seer. Gives a different Fate, a different Craft, more Wit."
    ) in "\n".join(hear(write_adventure(tmp_path, book), "1", ""))
