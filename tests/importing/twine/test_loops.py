"""Loops over constants are written out. Any other is listed."""

import pytest

from fatum_tui.model.errors import AdventureError
from tests.importing.support import labels, told
from tests.importing.twine import referee
from tests.importing.twine.support import imported, losses, played, story_data, twee

CARRIED = [
    ("SugarCube", "<<for _i to 0; _i lt 3; _i++>>_i <</for>>then _i", "0 1 2 then 3"),
    ("SugarCube", "<<for _k = 1; _k <= 2; _k++>><<for _j = 0; _j < _k; _j++>>_k:_j <</for>><</for>>", "1:0 2:0 2:1"),
    (
        "SugarCube",
        '<<set $a to ["x", "y"]>><<for _m to 0; _m lt $a.length; _m++>><<= $a[_m]>> <</for>>',
        "x y",
    ),
    ("SugarCube", '<<for _w range ["p", "q"]>><<if _w is "q">>and <</if>>_w <<set $w to _w>><</for>>$w', "p and q q"),
    ("SugarCube", "no<<for _n to 5; _n lt 3; _n++>>x<</for>>ne", "none"),
    ("Harlowe", '(set: $a to (a: "x", "y"))(for: each _w, ...$a)[_w (set: $w to _w)]$w', "x y y"),
    ("Harlowe", "(set: $n to 0)(for: each _i, ...(range: 1, 4))[(set: $n to it + _i)]$n", "10"),
    ("Harlowe", "(for: each _i, 0, 7)[(if: _i is 0)[none](else:)[ _i]]", "none 7"),
]
DOORS = {
    "SugarCube": '<<for _d to 1; _d lte 3; _d++>><<capture _d>>\n<<link "Door _d" "Room">><<set $d to _d>><</link>>'
    "<</capture>><</for>>",
    "Harlowe": '(for: each _d, 1, 2, 3)[\n(link: "Door _d")[(set: $d to _d)(go-to: "Room")]]',
}


@pytest.mark.parametrize(("story_format", "text", "words"), CARRIED)
def test_a_loop_over_constants_is_written_out(story_format, text, words, tmp_path):
    story = imported(tmp_path, twee(story_format, text))
    assert (losses(story), told(played(story))) == ([], [words])


@pytest.mark.parametrize("story_format", DOORS)
def test_a_link_keeps_the_value_of_its_round(story_format, tmp_path):
    story = imported(tmp_path, twee(story_format, DOORS[story_format] + "\n:: Room\nRoom $d"))
    assert labels(played(story)) == ["Door 1", "Door 2", "Door 3"]
    assert told(played(story, "Door 2")) == ["Room 2"]


@pytest.mark.skipif(not referee.is_installed(), reason="needs Node.js and `npm install`")
@pytest.mark.parametrize("story_format", DOORS)
def test_loops_play_as_in_the_real_format(story_format, tmp_path):
    loops = "\n\n".join(text for each, text, _ in CARRIED if each == story_format)
    passages = [("Start", "", f"{loops}\n\n{DOORS[story_format]}"), ("Room", "", "Room $d\n[[Start]]")]
    page = story_data(story_format, passages)
    (turns,) = referee.play_for_real(
        [{"page": page, "format": str(referee.FORMATS[story_format]), "seed": 1, "turns": 8}]
    )
    assert len(turns) == 8
    assert referee.first_difference(imported(tmp_path, page, "story.html").adventure, turns) is None


@pytest.mark.parametrize(
    "loop",
    [
        "_i to 0; _i lt 3; _i++>><<set _i++>>",
        "_i to 0; _i lt 3; _i++>><<break>>",
        "_i to 0; _i lt 3; _i++>>[[Start][$n to _i]]",
        "_i to 0; _i lt 3; _i += 2>>x",
        "_i to 0; _i lt 101; _i++>>x",
        "_i range $unknown>>x",
    ],
)
def test_any_other_loop_is_listed(loop, tmp_path):
    assert losses(imported(tmp_path, twee("SugarCube", f"<<for {loop}<</for>>"))) == [(8, "the macro <<for>>")]


def test_loops_within_loops_count_towards_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr("fatum_tui.importing.twine.limits.MAX_PIECES", 5000)
    text = "".join(f"(for: each _{name}, ...(range: 1, 100))[" for name in "abcde") + "x]]]]]"
    with pytest.raises(AdventureError, match="more than 5,000 pieces"):
        imported(tmp_path, twee("Harlowe", text))
