import pytest

from tests.web.browser import AXE, CHROMIUM, PYODIDE, Site, chromium


# Not for the whole session: while Playwright runs, this thread has an event loop, and the async tests could not start.
@pytest.fixture(scope="module")
def browser():
    if CHROMIUM is None:
        pytest.skip("needs Chromium")
    if not (PYODIDE.is_dir() and AXE.is_file()):
        pytest.skip("needs npm install --no-package-lock")
    with chromium() as started:
        yield started


@pytest.fixture
def site(browser):
    visited = Site(browser)
    yield visited
    visited.context.close()
