from playwright.sync_api import expect

from tests.browser.classroom.pages import faces, paste, press

TABLE = (
    "Peg\tCard\tName\n7701\t5108\tAda Okafor\n7702\t5231\tBao Haddad\n7703\t5377\tUma Raman\n"
    "7704\t5412\tJo Voss\n\t\tKofi\n"
)


def test_the_readers_questions_are_answered_one_at_a_time(page, audit):
    page.goto("/classes/new/")
    paste(page, {}, {"text/plain": TABLE})
    press(page, "Preview the class")
    question = page.get_by_role("region", name="Which column has the school’s student numbers")
    expect(question.get_by_role("row", name="7701 5108 Ada Okafor")).to_be_visible()
    expect(page.get_by_role("button", name="Save the class")).to_be_disabled()
    audit(page)
    press(page, "Column Card")
    expect(page.get_by_role("heading", name="Is “Kofi” a student?")).to_be_focused()
    press(page, "No")
    expect(page.get_by_role("heading", name="4 students")).to_be_visible()
    expect(page.locator(".reader-question")).to_have_count(0)
    page.get_by_label("“Kofi” is a student").check()
    expect(page.get_by_role("heading", name="5 students")).to_be_visible()
    expect(page.get_by_text("5108", exact=True)).to_be_visible()
    assert "Kofi" in faces(page)
