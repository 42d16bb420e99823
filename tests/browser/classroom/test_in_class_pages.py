import pypdfium2
import pytest
from playwright.sync_api import expect

NAMES = ["Ada Okafor", "Bao Yilmaz", "Cyrus Whitlock", "Dara Quinn"]


@pytest.fixture
def motion():
    """Names flash past before one is drawn."""
    return "no-preference"


@pytest.fixture(autouse=True)
def _class(import_class):
    import_class("Art", {"list.csv": "\n".join(["Name", *NAMES]).encode()})


def call_on(page, key):
    page.keyboard.press(key)
    expect(page.get_by_role("button", name="Stop")).to_be_visible()
    page.keyboard.press(key)
    expect(page.get_by_role("button", name="Start")).to_be_visible()
    return page.locator(".called-student").inner_text()


def test_cold_calls_by_key_and_in_floating_windows(page, audit):
    page.goto("/classes/1/cold-call/")
    page.get_by_label("No repeats").click()
    expect(page.get_by_role("button", name="Start")).to_be_focused()
    called = [call_on(page, key) for key in ("Space", "PageDown", "ArrowLeft")]
    audit(page, "classroom:cold_call")

    page.get_by_role("button", name="Float over slides").click()
    expect(page.locator("#away")).to_be_visible()
    stage = page.evaluate_handle("documentPictureInPicture.window.document.body.firstChild")
    page.evaluate("(stage) => stage.querySelector('button').click()", stage)
    page.wait_for_function(
        """(stage) => stage.textContent.includes("Stop")
            && stage.ownerDocument.defaultView.getComputedStyle(stage).position === "fixed" """,
        arg=stage,
        polling=50,
    )
    page.evaluate("documentPictureInPicture.window.close()")
    expect(page.get_by_role("button", name="Start")).to_be_visible()

    page.evaluate("delete window.documentPictureInPicture")
    with page.expect_popup() as opened:
        page.get_by_role("button", name="Float over slides").click()
    opened.value.wait_for_load_state()
    assert sorted([*called, call_on(opened.value, "Space")]) == NAMES


def test_groups_seats_print_and_the_roll(page, audit, server):
    page.goto("/classes/1/groups/")
    page.get_by_role("spinbutton").fill("2")
    page.get_by_role("button", name="Make groups").click()
    expect(page.locator(".groups h2")).to_have_text(["Group 1", "Group 2"])
    audit(page, "classroom:groups")

    def desk(name):
        return page.get_by_role("button", name=name, exact=True)

    page.goto("/classes/1/seating/")
    desk("Ada Okafor").drag_to(desk("Row 1, desk 1"))
    expect(desk("Ada Okafor, Row 1, desk 1")).to_be_visible()
    desk("Bao Yilmaz").click()
    desk("Row 1, desk 2").click()
    desk("Bao Yilmaz, Row 1, desk 2").focus()
    for key in ("Enter", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(desk("Bao Yilmaz, Row 1, desk 1")).to_be_focused()
    audit(page, "classroom:seating")
    page.get_by_role("button", name="Arrange the room").click()
    desk("Aisle after desk 1").click()
    expect(desk("Aisle after desk 1")).to_have_attribute("aria-pressed", "true")
    printed = pypdfium2.PdfDocument(page.pdf(prefer_css_page_size=True))
    assert len(printed) == 1
    assert "Quinn" in printed[0].get_textpage().get_text_bounded()

    page.get_by_role("button", name="Take the roll").click()
    page.locator("#seats").get_by_role("button", name="Ada Okafor").click()
    expect(page.locator("#seats .bad").first).to_contain_text("Ada Okafor")


def test_a_point_for_a_team_is_undone_after_a_reload(page, audit):
    page.goto("/classes/1/teams/")
    page.get_by_label("In no team").check()
    page.get_by_label("The team’s name").fill("Red")
    page.keyboard.press("Enter")
    expect(page.get_by_role("group", name="Red")).to_contain_text("Dara Quinn")
    audit(page, "classroom:teams")

    page.goto("/classes/1/cold-call/")
    call_on(page, "Space")
    page.keyboard.press("1")
    expect(page.get_by_text("1 point won")).to_be_visible()
    page.get_by_role("link", name="Points and calls").click()
    expect(page.locator(".team-points")).to_have_text("Red1")
    audit(page, "classroom:points")

    page.get_by_role("link", name="Cold call").click()
    expect(page.get_by_text("1 point won")).to_be_visible()
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_text("1 point won")).to_have_count(0)


def test_a_menu_stays_inside_a_phones_screen(page):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto("/classes/1/seating/")
    page.get_by_text("Fill seats").click()
    expect(page.locator(".menu > div")).to_be_in_viewport(ratio=1)
