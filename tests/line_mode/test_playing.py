import pytest

from fatum_tui.session import Library
from tests.line_mode.hearing import hear

ACTIONS = "1. Pace, costs 2 Breath\n2. Shop\n3. Climb\n4. Jump"


def test_the_title_card_leads_to_the_first_scene(story):
    card, scene, farewell = hear(story, "1")
    assert card.startswith("Sample.\nOne stair, one lamp.") and card.endswith("1. Begin\n2. Begin with no going back")
    assert scene.startswith("Scene: The landing.\nWater runs down the steps.\nGained 1 Dim lamp. Gained 7 Copper.")
    assert scene.endswith(ACTIONS)
    assert farewell == "Your run is saved."


def test_after_staying_only_new_text_is_said(story):
    assert hear(story, "1", "1")[2] == "Spent 2 Breath, 6 left.\nYou are winded.\n1. Pace\n2. Shop\n3. Climb\n4. Jump"


def test_an_action_that_shows_nothing_is_still_acknowledged(story):
    story.write_text(story.read_text().replace("cost: {breath: 2}", "effects: [gain: suspicion]"))
    assert hear(story, "1", "1")[2].startswith("Done.\n1. Pace")


def test_resuming_says_the_whole_screen_again(story):
    hear(story, "1", "1")
    assert hear(story)[0] == (
        "Resuming Sample.\nLast action: Pace.\nSpent 2 Breath, 6 left.\n"
        f"Scene: The landing.\nWater runs down the steps.\nYou are winded.\n{ACTIONS}"
    )


def test_hints_come_once_even_across_sittings(story):
    first = "\n".join(hear(story, "1", "1", "2"))
    assert first.count("Type a number and press Enter") == first.count("Type look") == 1
    assert "Type" not in hear(story)[0]


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["look", "l", "LOOK"], "Scene: The landing.\nWater runs down the steps.\nYou are winded."),
        (["actions", "a", "", "  "], ACTIONS),
        (["last", "r"], "Last action: Pace.\nSpent 2 Breath, 6 left."),
        (["status", "s"], "Breath 6 of 8. Courage 3."),
        (["items", "i"], "7 Copper. Dim lamp. Carrying 1 of 2."),
        (["describe lamp", "d DIM", "look at lamp"], "Dim lamp. It shows three steps."),
        (["describe 1"], "Pace, costs 2 Breath. You have Breath 6 of 8."),
        (["describe suspicion"], "Nothing here or on your sheet has that name."),
        (["enemies", "e"], "There is no fight here."),
        (["history 1", "h 1"], "Turn 1: Pace.\nSpent 2 Breath."),
        (["endings"], "Endings found: 0 of 2."),
    ],
)
def test_a_command_says_one_thing_again(story, lines, said):
    assert hear(story, "1", "1", *lines)[3:-1] == [said] * len(lines)


def test_the_sheet_has_descriptions_unless_brief(story):
    *_, whole, _, brief, _ = hear(story, "1", "sheet", "brief", "c")
    assert "Courage 3. For the dark." in whole and "Suspicion" not in whole
    assert "Courage 3." in brief and "For the dark" not in brief


def test_the_full_history_has_the_text(story):
    assert "Water runs down the steps." in hear(story, "1", "1", "history all full")[3]


BAD = ["0", "5", "-1", "1.5", "1 1", "²", "9" * 5000, "dance", "\x1b[A", "\udcff1x", "[/b]{x}"]


def test_bad_input_gets_one_sentence_with_the_range(story):
    assert hear(story, "1", *BAD)[2:-1] == ["Type a number from 1 to 4, or help."] * len(BAD)


def test_commands_and_bad_input_leave_the_save_alone(story, fatum_home):
    def saves():
        return {path: path.read_bytes() for path in fatum_home.rglob("*.fatum-save")}

    hear(story, "1", "1")
    before = saves()
    commands = ["look", "actions", "last", "status", "sheet", "enemies", "history", "help", "settings", "target", ""]
    hear(story, *commands, *BAD, "restart", "1", "no", "return")
    assert before and saves() == before


