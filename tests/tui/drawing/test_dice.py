import pytest

from fatum_tui.engine.results import Handful, RolledDie
from fatum_tui.text.visual.dice import Tile, tiles_of
from fatum_tui.tui.drawing.dice import drawn
from fatum_tui.tui.drawing.dice_animation import FIRST_STOP, DiceAnimation, frame
from fatum_tui.tui.drawing.lines import plain, width_of


def handful(*rolls, sides=6, faces=()):
    return Handful(value=0, dice=tuple(RolledDie(rolls=each) for each in rolls), sides=sides, faces=faces)


def picture(lines):
    return "\n".join(map(plain, lines))


@pytest.mark.parametrize("large", [True, False])
def test_a_six_sided_die_has_its_pips(large):
    assert [picture(drawn(Tile(handful(), face), large)).count("●") for face in range(1, 7)] == [1, 2, 3, 4, 5, 6]


def test_a_fate_die_shows_minus_blank_or_plus():
    fate = handful(sides=3, faces=(-1, 0, 1))
    assert [plain(drawn(Tile(fate, face), False)[1]) for face in (-1, 0, 1)] == ["▐ − ▌", "▐   ▌", "▐ + ▌"]


def test_other_dice_show_numerals():
    assert plain(drawn(Tile(handful(sides=20), 17), False)[1]) == "▐ 17 ▌"
    assert "1000" in picture(drawn(Tile(handful(sides=1000), 1000), True))


def test_an_exploded_die_has_a_tile_for_each_roll():
    assert [tile.face for tile in tiles_of([handful((6, 6, 2), (3,))])] == [6, 6, 2, 3]


@pytest.mark.parametrize("sides", [6, 20, 100])
def test_the_tumble_is_the_same_however_the_dice_will_land(sides):
    low = DiceAnimation("", "", [handful((1,), (1,), sides=sides)], [])
    high = DiceAnimation("", "", [handful((sides, sides, 2), (sides,), sides=sides)], [])
    moments = [FIRST_STOP * step / 20 for step in range(21)]
    frames = [picture(frame(low, moment, 50, 8)) for moment in moments]
    assert frames == [picture(frame(high, moment, 50, 8)) for moment in moments]
    assert len(set(frames)) > 10
    assert picture(frame(low, 1, 50, 8)) != picture(frame(high, 1, 50, 8))


def test_the_dice_come_to_rest_on_their_real_faces():
    assert picture(frame(DiceAnimation("", "", [handful((5,), (2,))], [handful((4,))]), 1, 50, 8)).count("●") == 11


@pytest.mark.parametrize("width", [20, 50, 72])
def test_a_hundred_dice_keep_to_the_tray_and_the_rest_are_counted(width):
    animation = DiceAnimation("", "", [handful(*[(1,)] * 100)], [handful((2,))])
    frames = [frame(animation, step / 10, width, 8) for step in range(11)]
    assert len({len(frame) for frame in frames}) == 1
    assert all(width_of(line) <= width for frame in frames for line in frame)
    assert "(and 9" in picture(frames[0]) or "(and 100" in picture(frames[0])
