import re
from itertools import product

import pytest

from tests.line_mode.hearing import hear, write_adventure


@pytest.fixture
def fight(tmp_path):
    def write(enemies="dog", show="exact", report="full"):
        return write_adventure(
            tmp_path,
            f"""
            forecast: false
            values: {{courage: {{name: Courage, start: 3, visible: true}}}}
            resources: {{breath: {{name: Breath, max: 900}}}}
            enemies:
              dog: {{name: Dog, health: 97}}
              rat: {{name: Rat, health: 2}}
            scenes:
              start:
                text: They come at you.
                combat:
                  enemies: [{enemies}]
                  health: breath
                  enemies_show: {show}
                  report: {report}
                  actions:
                    - label: Strike
                      test: {{roll: [2d6, courage], difficulty: [1d4, -1], succeeds: above}}
                      success: {{effects: [lose: {{foe.health: 13}}]}}
                    - {{label: Finish, when: {{below: {{foe.health: 3}}}}, effects: [lose: {{foe.health: 2}}]}}
                    - {{label: Run, goto: end}}
                  enemy_turn:
                    test: {{roll: 2d6, difficulty: 2}}
                    success: {{effects: [lose: {{breath: 2}}]}}
                  victory: end
                  defeat: end
            endings: {{end: {{title: Quiet}}}}
            """,
        )

    return write


def test_a_round_against_one_enemy_is_at_most_forty_words(fight):
    for round in hear(fight(), *"111111")[2:-1]:
        assert round.startswith("Success, ") and round.endswith("1. Strike\n2. Run")
        assert "They come at you" not in round
        assert len(f"{round} Choice:".split()) <= 40


def test_a_round_says_what_each_side_did_and_how_it_stands(fight):
    assert re.fullmatch(
        r"Success, \d+ to beat \d. Dog takes 13 damage.\n"
        r"Dog rolls \d+ against 2: Success. Lost 2 Breath.\n"
        r"Round 2. Dog: health 84 of 97. You: Breath 898 of 900.\n1. Strike\n2. Run",
        hear(fight(), "1", "1")[2],
    )


@pytest.mark.parametrize(
    ("show", "report"), list(product(["exact", "condition", "nothing"], ["full", "summary", "nothing"]))
)
@pytest.mark.parametrize("verbosity", ["brief", "normal", "full"])
def test_each_setting_tells_what_it_allows_and_no_more(fight, show, report, verbosity):
    *_, round, last, enemies, history, _ = hear(fight("dog", show, report), verbosity, "1", "1", "last", "e", "h full")
    everything = "\n".join([round, last, enemies, history])
    assert ("84 of 97" in round) == ("97" in everything) == (show == "exact")
    assert ("Visible wounds" in round) == (show == "condition")
    assert ("Dog takes 13" in round) == ("takes" in everything) == (report == "full")
    assert ("Dog is hurt." in round) == (report == "summary")
    assert ("Lost 2 Breath" in round) == (report != "nothing")
    assert ("rolled" in last) == ("rolled" in everything) == ((show, report) == ("exact", "full"))
    assert "Breath 898 of 900" in round


def test_the_target_is_kept_from_round_to_round(fight):
    _, opening, aimed, first, second, _ = hear(fight("dog, dog"), "1", "3", "1", "1")
    assert opening.endswith("Target: Dog 1.\n1. Strike\n2. Run\n3. Change target")
    assert aimed == "Target: Dog 2.\nSame actions."
    assert "Dog 2: health 84 of 97" in first and "Dog 2: health 71 of 97" in second
    assert "Target" not in first and "Dog 1:" not in first


@pytest.mark.parametrize("lines", [["target 3", "1"], ["t rat", "1"], ["t", "3", "1"], ["4", "9", "3", "1"], ["1 3"]])
def test_there_are_several_ways_to_aim_and_none_takes_a_turn(fight, lines):
    round = hear(fight("dog, dog, rat"), "1", *lines)[-2]
    assert "Rat takes 2 damage, and goes down." in round and "Round 2." in round
    assert "Target: Dog 1." in round


def test_an_action_open_against_another_enemy_is_listed_with_that_enemy(fight):
    _, opening, refusal, round, _ = hear(fight("dog, rat"), "1", "2 1", "2")
    assert "Target: Dog.\n1. Strike\n2. Finish, against Rat\n3. Run" in opening
    assert refusal == "The target can be 2 for Rat."
    assert "Rat takes 2 damage, and goes down." in round


