"""Gives a front end the settings, and the notices that the player has yet to be told."""

from typing import Unpack

from fatum_tui.storage.settings import Changes, Settings, SettingsFile


class SettingsAndNotices:
    """The base of `Library` and `Session`. A library shares its settings with the sessions that it opens."""

    def __init__(self, settings: SettingsFile | None = None) -> None:
        self.notices: list[str] = []
        self._settings = settings or SettingsFile()

    @property
    def settings(self) -> Settings:
        return self._settings.current

    def change_settings(self, **changes: Unpack[Changes]) -> None:
        """Change settings and store them: `change_settings(theme="light")`."""
        self._settings.change(**changes)

    def use_language(self) -> None:
        """Word all messages in the language that suits this. Call it on showing it. A play-test stays in English."""

    def take_notices(self) -> list[str]:
        """Return and forget the sentences that the player has not been told. Ask on opening and after every move."""
        notices = self._settings.notices + self.notices
        self._settings.notices.clear()
        self.notices.clear()
        return notices
