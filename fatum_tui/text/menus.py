"""The labels of the menus, and the questions that confirm their items."""

from fatum_tui.text.messages import sentence


def menu_title() -> str:
    return "Menu"


def begin() -> str:
    return "Begin"


def resume() -> str:
    return "Resume"


def history() -> str:
    return "History"


def look_back() -> str:
    return "Look back over this run"


def title_card() -> str:
    return "Back to the title card"


def play_again() -> str:
    return "Play again"


def start_over() -> str:
    return "Start over"


def settings() -> str:
    return "Settings"


def saves() -> str:
    return "Saves"


def library() -> str:
    return "Library"


def quit() -> str:
    return "Quit"


def beside_quit_when_saved() -> str:
    return "your run is saved"


def lost_scene_title() -> str:
    return "Choose where to go on"


def go_back_to(place: str) -> str:
    return f"Go back to {place}"


# The bookmark.


def set_bookmark() -> str:
    return "Set a bookmark"


def return_to_bookmark() -> str:
    return "Return to the bookmark"


def beside_return_without_bookmark() -> str:
    return "none yet"


def bookmark_set() -> str:
    return "Bookmark set."


def bookmarked_at(place: str) -> str:
    return sentence(f"Bookmarked: {place}")


def no_bookmark_yet() -> str:
    return "There is no bookmark yet."


def back_at_bookmark() -> str:
    return "Back at your bookmark."


# Confirmations.


def confirm_replacing_bookmark(place: str) -> str:
    return f"Replace your bookmark at {place}?"


def confirm_return(place: str) -> str:
    return f"Undo all since your bookmark at {place}?"


def yes_return() -> str:
    return "Return"


def confirm_start_over() -> str:
    return "Set this run aside and start over?"


def keep_playing() -> str:
    return "Keep playing"


def not_saved_title() -> str:
    return "Not saved"


def confirm_leaving_unsaved() -> str:
    return "This run could not be saved. If you leave it now, your latest moves are lost."


def yes_quit_unsaved() -> str:
    return "Quit all the same"


def yes_library_unsaved() -> str:
    return "Go to the library all the same"


def refused_title() -> str:
    return "That cannot be done"
