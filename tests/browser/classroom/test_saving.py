"""Outages and second tabs, as the teacher meets them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.classroom.pages import press

STORED = "SELECT status, note FROM classroom_attendance ORDER BY enrolment_id"


@pytest.fixture
def roll(page, import_class):
    import_class("Physics 101", {"list.txt": "Ada Okafor\n<b>Finn</b>\n王芳\nElif Raman"})
    page.goto("/classes/1/roll/")
    press(page, "Take a full roll")
    face(page, "Ada Okafor").wait_for()
    return page


def face(page, name):
    return page.locator(".faces").get_by_role("button", name=name)


def stored(page, server):
    page.wait_for_function("() => !localStorage.length")
    return " ".join(status + note for status, note in server.query(STORED))


def answer_with(page, status, **answer):
    """In the page itself, since the fixtures take a 5xx on the wire for a fault of ours."""
    page.evaluate(
        """([status, answer]) => {
          window.realFetch ??= fetch;
          window.fetch = status ? async () => Response.json(answer, { status }) : realFetch;
        }""",
        [status, answer],
    )


def test_marks_wait_out_every_kind_of_trouble_and_late_ones_ask(roll, new_page, server, audit):
    phone, desk = roll, new_page()
    alert = phone.locator("#unsaved")
    answer_with(phone, 507, error="The disk is full.")
    face(phone, "Ada Okafor").click()
    face(phone, "Finn").click()
    press(phone, "Finish: mark 2 students present")
    expect(alert).to_have_text("The disk is full. 4 marks are not saved yet.")
    expect(phone.locator("#verdict")).to_have_text("Saving the roll…")
    answer_with(phone, 429, error="Too many.")
    expect(alert).to_contain_text("Too many.")
    answer_with(phone, 401, error="Signed out.", signIn="/sign-in/")
    expect(alert.get_by_role("link", name="Sign in again")).to_have_attribute("href", "/sign-in/")

    desk.goto(phone.url)
    for name, key in (("Ada Okafor", "l"), ("Finn", "e"), ("王芳", "a")):
        face(desk, name).press(key)
    assert stored(desk, server) == "L E A -"
    answer_with(phone, 0)
    ada = phone.get_by_role("group", name="Ada Okafor")
    expect(ada).to_contain_text(re.compile("Saved: Late.*Here: Absent"))
    phone.reload()
    expect(phone.locator("#outbox").get_by_role("group")).to_have_count(2)
    audit(phone)
    press(phone, "Keep “Excused”")
    ada.get_by_role("button", name="Use “Absent”").click()
    assert stored(phone, server) == "A E A P"
    expect(phone.locator("#verdict")).to_have_text("The roll is taken")

    answer_with(phone, 409, error="A backup was restored.")
    face(phone, "Elif Raman").click()
    expect(phone.locator("#outbox")).to_contain_text("A backup was restored. 1 mark is not saved")
    expect(face(phone, "Elif Raman")).to_contain_text("Present")
    press(phone, "Discard")
    assert stored(phone, server) == "A E A P"

    # A mark that its own page could not send goes from the next page of the class.
    answer_with(phone, 502)
    face(phone, "Elif Raman").press("l")
    expect(alert).to_contain_text("not answering")
    phone.goto("/classes/1/roll/")
    assert stored(phone, server) == "A E A L"


def test_corrections_outlast_a_restart_and_never_replace_an_unseen_note(roll, new_page, server):
    def annotate(page, words):
        page.get_by_role("row").nth(1).get_by_role("gridcell").first.click()
        page.get_by_label("Note on this mark").fill(words)
        page.keyboard.press("Enter")

    page, other = roll, new_page()
    for each in (page, other):
        each.goto("/classes/1/register/")
    annotate(other, "Dentist")
    assert stored(other, server) == "-Dentist - - -"

    server.stop()
    annotate(page, "<i>Bus</i>")
    expect(page.locator(".cell.unsaved")).to_be_focused()
    for key in ("l", "ArrowDown", "a", "e", "u"):
        page.keyboard.press(key)
    expect(page.locator("#unsaved")).to_contain_text("5 marks are not saved yet")
    expect(page.locator(".cell.unsaved")).to_have_count(2)
    server.start()
    expect(page.locator("#outbox q")).to_have_text(["Dentist", "<i>Bus</i>"])
    press(page, "Use “Late”")
    assert stored(page, server) == "L<i>Bus</i> A - -"
    expect(page.locator(".cell.unsaved")).to_have_count(0)

    def save_points(page, present):
        press(page, "Points for marks")
        page.locator("#points [name=P]").fill(present)
        page.keyboard.press("Enter")

    with other.expect_navigation():
        save_points(other, "2")
    save_points(page, "3")
    expect(page.locator("#points [role=alert]")).to_contain_text("It is now: Present 2")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert server.query("SELECT json_extract(points, '$.P') FROM classroom_course") == [(3,)]
