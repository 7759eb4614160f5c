"""Finds the languages that the player has asked their operating system for."""

import os
import sys


def system_languages() -> list[str]:
    """List tags such as `fr_CA.UTF-8`, the most wanted first. The environment decides, if it says anything."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    # As in GNU gettext, the C locale asks for no translation, whatever LANGUAGE says.
    if locale in ("C", "POSIX"):
        return []
    wanted = list(filter(None, [*os.environ.get("LANGUAGE", "").split(":"), locale]))
    return wanted or _desktop_languages()


if sys.platform == "win32":

    def _desktop_languages() -> list[str]:
        import ctypes
        from locale import windows_locale

        return [windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "en")]

else:

    def _desktop_languages() -> list[str]:
        return _macos_languages() if sys.platform == "darwin" else []


def _macos_languages() -> list[str]:
    import plistlib
    from xml.parsers.expat import ExpatError

    try:
        with open(os.path.expanduser("~/Library/Preferences/.GlobalPreferences.plist"), "rb") as file:
            return [str(tag) for tag in plistlib.load(file)["AppleLanguages"]]
    except (OSError, ValueError, ExpatError, LookupError, TypeError):
        return []
