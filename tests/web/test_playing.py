"""Playing in the browser: keys, focus, dice, text that stays text, and axe-core on each kind of screen."""

import pytest

from tests.web import books
from tests.web.browser import DESKTOP, PHONE, Site

HOSTILE_NAME = '<img src=x onerror="hacked=1">'


@pytest.fixture(scope="module")
def ferry(tmp_path_factory):
    return books.ferry(tmp_path_factory.mktemp("ferry"))


@pytest.fixture(scope="module")
def shared_tab(browser, ferry):
    site = Site(browser)
    return site.open(site.publish(ferry))


@pytest.fixture
def tab(shared_tab, ferry):
    """The one open page, in a new run on the bank."""
    shared_tab.page.emulate_media(reduced_motion="reduce", color_scheme="light")
    shared_tab.page.set_viewport_size(DESKTOP)
    yield shared_tab.keys("Escape").upload(books.terminal_save(ferry))
    assert shared_tab.site.errors == []


def each_screen(tab):
    """Go through every kind of screen, and name each."""
    yield "a scene with a notice"
    for name, keys in {"a roll": "2", "odds": "o", "sheet": "c", "page": "a", "history": "h", "map": "p"}.items():
        tab.keys("Escape", keys)
        yield name
    for name, keys in {"settings": "s", "help": "?", "menu": "m", "saves": "v"}.items():
        tab.keys("Escape", keys)
        yield name
    tab.press("Slot main", "Read the transcript")
    yield "transcript"
    tab.keys("Escape", "h").type("water").keys("Enter")
    yield "history searched"
    tab.press("Go back to here")
    yield "confirmation"
    tab.keys("Escape").press("Hail")
    yield "conversation"
    tab.keys("a")
    yield "list of pages"
    tab.keys("Escape").press("Nod", "Trade", "Buy Oil")
    yield "shop"
    tab.press("Leave", "Go below", "Strike")
    yield "fight"
    tab.keys("f")
    yield "rounds of fighting on"
    tab.keys("Escape").press("Flee", "Answer him")
    yield "question"
    tab.type("river").keys("Enter")
    yield "ending"
    tab.press("Back to the title card")
    yield "title card"
    tab.press("Begin")
    yield "creation"


@pytest.mark.parametrize("scheme, size", [("light", DESKTOP), ("dark", PHONE)], ids=["light-1280", "dark-360"])
def test_axe_finds_nothing_and_nothing_scrolls_sideways_on_any_screen(tab, scheme, size):
    tab.page.emulate_media(color_scheme=scheme)
    tab.page.set_viewport_size(size)
    faults = {name: tab.accessibility_faults() + tab.too_wide() for name in each_screen(tab)}
    assert {name: found for name, found in faults.items() if found} == {}


def test_axe_would_find_a_fault(tab):
    tab.page.evaluate("document.querySelector('main img').removeAttribute('alt')")
    assert [rule for rule, _ in tab.accessibility_faults()] == ["image-alt"]


def test_a_books_text_and_a_players_name_stay_text(tab, ferry):
    tab.keys("m").press("Start over", "Start over", "Create")
    assert tab.text("#status") == "Class: choose one first."
    tab.type(HOSTILE_NAME).page.get_by_label("Keeper").check()
    tab.press("Create")
    assert tab.text(".character") == HOSTILE_NAME
    assert "The water runs <u>fast</u>, and cold." in tab.text() and tab.text("main em") == "cold"
    assert tab.page.title() == tab.text("h1") == ferry.title
    assert tab.page.evaluate("globalThis.hacked") is None
    assert tab.page.evaluate("[...document.images].map(image => image.naturalWidth)") == [200]
    assert "4171" not in tab.text("#page")


def test_a_number_plays_its_action_and_the_new_turn_is_focused_and_announced(tab):
    tab.keys("2")
    assert tab.focused() == "Climb"
    assert "Footing: 2d6 minus 1, rolled" in tab.text("#announcement")
    tab.keys("1")
    assert (tab.focused(), tab.text("#announcement")) == ("Trade", "Scene: The arch.")
    tab.keys("u")
    assert (tab.turn(), tab.text("#status")) == (2, "Took back: Trade.")
    assert tab.keys("y").text("h2.title") == "The arch"


def test_past_nine_actions_a_digit_waits_for_another(tab):
    assert tab.keys("6", "1").focused().strip() == "1 Stone 1"
    assert tab.keys("2").text(".played") == "Stone 12"
    assert tab.keys("6", "1", "Enter").text(".played") == "Stone 1"
    assert tab.keys("6", "0", "1").text(".played") == "Stone 1"
    assert tab.keys("6", "5").text(".played") == "Stone 5"


def test_a_pool_large_enough_to_need_icepool_has_its_odds(tab):
    assert "need 25+ · 83%" in tab.keys("6").text("[data-number='13']")


def test_a_held_key_or_a_double_click_plays_one_action(tab):
    for _ in range(3):
        tab.page.keyboard.down("2")
        tab.settled()
    tab.page.keyboard.up("2")
    assert tab.turn() == 2
    tab.page.get_by_role("button", name="Climb").dblclick(delay=150)
    assert tab.settled().turn() == 3


def test_typing_in_a_field_plays_nothing(tab):
    tab.keys("5", "1", "u", "Enter")
    assert tab.turn() == 2 and '"1u"' in tab.text() and "He smiles." in tab.text()


def test_a_closed_dialog_gives_the_focus_back_even_after_a_setting_has_redrawn_the_page(tab):
    tab.press("Settings", "Dark")
    assert tab.focused() == "Dark"
    assert tab.page.evaluate("getComputedStyle(document.documentElement).colorScheme") == "dark"
    assert tab.press("Automatic").keys("Escape").focused() == "Settings"


def test_the_target_changes_by_arrow_or_button_and_an_intent_is_shown(tab):
    assert "It crouches." in tab.keys("3").text("table")
    assert "→ Small rat" in tab.keys("ArrowRight").text(".choices")
    assert "→ Big rat" in tab.press("Target: Big rat").text(".choices")
    assert (tab.turn(), tab.text("#announcement")) == (2, "Target: Big rat.")


def test_the_dice_keep_the_result_back_until_they_stop_or_are_skipped(tab):
    page = tab.page
    page.emulate_media(reduced_motion="no-preference")
    # The dice never stop while the clock stands still.
    page.evaluate("() => { performance.now = () => 0; }")
    page.keyboard.press("2")
    page.locator("#dice .rolling").first.wait_for(state="attached")
    assert tab.turn() == 1 and "need 8+ · 42%" in tab.text("#dice")
    assert tab.accessibility_faults() == []
    assert tab.keys("2").turn() == 2
    page.evaluate("delete performance.now")
    assert tab.keys("2").turn() == 3
    assert not page.locator("#dice").is_visible()


def test_with_reduced_motion_no_dice_tumble(tab):
    tab.page.evaluate("document.getElementById('dice').ontoggle = () => { globalThis.tumbled = true; }; 0")
    assert tab.keys("2").turn() == 2
    assert tab.page.evaluate("globalThis.tumbled") is None


def test_a_right_to_left_book_is_laid_out_from_the_right(site):
    tab = site.open(site.publish(books.hebrew())).press("Begin").keys("1")
    number, label = (tab.page.locator(f".choice .{part}").first.bounding_box()["x"] for part in ("number", "label"))
    assert number > label
    assert tab.page.locator("h2.title").get_attribute("lang") == "he"
    assert tab.page.locator("html").get_attribute("lang") == "en"
    assert tab.accessibility_faults() + site.errors == []
