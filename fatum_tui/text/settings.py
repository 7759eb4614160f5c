"""The names and values of the settings, and what is said on changing them."""

from typing import Literal, TypeAlias

Verbosity: TypeAlias = Literal["brief", "normal", "full"]


def on_or_off(on: bool) -> str:
    """Label a switch on the full screen."""
    return "On" if on else "Off"


def on_or_off_word(on: bool) -> str:
    """Give the word that is typed to set a switch."""
    return "on" if on else "off"


def verbosity_name() -> str:
    return "verbosity"


def verbosity_word(level: Verbosity) -> str:
    """Give the word that is typed to choose a level."""
    return {"brief": "brief", "normal": "normal", "full": "full"}[level]


def verbosity_summary(level: Verbosity) -> str:
    return f"Verbosity is {verbosity_word(level)}. Type brief, normal or full to change it."


def verbosity_usage(level: Verbosity) -> str:
    return f"Verbosity is {verbosity_word(level)}: type brief, normal or full."


def verbosity_changed(level: Verbosity) -> str:
    return {
        "brief": "Verbosity is brief: verdicts and changes, without dice or what you have heard before.",
        "normal": "Verbosity is normal: dice too, except in fights.",
        "full": "Verbosity is full: every die, description and fighter, every turn.",
    }[level]


def paging_name() -> str:
    return "paging"


def paging_summary(on: bool) -> str:
    return "Paging is on. Type paging to turn it off." if on else "Paging is off. Type paging to turn it on."


def paging_usage() -> str:
    return "Type paging on, or paging off."


def paging_changed(on: bool) -> str:
    return "Paging is on: long text waits for Enter after each screenful." if on else "Paging is off."


def theme_name() -> str:
    return "Theme"


def theme_label(theme: str) -> str:
    return {
        "dark": "Dark",
        "light": "Light",
        "high-contrast": "High contrast",
        "terminal": "The terminal's own colours",
    }[theme]


def themes_disabled() -> str:
    return "NO_COLOR is set, so no theme shows."


def play_heading() -> str:
    return "Play"


def dice_animation_name() -> str:
    return "Dice animation"


def animations_disabled() -> str:
    return "Off: TEXTUAL_ANIMATIONS"


def sheet_beside_name() -> str:
    return "Sheet beside the story"


# Switching between the front ends.


def screen_reader_name() -> str:
    return "Screen-reader mode"


def confirm_screen_reader() -> str:
    return (
        "Play goes on from here in plain lines of text, made for screen readers, now and each time you start.\n"
        "To come back, type settings there, or start with --no-screen-reader."
    )


def yes_switch() -> str:
    return "Switch now"


def stay_on_full_screen() -> str:
    return "Stay on the full screen"


def full_screen_summary() -> str:
    return "Type fullscreen for the full-screen player."


def full_screen_unavailable() -> str:
    return "The full-screen player cannot be started from here."


def confirm_full_screen() -> str:
    return (
        "The full-screen player does not work with screen readers. To come back, run fatum with the flag"
        " --screen-reader. Switch to it?"
    )
