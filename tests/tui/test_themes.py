"""Every pair of colours that is really put on the screen, in every theme."""

import pytest
from rich.color import ColorSystem

from fatum_tui.session import Library
from fatum_tui.storage.settings import THEMES
from fatum_tui.tui.base_app import BaseApp
from tests.tui.player import playing
from tests.tui.samples import COUNTER, CREATION, CROWDED, DICE, SHOP, brawl

# Rules, leaders and the edges of dice. They say nothing.
DECORATIONS = set(" ─│·▐▌▄▀▗▖▝▘")
TOUR = {
    CREATION: ["A", "enter", "2", "1", "tab", "enter"],
    SHOP: ["1", "2", "1", "down", "end", "i", "i", "m", "6", "escape", "question_mark", "q", "end", "enter", "2"],
    DICE: ["2", "3", "1", "h"],
    brawl(): ["1", "2", "3", "7", "m", "7"],
    CROWDED: ["2"],
}


def seen(player):
    """The segments of text on the screen, but for those faded out behind a dialog."""
    lines = player.strips if len(player.app.screen_stack) == 2 else player.page_strips
    return {(segment.text, segment.style) for line in lines for segment in line if set(segment.text) - DECORATIONS}


async def tour(tmp_path, theme):
    segments, styles = set(), set()
    for number, (sections, keys) in enumerate({**TOUR, None: ["s"]}.items()):
        path = sections and tmp_path / f"{number}.yaml"
        if path:
            path.write_text(f"format: 1\nid: a{number}\ntitle: Sample\nstart: start\n{sections}", encoding="utf-8")
        async with playing(path, theme=theme, begun=False) as player:
            segments |= seen(player)
            for key in ["enter", *keys] if path else keys:
                await player.press(key)
                segments |= seen(player)
            styles |= {style for names in player.app._named_styles for style in names.split()}
    assert styles == BaseApp.COMPONENT_CLASSES, "the tour must meet every style"
    return segments


def luminance(colour):
    channels = [part / 255 for part in colour.get_truecolor()]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(style, system):
    darker, lighter = sorted(luminance(colour.downgrade(system)) for colour in (style.color, style.bgcolor))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize(
    ("theme", "least"), [("dark", 4.5), ("light", 4.5), ("high-contrast", 7), ("high-contrast-light", 7)]
)
async def test_all_text_has_enough_contrast_in_true_colour_and_in_256(tmp_path, theme, least):
    segments = await tour(tmp_path, theme)
    weak = {
        (str(style), system.name, round(contrast(style, system), 2)): text
        for text, style in segments
        for system in (ColorSystem.TRUECOLOR, ColorSystem.EIGHT_BIT)
        if contrast(style, system) < least
    }
    assert not weak


def is_coloured(style):
    return any(colour is not None and not colour.is_default for colour in (style.color, style.bgcolor))


async def test_the_terminal_theme_keeps_all_text_in_the_terminals_own_pair(tmp_path):
    coloured = "".join(text for text, style in await tour(tmp_path, "terminal") if is_coloured(style))
    assert "■" in coloured
    assert not [letter for letter in coloured if letter.isalnum()]


async def test_no_color_leaves_no_colour_whatever_the_theme(tmp_path, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    segments = await tour(tmp_path, "light")
    assert not [text for text, style in segments if is_coloured(style)]


async def test_an_empty_no_color_means_nothing(play, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "")
    async with play(COUNTER) as player:
        assert any(is_coloured(style) for _, style in seen(player))


async def test_a_theme_picked_in_the_settings_shows_at_once_and_is_remembered(play):
    looks = {}
    async with play(COUNTER) as player:
        for number, theme in reversed(list(enumerate(THEMES, 1))):
            await player.press("m", "6", *f"{number:02}", "escape")
            assert Library().settings.theme == theme
            looks[theme] = seen(player)
    assert len({frozenset(look) for look in looks.values()}) == len(THEMES)
    for theme in THEMES:
        async with play(COUNTER, theme=theme) as player:
            assert seen(player) == looks[theme]
