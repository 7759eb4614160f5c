import re
from pathlib import Path

from fatum_tui.authoring.tools import tool_commands, tool_keys

MANUAL = (Path(__file__).parents[2] / "docs" / "playtest.md").read_text(encoding="utf-8")


def test_no_two_tools_share_a_word_or_a_key():
    words = [word for name, command in tool_commands().items() for word in (name, command.short, *command.aliases)]
    words = [word for word in words if word]
    keys = [key.character for key in tool_keys().values()]
    assert len(set(words)) == len(words) and len(set(keys)) == len(keys)


def test_the_manual_names_every_command_and_key():
    named = {code.split()[0] for code in re.findall(r"`([^`\n]+)`", MANUAL)}
    assert {*tool_commands(), *(key.character for key in tool_keys().values())} <= named
