"""The table of the author's tools: what each is called, by ear and on the full screen, and what it does.

To add a tool, add a row here and give it a handler, under its name, in `line_mode/playtest.py` if it has a `command`
and in `tui/playtest/screen.py` if it has a `key`. What it does to the run belongs in `Playtest`.
"""

from typing import NamedTuple


class ToolCommand(NamedTuple):
    """A tool in the line mode, where it is typed as its name, as `short` or as one of its `aliases`."""

    short: str
    help: str
    aliases: tuple[str, ...] = ()


class ToolKey(NamedTuple):
    """A tool on the full screen: its key, and its words in the footer, the tools menu and the help.

    A tool with no `footer` or `help` is left out there. `help_keys` lists several keys for one line of help.
    """

    character: str
    footer: str
    menu: str
    help: str = ""
    help_keys: str = ""


class Tool(NamedTuple):
    """One of the author's tools. It lacks a `command` or a `key` where that front end does its job another way."""

    name: str
    command: ToolCommand | None = None
    key: ToolKey | None = None


TOOLS = (
    Tool("where", ToolCommand("w", "the scene's id, file and line, the step and the seed")),
    Tool("numbers", ToolCommand("n", "every number, hidden ones first. Add a name, or all")),
    Tool(
        "why",
        ToolCommand("", "why each absent action is absent", aliases=("absent",)),
        ToolKey("y", "Why", "Odds, absent actions and numbers", "Errors, odds, absent actions and numbers, in full"),
    ),
    Tool("odds", ToolCommand("", "each test with its exact odds. Add an action's number for one")),
    Tool(
        "set",
        ToolCommand("", "set a number, as in set courage 3"),
        ToolKey("n", "Set", "Set a number", "Set a number. So does a click on one"),
    ),
    Tool(
        "jump",
        ToolCommand("j", "go to a scene or an ending, by its id or title"),
        ToolKey("g", "Jump", "Jump to a scene or an ending", "Jump to a scene or an ending"),
    ),
    Tool("places", ToolCommand("p", "the scenes and endings. Add a word to search them")),
    Tool(
        "force",
        ToolCommand("", "fix the next test's outcome, as in force failure, or force off"),
        ToolKey("f", "Force", "Force the next test", "Force the outcome of the next test"),
    ),
    Tool(
        "seed",
        ToolCommand("", "change the seed, to the number that you add or to any other"),
        ToolKey("s", "Seed", "Change the seed", "Change the seed"),
    ),
    Tool(
        "carry",
        ToolCommand("", "begin as a character from an earlier book, as in carry first-book coin 12, or carry off"),
        ToolKey("e", "", "Begin as a character from an earlier book"),
    ),
    Tool(
        "back",
        ToolCommand("z", "undo a step. Add a number for more, or all", aliases=("undo", "u")),
        ToolKey("[", "Back", "Step back", "Step back and forward. { and } go all the way", help_keys="[  ]"),
    ),
    Tool(
        "forward",
        ToolCommand("f", "redo a step, or take a walkthrough's next. Add a number, or all", aliases=("redo",)),
        ToolKey("]", "Forward", "Step forward"),
    ),
    Tool(
        "write",
        ToolCommand("", "write the run as a walkthrough. Add a name if you like"),
        ToolKey("w", "Write", "Write the run as a walkthrough", "Write the run so far as a walkthrough"),
    ),
    Tool(
        "open",
        ToolCommand("", "step through a walkthrough, by its name or path"),
        ToolKey("o", "Open", "Open a walkthrough", "Open a walkthrough, to step through it"),
    ),
    Tool("errors", ToolCommand("", "the files' errors and warnings", aliases=("warnings",))),
    Tool(
        "check",
        ToolCommand("", "the proof's verdict and findings. Add a finding's number to step through it", ("findings",)),
        ToolKey("x", "Check", "The proof's verdict and findings", "The proof's findings, and the runs that show them"),
    ),
    Tool("first", key=ToolKey("{", "", "Go back to the first step")),
    Tool("last", key=ToolKey("}", "", "Go on to the last step")),
    Tool("panel", key=ToolKey("p", "", "Show the author's panel", "Show or fold the author's panel")),
)

# On the full screen these tools are listed first. The rest follow in the order of the table.
_FIRST_IN_MENU = ("back", "forward", "set", "jump", "force", "seed")
_FIRST_IN_HELP = (*_FIRST_IN_MENU, "write", "open")


def tool_commands() -> dict[str, ToolCommand]:
    """Return the line mode's tools by name, in the order that it lists them."""
    return {tool.name: tool.command for tool in TOOLS if tool.command}


def tool_keys() -> dict[str, ToolKey]:
    """Return the full screen's tools by name, in the order of its menu."""
    return _keys_starting_with(_FIRST_IN_MENU)


def tool_key_help() -> list[tuple[str, str]]:
    """Return the full screen's help on the tools, as pairs of keys and what they do."""
    keys = _keys_starting_with(_FIRST_IN_HELP).values()
    return [(key.help_keys or key.character, key.help) for key in keys if key.help]


def _keys_starting_with(first: tuple[str, ...]) -> dict[str, ToolKey]:
    keys = {tool.name: tool.key for tool in TOOLS if tool.key}
    return {name: keys[name] for name in (*first, *keys)}
