import pytest
from playwright.sync_api import expect

from tests.portraits import portrait, whose

NAMES = ["Ada Okafor", "王芳", "<b>Finn</b> O'Rourke", "Bao Yilmaz", "Elif Raman", "Cyrus Whitlock"]


@pytest.fixture
def motion():
    """Names flash past before one is drawn."""
    return "no-preference"


@pytest.fixture
def open_quiz(import_class, page):
    """Makes a class of the first `size` names, numbered from 0, and opens its quiz."""

    def open_with(size):
        listed = "".join(f"{index},{name}\n" for index, name in enumerate(NAMES[:size]))
        photos = {f"{index}.jpg": portrait(index) for index in range(size)}
        import_class("Art", {"list.csv": "id,name\n" + listed, **photos})
        page.goto("/classes/1/quiz/")

    return open_with


def reach(page, phase):
    page.wait_for_selector(f"#quiz[data-phase={phase}]")


def slot_of(page, right=True):
    """Looks at the photos, and gives the slot of the asked student or of another."""
    reach(page, "asking")
    urls = page.locator("#choices img").evaluate_all("photos => photos.map(photo => photo.src)")
    names = [NAMES[whose(page.request.get(url).body())] for url in urls]
    slot = names.index(page.inner_text("#name")) + 1
    return slot if right else slot % 3 + 1


def press_space(page, phase):
    reach(page, phase)
    page.keyboard.press("Space")


def test_a_game_is_passed_by_keyboard_alone(open_quiz, page, server, audit):
    open_quiz(6)
    places = set()
    for turn in range(11):
        press_space(page, "ready")
        expect(page.get_by_role("button", name="Stop")).to_be_visible()
        places.add(page.locator("#go").bounding_box()["y"])
        press_space(page, "flashing")
        slot = slot_of(page, right=turn > 0)
        places.add(page.locator("#go").bounding_box()["y"])
        page.keyboard.press(str(slot))
        if turn == 0:
            expect(page.locator("#line")).to_contain_text("No, that is")
            missed = page.inner_text("#name")
            expect(page.locator("#choices .good b")).to_have_text(missed)
            expect(page.locator("#panel dd")).to_have_text(["1", "0", "1", "0%"])
            places.add(page.locator("#go").bounding_box()["y"])
            audit(page, "classroom:quiz")
    assert len(places) == 1, "the stage changed height"
    expect(page.get_by_role("heading", name="You passed!")).to_be_focused()
    expect(page.locator("#missed b")).to_have_text([missed])
    audit(page)

    server.restart()
    page.reload()
    expect(page.get_by_role("heading", name="You passed!")).to_be_visible()
    press_space(page, "ended")
    expect(page.locator("#right")).to_have_text("0")


def test_a_game_is_failed_by_mouse_and_a_new_round_is_announced(open_quiz, page, server):
    open_quiz(3)
    page.get_by_label("Skip the flashing").check()
    for turn in range(10):
        reach(page, "ready")
        page.get_by_role("button", name="Draw a name").click()
        slot = slot_of(page, right=False)
        assert ("Round 2 begins" in page.inner_text("#line")) == (turn == 9)
        page.locator("#choices button").nth(slot - 1).dblclick()
    expect(page.get_by_role("heading", name="Not this time")).to_be_visible()
    expect(page.locator("#missed li")).to_have_count(3)
    assert server.query("SELECT sum(wrong) FROM classroom_familiarity") == [(10,)]
    page.reload()
    expect(page.get_by_label("Skip the flashing")).to_be_checked()


def test_a_question_survives_a_restart_and_a_second_tab(open_quiz, page, new_page, server):
    open_quiz(6)
    press_space(page, "ready")
    shown = page.inner_text("#flashing")
    expect(page.locator("#flashing")).not_to_have_text(shown)
    press_space(page, "flashing")
    slot, name = slot_of(page), page.inner_text("#name")

    other = new_page()
    other.goto(page.url)
    assert (slot_of(other), other.inner_text("#name")) == (slot, name)

    server.stop()
    page.keyboard.press(str(slot))
    expect(page.locator("#toasts")).to_contain_text("not answering")
    server.start()
    expect(page.locator("#right")).to_have_text("1")
    other.keyboard.press(str(slot % 3 + 1))
    expect(other.locator("#toasts")).to_contain_text("another tab")
    expect(other.locator("#line")).to_contain_text("Right!")
    expect(other.locator("#score b")).to_have_text(["1", "0"])


def test_a_capped_student_is_shown_before_the_redraw_and_after(open_quiz, page):
    open_quiz(3)

    def land_on_a_capped_student(route):
        state = route.fetch().json()
        state["question"]["passedOver"] = {"name": "Noor", "number": "9"}
        route.fulfill(json=state)

    page.route("**/ask/", land_on_a_capped_student)
    page.emulate_media(reduced_motion="reduce")
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    press_space(page, "ready")
    expect(page.locator("#flashing")).to_have_text("Drawing a name…")
    press_space(page, "flashing")
    expect(page.locator("#line")).to_have_text(
        "Noor has had three calls this round. Drawing again…"
    )
    expect(page.locator("#choices img")).to_have_count(0)
    page.clock.resume()
    reach(page, "asking")
    expect(page.locator("#line")).to_contain_text("Noor has had three calls this round, so")


def test_the_log_is_reset_and_p_is_forgotten_only_when_confirmed(open_quiz, page, server, audit):
    open_quiz(3)
    page.get_by_text("Quiz log").click()
    expect(page.locator("#log summary")).not_to_be_focused()
    press_space(page, "ready")
    press_space(page, "flashing")
    page.keyboard.press(str(slot_of(page)))
    figures, dialog = page.locator("#log [aria-current] td"), page.get_by_role("alertdialog")
    expect(figures).to_have_text(["1", "1", "0", "100%"])
    audit(page)
    page.get_by_role("button", name="Forget P").click()
    dialog.get_by_role("button", name="Cancel").click()
    page.get_by_role("button", name="Reset the log").click()
    dialog.get_by_role("button", name="Reset the log").click()
    expect(figures).to_have_text(["0", "0", "0", "100%"])
    page.get_by_role("button", name="Forget P").click()
    dialog.get_by_role("button", name="Forget P").click()
    expect(figures).to_have_text(["0", "0", "0", "–"])
    expect(page.locator("#go")).to_be_focused()

    server.query("UPDATE classroom_student SET photo = '' WHERE number = '0'")
    page.reload()
    expect(page.locator("#lacking")).to_contain_text("Add a photo for 1 more student.")
    link = page.get_by_role("link", name="Faces from a group photo")
    expect(link).to_have_attribute("href", "/classes/1/group-photo/")
