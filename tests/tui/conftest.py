import pytest

from fatum_tui.tui.screens.play import PlayScreen
from tests.tui.player import playing, written


@pytest.fixture
def play(tmp_path):
    """Open the player on an adventure given by its sections."""
    return lambda sections, **how: playing(written(tmp_path, sections), **how)


@pytest.fixture
def endless_animation(monkeypatch):
    """The dice stay in the air until they are skipped, however slow the machine."""
    monkeypatch.setattr(PlayScreen, "ANIMATION_SECONDS", 1e6)
