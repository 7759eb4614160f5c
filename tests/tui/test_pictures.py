"""Pictures on the full screen: half blocks, descriptions, and the escapes for real pixels."""

import re
import subprocess
import sys
from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image
from textual.geometry import Region

from fatum_tui.tui.pictures.overlay import PixelOverlay, placements
from fatum_tui.tui.textual_internals import AttributesParser
from tests.picture_books import BLUE, ILLUSTRATED, RED, draw_flag, illustrated
from tests.support import ROOT
from tests.tui.player import playing

LONG = ILLUSTRATED.replace("- After.", "- " + "After. " * 300)


def picture_rows(player):
    """For each row of half blocks, its width and the colour of its upper half."""
    rows = [[segment for segment in line if "▀" in segment.text] for line in player.strips]
    return [(sum(len(each.text) for each in row), row[0].style.color.get_truecolor()) for row in rows if row]


def in_sight(player):
    return placements(player.app.screen.page.lines_on_screen())


async def test_a_picture_is_drawn_in_its_place_and_follows_the_window(tmp_path):
    async with playing(illustrated(tmp_path), size=(80, 22)) as player:
        assert re.search("Before. [▀ ]+ After.", player.words)
        rows = picture_rows(player)
        assert (rows[0], rows[-1]) == ((4 * len(rows), RED), (4 * len(rows), BLUE))
        await player.resize(80, 40)
        assert len(picture_rows(player)) > len(rows)
        await player.resize(40, 40)
        assert picture_rows(player)[0] == (36, RED)


async def test_a_picture_is_drawn_from_a_zip(tmp_path, fatum):
    fatum("export", illustrated(tmp_path), tmp_path / "book.zip", "--quick")
    (tmp_path / "art" / "flag.png").unlink()
    async with playing(tmp_path / "book.zip") as player:
        assert picture_rows(player)[0][1] == RED


async def test_a_picture_scrolls_and_its_pixels_follow(tmp_path):
    async with playing(illustrated(tmp_path, LONG)) as player:
        (whole,) = in_sight(player)
        assert (player.find("Before.")[1] + 2, len(whole.rows)) == (whole.at.y, len(picture_rows(player)))
        assert player.lines[whole.at.y].index("▀") == whole.at.x
        await player.press(*["shift+down"] * 7)
        (part,) = in_sight(player)
        assert part.rows == range(3, whole.rows.stop)
        assert len(picture_rows(player)) == len(part.rows)


async def test_sixels_are_sent_again_only_where_text_has_replaced_them(tmp_path):
    async with playing(illustrated(tmp_path)) as player:
        (shown,) = in_sight(player)
    overlay = PixelOverlay("sixel")
    first = overlay.update([shown], [], (5, 10))
    assert f"\x1b[{shown.at.y + 1};{shown.at.x + 1}H\x1bP" in first
    assert f";{shown.picture.columns * 5};{len(shown.rows) * 10}" in first
    assert overlay.update([shown], [Region(0, 0, 80, 1)], (5, 10)) == ""
    assert overlay.update([shown], [Region(0, shown.at.y, 80, 1)], (5, 10)) == first


async def test_kitty_is_sent_the_rows_in_sight_and_told_when_they_go(tmp_path):
    async with playing(illustrated(tmp_path)) as player:
        (shown,) = in_sight(player)
    overlay, last_rows = PixelOverlay("kitty"), shown._replace(rows=shown.rows[-2:])
    sent = "".join(re.findall(r"m=[01];([^\x1b]*)", overlay.update([last_rows], [], (5, 10))))
    assert Image.open(BytesIO(b64decode(sent))).getcolors() == [(shown.picture.columns * 5 * 20, BLUE)]
    assert overlay.update([], [], (5, 10)).startswith("\x1b_Ga=d")
    assert overlay.update([], [], (5, 10)) == ""


@pytest.mark.parametrize("pieces", [["1\x1b[?62;4;22c2"], ["1\x1b[?62;", "4;2", "2c", "2"]])
def test_the_terminals_answer_is_never_taken_for_keys(pieces):
    answers = []
    parser = AttributesParser(answers.append)
    assert [event.key for piece in pieces for event in parser.feed(piece)] == ["1", "2"]
    assert [answer.attributes for answer in answers] == [["62", "4", "22"]]


@pytest.mark.parametrize("reason", ["NO_COLOR", "FATUM_PICTURES", "damaged", "missing"])
async def test_the_description_stands_in_for_a_picture_that_is_not_shown(tmp_path, monkeypatch, reason):
    book, flag = illustrated(tmp_path), tmp_path / "art" / "flag.png"
    if reason.isupper():
        monkeypatch.setenv(reason, "text")
    elif reason == "damaged":
        flag.write_bytes(flag.read_bytes()[:60])
    else:
        flag.unlink()
    async with playing(book, begun=False) as player:
        await player.app.workers.wait_for_complete()
        await player.settle()
        assert "Cover: A flag" in player.words
        await player.press("enter")
        assert "Before. Red above blue. After." in player.words


async def test_the_cover_comes_beside_the_title_and_moves_nothing(tmp_path):
    async with playing(illustrated(tmp_path), begun=False) as player:
        await player.app.workers.wait_for_complete()
        await player.settle()
        with_cover = player.text
        assert picture_rows(player)[0][1] == RED
        player.app.screen._picture_is_read = False
        player.app.screen.redraw()
        await player.settle()
        assert player.text == with_cover.replace("▀", " ")


async def test_the_history_has_the_pictures_of_a_resumed_run_or_their_descriptions(tmp_path):
    book = illustrated(tmp_path)
    async with playing(book) as player:
        await player.press("1")
    draw_flag(tmp_path / "art" / "flag.png", upper=BLUE)
    async with playing(book, begun=False) as player:
        assert {colour for _, colour in picture_rows(player)} == {BLUE}
    (tmp_path / "art" / "flag.png").unlink()
    async with playing(book, begun=False) as player:
        assert "It flaps." in player.words


def test_a_book_without_pictures_imports_nothing_for_them():
    script = """if True:
        import asyncio, sys
        from fatum_tui.session import Session
        from fatum_tui.tui.app import PlayerApp
        from tests.support import sample
        async def play():
            book = sample("scenes: {start: {actions: [{label: Go, goto: start}]}}")
            async with PlayerApp(None, Session(book)).run_test() as pilot:
                await pilot.press("enter")
        asyncio.run(play())
        print([name for name in sys.modules if name.startswith(("PIL", "textual_image", "fatum_tui.tui.pictures"))])
    """
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True).stdout == "[]\n"
