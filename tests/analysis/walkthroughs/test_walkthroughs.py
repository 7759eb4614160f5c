import json

import pytest

from fatum_tui.analysis.walkthroughs.parse import read_walkthrough
from fatum_tui.analysis.walkthroughs.run import replay
from fatum_tui.analysis.walkthroughs.write import as_object, as_yaml
from fatum_tui.engine.playthrough import Playthrough
from tests.random_adventures import load_random
from tests.support import CASES, random_run, sample

GOOSE = CASES / "must-fail"
STEPS = CASES / "rules" / "walkthrough-steps"


@pytest.fixture
def written(tmp_path):
    def write(text, encoding="utf-8"):
        file = tmp_path / "walk.yaml"
        file.write_bytes(text.encode(encoding))
        return file

    return write


@pytest.mark.parametrize("file", sorted(GOOSE.glob("walkthroughs/*.yaml")), ids=lambda file: file.stem)
def test_a_wrong_step_fails_at_its_line(fatum, file):
    status, said = fatum("test", GOOSE, file)
    assert status == 1
    assert f"{file}:2:" in said


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("{do: Shoo, dice: [4], expect: {numbers: {breath: 3}}}", "expected breath to be 3, found 9."),
        ("{expect: {numbers: {breth: 3}}}", 'Did you mean "breath"?'),
        ("{do: Shoo, target: 2}", "there is no enemy 2 here"),
        ("{do: Shoo, outcome: success}", "rolls no test"),
        ("{do: Shoo, until: thorugh}", 'Did you mean "through"?'),
        ("{do: Shoo, until: routed, dice: [6, 6]}", 'expected to reach "routed", found "through" after 2 times'),
        ("{do: Shoo, given: {at: yard}}", "Make them two steps."),
        ("{expect: {at: yard}, dice: [1]}", '"dice" goes with "do"'),
        ("{given: {numbers: {round: 3}}}", "read-only"),
        ("{given: {at: moon}}", 'no scene or ending "moon"'),
        ("{create: }", "no character to create"),
        ("{}", "this step does nothing"),
    ],
)
def test_a_failure_says_what_is_wrong(fatum, written, step, message):
    status, said = fatum("test", GOOSE, written(f"steps:\n  - {step}\n"))
    assert status == 1
    assert message in said


def test_an_empty_file_does_not_pass(fatum, written):
    assert fatum("test", GOOSE, written(""))[0] == 1


def test_having_no_walkthroughs_does_not_pass(fatum):
    status, said = fatum("test", CASES / "proof" / "key-sold.yaml")
    assert status == 1
    assert "there are no walkthroughs" in said


def test_dice_are_shared_by_the_repeats_of_until(fatum, written):
    assert fatum("test", GOOSE, written("steps: [{do: Shoo, until: through, dice: [2, 3, 4]}]"))[0] == 0


def test_until_gives_up(fatum, written):
    status, said = fatum("test", STEPS, written("steps: [{do: Draw, outcome: common, until: gate}]"))
    assert status == 1
    assert "after 1,000 times" in said


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_walkthrough_from_a_word_processor_reads_like_a_clean_one(fatum, written, encoding):
    text = "---\r\nsteps:\r\n  - do: “Shoo” \r\n    expect: {at: ‘yard’, actions: [“Shoo”], shows: [“GOOSE”]}\r\n"
    assert fatum("test", GOOSE, written(text, encoding))[0] == 0


def test_what_no_walkthrough_covers_is_listed(fatum):
    status, said = fatum("test", STEPS, STEPS / "walkthroughs" / "until.yaml")
    assert status == 0
    assert said.splitlines() == [
        "1 of 1 walkthrough passed.",
        "Covered: 1 of 3 scenes, 1 of 7 actions, 1 of 1 endings.",
        "Scenes not covered: ford, gate.",
        "Actions not covered in camp: Dare; Leap; Draw.",
    ]


@pytest.mark.parametrize("spell", [as_yaml, json.dumps])
@pytest.mark.parametrize("with_dice", [False, True])
def test_a_written_run_replays(written, spell, with_dice):
    for seed in range(25):
        adventure = load_random(seed)
        runs = list(random_run(adventure, seed, 15))
        data = as_object(seed + with_dice, [run.move for run in runs], with_dice)
        assert [run.view for run in replay(adventure, read_walkthrough(written(spell(data))))] == [r.view for r in runs]


@pytest.mark.parametrize("label", ["no", "null", "010", "a: b, c", "*x* #3", "'q' \"r\" \\", "灯台 🕯", "{{x}}", "- a"])
def test_any_id_survives_being_written(written, label):
    actions = json.dumps([{"label": label, "goto": "end"}], ensure_ascii=False)
    adventure = sample(f"scenes: {{start: {{actions: {actions}}}}}\nendings: {{end: {{}}}}")
    first = Playthrough.begin(adventure, 0)
    file = written(as_yaml(as_object(0, [first.move, first.play(label).move])))
    assert list(replay(adventure, read_walkthrough(file)))[-1].state.ending == "end"
