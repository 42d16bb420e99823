from playwright.sync_api import expect

from tests.browser.classroom.pages import press

STATUSES = "SELECT status || own_status FROM classroom_attendance ORDER BY lesson_id, enrolment_id"


def stored(page, server):
    page.wait_for_function("() => !localStorage.length")
    return [status for (status,) in server.query(STATUSES)]


def test_an_own_status_is_two_taps_away_everywhere(page, server, import_class, audit):
    import_class("7B", {"list.txt": "Ada Okafor\n王芳"})
    page.goto("/classes/1/leave/")
    page.get_by_label("Name of the status").fill("病假")
    press(page, "Add the status")
    page.get_by_role("button", name="Remove").wait_for()
    audit(page, "classroom:leave")
    page.goto("/classes/1/roll/")
    press(page, "Take a full roll")
    page.get_by_role("button", name="王芳").click()
    page.locator("#own").get_by_role("button", name="病假").click()
    assert stored(page, server) == ["-", "E病假"]
    audit(page)

    page.get_by_role("link", name="Register").click()
    page.get_by_role("gridcell", name="Not checked").click()
    page.get_by_role("radio", name="病假").click()
    expect(page.get_by_role("gridcell", name="病假")).to_have_count(2)
    page.keyboard.press("u")
    assert stored(page, server) == ["-", "E病假"]

    page.goto("/classes/1/roll/")
    page.get_by_text("Start another lesson today").click()
    press(page, "Start the roll call")
    page.get_by_role("button", name="病假").click()
    assert sorted(stored(page, server)[2:]) == ["-", "E病假"]
    page.goto("/classes/report/")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(page, "Copy as plain text")
    page.get_by_text("The report is copied.").wait_for()
    assert "王芳" in page.evaluate("navigator.clipboard.readText()")
    audit(page, "classroom:report")


def test_marks_are_dropped_asked_about_saved_and_undone(page, server, import_class, audit):
    import_class("7B", {"list.txt": "Ada Okafor\n王芳"})
    page.goto("/classes/1/marks/")
    audit(page, "classroom:import_marks")
    grid = "Name,03/04/2024\nAda's iPhone,P\n王芳,△\n".encode()
    page.get_by_label("Choose files").set_input_files(
        {"name": "term.csv", "mimeType": "text/csv", "buffer": grid}
    )
    expect(page.get_by_role("button", name="Save the marks")).to_be_disabled()
    page.locator("#dmy").check()
    page.get_by_label("△").select_option("L")
    page.locator("#outcome").get_by_text("1 mark to import").wait_for()
    page.get_by_label("Ada's iPhone").select_option(label="Ada Okafor")
    page.locator("#outcome").get_by_text("2 marks to import").wait_for()
    audit(page, "classroom:marks_preview")
    press(page, "Save the marks")
    page.get_by_role("button", name="Undo this import").wait_for()
    assert stored(page, server) == ["P", "L"]
    assert server.query("SELECT date FROM classroom_lesson") == [("2024-04-03",)]
    page.reload()
    press(page, "Undo this import")
    page.get_by_text("No lessons yet").wait_for()
