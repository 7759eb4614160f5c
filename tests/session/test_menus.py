from fatum_tui.session import Library, menus
from fatum_tui.session.menus import MenuCommand
from tests.session.playing import at_the_bank, do, full_disk, to_the_end


def labels(items):
    return [item.label for item in items]


def test_the_ways_on_from_an_ending_keep_their_numbers(bridge):
    session = at_the_bank(bridge)
    session.bookmark()
    to_the_end(session)
    spoken = menus.ways_on(session, has_library=True, screen_reader=True)
    assert labels(spoken)[:4] == ["Play again", "Return to the bookmark", "Library", "Quit"]
    assert labels(spoken)[4:] == ["Take back the last move", "Go back to..."]
    assert spoken[1].detail == "The bank"
    drawn = menus.ways_on(session, has_library=False, screen_reader=False)
    assert labels(drawn) == [
        "Go back to...",
        "Take back the last move",
        "Play again",
        "Back to the title card",
        "Return to the bookmark",
    ]


def test_only_what_would_lose_something_is_confirmed(bridge):
    def questions(session):
        asked = (menus.confirmation(session, command) for command in MenuCommand)
        return [confirmation.question for confirmation in asked if confirmation]

    unbegun = Library().open(bridge)
    assert questions(unbegun) == []
    unbegun.close()
    session = at_the_bank(bridge)
    assert questions(session) == ["Set this run aside and start over?"]
    menus.perform(session, MenuCommand.SET_BOOKMARK)
    assert questions(session) == [
        "Replace your bookmark at The bank?",
        "Undo all since your bookmark at The bank?",
        "Set this run aside and start over?",
    ]


def test_leaving_is_confirmed_only_when_the_run_could_not_be_saved(bridge):
    session = at_the_bank(bridge)
    assert menus.leaving_confirmation(session, MenuCommand.QUIT) is None
    with full_disk():
        do(session, "Skim a stone")
        assert menus.leaving_confirmation(session, MenuCommand.QUIT).yes == "Quit all the same"
    assert menus.leaving_confirmation(session, MenuCommand.QUIT) is None
    assert session.saved
