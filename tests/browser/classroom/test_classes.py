from playwright.sync_api import expect

from tests.browser.classroom.pages import faces, press
from tests.files import write_files
from tests.portraits import portrait


def test_a_gb2312_list_with_numbered_photos_becomes_a_class(page, server, tmp_path, audit):
    names = [surname + given for surname in "王李张刘陈杨" for given in "芳明伟静涛"]
    photos = {f"{index}.jpg": portrait(index) for index in range(len(names))}
    files = {"名单.txt": "\r\n".join(names).encode("gb2312"), **photos}
    page.goto("/classes/")
    audit(page, "classroom:index")
    page.get_by_label("Class name").fill("高一3班")
    page.get_by_label("Choose files").set_input_files(write_files(tmp_path / "in", files))
    press(page, "Preview the class")
    expect(page.get_by_role("heading", name="30 students")).to_be_visible()
    assert server.query("SELECT * FROM classroom_student") == []
    audit(page, "classroom:preview")
    press(page, "Save the class")
    expect(page.get_by_role("heading", level=1)).to_have_text("高一3班")
    assert faces(page) == {name: index for index, name in enumerate(names)}
    assert server.query("SELECT * FROM classroom_draft") == []


def test_pasted_names_survive_a_refusal(page):
    page.goto("/classes/new/")
    page.get_by_label("Or paste the names").fill("ID,Name\n1001,Ada Okafor\n1001,Bao Raman")
    press(page, "Preview the class")
    expect(page.get_by_role("alert")).to_contain_text("both Ada Okafor and Bao Raman")
    page.get_by_label("Or paste the names").press("Control+End")
    page.keyboard.press("Shift+Home")
    page.keyboard.type("1002,Bao Raman")
    press(page, "Preview the class")
    press(page, "Save the class")
    expect(page.get_by_role("heading", level=1)).to_have_text("My class")
    assert faces(page) == {"Ada Okafor": None, "Bao Raman": None}


def test_the_demo_class_is_edited_by_hand_and_deleted(page, server, audit):
    page.goto("/classes/")
    press(page, "Try the demo class")
    expect(page.locator(".faces li")).to_have_count(24)
    press(page, "Add a student")
    page.get_by_label("Whole name").fill("Wen Newcomer")
    photo = {"name": "wen.jpg", "mimeType": "image/jpeg", "buffer": portrait(5)}
    page.get_by_label("Photo", exact=True).set_input_files(photo)
    press(page, "Add")
    page.get_by_role("link", name="Wen Newcomer").click()
    audit(page, "classroom:student")
    page.get_by_label("Student number").fill("D001")
    press(page, "Save")
    expect(page.get_by_text("already has the number D001")).to_be_visible()
    page.get_by_label("Student number").fill("0099")
    press(page, "Save")
    expect(page.get_by_text("The changes are saved.")).to_be_visible()
    assert server.query("SELECT name FROM classroom_student WHERE number = '0099' AND photo != ''")

    press(page, "Remove from the class")
    expect(page.locator(".faces li")).to_have_count(24)
    page.goto("/classes/")
    audit(page)
    page.get_by_role("link", name="Demo class").click()
    page.get_by_label("More for this class").click()
    press(page, "Delete the class")
    expect(page.get_by_role("heading", name="No list to hand?")).to_be_visible()
