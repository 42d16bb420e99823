"""Real pages in Chromium, served by a real `goodguess` process on a data folder of its own."""

import shutil
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tools import chromium
from tools.server import Server

expect.set_options(timeout=15_000)
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="module")
def browser():
    # Playwright keeps an event loop running, beside which Django refuses to use a database. So
    # the browser closes with each module, before tests of another kind can run.
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def server(home, migrated_home):
    shutil.copytree(migrated_home, home)
    with Server(home) as server:
        yield server


@pytest.fixture
def new_page(browser, server):
    """Opens a page, given Playwright's context options. `page.goto("/mines/")` finds the server.

    A script error, a breach of the content policy, a missing file, a server error or a request
    to anywhere else fails the test.
    """
    contexts, faults = [], []

    def check_request(request):
        if not request.url.startswith((server.url, "blob:", "data:")):
            faults.append(f"left the machine: {request.url}")

    def check_response(response):
        if response.status >= 500 or (response.status == 404 and "/static/" in response.url):
            faults.append(f"{response.status} {response.url}")

    def check_console(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(**options):
        defaults = {"viewport": {"width": 1440, "height": 900}, "locale": "en-GB"}
        context = browser.new_context(base_url=server.url, **defaults | options)
        context.on("request", check_request)
        context.on("response", check_response)
        context.on("console", check_console)
        context.on("weberror", lambda error: faults.append(error.error))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def audit():
    """Checks the page as it stands: WCAG 2.2 AA in light and dark, and no sideways scrolling."""

    def check(page):
        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            found = Axe().run(page, options={"runOnly": WCAG, "resultTypes": ["violations"]})
            assert not found.violations_count, found.generate_report()
        size = page.viewport_size
        page.set_viewport_size({"width": 375, "height": 720})
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
        page.set_viewport_size(size)

    return check
