"""The names and values of the settings, and what is said on changing them."""

from typing import Literal, TypeAlias

from fatum_tui.text.translation import _, pgettext, typed, typed_argument

Verbosity: TypeAlias = Literal["brief", "normal", "full"]


def on_or_off(on: bool) -> str:
    """Label a switch on the full screen."""
    return pgettext("switch", "On") if on else pgettext("switch", "Off")


def on_or_off_words(on: bool) -> tuple[str, ...]:
    """Give the word that is typed to set a switch."""
    return typed_argument("on") if on else typed_argument("off")


def verbosity_names() -> tuple[str, ...]:
    return typed("verbosity")


def verbosity_words(level: Verbosity) -> tuple[str, ...]:
    """Give the word that is typed to choose a level."""
    return {"brief": typed("brief"), "normal": typed("normal"), "full": typed("full")}[level]


def verbosity_summary(level: Verbosity) -> str:
    return _("Verbosity is {level}. Type brief, normal or full to change it.", level=verbosity_words(level)[0])


def verbosity_usage(level: Verbosity) -> str:
    return _("Verbosity is {level}: type brief, normal or full.", level=verbosity_words(level)[0])


def verbosity_changed(level: Verbosity) -> str:
    return {
        "brief": _("Verbosity is brief: verdicts and changes, without dice or what you have heard before."),
        "normal": _("Verbosity is normal: dice too, except in fights."),
        "full": _("Verbosity is full: every die, description and fighter, every turn."),
    }[level]


def paging_names() -> tuple[str, ...]:
    return typed("paging")


def paging_summary(on: bool) -> str:
    return _("Paging is on. Type paging to turn it off.") if on else _("Paging is off. Type paging to turn it on.")


def paging_usage() -> str:
    return _("Type paging on, or paging off.")


def paging_changed(on: bool) -> str:
    return _("Paging is on: long text waits for Enter after each screenful.") if on else _("Paging is off.")


def theme_name() -> str:
    return _("Theme")


def theme_label(theme: str) -> str:
    # Translators: the names of colour themes.
    return {
        "dark": _("Dark"),
        "light": _("Light"),
        "high-contrast": _("High contrast"),
        "high-contrast-light": _("High contrast, light"),
        "terminal": _("The terminal's own colours"),
    }[theme]


def themes_disabled() -> str:
    return _("NO_COLOR is set, so no theme shows.")


def play_heading() -> str:
    # Translators: heads the settings about playing.
    return pgettext("noun", "Play")


def dice_animation_name() -> str:
    return _("Dice animation")


def animations_disabled() -> str:
    return _("Off: TEXTUAL_ANIMATIONS")


def sheet_beside_name() -> str:
    return _("Sheet beside the story")


# Switching between the front ends.


def screen_reader_name() -> str:
    return _("Screen-reader mode")


def confirm_screen_reader() -> str:
    return _(
        "Play goes on from here in plain lines of text, made for screen readers, now and each time you start.\n"
        "To come back, type settings there, or start with --no-screen-reader."
    )


def yes_switch() -> str:
    return _("Switch now")


def stay_on_full_screen() -> str:
    return _("Stay on the full screen")


def full_screen_summary() -> str:
    return _("Type fullscreen for the full-screen player.")


def full_screen_unavailable() -> str:
    return _("The full-screen player cannot be started from here.")


def confirm_full_screen() -> str:
    return _(
        "The full-screen player does not work with screen readers."
        " To come back, run fatum with the flag --screen-reader. Switch to it?"
    )