def test_a_shop_describes_its_wares_once(story):
    _, _, entering, bought, _ = hear(story, "1", "2", "2")
    assert "The chandler. You have 7 Copper. Carrying 1 of 2.\n1. Buy Rope, 2 Copper. Ten fathoms.\n" in entering
    assert "2. Buy Oil, 1 Copper, 2 in stock" in entering and "overload" not in entering
    assert bought == (
        "Spent 1 Copper, 6 left. Gained 1 Oil.\nCarrying 2 of 2.\n"
        "1. Buy Rope, 2 Copper\n2. Buy Oil, 1 Copper, 1 in stock\n3. Leave\nChoosing 1 will overload you."
    )


def test_the_cost_of_a_use_is_not_said_again_in_each_scene(story):
    story.write_text(story.read_text().replace("name: Dim lamp,", "name: Dim lamp, use: {label: Burn, cost: lamp},"))
    _, landing, shop, asked, _ = hear(story, "1", "2", "")
    assert landing.endswith("Burn, costs 1 Dim lamp") and asked.endswith("Burn, costs 1 Dim lamp")
    assert shop.endswith("4. Burn")


def test_carrying_too_much_says_why_only_drops_are_offered(story):
    *_, heavy, lighter, _ = hear(story, "1", "2", "2", "1", "1")
    assert heavy.endswith(
        "Carrying 3 of 2: too much. Drop something to go on.\n1. Drop Dim lamp\n2. Drop Rope\n3. Drop Oil"
    )
    assert lighter.startswith("Dropped 1 Dim lamp.\nCarrying 2 of 2.\n1. Buy Rope")


def test_an_ending_goes_into_the_record(story):
    ending = hear(story, "1", "3")[2]
    assert ending.startswith("Success. Footwork: 2d6 minus 1, rolled ")
    assert "The lamp is lit.\nA ship turns.\nThe end. You keep Dim lamp.\nThis run: 1 turn" in ending
    assert "Endings found: 1 of 2.\n1. Play again" in ending
    hear(story, "library")
    assert "Endings found: 1 of 2.\nThe lamp is lit. Wren kept Dim lamp." in hear(story)[0]


def test_playing_again_begins_a_new_run(story):
    assert hear(story, "1", "1", "3", "1", "status")[-2] == "Breath 8 of 8. Courage 3."


def test_returning_to_a_bookmark_is_confirmed_and_rolls_the_same_dice(story):
    *_, marked, first, asked, back, second, _ = hear(story, "1", "bookmark", "3", "return", "yes", "3")
    assert marked.startswith("Bookmarked: The landing.")
    assert asked.endswith("Type yes or no.")
    assert back.startswith("Back at your bookmark.") and back.endswith(ACTIONS)
    assert first == second


def test_starting_over_needs_a_yes(story):
    turns = hear(story, "1", "1", "restart", "1", "no", "s", "restart", "y", "s")
    assert turns[4:7] == ["Type yes or no.", "Nothing has changed.", "Breath 6 of 8. Courage 3."]
    assert turns[-2] == "Breath 8 of 8. Courage 3."


def test_a_stuck_run_blames_the_adventure_and_offers_ways_out(story):
    *_, stuck, back, _ = hear(story, "1", "b", "4", "2")
    assert 'The adventure is at fault: its scene "pit"' in stuck
    assert "1. Start over\n2. Return to the bookmark: The landing" in stuck
    assert back.endswith(ACTIONS)


@pytest.mark.parametrize("answer", ["1", "2"])
def test_a_lost_scene_is_put_to_the_player(story, answer):
    hear(story, "1", "1", "4")
    story.write_text(story.read_text().replace("pit", "well"))
    question, look, history, scene, status, _ = hear(story, "look", "history", answer, "status")
    assert question.endswith("2. Start over") and look in question and history == "Nothing has happened yet."
    assert scene.replace(", taken before", "").endswith(ACTIONS)
    assert status.startswith("Breath 6 of 8" if answer == "1" else "Breath 8 of 8")