def test_describing_an_action_names_the_target_that_is_kept(fight):
    path = fight("dog, dog")
    path.write_text(path.read_text().replace("label: Strike", "label: Strike {foe}"))
    assert hear(path, "1", "t", "d 1")[3] == "Strike Dog 2. Aimed at Dog 2: health 97 of 97."


def test_without_a_report_a_fallen_enemy_is_still_announced(fight):
    assert "Rat: Down." in hear(fight("rat, dog", "nothing", "nothing"), "1", "1")[2]


def test_resuming_in_a_fight_says_how_it_stands(fight):
    path = fight("dog, dog")
    hear(path, "1", "1 2")
    resumed, round, _ = hear(path, "1")
    assert "They come at you.\nFight, round 2. Opponents:\nDog 1: health 97 of 97.\nDog 2: health 84 of 97." in resumed
    assert "Target: Dog 2." in resumed and "Dog 2: health 71 of 97" in round


@pytest.mark.parametrize("report", ["summary", "nothing"])
def test_a_round_without_a_full_report_still_says_how_the_sheet_changed(tmp_path, report):
    adventure = write_adventure(
        tmp_path,
        f"""
        resources: {{breath: {{max: 9}}, luck: {{name: Luck, max: 9}}}}
        items: {{charm: {{name: Charm}}}}
        scenes:
          start:
            enter: [gain: charm]
            combat:
              enemies: [{{name: Dog, health: 9}}]
              health: breath
              report: {report}
              actions: [{{label: Pray, effects: [lose: [luck, charm]]}}]
              victory: end
              defeat: end
        endings: {{end: {{title: Quiet}}}}
        """,
    )
    assert "Now Luck 8 of 9.\nGone: Charm." in hear(adventure, "1", "1")[2]


@pytest.mark.parametrize("typed", ["little", "the LITTLE rat", "rat", "gr"])
def test_any_words_of_a_name_pick_the_target(fight, typed):
    path = fight("dog, {name: Pirate, health: 5}, {name: Little grey rat, health: 5}")
    assert hear(path, "1", f"t {typed}")[2].startswith("Target: Little grey rat.")


def test_a_shared_name_picks_another_target_than_the_present_one(fight):
    assert hear(fight("dog, dog"), "1", "t dog")[2].startswith("Target: Dog 2.")


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("dog", "Dog 1: health 97 of 97, Guard 4.\nDog 2: health 97 of 97, Guard 4."),
        ("dog 2", "Dog 2: health 97 of 97, Guard 4."),
        ("guard", "Dog 1 has Guard 4.\nDog 2 has Guard 4."),
        ("cunning", "Nothing here or on your sheet has that name."),
        ("2", "Run. The adventure says no more about it."),
        ("run", "Run. The adventure says no more about it."),
        ("3", "Change target: aim at another enemy. It takes no turn."),
    ],
)
def test_whatever_a_fight_shows_can_be_described(fight, typed, said):
    path = fight("dog, dog")
    written = path.read_text().replace("health: 97", "health: 97, stats: {guard: 4, cunning: 5}")
    path.write_text(written.replace("  report: full", "  report: full\n      show_stats: {guard: Guard}"))
    assert hear(path, "1", f"d {typed}")[2] == said


def test_an_intent_is_said_before_each_choice_but_in_brief_only_when_it_changes(tmp_path):
    book = write_adventure(
        tmp_path,
        """
        resources: {breath: {name: Breath, max: 9}}
        scenes:
          start:
            combat:
              enemies:
                - {name: Dog, health: 9, intent: {if: {below: {round: 4}}, then: He circles., else: He crouches.}}
                - {name: Rat, health: 9, intent: The rat waits.}
              health: breath
              report: nothing
              actions: [{label: Wait}]
              victory: end
              defeat: end
        endings: {end: {title: Quiet}}
        """,
    )
    opening, same, fought_on, asked = hear(book, "1", "1", "f", "enemies")[1:5]
    assert "You: Breath 9 of 9.\nDog: He circles.\nThe rat waits.\n" in opening
    assert "Round 2.\nDog: He circles.\nThe rat waits.\n" in same
    assert "Stopped: Dog is about to do something else." in fought_on
    assert "Round 4.\nDog: He crouches.\nThe rat waits." in fought_on and "circles" not in fought_on
    assert asked.endswith("Dog: He crouches.\nThe rat waits.")
    briefly = hear(book, "brief", "1")[2]
    assert "Round 5." in briefly and "crouches" not in briefly
