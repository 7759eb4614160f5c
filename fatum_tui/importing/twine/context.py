"""What the passages of a story share while they are translated."""

from __future__ import annotations

from dataclasses import dataclass, field

from fatum_tui.importing.story import StoryVariable
from fatum_tui.importing.twine.nodes import Setter, Spot, plain_words
from fatum_tui.importing.twine.passages import PassageIndex
from fatum_tui.importing.twine.pictures import StoryPictures
from fatum_tui.importing.twine.syntax import is_call
from fatum_tui.importing.twine.typed_answers import distinct_answers
from fatum_tui.importing.twine.variables import StoryVariables
from fatum_tui.model.errors import Source


@dataclass
class StoryContext:
    index: PassageIndex
    variables: StoryVariables
    pictures: StoryPictures
    #: Where the story asks for the player's name, if it does.
    name_input: Setter | None
    #: Each kind of styling that is left out, with where it first stands.
    styles: dict[str, Source] = field(default_factory=dict)
    included: set[str] = field(default_factory=set)
    #: The constants that stand for conditions that are left out, by where those are.
    stand_ins: dict[Spot, StoryVariable] = field(default_factory=dict)
    #: By the name of its copy, each included passage that is not written out in place.
    copies: dict[str, str] = field(default_factory=dict)

    def is_name(self, variable: str) -> bool:
        return self.name_input is not None and variable == self.name_input.name

    def is_answer(self, node: Setter) -> bool:
        """Say whether a variable is set to a typed line that the story compares with constants."""
        is_typed = is_call(node.value, "typed") and not self.is_name(node.name)
        return is_typed and bool(distinct_answers(self.variables.compared_with[node.name]))

    def plain_text(self, markup: str, spot: Spot) -> str:
        return plain_words(self.index.parser.parse_string(markup, spot))
