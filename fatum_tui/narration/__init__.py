"""A view as sentences: the product's own words.

`notation` and `phrases` serve both front ends. `results`, `scenes` and `sheets` put them into lines made for the ear.
"""

from fatum_tui.narration.phrases import Verbosity
from fatum_tui.narration.screens import everything, story

__all__ = ["Verbosity", "everything", "story"]
