import shutil
from pathlib import Path

import pytest

from fatum_tui.storage import locations
from fatum_tui.text import translation
from scripts import translations
from tests.languages.pseudo import pseudo_catalogue


@pytest.fixture(scope="session")
def template():
    return translations.extract()


@pytest.fixture(scope="session")
def pseudo_folder(template, tmp_path_factory):
    folder = tmp_path_factory.mktemp("locale")
    translations.write(pseudo_catalogue(template), folder / "ru.po")
    return folder


@pytest.fixture
def book(pseudo_folder, tmp_path, monkeypatch):
    """The library's only book. Its language, Russian, has the pseudo-language for its catalogue."""
    monkeypatch.setattr(translation, "FOLDER", str(pseudo_folder))
    monkeypatch.setattr(locations, "bundled_folder", lambda: tmp_path)
    monkeypatch.chdir(tmp_path)
    return Path(shutil.copy(Path(__file__).with_name("book.yaml"), tmp_path / "книга.yaml"))


@pytest.fixture
def russian_system(monkeypatch):
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.delenv("LC_MESSAGES", raising=False)
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setenv("LANG", "ru_RU.UTF-8")
