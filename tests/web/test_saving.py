"""The browser's storage: saving before showing, two tabs, storage that fails, and saves to and from the terminal."""

import pytest

from fatum_tui.session import Library
from fatum_tui.storage.format.save import Save
from tests.web import books
from tests.web.browser import SITE, Tab

# It notes, each time that a turn is drawn, how many writes to the storage have not finished.
WATCH_WRITES = """() => {
    globalThis.seen = {begun: 0, finished: 0, atEachTurn: []};
    const begin = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...given) {
        const transaction = begin.apply(this, given);
        if (transaction.mode === "readwrite") {
            seen.begun++;
            transaction.addEventListener("complete", () => seen.finished++);
        }
        return transaction;
    };
    new MutationObserver(() => seen.atEachTurn.push([seen.begun, seen.finished]))
        .observe(document.getElementById("page"), {childList: true});
}"""


@pytest.fixture
def ferry(tmp_path):
    return books.ferry(tmp_path)


def set_quota(tab, size):
    tools = tab.page.context.new_cdp_session(tab.page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": SITE.rstrip("/"), "quotaSize": size})


def test_a_turn_is_stored_before_it_is_shown_and_two_tabs_cannot_damage_the_run(site, ferry):
    first = site.open(site.publish(ferry)).upload(books.terminal_save(ferry))
    first.page.evaluate(WATCH_WRITES)
    first.keys("2", "2")
    assert first.page.evaluate("seen.atEachTurn") == [[1, 1], [2, 2]]

    second = site.open(site.publish(ferry))
    assert (second.turn(), second.text(".roll")) == (3, first.text(".roll"))
    second.press("Trade", "Buy Rope")
    first.press("Go below")
    assert "played in another tab" in first.text(".notice")
    assert (first.turn(), first.text("h2.title")) == (5, "The arch")
    first.press("Leave")
    second.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    second.page.locator("main[data-turn='6']").wait_for()

    turns = Save.decode(second.settled().downloaded_save()).run.past_turns()
    assert [turn.label for turn in turns[2:]] == ["Climb", "Climb", "Trade", "Buy Rope", "Leave"]
    assert site.errors == []


def test_full_storage_is_reported_and_saving_goes_on_when_there_is_room(site, ferry):
    address = site.publish(ferry)
    tab = Tab(site)
    set_quota(tab, 1)
    tab.page.goto(address)
    tab.settled().upload(books.terminal_save(ferry)).keys("2")
    assert "storage is full" in tab.text("#trouble") and tab.turn() == 2
    assert tab.accessibility_faults() == []
    set_quota(tab, 10**8)
    assert tab.keys("2").text("#trouble") == ""
    assert tab.reload().turn() == 3


def test_refused_storage_is_reported_and_the_save_goes_on_in_the_terminal(site, ferry, fatum, tmp_path):
    # As in a frame that a site has sandboxed.
    site.headers["Content-Security-Policy"] = "sandbox allow-scripts allow-forms allow-downloads"
    tab = site.open(site.publish(ferry))
    assert "does not let the page store anything" in tab.text("#trouble")

    books.terminal_save(ferry, "Trade", name="Zoë")
    assert fatum("saves", "export", ferry.path, "-o", tmp_path / "out.fatum-save")[0] == 0
    tab.upload((tmp_path / "out.fatum-save").read_bytes()).press("Buy Rope")
    name, data = tab.download()
    (tmp_path / name).write_bytes(data)
    assert name == "ferry.fatum-save"
    assert fatum("saves", "import", tmp_path / name)[0] == 0
    session = Library().open(ferry.path)
    assert (session.view.sheet.name, session.view.result.action, session.take_notices()) == ("Zoë", "Buy Rope", [])
    session.close()


def test_a_character_is_carried_into_a_sequel_on_the_same_site(site, ferry):
    site.open(site.publish(ferry)).upload(books.terminal_save(ferry)).keys("5").type("River").keys("Enter")
    tab = site.open(site.publish(books.sequel(), "sequel.html")).press("Begin")
    assert tab.accessibility_faults() == []
    assert tab.press("Ada, from The Ferry").text("aside .entry") == "Copper 5"
