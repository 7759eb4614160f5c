import pytest

from fatum_tui.model.errors import AdventureError, PlayError, Problem, Source
from fatum_tui.text.notices import error_sentence


@pytest.mark.parametrize(
    ("error", "start"),
    [
        (PlayError("there is no bookmark in this run."), "There is no"),
        (PlayError("tale.yaml cannot be read."), "tale.yaml cannot"),
        (AdventureError([Problem(Source("my tale.yaml", 1, 1), "it is empty.")]), "my tale.yaml:1:1"),
    ],
)
def test_an_error_gets_a_capital_unless_it_starts_with_a_file(error, start):
    assert error_sentence(error).startswith(start)
