import pytest

from fatum_tui.engine.view import InventoryView, Sheet, SheetEntry
from fatum_tui.text.sheet import sheet

ROPE = SheetEntry(section="items", name="Rope", value=1)
HAND = SheetEntry(section="values", name="Hand", value=8)


@pytest.mark.parametrize(
    ("entries", "said"),
    [
        ((ROPE, HAND), ["Items: Rope. Carrying 2 of 9.", "Attributes: Hand 8."]),
        ((HAND,), ["Attributes: Hand 8.", "Items: Carrying 2 of 9."]),
    ],
)
def test_the_load_is_said_with_the_items(entries, said):
    shown = Sheet(name="Ada", entries=entries, pack=InventoryView(taken=2, limit=9))
    assert sheet(shown, descriptions=False) == ["Ada.", *said]
    assert " ".join(sheet(shown, descriptions=True)) == " ".join(["Ada.", *said])
