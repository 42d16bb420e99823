import json

from playwright.sync_api import expect

from tests.browser.classroom.pages import faces, paste, press
from tests.portraits import portrait

TABLE = (
    "Student ID\tName\tSection\n"
    "0041\tAda Okafor\tA1\n0042\tBao Raman\tA1\n0043\tCyrus Whitlock\tB2\n"
)


def test_a_pasted_table_is_mended_and_split(page, server, audit):
    page.goto("/classes/new/")
    paste(page, {"image.png": portrait(1)}, {"text/plain": TABLE, "text/html": "<table>"})
    expect(page.locator("#chosen")).to_be_empty()
    paste(page, {"0042.jpg": portrait(2)})
    press(page, "Preview the class")
    expect(page.get_by_role("heading", name="3 students")).to_be_visible()
    assert faces(page) == {"Ada Okafor": None, "Bao Raman": 2, "Cyrus Whitlock": None}
    page.locator("[data-letter=B]").select_option("ignore")
    expect(page.get_by_role("button", name="Save the class")).to_be_disabled()
    audit(page)
    page.get_by_role("link", name="Change the files or text").click()
    expect(page.get_by_label("Or paste the names")).to_have_value(TABLE)
    press(page, "Preview the class")
    expect(page.locator(".faces .face:visible")).to_have_count(0)  # Nobody has a photo now.
    page.get_by_label("2 sections").select_option("split")
    press(page, "Save 2 classes")
    expect(page.locator(".class-cards h2")).to_have_text(["My class A1", "My class B2"])
    assert server.query("SELECT * FROM classroom_draft") == []


def test_importing_again_shows_the_differences_first(page, server, import_class, audit):
    import_class("Art", {"list.txt": TABLE.encode()})
    page.goto("/classes/1/import/")
    newer = TABLE.replace("Raman", "Raman-Berg").replace("0043\tCyrus Whitlock", "0044\tDara Novak")
    paste(page, {}, {"text/plain": newer})
    press(page, "Preview the class")
    expect(page.locator(".faces .corner")).to_have_text(["Changed", "New", "Missing"])
    expect(page.get_by_text("1 student is unchanged")).to_be_visible()
    press(page, "Save the class")
    press(page, "Archive them")
    expect(page.get_by_text("1 archived student")).to_be_visible()

    page.goto("/classes/1/import/")
    last = "Ada Okafor-Bell\nBao Raman-Berg\nCyrus Whitlock\nDara Novak"
    paste(page, {"IMG_20260901_at_the_lake.jpeg": portrait(1)})
    paste(page, {}, {"text/plain": last})
    press(page, "Preview the class")
    expect(page.get_by_label("Bring Cyrus Whitlock back")).to_be_checked()
    audit(page)
    server.restart()  # Another process carries the draft on.
    page.reload()
    with page.expect_navigation():
        page.get_by_label("Yes, this is Ada Okafor").check()
    press(page, "Save the class")
    expect(page.locator("#members b")).to_have_text(last.split("\n"))

    page.reload()
    press(page, "Undo the import")
    page.get_by_role("alertdialog").get_by_role("button", name="Undo the import").click()
    expect(page.locator("#members b")).to_have_text(["Ada Okafor", "Bao Raman-Berg", "Dara Novak"])


def test_a_students_page_keeps_what_was_typed_and_joins_records(page, import_class, audit):
    import_class("Art", {"list.txt": b"Rita Moreno\nRita Moreno-Diaz\nBao Raman"})
    import_class("Music", {"list.txt": b"Dara Novak"})
    page.goto("/classes/students/1/")
    page.get_by_label("Memory hook").fill("sings")
    page.get_by_role("link", name="The student after").click()
    expect(page.get_by_label("Whole name")).to_have_value("Rita Moreno-Diaz")
    page.get_by_role("link", name="Join with another record").click()
    page.get_by_label("is the same person as").select_option(label="Rita Moreno")
    audit(page, "classroom:same_person")
    press(page, "Join them")
    expect(page.get_by_label("Memory hook")).to_have_value("sings")

    page.get_by_label("Preferred name").fill("Ri")
    press(page, "Move there")
    expect(page.get_by_role("heading", level=1)).to_have_text("Music")
    expect(page.get_by_label("Preferred name")).to_have_value("Ri")
    press(page, "Remove from the class")
    expect(page.get_by_text("was removed from the class")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("was removed from the class")).to_be_visible()


def test_sample_rosters_through_the_page(shared, page):
    for case in ("gb2312-photos-from-1", "canvas-gradebook", "idlink-zip"):
        folder = shared / "rosters" / case
        expected = json.loads((folder / "expected.json").read_text("utf-8"))["students"]
        page.goto("/classes/new/")
        page.get_by_label("Class name").fill(case)
        page.get_by_label("Choose files").set_input_files(sorted(folder.glob("input/*")))
        press(page, "Preview the class")
        press(page, "Save the class")
        expect(page.get_by_role("heading", level=1)).to_have_text(case)
        shown = page.locator("#members a").evaluate_all(
            "links => links.map(a => [a.querySelector('b').textContent,"
            " a.querySelector('small').textContent, !('faceless' in a.dataset)])"
        )
        assert sorted(comparable(*student) for student in shown) == sorted(
            comparable(s["name"], s["id"] or "", bool(s.get("photo"))) for s in expected
        )


def comparable(name, number, pictured):
    return sorted(name.replace(",", " ").casefold().split()), number, pictured


def test_tables_encoding_and_photo_numbers_are_changed_in_the_preview(page):
    page.goto("/classes/new/")
    paste(page, {"Spring.csv": b"Name\nAda Okafor\nBao Raman", "Fall.csv": b"Name\nDara Novak"})
    press(page, "Preview the class")
    for title, wanted in {"Fall": True, "Spring": False}.items():
        box = page.get_by_role("checkbox", name=title)
        if box.is_checked() != wanted:
            with page.expect_navigation():
                box.click()
    expect(page.locator(".faces b")).to_have_text(["Dara Novak"])

    page.goto("/classes/new/")
    names = "Zoë Okafor\nBao Raman\nDara Novak".encode()
    paste(page, {"list.txt": names, "1.jpg": portrait(1), "2.jpg": portrait(2)})
    press(page, "Preview the class")
    page.get_by_label("Numbered photos").select_option("0")
    expect(page.get_by_role("heading", name="Photos for the tray")).to_be_hidden()
    page.wait_for_load_state()
    assert faces(page) == {"Zoë Okafor": None, "Bao Raman": 1, "Dara Novak": 2}
    page.get_by_label("Encoding").select_option("cp1252")
    expect(page.locator(".faces b").first).to_have_text("ZoÃ« Okafor")
