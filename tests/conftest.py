import pytest

from fatum_tui.cli.main import main
from fatum_tui.text.translation import ENGLISH, use_language


@pytest.fixture(autouse=True)
def fatum_home(tmp_path_factory, monkeypatch):
    """No test touches a real player's files, or depends on the terminal that it is run from."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("FATUM_HOME", str(home))
    for name in ("ACCESSIBLE", "NO_COLOR", "TEXTUAL_ANIMATIONS"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("LANGUAGE", "en")
    use_language(ENGLISH)
    return home


@pytest.fixture
def fatum(capsys):
    """Call the command in this process. Gives its status, and all that it printed."""

    def call(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return call
