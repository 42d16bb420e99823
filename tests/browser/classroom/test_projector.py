from playwright.sync_api import expect

from tests.browser.classroom.pages import press


def test_the_switch_hides_at_once_in_every_tab_and_is_remembered(page, import_class):
    import_class("Art", {"a.csv": "id,name\n0417,Ada Okafor\n0418,Bao Raman\n"})
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto("/classes/students/1/")
    page.get_by_label("Memory hook").fill("rows")
    page.keyboard.press("Alt+p")
    for tab in (page, other):
        expect(tab.get_by_label("Student number")).to_be_hidden()
    assert "data-projector" in page.request.get("/classes/").text()
    with page.expect_navigation():
        press(page, "Save")
    expect(page.get_by_label("Memory hook")).to_be_hidden()
    press(other, "Projector")
    expect(page.get_by_label("Memory hook")).to_be_visible()
    expect(page.get_by_label("Memory hook")).to_have_value("rows")
    expect(page.get_by_label("Student number")).to_have_value("0417")
