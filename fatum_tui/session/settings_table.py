"""Lists the settings that a player can change, with their options, for every front end."""

from typing import NamedTuple

from fatum_tui.storage.settings import BRAILLE_WIDTHS, THEMES, VERBOSITIES, Changes, Settings
from fatum_tui.text import forecast as odds_words
from fatum_tui.text import languages as language_words
from fatum_tui.text import output_settings
from fatum_tui.text import settings as words
from fatum_tui.text.translation import best_language, language_name, languages


class SettingOption(NamedTuple):
    """One value of a setting. Choose it with `change_settings(**changes)`; the line mode then says `announcement`."""

    label: str
    changes: Changes
    is_current: bool
    announcement: str = ""
    #: What may be typed for it in the line mode.
    words: tuple[str, ...] = ()


class SettingRow(NamedTuple):
    """A setting as it stands. The line mode lists it by its `summary`, and says `usage` after a wrong value."""

    name: str
    options: list[SettingOption]
    summary: str = ""
    usage: str = ""
    #: What may be typed for it in the line mode.
    words: tuple[str, ...] = ()

    @property
    def is_switch(self) -> bool:
        return len(self.options) == 2

    @property
    def current(self) -> SettingOption:
        return next(option for option in self.options if option.is_current)

    @property
    def toggled(self) -> SettingOption:
        """The other option of a switch."""
        return next(option for option in self.options if not option.is_current)


def _typed_option(names: tuple[str, ...], changes: Changes, is_current: bool, announcement: str) -> SettingOption:
    return SettingOption(names[0], changes, is_current, announcement, names)


def _typed_row(names: tuple[str, ...], options: list[SettingOption], summary: str, usage: str) -> SettingRow:
    return SettingRow(names[0], options, summary, usage, names)


def settings_table(settings: Settings, screen_reader: bool) -> list[SettingRow]:
    """List the settings that have an effect in one front end."""
    if screen_reader:
        return [
            verbosity(settings),
            _paging(settings),
            _spoken_forecast(settings),
            _spacing(settings),
            _braille(settings),
            _sounds(settings),
        ]
    return [_theme(settings), dice_animation(settings), _sheet_beside(settings), _forecast(settings)]


def verbosity(settings: Settings) -> SettingRow:
    now = settings.verbosity
    options = [
        _typed_option(words.verbosity_words(level), {"verbosity": level}, level == now, words.verbosity_changed(level))
        for level in VERBOSITIES
    ]
    return _typed_row(words.verbosity_names(), options, words.verbosity_summary(now), words.verbosity_usage(now))


def _paging(settings: Settings) -> SettingRow:
    options = [
        _typed_option(words.on_or_off_words(on), {"paging": on}, on == settings.paging, words.paging_changed(on))
        for on in (True, False)
    ]
    return _typed_row(words.paging_names(), options, words.paging_summary(settings.paging), words.paging_usage())


def _spacing(settings: Settings) -> SettingRow:
    now = settings.spacing
    options = [
        _typed_option(words.on_or_off_words(on), {"spacing": on}, on == now, output_settings.spacing_changed(on))
        for on in (True, False)
    ]
    names = output_settings.spacing_words()
    return _typed_row(names, options, output_settings.spacing_summary(now), output_settings.spacing_usage())


def _braille(settings: Settings) -> SettingRow:
    now = settings.braille
    options = [
        _typed_option(
            (str(width),) if width else words.on_or_off_words(False),
            {"braille": width},
            width == now,
            output_settings.braille_changed(width),
        )
        for width in BRAILLE_WIDTHS
    ]
    names = output_settings.braille_words()
    return _typed_row(names, options, output_settings.braille_summary(now), output_settings.braille_usage())


def _sounds(settings: Settings) -> SettingRow:
    now = settings.sounds
    options = [
        _typed_option(words.on_or_off_words(on), {"sounds": on}, on == now, output_settings.sounds_changed(on))
        for on in (True, False)
    ]
    names = output_settings.sounds_words()
    return _typed_row(names, options, output_settings.sounds_summary(now), output_settings.sounds_usage())


def _theme(settings: Settings) -> SettingRow:
    options = [SettingOption(words.theme_label(theme), {"theme": theme}, theme == settings.theme) for theme in THEMES]
    return SettingRow(words.theme_name(), options)


def dice_animation(settings: Settings) -> SettingRow:
    options = [
        SettingOption(words.on_or_off(on), {"dice_animation": on}, on == settings.dice_animation)
        for on in (True, False)
    ]
    return SettingRow(words.dice_animation_name(), options)


def _sheet_beside(settings: Settings) -> SettingRow:
    options = [
        SettingOption(words.on_or_off(on), {"sheet_folded": not on}, on != settings.sheet_folded)
        for on in (True, False)
    ]
    return SettingRow(words.sheet_beside_name(), options)


def _forecast(settings: Settings) -> SettingRow:
    options = [SettingOption(words.on_or_off(on), {"forecast": on}, on == settings.forecast) for on in (True, False)]
    return SettingRow(odds_words.setting_name(), options)


def _spoken_forecast(settings: Settings) -> SettingRow:
    options = [
        _typed_option(
            words.on_or_off_words(on), {"forecast": on}, on == settings.forecast, odds_words.setting_changed(on)
        )
        for on in (True, False)
    ]
    summary = odds_words.setting_summary(settings.forecast)
    return _typed_row(odds_words.setting_words(), options, summary, odds_words.setting_usage())


def language(settings: Settings) -> SettingRow:
    """Give the setting for the language. It is not in the table, since naming the languages reads every catalogue."""
    names = {code: language_name(code) for code in languages()}
    now = best_language(settings.language) if settings.language else ""
    options = [
        SettingOption(language_words.automatic(), {"language": ""}, not now, words=language_words.automatic_words())
    ]
    options += [
        SettingOption(name, {"language": code}, code == now, words=(code.lower(), name.lower()))
        for code, name in names.items()
    ]
    summary = language_words.summary(names[now] if now else language_words.automatic())
    return SettingRow(language_words.setting_name(), options, summary, language_words.usage(list(names.items())))
