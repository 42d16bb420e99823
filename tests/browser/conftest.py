"""Real pages in Chromium, served by a real `goodguess` process."""

import socket
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from django.urls import resolve
from playwright.sync_api import expect, sync_playwright

from tests.browser.reused import ReusedServer
from tools import chromium

expect.set_options(timeout=15_000)
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# The themes differ only in colour, so the second needs only the rules that look at it.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
VIOLATIONS = """async (runOnly) => {
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  return { violations };
}"""


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="package")
def browser():
    # Playwright keeps an event loop running, beside which Django refuses to use a database. So
    # the browser closes with this package, before tests of another kind can run.
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, light=True)


@pytest.fixture(scope="package")
def reused_server(tmp_path_factory, migrated_home):
    with socket.socket() as keeper:
        # Linux lets a port be bound twice, which keeps it from other tests across a restart.
        if sys.platform == "linux":
            keeper.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        keeper.bind(("127.0.0.1", 0))
        port = keeper.getsockname()[1]
        if sys.platform != "linux":
            keeper.close()
        reused = ReusedServer(tmp_path_factory.mktemp("reused"), migrated_home, port)
        yield reused
        reused.stop()


@pytest.fixture
def server(reused_server):
    """Running, with no data. A test may stop it, restart it or damage its files."""
    return reused_server.as_new()


@pytest.fixture
def motion():
    """Painting animations takes most of a core, so a file that tests one overrides this."""
    return "reduce"


@pytest.fixture
def new_page(browser, server, motion):
    """Opens a signed-in page, given Playwright's context options. `page.goto("/mines/")` finds
    the server.

    A script error, a breach of the content policy, a missing file, a server error or a request
    to anywhere else fails the test.
    """
    contexts, faults = [], []

    def check_request(request):
        if not request.url.startswith((server.url, "blob:", "data:", server.home.as_uri())):
            faults.append(f"left the machine: {request.url}")

    def check_response(response):
        if response.status >= 500 or (response.status == 404 and "/static/" in response.url):
            faults.append(f"{response.status} {response.url}")

    def check_console(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(*, signed_in=True, **options):
        defaults = {"viewport": {"width": 1440, "height": 900}, "locale": "en-GB"}
        defaults["reduced_motion"] = motion
        context = browser.new_context(base_url=server.url, **defaults | options)
        if signed_in:
            cookies = server.cookies().items()
            context.add_cookies([{"name": k, "value": v, "url": server.url} for k, v in cookies])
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
    """Checks the page as it stands: WCAG 2.2 AA in light and dark, and no sideways scrolling.

    Naming the page's `route` tells test_every_page.py that it is covered.
    """

    def check(page, route=None):
        if route:
            assert resolve(urlsplit(page.url).path).view_name == route
        if page.evaluate("!window.axe"):
            page.evaluate(AXE_SCRIPT)
        for scheme, rules in (("dark", COLOUR_RULES), ("light", WCAG)):
            page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            found = AxeResults(page.evaluate(VIOLATIONS, rules))
            assert not found.violations_count, f"{page.url}, {scheme}: {found.generate_report()}"
        size = page.viewport_size
        page.set_viewport_size({"width": 375, "height": 720})
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        assert page.evaluate("document.documentElement.scrollWidth") <= 375, page.url
        page.set_viewport_size(size)

    return check
