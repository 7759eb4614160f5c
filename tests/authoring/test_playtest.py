import random
from contextlib import suppress
from fractions import Fraction

import pytest

from fatum_tui.authoring.playtest import Playtest
from fatum_tui.cli.common import open_adventure
from fatum_tui.loading import load
from fatum_tui.model.errors import PlayError
from tests.authoring.cellar import number, play, reloaded
from tests.support import BUNDLED, sample


def test_it_says_where_the_scene_is_written(desk):
    playtest = desk.playtest(seed=7)
    playtest.jump("The den")
    assert playtest.where().endswith("cellar.yaml line 9. Step 1 of 1. Seed 7.")
    assert playtest.where().startswith("Scene den, ")


def test_hidden_numbers_are_shown_and_so_are_the_enemies(desk):
    playtest = desk.playtest()
    playtest.jump("den")
    assert [str(variable) for variable in playtest.numbers() if variable.hidden] == [
        "Rat health is 30 of 30.",
        "Rat guard is 3.",
        "Mole health is 30 of 30.",
        "Mole guard is 5.",
        "suspicion is 1.",
        "double is 4.",
    ]


def test_each_test_has_its_exact_odds(desk):
    playtest = desk.playtest()
    search, climb = playtest.view.actions
    assert playtest.odds(search) == []
    (odds,) = playtest.odds(climb)
    assert odds.chances == (Fraction(2, 3), Fraction(1, 3))
    assert str(odds) == "Test Climb, 1d6 + nerve at least 5: success 66.7%, 2 in 3; failure 33.3%, 1 in 3."
    playtest.jump("den")
    kicks = [playtest.odds(choice)[0].brief() for choice in playtest.view.actions if choice.label == "Kick"]
    assert kicks == ["success 66.7%, failure 33.3%", "success 33.3%, failure 66.7%"]


def test_a_test_too_large_to_count_says_so_and_can_be_forced():
    playtest = Playtest(
        sample("""
        scenes:
          start:
            actions:
              - {label: Roll, test: {roll: {dice: 100, sides: 1000, keep_highest: 50}, difficulty: 9}, then: end}
        endings: {end: }
        """)
    )
    assert playtest.odds(playtest.view.actions[0])[0].brief() == "too many results to count"
    assert playtest.outcomes() == ["success", "failure"]


def test_a_number_is_set_by_id_or_name_and_held_to_its_bounds(desk):
    playtest = desk.playtest()
    assert playtest.set_number("steady NERVE", "minus 2") == "nerve is now -2."
    playtest.set_number("breath.max", 5)
    assert playtest.set_number("breath", "9") == "breath is now 5, which is as high as it goes."


@pytest.mark.parametrize(
    ("tool", "typed", "answer"),
    [
        ("set_number", ("nerv", "1"), 'there is no number "nerv": did you mean "nerve"?'),
        ("set_number", ("double", "1"), '"double" cannot be set by hand: give one of nerve, suspicion, breath'),
        ("set_number", ("nerve", "lots"), "give a whole number"),
        ("set_number", ("nerve", "9" * 5000), "give a whole number"),
        ("jump", ("\x1b[2Jzzz",), "give one of hall, cellar, den, out, spent."),
        ("jump", ("",), "name the scene or ending: give one of hall"),
        ("force", ("triumph",), 'there is no outcome "triumph": give one of success, failure.'),
        ("change_seed", ("-1",), "a seed is a whole number from 0"),
        ("back", (), "this is the start of the run"),
        ("forward", (), "this is the last step"),
        ("forward", ("far",), 'give a number of steps from 1, or "all".'),
        ("write", ("../escape",), "no steps yet"),
        ("open", ("nothing\0",), 'there is no walkthrough "nothing": give the path of its file.'),
    ],
)
def test_wrong_input_is_told_what_would_do_and_changes_nothing(desk, tool, typed, answer):
    playtest = desk.playtest()
    before = playtest.playthrough
    with pytest.raises(PlayError) as refusal:
        getattr(playtest, tool)(*typed)
    assert answer in str(refusal.value) and str(refusal.value).isprintable()
    assert playtest.playthrough is before


@pytest.mark.parametrize(("outcome", "place"), [("success", "cellar"), ("failure", "hall")])
def test_a_forced_outcome_waits_for_a_test_and_is_then_spent(desk, outcome, place):
    playtest = desk.playtest()
    playtest.force(outcome)
    play(playtest, "Search")
    assert playtest.forced == outcome
    play(playtest, "Climb down")
    assert (playtest.place, playtest.forced) == (place, None)


def test_a_jump_from_the_creation_form_makes_a_character():
    playtest = Playtest(load(BUNDLED[0]))
    ending = next(iter(playtest.adventure.endings))
    assert "with the first character" in playtest.jump(ending)
    assert playtest.view.ending.id == ending


def test_stepping_back_and_forward_shows_the_same_screens(desk):
    playtest = desk.playtest()
    views = [playtest.view]
    for label in ("Search", "Climb down"):
        play(playtest, label)
        views.append(playtest.view)
    assert playtest.back("all") == "Step 0 of 2."
    assert playtest.view == views[0] and len(playtest.history()) == 1
    playtest.forward()
    assert playtest.view == views[1]
    playtest.set_number("key", "yes")
    assert (playtest.step, playtest.steps) == (2, 2)
    assert playtest.view != views[2]


