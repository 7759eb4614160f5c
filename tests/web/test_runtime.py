"""Loading Pyodide: what the page contacts, what it says when it cannot, and the offline copy."""

import pytest

from fatum_tui.web.export.pyodide_release import ADDRESSES, COPY_NAME, HASHES
from tests.web import books
from tests.web.browser import PYODIDE, Site, Tab

OWN, MIRROR = ADDRESSES


@pytest.fixture
def ferry(tmp_path):
    return books.ferry(tmp_path)


def test_the_title_card_shows_while_the_runtime_loads(site, ferry):
    site.context.route(f"{OWN}*", lambda route: None)
    tab = Tab(site)
    tab.page.goto(site.publish(ferry))
    assert tab.page.get_by_text("Opening the book").is_visible()
    assert (tab.text("h1"), tab.text(".blurb")) == (ferry.title, ferry.description)
    assert tab.page.evaluate("[document.images[0].naturalWidth, globalThis.hacked]") == [200, None]
    assert tab.accessibility_faults() == []


def test_without_javascript_it_says_so(browser, ferry):
    site = Site(browser, java_script_enabled=False)
    tab = Tab(site)
    tab.page.goto(site.publish(ferry))
    shown = tab.page.inner_text("main")
    assert "needs JavaScript" in shown and "Opening" not in shown


@pytest.mark.parametrize("name", HASHES)
def test_a_file_with_the_wrong_hash_is_refused_plainly(site, ferry, name):
    for folder in ADDRESSES:
        site.files[folder + name] = (PYODIDE / name).read_bytes() + b"\n"
    tab = site.open(site.publish(ferry))
    assert "Pyodide, the program that plays it, could not be downloaded" in tab.text("#trouble")
    assert tab.text("h1") == ferry.title and "Opening" not in tab.text()


def test_without_webassembly_it_says_so(site, ferry):
    site.context.add_init_script("delete globalThis.WebAssembly")
    tab = site.open(site.publish(ferry))
    assert "cannot start in this browser" in tab.text("#trouble")
    assert tab.accessibility_faults() == []


def test_it_contacts_only_the_runtime_and_its_policy_allows_no_more(site, ferry):
    del site.files[OWN + "python_stdlib.zip"]
    address = site.publish(ferry)
    tab = site.open(address).press("Begin")
    expected = sorted([address, *(OWN + name for name in HASHES), MIRROR + "python_stdlib.zip"])
    assert sorted(site.requests) == expected

    # The site would answer both.
    for other in (address, OWN + "package.json"):
        assert tab.page.evaluate("address => fetch(address).then(() => 'fetched', () => 'refused')", other) == "refused"
    tab.page.evaluate("document.body.append(Object.assign(document.createElement('script'), {text: 'hacked = 1'}))")
    assert tab.page.evaluate("globalThis.hacked") is None
    assert sorted(site.requests) == expected


def test_a_page_with_its_runtime_plays_from_the_disk_and_contacts_nothing(site, ferry, fatum, tmp_path):
    page = tmp_path / "out" / "index.html"
    status, said = fatum("export", ferry.path, page, "--runtime", PYODIDE, "--quick")
    assert status == 0 and sorted(file.name for file in page.parent.iterdir()) == ["index.html", COPY_NAME], said
    tab = site.open(page.as_uri()).press("Begin")
    assert tab.turn() == 0 and tab.text("#trouble") == ""
    assert site.requests + site.errors == []

    (page.parent / COPY_NAME).unlink()
    assert f"the file {COPY_NAME} is missing or damaged" in tab.reload().text("#trouble")
