"""The manual shows what the commands really print."""

import re
import shlex

import pytest

from tests.support import ROOT


@pytest.mark.parametrize("name", ["balancing.md", "dice.md"])
def test_the_output_shown_is_real(name, fatum, tmp_path, monkeypatch):
    page = (ROOT / "docs" / name).read_text(encoding="utf-8")
    for source in re.findall(r"^```yaml\n(.*?)^```$", page, re.M | re.S):
        (tmp_path / "toll.yaml").write_text(source, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")
    calls = re.findall(r"^\$ fatum (.*?)\n(.*?)^(?=\$ |```)", page, re.M | re.S)
    assert len(calls) >= 3
    for words, shown in calls:
        assert fatum(*shlex.split(words), "--no-screen-reader") == (0, shown)
