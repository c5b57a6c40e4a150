"""Real Chromium for tests. Import both fixtures: `from tests.browser import browser, page`.

The browser is the one that STONELAW_CHROMIUM names, or one on PATH. With none, the tests skip.
"""

import os
import shutil

import pytest

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_OFFLINE = (
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)


# Not for the whole session: while Playwright runs, its event loop keeps `asyncio.run` out of this thread.
@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api", reason="browser tests need the playwright package")
    path = os.environ.get("STONELAW_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    if path is None:
        pytest.skip("browser tests need chromium on PATH, or its path in STONELAW_CHROMIUM")
    with api.sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=["--disable-gpu", *_OFFLINE])
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    """A script error or a dialog fails the test. `page.requested` lists each address fetched."""
    context = browser.new_context(viewport={"width": 1280, "height": 900})
    page, faults = context.new_page(), []
    page.requested = []
    page.on("request", lambda request: page.requested.append(request.url))
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("dialog", lambda dialog: (faults.append(f"dialog: {dialog.message}"), dialog.dismiss()))
    yield page
    context.close()
    assert faults == []
