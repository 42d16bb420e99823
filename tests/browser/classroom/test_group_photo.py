"""Cropping faces out of one photo of the class."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.classroom.pages import press

PHOTOS = """SELECT name, jpeg FROM classroom_student JOIN classroom_photo ON digest = photo"""


def test_each_student_gets_what_was_framed_and_nothing_else_is_kept(
    page, server, import_class, audit
):
    import_class("Art", {"art.csv": "Name\nAda Okafor\nBao Yilmaz\nCyrus Whitlock\n"})
    group, file = Image.new("RGB", (1600, 800), "blue"), BytesIO()
    group.paste("red", (0, 0, 500, 800))
    group.save(file, "PNG")
    page.goto("/classes/1/practise/")
    page.get_by_role("link", name="Faces from a group photo").click()
    chosen = {"name": "class.png", "mimeType": "image/png", "buffer": file.getvalue()}
    page.get_by_label("Open a group photo").set_input_files(chosen)

    page.locator("#picture canvas").click(position={"x": 100, "y": 100})
    press(page, "Bao Yilmaz")
    for _ in range(20):
        page.keyboard.press("ArrowRight")
    page.keyboard.type("oka\n")
    page.keyboard.press("+")
    press(page, "Cyrus Whitlock")
    press(page, "Undo")
    expect(page.get_by_text("taken back from Cyrus Whitlock")).to_be_visible()
    audit(page, "classroom:group_photo")

    stored = {name: Image.open(BytesIO(jpeg)) for name, jpeg in server.query(PHOTOS)}
    is_red = {name: face.getpixel((9, 9))[0] > 200 for name, face in stored.items()}
    assert is_red == {"Bao Yilmaz": True, "Ada Okafor": False}
    assert server.query("SELECT count(*) FROM classroom_photo") == [(2,)]
