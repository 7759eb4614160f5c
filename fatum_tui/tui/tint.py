"""Tints a theme with a book's colour, made lighter or darker until it keeps the theme's contrast."""

from colorsys import hls_to_rgb, rgb_to_hls
from functools import lru_cache

from rich.color import Color, ColorSystem

from fatum_tui.tui.themes import THEMES

_STEPS = 100
# By theme: the variables that take the colour, the backgrounds that they meet, and the least contrast.
_ALL_BACKGROUNDS = ("page-background", "bar-background", "highlight")
_TINTED = {
    "dark": (("trim", "accent-text"), _ALL_BACKGROUNDS, 4.5),
    "light": (("trim", "accent-text"), _ALL_BACKGROUNDS, 4.5),
    "high-contrast": (("trim",), ("page-background",), 7),
    "high-contrast-light": (("trim",), ("page-background",), 7),
}


@lru_cache(maxsize=16)
def tinted_variables(theme_name: str, colour: str) -> dict[str, str]:
    """Give the stylesheet's variables that a colour replaces. The terminal's own palette is left alone."""
    if not colour or theme_name not in _TINTED:
        return {}
    variables, backgrounds, least = _TINTED[theme_name]
    theme = next(each for each in THEMES if each.name == theme_name)
    hue, lightness, saturation = rgb_to_hls(*Color.parse(colour).get_truecolor().normalized)
    limit = 1 if theme.dark else 0
    for step in range(_STEPS + 1):
        channels = hls_to_rgb(hue, lightness + (limit - lightness) * step / _STEPS, saturation)
        shade = "#" + bytes(round(255 * channel) for channel in channels).hex()
        if all(_contrast(shade, theme.variables[name]) >= least for name in backgrounds):
            break
    return dict.fromkeys(variables, shade)


def _contrast(first: str, second: str) -> float:
    """Give WCAG's contrast ratio: the worse of that in true colour and that in 256 colours."""
    ratios = []
    for system in (ColorSystem.TRUECOLOR, ColorSystem.EIGHT_BIT):
        darker, lighter = sorted(_luminance(Color.parse(each).downgrade(system)) for each in (first, second))
        ratios.append((lighter + 0.05) / (darker + 0.05))
    return min(ratios)


def _luminance(colour: Color) -> float:
    channels = colour.get_truecolor().normalized
    red, green, blue = (c / 12.92 if c <= 0.04045 else float(((c + 0.055) / 1.055) ** 2.4) for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
