"""The recipes do what their words say."""

import re

from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.loading import load, load_text
from tests.support import ROOT
from tests.test_docs import completed


def recipe(title):
    page = (ROOT / "docs" / "recipes.md").read_text(encoding="utf-8")
    return completed(re.search(rf"^## {title}\n.*?^```yaml\n(.*?)^```$", page, re.M | re.S)[1])


def begun(title):
    return Playthrough.begin(load_text(recipe(title)), 0)


def test_luck_after_the_roll_is_for_the_enemy_that_was_hit():
    run = begun("Luck after the roll")
    for target in (1, 2):
        run = run.play("Attack", target, [6, 6])
        assert [choice.target for choice in run.view.actions if choice.id == "Twist the blade"] == [target]


def test_the_boar_does_what_his_intent_says_and_shows_none_when_down():
    run = begun("An enemy whose next move can be read")
    assert run.view.fight.enemies[0].intent == "He backs off, and scrapes the ground."
    assert run.play("Thrust", dice=[6, 0]).view.fight.you.value == 5
    run = run.play("Step aside", dice=[0])
    assert (run.view.fight.you.value, run.view.fight.enemies[0].intent) == (
        8,
        "He stands blowing, with his flank to you.",
    )
    assert run.play("Step aside", dice=[0]).view.fight.you.value == 7

    two = recipe("An enemy whose next move can be read").replace("[boar]", "[{like: boar, health: 2}, boar]")
    run = Playthrough.begin(load_text(two.replace("He backs off, and scrapes the ground.", '"{foe} backs off."')), 0)
    assert [each.intent for each in run.view.fight.enemies] == ["Boar 1 backs off.", "Boar 2 backs off."]
    assert [each.intent for each in run.play("Thrust", 1, [6, 1]).view.fight.enemies] == ["", "Boar 2 backs off."]


def test_each_class_has_its_own_health_equipment_and_action():
    for id, numbers, action in (
        ("miner", [10, 1, 2], "Break the chain"),
        ("thief", [6, 0, 1], "Tease the padlock open"),
    ):
        run = begun("Classes").create("", [id])
        assert [run.state.numbers[run.adventure.slots[name]] for name in ("health", "pick", "bread")] == numbers
        assert [choice.id for choice in run.view.actions] == [action]


def test_each_use_of_the_one_test_has_its_own_parts():
    run = begun("One test for every skill")
    for action, lowest in (("Shoulder the door", 9), ("Take off the hinges", 7)):
        assert [run.play(action, dice=[face]).state.place for face in (lowest - 1, lowest)] == ["start", "end"]


def test_poison_with_no_cure_in_reach_is_doom(fatum, tmp_path):
    cruel = recipe("Poison").replace("[poisoned, rue]", "poisoned").replace("goto: end}", "goto: lane}")
    (tmp_path / "cruel.yaml").write_text(
        cruel.replace("  heath:", "  lane: {actions: [{label: On, goto: end}]}\n  heath:")
    )
    assert "doomed:" in fatum("check", tmp_path / "cruel.yaml")[1]


def test_the_inn_remembers_each_visit():
    run = begun("An inn that remembers you").create("", ["lady"]).play("Wait in the rain").play("Go in")
    assert str(run.view.text[0]) == """Marta is wiping a glass. "You're soaked, madam," she says."""
    for _ in range(2):
        assert len(run.view.actions) == 1
        run = run.play("Step outside").play("Go in")
    assert str(run.view.text[0]) == 'Marta is watching the door. "Madam knows the way," she says.'
    assert run.play("Ask for the good room").state.ending == "end"


def test_each_skill_has_its_own_rung_of_the_ladder():
    assert [entry.shown_as for entry in begun("A ladder of words").view.sheet.entries] == ["Good (+3)", "Average (+1)"]