def test_notices_are_said_before_the_screen(story):
    hear(story, "1")
    story.write_text(story.read_text().replace("values:", "values:\n  luck: {name: Luck, visible: true}"))
    notices, _ = hear(story)[0].split("Resuming Sample.")
    assert "Luck" in notices


@pytest.mark.parametrize("leaving", ["quit", "q", KeyboardInterrupt()])
def test_leaving_takes_one_sentence_and_keeps_the_run(story, leaving):
    assert hear(story, "1", "1", leaving, "1")[3:] == ["Your run is saved."]
    assert Library().open(story).view.result.action == "Pace"


def test_no_command_fails_before_the_run_has_begun(story):
    commands = [line.split(":")[0].split(",")[0] for line in hear(story, "help")[1].splitlines()[1:]]
    assert {"look", "actions", "last", "status", "sheet", "enemies", "history", "settings"} <= set(commands)
    for command in commands:
        assert hear(story, command)[1]


def test_verbosity_and_paging_are_remembered(story):
    hear(story, "settings brief", "paging")
    assert hear(story, "settings")[1].startswith(
        "Verbosity is brief. Type brief, normal or full to change it.\nPaging is off."
    )


def test_brief_leaves_out_what_has_been_heard(story):
    *_, returned, _, paced, _ = hear(story, "1", "brief", "2", "3", "1", "1")
    assert returned == f"Scene: The landing.\n{ACTIONS}"
    assert paced == "Spent 2 Breath.\nSame actions."


def test_the_library_lists_a_run_in_progress_first_and_resumes_it(story):
    hear(story, "1", "1")
    listed, described, resumed, listed_again, farewell = hear(None, "describe 1", "1", "library")
    assert "\n1. Sample. In progress: Wren, The landing." in listed and "The Last Light." in listed
    assert "One stair, one lamp." in described
    assert resumed.startswith("Resuming Sample.")
    assert (listed_again, farewell) == (listed, "Goodbye.")


def test_a_broken_adventure_says_its_errors_and_the_library_stays(story):
    hear(story, "1")
    story.write_text(story.read_text().replace("goto: shop", "goto: shopp"))
    listed, errors, again, _ = hear(None, "1", "")
    assert 'Did you mean "shop"?' in errors
    assert again in listed


def test_a_sale_is_told_as_a_sale(story):
    story.write_text(story.read_text().replace("currency: copper,", "currency: copper, buys: {lamp: 3},"))
    assert hear(story, "1", "2", "3")[3].startswith("Sold 1 Dim lamp. Gained 3 Copper, now 10.\nCarrying 0 of 2.")
    assert "Sold 1 Dim lamp." in hear(story)[0]


def test_a_bookmark_is_replaced_only_after_a_yes(story):
    *_, asked, kept, back, _, _, moved, _ = hear(story, "1", "b", "2", "b", "no", "return", "no", "b", "y")
    assert asked == "Replace your bookmark at The landing? Type yes or no."
    assert kept == "Nothing has changed." and "bookmark at The landing" in back
    assert moved == "Bookmarked: Under the arch."


def test_one_no_answers_a_question_that_was_asked_twice(story):
    assert hear(story, "1", "restart", "restart", "no", "")[-2] == ACTIONS


def test_wares_are_not_described_again_on_coming_back(story):
    *_, returned, described, _ = hear(story, "1", "2", "2", "3", "2", "d 1")
    assert "1. Buy Rope, 2 Copper\n" in returned and returned.endswith("Choosing 1 will overload you.")
    assert described == "Buy Rope, 2 Copper, will overload you. Ten fathoms. You have 6 Copper. Carrying 2 of 2."
