import pypdfium2
from playwright.sync_api import expect

from tests.browser.classroom.pages import press

STATUSES = "SELECT status FROM classroom_attendance ORDER BY lesson_id, enrolment_id"


def stored(page, server):
    page.wait_for_function("() => !localStorage.length")
    return "".join(status for (status,) in server.query(STATUSES))


def test_a_full_roll_is_resumed_finished_and_corrected(page, server, import_class, audit):
    import_class("Physics 101", {"list.txt": "Ada Okafor\n<b>Finn</b>\n王芳\nElif Raman"})
    page.goto("/classes/1/roll/")
    press(page, "Take a full roll")
    page.get_by_role("button", name="Ada Okafor").click()
    page.keyboard.press("ArrowRight")
    page.keyboard.type("eul")
    assert stored(page, server) == "AL--"
    page.reload()
    page.get_by_role("button", name="Finish: mark 2 students present").wait_for()
    server.query("UPDATE classroom_attendance SET status = 'E' WHERE enrolment_id = 4")
    page.get_by_role("button", name="Finish: mark 2 students present").dblclick()
    assert stored(page, server) == "ALPE"
    page.reload()
    page.keyboard.press("u")
    assert stored(page, server) == "AL-E"
    page.get_by_role("button", name="Elif Raman").click()
    press(page, "Finish: mark 2 students present")
    assert stored(page, server) == "ALPP"
    audit(page)

    page.get_by_role("link", name="Register").click()
    press(page, "Add a lesson")
    page.locator("#new-lesson [name=date]").fill("2020-09-01")
    press(page, "Add")
    page.get_by_role("button", name="Ada Okafor").click()
    assert stored(page, server) == "ALPPA---"
    page.get_by_role("link", name="Register").click()
    ada, finn = (page.get_by_role("row").nth(index) for index in (1, 2))
    expect(ada.get_by_role("img", name="Keeps being absent")).to_be_visible()
    ada.get_by_role("gridcell").first.click()
    page.get_by_role("radio", name="Excused").check()
    page.get_by_label("Note on this mark").fill("Dentist")
    page.keyboard.press("Enter")
    expect(ada).to_contain_text("1 absent of 2 checked")
    expect(ada.get_by_role("gridcell", name="Excused")).to_be_focused()
    page.keyboard.press("ArrowDown")
    page.keyboard.type("apu")
    page.keyboard.press("ArrowRight")
    page.keyboard.type("e")
    expect(finn.get_by_role("gridcell", name="Excused")).to_be_visible()
    assert stored(page, server)[4:] == "EA--"
    audit(page, "classroom:register")
    page.reload()
    ada.get_by_role("gridcell").first.click()
    page.keyboard.press("Alt+p")
    expect(page.locator("#mark")).not_to_contain_text("Ada", use_inner_text=True)
    page.keyboard.press("Alt+p")
    page.keyboard.press("Escape")
    expect(ada.get_by_role("gridcell").first).to_be_focused()
    page.keyboard.press("u")
    assert stored(page, server) == "ALPPEA--"
    paper = pypdfium2.PdfDocument(page.pdf())[0].get_textpage().get_text_range()
    assert all(words in paper for words in ("Physics 101", "Ada Okafor", "1 absent of 2", "25%"))

    page.get_by_label("Find in the register").fill("ada")
    expect(page.get_by_role("rowheader")).to_have_count(1)
    press(page, "Projector")
    expect(page.get_by_text("The register is hidden")).to_be_visible()
    expect(page.get_by_role("gridcell")).to_have_count(0)
    press(page, "Projector")
    page.get_by_role("columnheader").nth(1).click()
    press(page, "Delete lesson")
    expect(page.locator(".head .cell")).to_have_count(1)
    page.goto("/classes/1/roll/chances/")
    expect(page.get_by_role("rowheader").first).to_have_text("Ada Okafor")
    audit(page, "classroom:chances")
    page.goto("/classes/students/1/")
    page.get_by_role("link", name="Attendance statement").click()
    expect(page.locator(".working")).to_have_text("1 absent × 0: 0 of 1 points, which is 0%.")
    audit(page, "classroom:statement")
