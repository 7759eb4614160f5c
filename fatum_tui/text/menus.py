"""The labels of the menus, and the questions that confirm their items."""

from fatum_tui.text.messages import sentence
from fatum_tui.text.translation import _


def menu_title() -> str:
    return _("Menu")


def begin() -> str:
    return _("Begin")


def resume() -> str:
    return _("Resume")


def history() -> str:
    return _("History")


def look_back() -> str:
    return _("Look back over this run")


def title_card() -> str:
    return _("Back to the title card")


def play_again() -> str:
    return _("Play again")


def start_over() -> str:
    return _("Start over")


def settings() -> str:
    return _("Settings")


def saves() -> str:
    return _("Saves")


def library() -> str:
    return _("Library")


def quit() -> str:
    return _("Quit")


def beside_quit_when_saved() -> str:
    return _("your run is saved")


def lost_scene_title() -> str:
    return _("Choose where to go on")


def go_back_to(place: str) -> str:
    return _("Go back to {place}", place=place)


# The bookmark.


def set_bookmark() -> str:
    return _("Set a bookmark")


def return_to_bookmark() -> str:
    return _("Return to the bookmark")


def beside_return_without_bookmark() -> str:
    # Translators: there is no bookmark yet.
    return _("none yet")


def bookmark_set() -> str:
    return _("Bookmark set.")


def bookmarked_at(place: str) -> str:
    return sentence(_("Bookmarked: {place}", place=place))


def no_bookmark_yet() -> str:
    return _("There is no bookmark yet.")


def back_at_bookmark() -> str:
    return _("Back at your bookmark.")


# Confirmations.


def confirm_replacing_bookmark(place: str) -> str:
    return _("Replace your bookmark at {place}?", place=place)


def confirm_return(place: str) -> str:
    return _("Undo all since your bookmark at {place}?", place=place)


def yes_return() -> str:
    # Translators: a button: go back to the bookmark.
    return _("Return")


def confirm_start_over() -> str:
    return _("Set this run aside and start over?")


def keep_playing() -> str:
    return _("Keep playing")


def not_saved_title() -> str:
    return _("Not saved")


def confirm_leaving_unsaved() -> str:
    return _("This run could not be saved. If you leave it now, your latest moves are lost.")


def yes_quit_unsaved() -> str:
    return _("Quit all the same")


def yes_library_unsaved() -> str:
    return _("Go to the library all the same")


def refused_title() -> str:
    return _("That cannot be done")
