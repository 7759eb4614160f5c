import json

import pytest

from fatum_tui.storage import locations, settings
from fatum_tui.storage.settings import Settings, SettingsFile, wants_screen_reader
from tests.session.playing import full_disk


def test_settings_are_remembered():
    SettingsFile().change(theme="light", screen_reader=False, hints_heard=frozenset({"help"}))
    again = SettingsFile()
    assert again.current == Settings(theme="light", screen_reader=False, hints_heard=frozenset({"help"}))
    assert again.notices == []


@pytest.mark.parametrize("bad", [b"", b"{", b"[1]", b"\xff\xfe\x00", bytes(50), b"[" * 90_000])
def test_damaged_settings_fall_back_to_the_defaults_with_one_word(bad):
    locations.settings_file().write_bytes(bad)
    first = SettingsFile()
    assert (first.current, first.notices) == (
        Settings(),
        ["Your settings could not be read, so the defaults are used."],
    )
    assert SettingsFile().notices == []
    assert locations.settings_file().with_suffix(".json.damaged").read_bytes() == bad


@pytest.mark.parametrize("bad", [7, "pink", [3], {}, None])
@pytest.mark.parametrize("key", ["theme", "paging", "hints_heard"])
def test_one_bad_setting_leaves_the_others(key, bad):
    locations.settings_file().write_text(json.dumps({key: bad, "verbosity": "brief"}))
    first = SettingsFile()
    assert first.current == Settings(verbosity="brief")
    assert key.replace("_", " ") in first.notices[0]
    assert SettingsFile().notices == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_saved_by_any_editor_are_read(encoding):
    locations.settings_file().write_text('{\r\n"theme": "light"}', encoding=encoding)
    assert SettingsFile().current.theme == "light"


def test_a_change_keeps_what_another_window_or_a_later_release_wrote():
    locations.settings_file().write_text('{"font": "large"}')
    one, other = SettingsFile(), SettingsFile()
    one.change(theme="light")
    other.change(paging=False)
    assert json.loads(locations.settings_file().read_text()) == {"font": "large", "theme": "light", "paging": False}


def test_settings_that_cannot_be_written_still_apply():
    file = SettingsFile()
    with full_disk():
        file.change(theme="light")
        file.change(paging=False)
    assert file.current == Settings(theme="light", paging=False)
    assert file.notices == ["Your settings will not be remembered, because the disk is full."]


@pytest.mark.parametrize(
    ("flag", "accessible", "terminal", "saved", "wanted"),
    [
        (True, "", True, False, True),
        (False, "1", False, True, False),
        (None, "1", True, False, True),
        (None, "0", True, False, False),
        (None, "", False, False, True),
        (None, "", True, True, True),
        (None, "", True, None, None),
    ],
)
def test_the_front_end_is_chosen_by_flag_then_environment_then_setting(
    monkeypatch, flag, accessible, terminal, saved, wanted
):
    monkeypatch.setenv("ACCESSIBLE", accessible)
    monkeypatch.setattr(settings, "has_terminal", lambda: terminal)
    file = SettingsFile()
    file.change(screen_reader=saved)
    assert wants_screen_reader(flag, file.current) is wanted
    assert wants_screen_reader(flag) is wanted


def test_without_fatum_home_files_go_to_the_platforms_folders(monkeypatch):
    import platformdirs

    monkeypatch.delenv("FATUM_HOME")
    assert locations.saves_folder() == platformdirs.user_data_path("fatum-tui", appauthor=False) / "saves"
    assert locations.settings_file().parent == platformdirs.user_config_path("fatum-tui", appauthor=False)
    assert locations.cache_folder() == platformdirs.user_cache_path("fatum-tui", appauthor=False)


@pytest.mark.parametrize(("stored", "pages"), [('{"screen_reader": true}', True), ('{"paging": false}', False)])
def test_the_first_releases_settings_page_unless_the_player_turned_it_off(stored, pages):
    locations.settings_file().write_text(stored)
    file = SettingsFile()
    assert (file.current.paging, file.notices) == (pages, [])


@pytest.mark.parametrize("width", ["true", "false", "33", '"40"', "40.0"])
def test_a_braille_width_that_is_not_offered_is_reset(width):
    locations.settings_file().write_text(f'{{"braille": {width}}}')
    file = SettingsFile()
    assert file.current.braille == 0 and file.notices
