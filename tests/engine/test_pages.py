"""Which pages can be opened, and when the player is told of them."""

from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.text.results import describe_result
from tests.picture_books import JOURNAL
from tests.support import sample


def played(*actions, book=JOURNAL):
    run = Playthrough.begin(sample(book), 1)
    for action in actions:
        run = run.play(action)
    return run.view


def pages(view):
    return {page.title: [str(paragraph) for paragraph in page.text] for page in view.pages}


def test_a_page_that_is_empty_or_closed_is_not_in_the_view():
    assert pages(played()) == {"How to play": ["You hold 0 of them."]}
    assert played().result.pages == ()


def test_a_page_follows_the_numbers():
    assert pages(played("Doze", "Dig", "Dig", "Greet")) == {
        "How to play": ["You hold 2 of them."],
        "Journal": ["Her name is Ida.", "She has your purse."],
        "The will": ["All to the cat."],
    }


def test_the_player_is_told_once_that_a_page_has_appeared_or_grown():
    assert describe_result(played("Greet").result, "brief") == ["New page: Journal."]
    assert describe_result(played("Greet", "Doze").result, "brief") == ["Page updated: Journal."]
    assert played("Greet", "Greet").result.pages == ()
    assert [news.id for news in played("Dig", "Dig").result.pages] == ["will"]


def test_a_number_that_changes_in_a_page_is_no_news():
    assert played("Dig").result.pages == ()


def test_nothing_follows_an_ending_but_the_pages_stay_open():
    view = played("Leave")
    assert view.result.pages == ()
    assert "Journal" in pages(view)


def test_a_page_sees_the_true_count_of_visits():
    book = """
        formulas: {stays: {visits: start}}
        pages: {log: {when: {at_least: {stays: 2}}, text: "{stays} times."}}
        scenes: {start: {actions: [{label: Again, goto: start}]}}
    """
    assert pages(played("Again", book=book)) == {}
    assert pages(played("Again", "Again", "Again", book=book)) == {"log": ["3 times."]}
