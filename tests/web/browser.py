"""Drives exported pages in headless Chromium. Every request is answered from this machine, or refused."""

import shutil
from contextlib import contextmanager
from pathlib import Path

from fatum_tui.web.export.page import web_page_of
from fatum_tui.web.export.pyodide_release import ADDRESSES
from tests.support import ROOT

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PYODIDE = ROOT / "node_modules" / "pyodide"
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
SITE = "https://books.test/"
PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 800}
# A busy machine may be slow to start Python.
_PATIENCE = 120_000
_IDLE = """() => new Promise(function check(resolve) {
    document.body.hasAttribute("data-busy") ? setTimeout(check, 2, resolve) : resolve();
})"""


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        # No name resolves, so not even the browser's own requests can leave the machine.
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--host-resolver-rules=MAP * ~NOTFOUND"])


class Site:
    """One visitor's browser profile, with a site that has pages and a CDN that has Pyodide."""

    def __init__(self, browser, **options):
        self.context = browser.new_context(**{"viewport": DESKTOP, "reduced_motion": "reduce", **options})
        self.context.set_default_timeout(_PATIENCE)
        self.files = {folder + file.name: file for folder in ADDRESSES for file in PYODIDE.iterdir()}
        self.headers = {"Access-Control-Allow-Origin": "*"}
        self.requests, self.errors = [], []
        self.context.route(lambda address: address.startswith("http"), self._answer)

    def _answer(self, route):
        address = route.request.url
        self.requests.append(address)
        found = self.files.get(address)
        if found is None:
            route.abort()
            return
        body = found.read_bytes() if isinstance(found, Path) else found
        kind = "text/html" if address.endswith(".html") else "application/octet-stream"
        route.fulfill(body=body, content_type=kind, headers=self.headers)

    def publish(self, adventure, name="book.html"):
        self.files[SITE + name] = web_page_of(adventure, offline=False)
        return SITE + name

    def open(self, address):
        tab = Tab(self)
        tab.page.goto(address)
        return tab.settled()


class Tab:
    """A page, and what a player does to it. Each action waits until the page has answered."""

    def __init__(self, site):
        self.site, self.page = site, site.context.new_page()
        self.page.on("pageerror", lambda error: site.errors.append(str(error)))
        self.page.on("console", lambda message: message.type == "error" and site.errors.append(message.text))

    def settled(self):
        self.page.evaluate(_IDLE)
        return self

    def reload(self):
        self.page.reload()
        return self.settled()

    def _scope(self):
        return self.page.locator("#dialog" if self.has_dialog() else "body")

    def has_dialog(self):
        return self.page.evaluate("document.getElementById('dialog').open")

    def press(self, *labels):
        """Click the first button that has each of these words, in turn."""
        for label in labels:
            self._scope().get_by_role("button", name=label).first.click(timeout=20_000)
            self.settled()
        return self

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settled()
        return self

    def type(self, text):
        self._scope().get_by_role("textbox").fill(text)
        return self

    def text(self, selector="main"):
        return " ".join(" ".join(self.page.locator(selector).all_text_contents()).split())

    def focused(self):
        return self.page.evaluate("document.activeElement.textContent")

    def turn(self):
        return int(self.page.locator("main").get_attribute("data-turn"))

    def download(self, label="Download the save"):
        with self.page.expect_download() as started:
            self.press(label)
        return started.value.suggested_filename, Path(started.value.path()).read_bytes()

    def downloaded_save(self):
        _, data = self.keys("v").download()
        self.keys("Escape")
        return data

    def upload(self, data, name="run.fatum-save"):
        self.page.evaluate("document.getElementById('key-v').click()")
        with self.page.expect_file_chooser() as chooser:
            self.settled().press("Open a save file")
        chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})
        return self.settled()

    def too_wide(self):
        """List what can be scrolled sideways, of the page and the open dialog."""
        boxes = "[...document.querySelectorAll('html, .dialog-body')]"
        return self.page.evaluate(f"{boxes}.filter(box => box.scrollWidth > box.clientWidth).map(box => box.tagName)")

    def accessibility_faults(self):
        """Run all of axe-core's rules, and list each that fails with the elements that fail it."""
        if not self.page.evaluate("'axe' in globalThis"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
        return [(rule["id"], [node["html"][:150] for node in rule["nodes"]]) for rule in found]
