"""The frozen samples of a series must open in every release. Never write them again."""

import shutil

from fatum_tui import Wound
from fatum_tui.session import Library, undo
from fatum_tui.storage import locations
from tests.session.playing import do, number
from tests.support import ROOT

SAMPLES = ROOT / "saves" / "series"


def test_the_record_offers_its_character_to_the_sequel():
    folder = locations.saves_folder() / "last-light-4fbbc626"
    folder.mkdir(parents=True)
    shutil.copy(SAMPLES / "last-light.fatum-record", folder / "record.fatum-record")
    session = Library().open("low-light")
    session.begin(carry=session.carried_characters()[-1].carry)
    session.create("Ada", ["clerk", "good_ear"])
    assert [number(session, id) for id in ("veteran", "lamp", "cord")] == [1, 1, 0]


def test_a_carried_run_opens_inside_a_conversation_inside_a_call(fatum):
    assert fatum("saves", "import", SAMPLES / "conversation.fatum-save", "--adventure", SAMPLES)[0] == 0
    session = Library().open(SAMPLES)
    assert [choice.label for choice in session.view.actions] == ["Shout", "Whisper"]
    turns = session.history()
    blows = [blow for turn in turns if turn.result.round for blow in turn.result.round.blows]
    wounds = [event for blow in blows for event in blow.events if isinstance(event, Wound)]
    assert [(wound.health_label, wound.down_label) for wound in wounds] == [("rust", ""), ("rust", "Free")]
    for _ in range(5):
        undo.undo(session)
    assert (session.playthrough.state.place, number(session, "lamp")) == ("door", 1)
    undo.redo(session, 5)
    assert do(session, "Shout").view.ending.id == "home"


def test_a_run_of_the_low_light_goes_on_from_the_middle_of_a_fight(fatum):
    assert fatum("saves", "import", SAMPLES / "low-light.fatum-save")[0] == 0
    session = Library().open("low-light")
    assert (session.turn, session.playthrough.state.place, session.view.fight.round) == (146, "wreck_flood", 2)
    assert [number(session, id) for id in ("veteran", "ally_roll", "breath", "shilling")] == [1, 1, 10, 4]
    assert do(session, "Climb higher").view.fight.round == 3
