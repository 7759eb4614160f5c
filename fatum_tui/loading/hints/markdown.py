"""Word a fix in Markdown's terms, for a mistake in a Markdown file."""

from collections.abc import Collection

from fatum_tui.loading import keys
from fatum_tui.loading.hints.examples import example_word
from fatum_tui.loading.yaml.nodes import Node

NO_TITLE = 'an adventure needs a title. Start the file with three lines: "---", "title: My Story" and "---".'
NO_SCENE = 'this adventure has no scene. Start one with a heading, such as "# The gate".'
_NO_LABEL = 'this bullet has no label. Write what the player chooses, as in "- [Go on](#id)".'
_TWO_BULLETS = (
    "this line has two bullets. For a choice that follows another, write one bullet, and indent it by two spaces "
    "under that choice."
)
_NO_DESTINATION = (
    'this action leads nowhere. Make its label a link, as in "- [Go on](#id)", or "(#here)" to stay, or give it a '
    '`test` or a `branch`. If the line is not an action, put a backslash before its "-" or its number\'s full stop.'
)
_PATH_WITHOUT_DESTINATION = "this leads nowhere. Give it `goto: ID`, a `test` or a `branch`."


def no_label(bullet: Node, actions: Node | None) -> str:
    """Explain a bullet without a label. In ink's `* * Choice`, Markdown sees an empty bullet that holds another."""
    return _TWO_BULLETS if actions is not None and actions.line == bullet.line else _NO_LABEL


def undeclared(section: str, name: str) -> str:
    """Say where to declare what is missing from a section."""
    if section == "scenes":
        return f' Write it under a heading: "# Title {{#{example_word(name, "id")}}}".'
    return f' Declare it under "{section}", in the front matter.'


def no_destination(allowed: Collection[str]) -> str:
    return _NO_DESTINATION if allowed is keys.ACTION else _PATH_WITHOUT_DESTINATION


def undeclared_destination(name: str) -> str:
    name = example_word(name, "id")
    return f' Write it under a heading: "# Title {{#{name}}}", or for an ending, "# Title {{#{name} .ending}}".'


def key_hint(key: str, allowed: Collection[str]) -> str:
    """Give the hint for a key that is under the wrong kind of heading, or nothing."""
    if key in allowed:
        return ""
    if allowed is keys.SCENE and key in ("failure", "keeps"):
        return ' If this is an ending, end its heading with "{.ending}".'
    if allowed is keys.SCENE and key in keys.DESTINATION_KEYS:
        return ' Put it on an action\'s line, or if the player does not stop here, end the heading with "{.path}".'
    if allowed is keys.SCENE and key in keys.ACTION and key != "effects":
        return " If it is an action's, put it at the end of that action's first line."
    if allowed is keys.SCENE and key in keys.SECTIONS and key != "effects":
        return " Declare it in the front matter, at the top of the file."
    return ""
