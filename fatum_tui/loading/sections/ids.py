"""Check that ids are well formed, and unique within their namespace."""

import re
import unicodedata

from fatum_tui.loading.yaml.nodes import Scalar
from fatum_tui.loading.yaml.values import INTEGER, NodeReader
from fatum_tui.text.grammar import character_name, quoted

TEST_VARIABLES = ("total", "difficulty", "margin")
RESERVED_NUMBERS = frozenset((*TEST_VARIABLES, "round", "enemies_left", "foe", "character", "class"))
THIS_ITEM = "this.item"
OUTSIDE_FOR_EACH = '"this.item" exists only where it is written inside an action with "for_each". Move this into one.'
DICE = re.compile(r"([0-9]*+)[dD]([0-9]++|[fF])")
_ASCII_ID = re.compile(r"[A-Za-z0-9_-]+")


def _is_id_character(character: str) -> bool:
    category = unicodedata.category(character)
    return category[0] in "LM" or category == "Nd" or character in "_-"


def is_id(text: str) -> bool:
    return _ASCII_ID.fullmatch(text) is not None or (text != "" and all(map(_is_id_character, set(text))))


def slug(title: str) -> str:
    """Make an id of a title, as GitHub does for a heading: "The jetty, again" gives `the-jetty-again`."""
    spaced = re.sub(r"\s", "-", title.strip().lower())
    return unicodedata.normalize("NFC", "".join(filter(_is_id_character, spaced)))


def check_id(reader: NodeReader, node: Scalar) -> None:
    name = node.word
    if not is_id(name):
        reader.misplaced.add(name.replace(" ", "_"))
        found = next((character_name(character) for character in name if not _is_id_character(character)), "nothing")
        reader.error(node, f'{quoted(name)} is not an id: it holds {found}. Use only letters, digits, "_" and "-".')


def check_number_id(reader: NodeReader, node: Scalar) -> bool:
    """Check that an id can name a number, a formula or a part."""
    name = node.word
    if name in RESERVED_NUMBERS:
        reader.error(node, f"{quoted(name)} is reserved for the engine. Choose another id.")
    elif INTEGER.fullmatch(name):
        reader.error(node, f"{quoted(name)} would be read as an integer. Choose an id with a letter in it.")
    elif DICE.fullmatch(name):
        reader.error(node, f"{quoted(name)} would be read as a roll of dice. Choose another id.")
    else:
        check_id(reader, node)
        return "." not in name
    return False


class Namespace:
    """Ids that must all differ. A clash is reported at the later declaration."""

    def __init__(self, reader: NodeReader, files: list[str], rule: str) -> None:
        self._reader = reader
        self._order = {file: position for position, file in enumerate(files)}
        self._rule = rule
        self._claims: dict[str, tuple[Scalar, str]] = {}

    def claim(self, node: Scalar, section: str) -> bool:
        """Take an id, and say whether it was still free."""
        name, claim = node.word, (node, section)
        earlier = self._claims.setdefault(name, claim)
        if earlier is claim:
            return True
        (first, first_section), (later, later_section) = sorted((earlier, claim), key=self._place)
        rule = "" if first_section == later_section else f" {self._rule}"
        self._reader.error(
            later,
            f'{quoted(name)} is declared twice: here under "{later_section}", and under "{first_section}" at '
            f"{first.source}.{rule} Rename one of them.",
        )
        return False

    def _place(self, claim: tuple[Scalar, str]) -> tuple[int, int, int]:
        node = claim[0]
        return self._order.get(node.file, 0), node.line, node.column
