import pytest

from fatum_tui.tui.drawing.journey import draw_map, map_pane
from fatum_tui.tui.drawing.lines import plain, width_of
from tests.session.journey.moor import new_run, write_moor


@pytest.fixture
def session(tmp_path):
    moor = write_moor(tmp_path)
    new_run(moor, "Left", "Sink").close()
    return new_run(moor, "Whistle", "Right", "Back", "Right")


def test_the_way_taken_is_the_heavy_line(session):
    assert [plain(line) for line in draw_map(session.journey_map(), 60).lines] == [
        "● The gate",
        "┃ ✓ Whistle",
        "┠┄┄ Toss",
        "┠── Left",
        "┃   ○ The bog",
        "┃   ├┄┄ Back",
        "┃   │ Sink",
        "┃   ◇ Sunk  a bad end",
        "┃ Right",
        "◉ The tor  ◂ you are here",
        "┠┄┄ Go home",
        "┠┄┄ Dig",
        "┗━━ Back → The gate",
    ]


@pytest.mark.parametrize(("width", "height"), [(12, 1), (20, 4), (34, 9), (60, 50)])
def test_a_pane_fits_its_size_and_shows_the_player(session, width, height):
    lines = map_pane(session, width, height)
    assert len(lines) <= height and max(map(width_of, lines)) <= width
    assert any(plain(line).startswith("◉ The tor") for line in lines)
