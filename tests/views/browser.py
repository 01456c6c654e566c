"""Real Chromium for any page's tests, through the fixture `visit`."""

import shutil
from typing import Any, NamedTuple

import pytest

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
_OVERFLOWING = """() => [...document.querySelectorAll('html, body *:not(svg *), svg text')]
  .filter(e => e.getBoundingClientRect().right > innerWidth + 1
    || (!e.closest('svg') && e.clientWidth && e.scrollWidth > e.clientWidth + 1))
  .map(e => e.tagName + ': ' + e.textContent.trim().slice(0, 60))"""
_SMALLEST = """() => Math.min(...[...document.querySelectorAll('svg text')].map(e => {
  const m = e.getScreenCTM();
  return parseFloat(getComputedStyle(e).fontSize) * Math.hypot(m.a, m.b) }))"""


class Visit(NamedTuple):
    page: Any
    errors: list[str]
    """Console errors and warnings, uncaught exceptions, and dialogs."""
    requests: list[str]
    """Every request but the one for the page itself. None is let through."""

    def overflowing(self):
        return self.page.evaluate(_OVERFLOWING)

    def smallest_plot_text(self):
        """In pixels on the screen."""
        return self.page.evaluate(_SMALLEST)

    def faults(self):
        return [*self.errors, *self.requests, *self.overflowing()]


@pytest.fixture(scope="module")
def chromium():
    """Module scope, since Playwright holds an event loop that other tests must not meet."""
    if not (path := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium):
    """`visit(path)` opens a file on a phone's screen, with every folded part open."""
    pages = []

    def open_file(path, width=390, unfold=True):
        page = chromium.new_page(viewport={"width": width, "height": 844})
        pages.append(page)
        seen, address = Visit(page, [], []), path.resolve().as_uri()

        def request(route):
            if route.request.url == address:
                return route.continue_()
            seen.requests.append(route.request.url)
            return route.abort()

        page.route("**/*", request)
        page.on("console", lambda m: m.type in ("error", "warning") and seen.errors.append(m.text))
        page.on("pageerror", lambda error: seen.errors.append(str(error)))
        page.on("dialog", lambda dialog: (seen.errors.append(dialog.message), dialog.dismiss()))
        page.goto(address)
        if unfold:
            page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        return seen

    yield open_file
    for page in pages:
        page.close()
