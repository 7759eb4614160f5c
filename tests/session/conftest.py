import pytest

from tests.session.playing import write_bridge


@pytest.fixture
def bridge(tmp_path):
    return write_bridge(tmp_path / "bridge")


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
