"""A play-test follows its pictures' files."""

from fatum_tui.authoring.playtest import Playtest
from fatum_tui.loading import load
from tests.authoring.cellar import reloaded
from tests.picture_books import draw_flag, illustrated


def test_a_picture_is_a_warning_until_it_is_drawn_and_each_change_reloads(tmp_path):
    book, flag = illustrated(tmp_path), tmp_path / "art" / "flag.png"
    flag.unlink()
    playtest = Playtest(load(book))
    assert {(each.code, each.severity) for each in playtest.adventure.warnings} == {("picture", "warning")}
    assert reloaded(playtest) == ""
    draw_flag(flag)
    assert reloaded(playtest) == "Reloaded."
    assert playtest.adventure.warnings == ()
    draw_flag(flag, size=(50, 50))
    assert reloaded(playtest) == "Reloaded."
