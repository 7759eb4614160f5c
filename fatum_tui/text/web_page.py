"""The words that only the web page needs."""

from fatum_tui.text import fight_on, forecast, journey, key_labels, menus, pages, undo
from fatum_tui.text.joining import comma_list
from fatum_tui.text.translation import _


def loading() -> str:
    return _("Opening the book…")


def needs_script() -> str:
    return _("This book needs JavaScript. Turn it on for this page, and load the page again.")


def script_words() -> dict[str, str]:
    """Give all that the page's script says by itself, under the names that it knows."""
    return {
        "cannotDownload": _(
            "The book cannot start, because Pyodide, the program that plays it, could not be downloaded. "
            "Check your connection, and any blocker of cdn.jsdelivr.net."
        ),
        "runtimeMissing": _(
            "The book cannot start, because the file {file} is missing or damaged. It must be beside this page."
        ),
        "cannotStart": _("The book cannot start in this browser. It needs a recent one, with WebAssembly turned on."),
        "crashed": _("Something has gone wrong, and play cannot go on until the page is loaded again."),
        "loadAgain": _("Load the page again"),
        "storageFull": _(
            "Your run could not be saved, because this browser's storage is full. "
            "You can play on, and each action will try again."
        ),
        "storageRefused": _(
            "Your run cannot be saved, because this browser does not let the page store anything. "
            "You can play on, but download the save before you leave."
        ),
        "downloadSave": download_save(),
    }


def played_in_another_tab() -> str:
    return _("This book has been played in another tab. This is where the run stands now.")


def where_saves_are() -> str:
    return _("Every action is saved in this browser, until its data is cleared.")


def about_save_files() -> str:
    return _('A downloaded save goes on in another browser, or in the terminal after "fatum saves import".')


def download_save() -> str:
    return _("Download the save")


def upload_save() -> str:
    return _("Open a save file")


def save_of_another_book(title: str) -> str:
    return _('this is a run of "{title}", which is another book.', title=title)


def none_of_these() -> str:
    return _("None of these")


def scene_text() -> str:
    return _("Read the scene text again")


def key_list() -> list[tuple[str, str]]:
    """List the keys, and what each does."""
    return [
        ("1 2 3 …", _("Play that action. Past nine, two digits")),
        ("← →", key_labels.target()),
        ("f", fight_on.title()),
        ("o", forecast.title()),
        ("r", scene_text()),
        ("u y", comma_list([undo.undo_label(), undo.redo_label()])),
        ("c", key_labels.sheet()),
        ("a", pages.title()),
        ("h", menus.history()),
        ("p", journey.map_key_label()),
        ("v", menus.saves()),
        ("s", menus.settings()),
        ("m", menus.menu_title()),
    ]