def test_another_seed_rolls_other_dice_from_the_same_state(desk):
    playtest = desk.playtest()
    play(playtest, "Search")
    before, rolls = playtest.playthrough.state, set()
    for seed in range(30):
        playtest.change_seed(seed)
        assert playtest.playthrough.state == before
        play(playtest, "Climb down")
        rolls.add(playtest.playthrough.move.dice[0])
        playtest.back()
    assert rolls == {1, 2, 3, 4, 5, 6}


def test_at_the_start_another_seed_rolls_the_character_again(desk):
    playtest = desk.playtest()
    assert len({playtest.change_seed(seed) and number(playtest, "breath") for seed in range(20)}) > 3


@pytest.mark.parametrize("seed", range(12))
def test_whatever_the_author_did_the_walkthrough_repeats_it(desk, seed):
    author, playtest = random.Random(seed), desk.playtest(seed)
    edits = [("difficulty: 5", "difficulty: 8"), ("Kick", "Stamp"), ("1d4", "3d20"), ("start: 2", "start: -1")]
    author.shuffle(edits)
    tools = [
        lambda: playtest.change_seed(author.randrange(3)),
        lambda: playtest.force(author.choice(["success", "failure"])),
        lambda: playtest.jump(author.choice(list(playtest.places()))),
        lambda: playtest.set_number(author.choice(["nerve", "key", "breath"]), author.randrange(1, 9)),
        lambda: playtest.back(2),
        playtest.forward,
        playtest.bookmark,
        playtest.return_to_bookmark,
        lambda: edits and (desk.edit(*edits.pop()), reloaded(playtest)),
    ]
    for _ in range(60):
        if playtest.view.actions and author.random() < 0.6:
            playtest.play(author.choice(playtest.view.actions))
        else:
            with suppress(PlayError):
                author.choice(tools)()
    playtest.write("run")
    assert desk.replayed("run").state == playtest.playthrough.state


def test_a_walkthrough_is_never_written_over(desk, fatum):
    playtest = desk.playtest()
    play(playtest, "Search")
    assert playtest.write() == "Wrote 1 step to cellar/walkthroughs/hall.yaml."
    first = (desk.folder / "walkthroughs" / "hall.yaml").read_text()
    play(playtest, "Climb down")
    with pytest.raises(PlayError, match="already: give another name, like hall-2"):
        playtest.write("hall")
    assert (desk.folder / "walkthroughs" / "hall.yaml").read_text() == first
    assert fatum("test", desk.folder)[0] == 0


def test_a_walkthrough_that_fails_midway_is_stepped_through_to_its_failure(desk):
    desk.walkthrough("bug", "steps:\n- do: Search\n- {do: Climb down, outcome: success}\n- do: Fly\n- do: Go on\n")
    playtest = desk.playtest()
    assert "It fails after step 2" in playtest.open("bug")
    assert playtest.forward() == "Step 1 of 2 in bug.yaml."
    assert 'bug.yaml:4:3: error: "Fly" is not on offer' in playtest.forward()
    assert playtest.place == "cellar"
    desk.edit("label: Go up, goto: hall", "label: Fly, goto: cellar")
    assert reloaded(playtest) == "Reloaded. The walkthrough passes."
    playtest.forward("all")
    assert playtest.place == "den"


def test_a_walkthrough_that_cannot_be_read_leaves_the_run_alone(desk):
    desk.walkthrough("torn", "steps: [")
    playtest = desk.playtest()
    play(playtest, "Search")
    with pytest.raises(PlayError, match=r"torn\.yaml:\d+:\d+: error"):
        playtest.open("torn")
    assert playtest.step == 1


def test_nothing_is_saved_or_recorded(desk, fatum_home):
    playtest = desk.playtest()
    playtest.set_number("key", 1)
    playtest.bookmark()
    play(playtest, "Unlock the door")
    playtest.leave_ending()
    playtest.close()
    assert playtest.view.ending.id == "out"
    assert list(fatum_home.iterdir()) == []


def test_a_bundled_adventure_has_its_walkthroughs_written_in_the_working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    playtest = Playtest(open_adventure(BUNDLED[0].name))
    playtest.jump(playtest.adventure.start)
    assert playtest.write("mine").endswith(" to mine.yaml.")
    assert playtest.open("mine.yaml").endswith("It passes.")


@pytest.mark.parametrize(
    ("name", "fix"), [("my run", "like my-run."), ("../up", "like up."), ("a;b.yaml", "like a-b."), ("$", '"_".')]
)
def test_a_name_is_held_to_the_rule_that_its_refusal_gives(desk, name, fix):
    playtest = desk.playtest()
    play(playtest, "Search")
    with pytest.raises(PlayError, match="will not do as a name") as refusal:
        playtest.write(name)
    assert str(refusal.value).endswith(fix)
    assert not (desk.folder / "walkthroughs").exists()
    assert playtest.write("été_2.yml").endswith("été_2.yml.")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_walkthrough_opens_with_its_comment(desk, encoding):
    text = "# yaml-language-server: $schema=x\r\n# The café\r\n\r\n# coin\r\nsteps:\r\n# Not this.\r\n- do: Search\r\n"
    (desk.folder / "coin.yaml").write_bytes(text.encode(encoding))
    assert desk.playtest().open("cellar/coin.yaml").endswith("through. The café coin. It passes.")
