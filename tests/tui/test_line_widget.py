import pytest
from textual.geometry import Region
from textual.widget import Widget

from fatum_tui.tui.widgets.line_widget import LineWidget
from tests.tui.player import playing


def cells(strips):
    return [[(letter, segment.style) for segment in strip for letter in segment.text] for strip in strips]


def seen(strips):
    """A space shows only its background."""
    return [[(letter, style.bgcolor if letter == " " else style) for letter, style in row] for row in cells(strips)]


def assert_drawn_as_textual_would(app):
    widgets = [each for each in app.screen.displayed_children if isinstance(each, LineWidget)]
    assert len(widgets) >= 4
    for widget in widgets:
        for crop in (widget.region.reset_offset, Region(3, 0, 10, 1)):
            with app._context():
                widget.refresh()
                assert seen(widget.render_lines(crop)) == seen(Widget.render_lines(widget, crop)), widget


@pytest.mark.parametrize("no_colour", [False, True])
async def test_kept_lines_follow_turns_themes_and_sizes(no_colour, monkeypatch):
    if no_colour:
        monkeypatch.setenv("NO_COLOR", "1")
    async with playing("last-light", size=(200, 55)) as player:
        await player.press("1", "1", "1", "2", "enter", "1", "1")
        assert_drawn_as_textual_would(player.app)
        player.app.change_settings(theme="light")
        await player.settle()
        assert_drawn_as_textual_would(player.app)
        await player.resize(100, 30)
        assert_drawn_as_textual_would(player.app)
