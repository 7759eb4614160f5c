"""The exported page in headless Chromium: its size, the time to its title card and first choice, and a turn."""

import os
import statistics
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.harness import Row, main
from fatum_tui import load
from fatum_tui.web.export import pyodide_release
from fatum_tui.web.export.page import web_page_of
from tests.support import BUNDLED
from tests.web.browser import CHROMIUM, PYODIDE, Site, Tab, chromium
from tests.web.walkthroughs import play_in_the_page, played_in_the_terminal

_STARTS = 3
_NOTE_FIRST_CHOICE = """new MutationObserver(() => {
    if (document.querySelector("[data-control]")) globalThis.firstChoice ??= performance.now();
}).observe(document, {childList: true, subtree: true});"""
_FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"


def measure() -> Iterator[Row]:
    if CHROMIUM is None or not PYODIDE.is_dir():
        yield Row("The web page", "needs Chromium, and npm install --no-package-lock", "", False)
        return
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        os.environ["FATUM_HOME"] = scratch
        Path(scratch, pyodide_release.COPY_NAME).write_bytes(pyodide_release.offline_copy(str(PYODIDE)))
        for folder in BUNDLED:
            yield from _book(browser, folder, Path(scratch, f"{folder.name}.html"))


def _processor_clock(tab: Tab) -> Callable[[], float]:
    """Give a clock of the seconds that the page's main thread has run, which a busy machine does not lengthen."""
    tools = tab.page.context.new_cdp_session(tab.page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def seconds() -> float:
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    return seconds


def _book(browser: object, folder: Path, page: Path) -> Iterator[Row]:
    adventure = load(folder)
    size = len(web_page_of(adventure, offline=False))
    yield Row(f"{adventure.title}: the page, with its pictures", f"{size / 1e6:.2f} MB", "under 2 MB", size < 2e6)

    page.write_bytes(web_page_of(adventure, offline=True))
    cards, choices, starting, turns = [], [], [], []
    for start in range(_STARTS):
        site = Site(browser)
        site.context.add_init_script(_NOTE_FIRST_CHOICE)
        tab = Tab(site)
        processor_seconds = _processor_clock(tab)
        tab.page.goto(page.as_uri())
        tab.settled()
        starting.append(processor_seconds())
        cards.append(tab.page.wait_for_function(_FIRST_PAINT).json_value())
        choices.append(tab.page.evaluate("firstChoice") / 1000)
        for file in sorted(folder.glob("walkthroughs/*.yaml")) if start == 0 else ():
            turns += [each for _, _, each in play_in_the_page(tab, played_in_the_terminal(adventure, file))]
        if start == 0:
            playing = 1000 * (processor_seconds() - starting[0]) / len(turns)
        site.context.close()
    card, choice = statistics.median(cards), statistics.median(choices)
    yield Row("To its title card", f"{card:.0f} ms", "under 500 ms", card < 500)
    yield Row(
        "To its first choice",
        f"{choice:.1f} s, and {statistics.median(starting):.1f} s of CPU",
        "under 5 s",
        choice < 5,
    )
    middle, slow = statistics.median(turns), statistics.quantiles(turns, n=20)[-1]
    figures = f"median {middle:.0f} ms, 95th percentile {slow:.0f} ms, and a mean of {playing:.0f} ms of CPU"
    yield Row(f"A turn, saved and laid out, over {len(turns)}", figures, "95% under 50 ms", slow < 50)


if __name__ == "__main__":
    main(measure)
