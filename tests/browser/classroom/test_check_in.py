"""A lesson with check-in: the projector, a phone without JavaScript, closing and the spot check."""

import io
from urllib.parse import urlsplit

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

LIST = "ID,Name\n00417,Ada Okafor\n00418,Bao Yilmaz\n00419,Cyrus Whitlock\n00420,Dara Nwosu\n"
STORED = "SELECT status || checked_in FROM classroom_attendance ORDER BY enrolment_id"
FIRST_VISIT_BYTES = 30_000


def scan(page):
    """From a picture of the whole screen, a quarter as wide, as a camera far away would have it."""
    picture = Image.open(io.BytesIO(page.screenshot())).reduce(4)
    (code,) = zxingcpp.read_barcodes(picture)
    return urlsplit(code.text)


def button(page, name):
    return page.get_by_role("button", name=name)


def test_a_lesson_from_the_first_scan_to_the_register(page, new_page, server, import_class, audit):
    import_class("Physics", {"list.csv": LIST})
    page.goto("/classes/1/roll/")
    button(page, "Start check-in").click()
    expect(page.get_by_text("0 of 4 checked in")).to_be_visible()
    link = page.get_by_role("link", name="Check-in link")
    before, scanned, after = link.get_attribute("href"), scan(page), link.get_attribute("href")
    assert scanned.geturl() in (before, after)

    small = {"signed_in": False, "viewport": {"width": 375, "height": 720}}
    ada, received = new_page(java_script_enabled=False, **small), []
    ada.on("requestfinished", lambda request: received.append(request))
    ada.goto(urlsplit(link.get_attribute("href")).path)
    ada.get_by_role("textbox").fill("00417")
    button(ada, "Check in").click()
    expect(ada.get_by_text("You are checked in")).to_be_visible()
    sizes = [request.sizes() for request in received]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    assert 2000 < total <= FIRST_VISIT_BYTES

    bao = new_page(**small)
    bao.goto("/in")
    audit(bao, "student:enter_code")
    bao.get_by_role("textbox").fill(page.locator("#code").inner_text())
    button(bao, "Continue").click()
    audit(bao, "student:say_who")
    bao.goto(urlsplit(link.get_attribute("href")).path)
    audit(bao, "student:scan")
    bao.get_by_role("textbox").fill("0481")
    button(bao, "Check in").click()
    audit(bao)
    expect(page.get_by_text("1 of 4 checked in")).to_be_visible()
    expect(page.get_by_text("1 phone to look at")).to_be_visible()
    audit(page, "classroom:check_in")

    button(page, "Close check-in").click()
    page.get_by_label("Whose phone is it?").select_option(label="Bao Yilmaz")
    audit(page, "classroom:check_in_closing")
    button(page, "Accept").click()
    expect(page.get_by_text("2 of 4 checked in")).to_be_visible()
    button(page, "Cyrus Whitlock").click()
    button(page, "Confirm: mark 1 student absent").click()
    expect(page.get_by_text("The roll is taken")).to_be_visible()
    assert [row for (row,) in server.query(STORED)] == ["PS", "PS", "P", "A"]

    button(page, "Start the spot check").click()
    for _ in range(2):
        called = page.locator("#called h2")
        name = called.inner_text()
        audit(page, "classroom:spot_check")
        page.keyboard.press("a" if name == "Ada Okafor" else "p")
    expect(page.get_by_text("The roll is taken")).to_be_visible()
    assert [row for (row,) in server.query(STORED)] == ["AX", "PM", "P", "A"]
    expect(button(page, "Ada Okafor")).to_contain_text("Absent")
    button(page, "Projector").click()
    expect(button(page, "Ada Okafor")).to_be_hidden()
    button(page, "Projector").click()
    page.reload()
    page.get_by_role("button", name="Undo mark").click()
    expect(called).to_have_text(name)
    expect(page.locator("#progress")).to_have_text("1 of 2 marked")

    page.goto("/classes/1/register/")
    expect(page.get_by_role("gridcell", name="Checked in by phone, and not seen")).to_have_count(1)
    page.goto("/classes/1/phones/")
    audit(page, "classroom:phones")


def test_the_projector_says_when_no_phone_or_answer_gets_through(page, import_class):
    import_class("Physics", {"list.csv": LIST})
    page.clock.install()
    page.goto("/classes/1/roll/")
    button(page, "Start check-in").click()
    expect(page.get_by_text("0 of 4 checked in")).to_be_visible()
    expect(page.get_by_text("No phone has got through yet")).to_be_hidden()
    page.clock.fast_forward(45_000)
    expect(page.get_by_text("same Wi-Fi")).to_be_visible()
    page.route("**/news/*", lambda route: route.abort())
    page.route("**/news/", lambda route: route.abort())
    expect(page.get_by_text("nobody is marked absent")).to_be_visible()
    expect(page.locator("#qr")).to_be_hidden()
