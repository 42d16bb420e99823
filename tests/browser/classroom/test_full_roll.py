"""Finding students on a full roll, and marking them with a card reader."""

from playwright.sync_api import expect

from tests.browser.classroom.pages import press

MARKED = """SELECT number, status FROM classroom_attendance place
    JOIN classroom_enrolment enrolment ON enrolment.id = enrolment_id
    JOIN classroom_student student ON student.id = student_id
    WHERE status != '-' ORDER BY number"""


def test_a_card_marks_its_owner_and_not_the_face_that_has_the_focus(page, server, import_class):
    rows = "".join(f"{4200 + n},Zoë Ash{'abcdef'[n]},Lab {n % 2}\n" for n in range(6))
    import_class("Art", {"art.csv": f"Student ID,Name,Section\n{rows}"})
    page.goto("/classes/1/roll/")
    press(page, "Take a full roll")
    shown = page.locator("#unseated li:visible")
    expect(shown).to_have_count(6)
    expect(page.locator(".face:visible")).to_have_count(0)

    page.keyboard.press("ArrowRight")
    page.keyboard.type("4203\n004205\n4999\n")
    expect(page.locator("#said")).to_have_text("Nobody on this roll matches.")
    assert "420" not in page.inner_text("main")
    page.get_by_role("searchbox").fill("zoe ashb")
    expect(shown).to_have_count(1)
    shown.get_by_role("button").press("2")
    expect(shown).to_contain_text("Late")

    page.get_by_role("searchbox").fill("")
    page.get_by_label("Section").select_option("Lab 0")
    press(page, "Finish: mark 3 students present")
    expect(page.locator("#verdict")).to_have_text("The roll is taken")
    assert [tuple(row) for row in server.query(MARKED)] == [
        (str(4200 + n), status) for n, status in enumerate("PLPPPP")
    ]
