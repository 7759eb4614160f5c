"""The colour themes. The stylesheet says where each colour goes."""

from textual.theme import Theme

_DARK = {
    "page-background": "#15171c",
    "bar-background": "#20232b",
    "highlight": "#32333a",
    "page-text": "#e2ddd0",
    "quiet": "#a4a5ab",
    "accent-text": "#f0bf6b",
    "cool": "#8fbcd4",
    "good": "#97d095",
    "bad": "#f5948a",
    "rule": "#444955",
    "your-die": "#efe8d6",
    "their-die": "#e9a79b",
    "pips": "#1b1b1f",
    "backdrop": "#15171c 70%",
}
_LIGHT = {
    "page-background": "#faf6ec",
    "bar-background": "#eee7d7",
    "highlight": "#ebdfc1",
    "page-text": "#2a2723",
    "quiet": "#5c574e",
    "accent-text": "#8a2e08",
    "cool": "#1d5577",
    "good": "#1c5e2c",
    "bad": "#a8144a",
    "rule": "#c4baa3",
    "your-die": "#33302b",
    "their-die": "#8f2a22",
    "pips": "#faf6ec",
    "backdrop": "#faf6ec 70%",
}
_HIGH_CONTRAST = {
    "page-background": "#000000",
    "bar-background": "#000000",
    "highlight": "#ffff00",
    "page-text": "#ffffff",
    "quiet": "#eeeeee",
    "accent-text": "#ffff00",
    "cool": "#5fffff",
    "good": "#5fff5f",
    "bad": "#ffafaf",
    "rule": "#bcbcbc",
    "your-die": "#ffffff",
    "their-die": "#ffafaf",
    "pips": "#000000",
    "backdrop": "#000000",
}
_HIGH_CONTRAST_LIGHT = {
    "page-background": "#ffffff",
    "bar-background": "#ffffff",
    "highlight": "#000087",
    "page-text": "#000000",
    "quiet": "#262626",
    "accent-text": "#000087",
    "cool": "#5f005f",
    "good": "#005f00",
    "bad": "#870000",
    "rule": "#585858",
    "your-die": "#000000",
    "their-die": "#870000",
    "pips": "#ffffff",
    "backdrop": "#ffffff",
}
# Nothing is known of a terminal's own colours but that its text can be read on its background. So all text is in
# that pair, and the palette is kept for bars and decorations.
_TERMINAL = dict.fromkeys(_DARK, "ansi_default") | {
    "trim": "ansi_yellow",
    "meter": "ansi_green",
    "meter-low": "ansi_red",
    "meter-foe": "ansi_magenta",
    "ansi-background": "ansi_default",
    "ansi-foreground": "ansi_default",
}


def _theme(name: str, colours: dict[str, str], dark: bool = True) -> Theme:
    decorations = {
        "trim": colours["accent-text"],
        "meter": colours["good"],
        "meter-low": colours["bad"],
        "meter-foe": colours["cool"],
    }
    return Theme(
        name=name,
        primary=colours["accent-text"],
        foreground=colours["page-text"],
        background=colours["page-background"],
        surface=colours["bar-background"],
        panel=colours["bar-background"],
        dark=dark,
        ansi=colours is _TERMINAL,
        variables=decorations | colours,
    )


THEMES = (
    _theme("dark", _DARK),
    _theme("light", _LIGHT, dark=False),
    _theme("high-contrast", _HIGH_CONTRAST),
    _theme("high-contrast-light", _HIGH_CONTRAST_LIGHT, dark=False),
    _theme("terminal", _TERMINAL),
)
