import pytest
from playwright.sync_api import expect

from tests.portraits import portrait

DRAWN = """
SELECT name, status FROM classroom_attendance
JOIN classroom_enrolment ON classroom_enrolment.id = enrolment_id
JOIN classroom_student ON classroom_student.id = student_id
WHERE turn IS NOT NULL ORDER BY lesson_id, turn
"""


@pytest.fixture
def overview(import_class):
    """The roll call page of a class of twelve, half of them without a photo."""
    listed = ["<b>Finn</b>", "王芳", *(f"Student {n}" for n in range(3, 13))]
    photos = {f"{line}.jpg": portrait(line) for line in range(2, 13, 2)}
    import_class("Physics 101", {"list.txt": "\n".join(listed), **photos})
    return "/classes/1/roll/"


def start(page, overview, share):
    page.goto(overview)
    page.get_by_label("Share of the class").fill(share)
    page.get_by_role("button", name="Start the roll call").dblclick()
    expect(called(page)).to_be_visible()


def called(page):
    return page.locator("#called h2")


def names(server):
    return [name for name, _ in server.query(DRAWN)]


def stored(page, server):
    """The marks in the order of calling, once the page has nothing left to send."""
    page.wait_for_function("() => !localStorage.length")
    return "".join(status for _, status in server.query(DRAWN))


def test_a_roll_is_taken_continued_corrected_and_deleted(page, server, overview, audit):
    page.goto(overview)
    page.get_by_role("button", name="50%").click()
    expect(page.get_by_role("status")).to_have_text("6 of 12 students will be called.")
    start(page, overview, "40")
    drawn = names(server)
    assert len(set(drawn)) == len(drawn) == 5
    expect(called(page)).to_have_text(drawn[0])
    page.keyboard.type("pa")
    audit(page, "classroom:lesson")

    page.get_by_role("link", name="Roll call").click()
    page.get_by_role("link", name="Continue today’s roll").click()
    expect(called(page)).to_have_text(drawn[2])
    page.keyboard.press("Control+z")
    expect(called(page)).to_have_text(drawn[1])
    page.keyboard.type("234")
    page.get_by_role("button", name="Present").click()
    expect(page.get_by_role("heading", name="The roll is taken")).to_be_visible()
    assert stored(page, server) == "PLEAP"
    audit(page)

    page.get_by_role("button", name=f"{drawn[3]} Absent").click()
    page.keyboard.press("l")
    assert stored(page, server) == "PLELP"
    page.get_by_role("link", name="All lessons").click()
    expect(page.locator(".lessons .badge")).to_have_text(
        ["2 present", "2 late", "1 excused", "7 not checked"]
    )
    audit(page, "classroom:roll")
    page.get_by_role("button", name="Delete lesson").click()
    expect(page.get_by_text("No lessons yet")).to_be_visible()
    page.get_by_role("button", name="Undo", exact=True).click()
    expect(page.locator(".lessons .badge")).to_have_count(4)


def test_a_double_click_marks_one_and_undo_outlasts_a_reload(page, server, overview):
    start(page, overview, "30")
    drawn = names(server)
    page.get_by_role("button", name="Absent").dblclick()
    assert stored(page, server) == "A---"
    page.keyboard.type("ppp")
    page.get_by_role("button", name=f"{drawn[0]} Absent").click()
    page.keyboard.type("l")
    assert stored(page, server) == "LPPP"
    for expected in ("APPP", "APP-"):
        page.reload()
        page.keyboard.press("u")
        assert stored(page, server) == expected

    page.keyboard.press("Alt+p")
    expect(called(page)).to_be_visible()
    server.query("UPDATE classroom_lesson SET date = '2020-01-06'")
    page.reload()
    expect(page.get_by_text("Past lessons are hidden")).to_be_visible()
    page.keyboard.press("u")
    assert stored(page, server) == "APP-"
    assert drawn[0] not in page.inner_text("main")


def test_quick_keys_outlast_an_outage_a_lost_answer_and_a_reload(page, server, overview):
    start(page, overview, "100")
    page.on("dialog", lambda dialog: dialog.accept())
    server.stop()
    page.keyboard.type("plaue")
    expect(page.get_by_role("alert")).to_contain_text("5 marks are not saved yet")
    server.start()
    expect(page.locator("#unsaved")).to_be_hidden()
    assert stored(page, server) == "PLE---------"

    page.route("**/mark/", lambda route: (route.fetch(), route.abort()), times=1)
    page.keyboard.type("a")
    assert stored(page, server) == "PLEA--------"

    page.route("**/mark/", lambda route: route.abort())
    page.keyboard.type("12")
    page.reload()
    expect(called(page)).to_have_text(names(server)[6])
    page.unroute("**/mark/")
    page.keyboard.type("3uu41234uaplppp")
    assert stored(page, server) == "PLEAPAPLEAPL"
    assert server.query("SELECT count(*) FROM classroom_mark") == [(20,)]


def test_students_removed_in_mid_roll_take_nobody_elses_mark(page, server, overview):
    start(page, overview, "30")
    drawn = names(server)
    server.query("DELETE FROM classroom_attendance WHERE turn IN (1, 2)")
    server.query("UPDATE classroom_lesson SET roll_version = roll_version + 1")
    page.keyboard.press("p")
    expect(page.locator("#toasts")).to_contain_text(f"{drawn[2]} is no longer in this class.")
    expect(called(page)).to_have_text(drawn[1])
    page.keyboard.type("al")
    assert stored(page, server) == "PL"
    expect(page.locator("#checked b")).to_have_text([drawn[3], drawn[0]])


def test_on_a_phone_the_buttons_stay_put_and_the_progress_shows(new_page, server, overview):
    page = new_page(viewport={"width": 375, "height": 720}, has_touch=True)
    start(page, overview, "30")
    server.query(
        "UPDATE classroom_student SET name = ? WHERE name = ?", "Li " * 60, names(server)[1]
    )
    page.reload()
    buttons = [page.get_by_role("button", name=name) for name in ("Absent", "Undo mark")]
    places = [button.bounding_box() for button in buttons]
    for _ in range(2):
        page.get_by_role("button", name="Present").tap()
        assert [button.bounding_box() for button in buttons] == places
    assert page.get_by_role("progressbar").bounding_box()["width"] > 50
