from playwright.sync_api import expect

from tests.browser.classroom.pages import press
from tests.portraits import portrait


def test_two_tabs_edit_a_student_who_is_then_deleted_put_back_and_erased(
    page, server, import_class, audit
):
    import_class("Art", {"Ada Okafor.jpg": portrait(0), "Bao Li.jpg": portrait(1)})
    other = page.context.new_page()
    for tab, hook in ((page, "sings"), (other, "rows")):
        tab.goto("/classes/students/1/")
        tab.get_by_label("Memory hook").fill(hook)
    press(other, "Save")
    expect(other.get_by_text("The changes are saved.")).to_be_visible()
    press(page, "Save")
    expect(page.get_by_text("Memory hook is now “rows”")).to_be_visible()
    press(page, "Save")
    expect(page.get_by_text("The changes are saved.")).to_be_visible()
    expect(page.get_by_label("Memory hook")).to_have_value("sings")

    press(other, "Send to the tray")
    expect(other.get_by_role("button", name="Crop")).to_have_count(0)
    press(page, "Crop")
    press(page, "Use the photo")
    expect(page.get_by_role("dialog").get_by_text("was changed elsewhere")).to_be_visible()
    with page.expect_navigation():
        press(page, "Use the photo")

    press(page, "Remove from the class")
    expect(page.locator(".faces li")).to_have_count(1)
    press(page, "Undo")
    page.get_by_role("link", name="Ada Okafor").click()
    press(page, "Remove from the class")
    page.get_by_role("link", name="Recently deleted").click()
    press(page, "Projector")
    expect(page.get_by_role("heading", name="Ada Okafor")).to_be_hidden()
    press(page, "Projector")
    audit(page, "classroom:deleted")
    press(page, "Erase")
    page.get_by_role("alertdialog").get_by_role("button", name="Erase").click()
    expect(page.get_by_role("heading", name="Erased for good")).to_be_visible()
    assert server.query("SELECT count(*) FROM classroom_photo") == [(1,)]
    assert not any(b"Okafor" in path.read_bytes() for path in server.home.glob("*.sqlite3*"))
