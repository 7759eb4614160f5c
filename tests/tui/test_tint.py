"""A book's colour keeps each theme's contrast, whatever colour it is."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from rich.color import ColorSystem
from rich.style import Style

from fatum_tui.tui.themes import THEMES
from fatum_tui.tui.tint import tinted_variables
from tests.tui.samples import brawl
from tests.tui.test_themes import contrast, seen

SYSTEMS = (ColorSystem.TRUECOLOR, ColorSystem.EIGHT_BIT)
LEAST = {"dark": 4.5, "light": 4.5, "high-contrast": 7, "high-contrast-light": 7}


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.binary(min_size=3, max_size=3))
@example(b"\0\0\0")
@example(b"\xff\xff\xff")
@example(b"\0\0\xff")
@example(b"\xff\xff\0")
def test_any_colour_can_be_read_on_every_background_that_it_meets(channels):
    for theme in (theme for theme in THEMES if theme.name != "terminal"):
        shade = tinted_variables(theme.name, f"#{channels.hex()}")["trim"]
        behind = ["page-background", "bar-background", *(["highlight"] if LEAST[theme.name] < 7 else [])]
        styles = [Style(color=shade, bgcolor=theme.variables[name]) for name in behind]
        assert min(contrast(style, system) for style in styles for system in SYSTEMS) >= LEAST[theme.name]


def test_a_colour_that_can_be_read_is_kept_and_the_terminals_palette_is_left_alone():
    assert tinted_variables("dark", "#99ccff")["trim"] == "#99ccff"
    assert tinted_variables("terminal", "#99ccff") == {}


@pytest.mark.parametrize(("theme", "colour"), [("dark", "#000080"), ("light", "#ffff00")])
async def test_the_screen_takes_the_colour_and_keeps_its_contrast(play, theme, colour):
    async with play(f'colour: "{colour}"\n{brawl()}', theme=theme) as player:
        await player.press("1")
        styles = {style for _, style in seen(player)}
    assert tinted_variables(theme, colour)["accent-text"] in {style.color.get_truecolor().hex for style in styles}
    assert min(contrast(style, system) for style in styles for system in SYSTEMS) >= LEAST[theme]
