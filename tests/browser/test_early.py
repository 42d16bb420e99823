"""Controls that are used before the page's scripts have run."""

import pytest
from playwright.sync_api import expect

from tools.client import Client


@pytest.fixture
def early(page):
    """Opens a page whose modules wait. Gives the function that lets them load."""

    def open_page(url, outcome=lambda route: route.continue_()):
        waiting = []
        page.route("**/frame.js", lambda route: waiting.append(route))
        with page.expect_request("**/frame.js"):
            page.goto(url, wait_until="commit")

        def release():
            assert page.evaluate("document.readyState") != "complete"
            outcome(waiting[0])
            page.unroute("**/frame.js")

        return release

    return open_page


@pytest.fixture
def art(server):
    post = Client(server).post
    draft = post("/classes/import/", text="Ada Okafor\nBao Yilmaz")["url"]
    post(f"{draft}read/")
    post(f"{draft}apply/", name="Art")


def test_a_form_waits_and_is_sent_once(page, server, art, early):
    release = early("/classes/students/1/")
    page.get_by_label("Memory hook").fill("sings")
    page.get_by_role("button", name="Save", exact=True).click()
    release()
    expect(page.get_by_text("The changes are saved.")).to_be_visible()
    expect(page.get_by_label("Memory hook")).to_have_value("sings")

    release = early("/classes/1/roll/")
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    page.get_by_role("button", name="Take a full roll").dblclick()
    release()
    expect(page.get_by_role("button", name="Ada Okafor")).to_be_visible()
    assert len(sent) == 1
    assert server.query("SELECT count(*) FROM classroom_lesson") == [(1,)]


def test_a_form_that_asks_first_still_asks(page, server, early):
    release = early("/settings/access/")
    page.get_by_role("button", name="Quit Goodguess").click()
    release()
    expect(page.get_by_role("alertdialog")).to_be_visible()
    assert server.process.poll() is None


def test_a_button_a_key_and_a_file_wait(page, early):
    release = early("/classes/new/")
    page.get_by_role("button", name="Switch between light and dark").click()
    page.keyboard.press("Alt+p")
    file = {"name": "list.txt", "mimeType": "text/plain", "buffer": b"Ada Okafor\nBao Yilmaz"}
    page.locator("input[type=file]").first.set_input_files(file)
    release()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator("html")).to_have_attribute("data-projector", "")
    expect(page.get_by_text("list.txt").first).to_be_visible()


def test_a_script_that_does_not_load_is_reported_and_nothing_typed_is_lost(page, art, early):
    early("/classes/students/1/", lambda route: route.abort())()
    expect(page.get_by_text("did not load completely")).to_be_visible()
    page.get_by_label("Memory hook").fill("sings")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_label("Memory hook")).to_have_value("sings")
    assert page.url.endswith("/classes/students/1/")