def test_the_landlady_gathers_and_then_has_nothing_more_to_tell(tmp_path):
    page = (ROOT / "docs" / "recipes.md").read_text(encoding="utf-8")
    (tmp_path / "inn.md").write_text(re.search(r"^```markdown\n(.*?)^```$", page, re.M | re.S)[1], encoding="utf-8")
    run = Playthrough.begin(load(tmp_path / "inn.md"), 0)
    for _ in range(2):
        run = run.play(run.view.actions[0].id)
    assert str(run.result.events[-1].text[0]) == "Her eyes go to the stair."
    [ferry] = run.view.actions
    [bed] = run.play(ferry.id).view.actions
    assert run.play(ferry.id).play(bed.id).state.ending == "night"


def test_the_camp_leads_on_from_each_stop_and_the_watch_comes_once():
    run = begun("A camp for any night").play("Camp").play("Sleep")
    assert run.play("Cross").play("Camp").play("Sleep").state.ending == "end"
    run = begun("Arrest").play("Lift a purse").play("Lift a purse")
    assert [run.state.scene, run.play("Wait for morning").state.scene] == ["cell", "start"]


def test_the_journal_and_the_chart_come_on_leaving_the_mill():
    run = begun("A journal with a map")
    assert run.view.pages == ()
    assert [str(page.text[0]) for page in run.play("Take the chart").view.pages] == [
        "The miller's wife was called Oda.",
        "The ford is north of the mill, past two willows.",
    ]


def test_a_fight_of_three_rounds_has_three_moves_and_the_last_can_win():
    run = begun("A fight of three rounds").play("Kick", dice=[1]).play("Kick", dice=[1])
    assert run.state.ending is None
    assert [run.play("Kick", dice=[face]).state.ending for face in (3, 4)] == ["blown-up", "end"]

    holding_out = re.sub("defeat_when: .*", "victory_when: {lacks: fuse}", recipe("A fight of three rounds"))
    run = Playthrough.begin(load_text(holding_out), 0)
    assert [(run := run.play("Kick", dice=[1])).state.ending for _ in range(3)] == [None, None, "end"]


def test_an_opposed_round_hurts_whoever_rolls_lower():
    run = Playthrough.begin(load_text(recipe("Opposed rounds").replace("[1d6, 6]", "7")), 0)
    for dice, healths in (([6, 6, 1, 1], (8, 2)), ([1, 1, 6, 6], (6, 4)), ([3, 4, 4, 3], (8, 4))):
        fight = run.play("Attack", dice=dice).view.fight
        assert (fight.you.value, fight.enemies[0].health) == healths


def test_the_weaker_fighter_reads_the_lower_row_of_the_table():
    fight = begun("A table of combat results").play("Fight", dice=[7]).view.fight
    assert (fight.you.value, fight.enemies[0].health) == (9, 8)


def test_a_shaken_searcher_keeps_the_worse_roll():
    shaken = begun("Percentile levels of success").play("Search the study", dice=[61])
    assert shaken.play("Search the study", dice=[5, 90]).state.ending is None
    assert shaken.play("Search the study", dice=[5, 60]).state.ending == "end"


def test_each_gain_is_smaller_than_the_last():
    once = begun("Diminishing gains").play("Practise")
    assert [run.view.sheet.entries[0].value for run in (once, once.play("Practise"), once.play("Fret"))] == [60, 68, 48]


def test_enemies_in_a_queue_are_fought_and_strike_one_at_a_time():
    run = begun("Enemies one at a time")
    assert [choice.target for choice in run.view.actions] == [1]
    run = run.play("Attack", 1, [2])
    assert ([choice.target for choice in run.view.actions], run.view.fight.you.value) == ([2], 7)


def test_a_pool_of_no_dice_can_roll_the_worse_of_two():
    page = (ROOT / "docs" / "recipes.md").read_text(encoding="utf-8")
    roll = re.search(r"`(roll: \{if: \{has: prowl\}.*)`", page)[1]
    text = recipe("Dice pools").replace("start: 3", "start: 0").replace("roll: {of: pool, keep_highest: 1}", roll)
    run = Playthrough.begin(load_text(text), 0)
    assert [run.play("Slip past the guard", dice=[6, low]).state.ending for low in (3, 4)] == [None, "end"]
