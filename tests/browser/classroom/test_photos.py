import io

from PIL import Image
from playwright.sync_api import expect

from tests.browser.classroom.pages import faces, paste, press, transfer
from tests.portraits import portrait

WATCH_CAMERA = """
  const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  window.tracks = [];
  navigator.mediaDevices.getUserMedia = async (wish) => {
    if (window.fault) throw new DOMException("", window.fault);
    const stream = await ask(wish);
    tracks.push(...stream.getTracks());
    return stream;
  };
"""
NAMES = [
    f"{first} {last}"
    for last in ("Okafor", "Raman", "Yilmaz", "Whitlock", "Novak", "Silva", "Haddad", "Berg")
    for first in ("Ada", "Bao", "Cyrus", "Dara", "Élif", "Finn", "Gita", "Hugo")
]


def test_the_tray_is_emptied_by_mouse_and_keyboard(page, import_class, audit):
    strays = {f"IMG_70{index}.jpg": portrait(index) for index in range(5)}
    import_class("Art", {"list.txt": "\n".join(NAMES).encode(), **strays})
    page.goto("/classes/1/")
    summary = page.locator("#tray summary")
    page.get_by_role("button", name="IMG_700").drag_to(page.get_by_role("link", name="Ada Okafor"))
    expect(summary).to_have_text("4 photos in the tray")

    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    scrolled = page.evaluate("scrollY")
    press(page, "IMG_701.jpg")
    press(page, "Give the photo to Hugo Berg")
    expect(summary).to_have_text("3 photos in the tray")
    assert page.evaluate("scrollY") == scrolled > 0

    page.keyboard.press("Enter")
    page.keyboard.type("elif nov\n")
    expect(summary).to_have_text("2 photos in the tray")
    press(page, "IMG_703.jpg")
    audit(page)
    press(page, "Give the photo to Ada Okafor")
    expect(page.get_by_role("button", name="Taken from Ada Okafor")).to_be_visible()
    assert faces(page)["Ada Okafor"] == 3
    press(page, "Undo")
    expect(page.get_by_role("button", name="IMG_703.jpg")).to_be_focused()
    dropped = {"dataTransfer": transfer(page, {"bao.jpg": portrait(9)})}
    page.get_by_role("link", name="Bao Raman").dispatch_event("drop", dropped)
    expect(page.get_by_text("Bao Raman has the photo.")).to_be_visible()

    press(page, "IMG_704.jpg")
    press(page, "New student")
    page.get_by_label("Whole name").fill("Wen Newcomer")
    press(page, "Add")
    expect(summary).to_have_text("1 photo in the tray")
    press(page, "Discard all")
    press(page, "Discard")
    expect(summary).to_have_text("The tray is empty")
    pictured = {name: index for name, index in faces(page).items() if index is not None}
    assert pictured == {
        "Ada Okafor": 0,
        "Hugo Berg": 1,
        "Élif Novak": 2,
        "Wen Newcomer": 4,
        "Bao Raman": 9,
    }


def test_a_pasted_photo_is_cropped_and_sent_to_the_tray(page, import_class, audit):
    import_class("Art", {"list.txt": b"Ada Okafor\nBao Raman"})
    page.goto("/classes/students/1/")
    paste(page, {"notes.jpg": b"not a picture"})
    expect(page.get_by_role("alert")).to_contain_text("notes.jpg")
    wide, png = Image.new("RGB", (1600, 500), "blue"), io.BytesIO()
    wide.paste("red", (0, 0, 400, 250))
    wide.paste("lime", (0, 250, 400, 500))
    wide.save(png, "PNG")
    page.get_by_label("Preferred name").fill("Addie")
    paste(page, {"image.png": png.getvalue()})
    page.locator("canvas").hover()
    page.mouse.down()
    page.mouse.move(1400, 400)
    page.mouse.up()
    audit(page)
    page.locator("canvas").focus()
    page.keyboard.type("+rr\n")
    expect(page.get_by_role("button", name="Crop")).to_be_visible()
    expect(page.get_by_label("Preferred name")).to_have_value("Addie")
    address = page.locator("#portrait .face").get_attribute("src")
    stored = Image.open(io.BytesIO(page.request.get(address).body()))
    assert stored.size == (640, 800)
    # The left end of the picture, upside down: green above red.
    pixels = [stored.getpixel((320, y)) for y in (100, 700)]
    assert [pixel.index(max(pixel)) for pixel in pixels] == [1, 0]
    press(page, "Send to the tray")
    expect(page.get_by_role("button", name="Crop")).to_be_hidden()
    page.get_by_role("link", name="Everyone").click()
    expect(page.get_by_role("button", name="Taken from Ada Okafor")).to_be_visible()


def test_the_camera_goes_down_the_class_and_always_stops(new_page, server, import_class):
    import_class("Art", {"list.txt": b"Ada Okafor\nBao Raman"})
    page = new_page(permissions=["camera"], has_touch=True)
    page.add_init_script(WATCH_CAMERA)
    states = "tracks.map((track) => track.readyState)"
    page.goto("/classes/students/1/")
    press(page, "Camera")
    page.get_by_role("button", name="Take the photo").tap()
    expect(page.locator("canvas")).to_be_visible()
    expect(page.locator("video")).to_have_js_property("srcObject", None)
    assert page.evaluate(states) == ["ended"]
    press(page, "Use, then next")
    expect(page.get_by_role("heading", name="A photo of Bao Raman")).to_be_visible()
    expect(page.get_by_role("button", name="Take the photo")).to_be_enabled()
    assert page.evaluate(states) == ["live"]
    page.keyboard.press("Escape")
    expect(page.locator("video")).to_have_js_property("srcObject", None)
    assert page.evaluate(states) == ["ended"]
    assert server.query("SELECT name FROM classroom_student WHERE photo != ''") == [("Ada Okafor",)]

    for fault, words in {"NotAllowedError": "was refused", "NotFoundError": "No camera"}.items():
        page.evaluate("(name) => window.fault = name", fault)
        press(page, "Camera")
        expect(page.get_by_role("alert")).to_contain_text(words)
        press(page, "Cancel")


def test_two_fingers_zoom_the_photo(new_page, import_class):
    import_class("Art", {"Ada Okafor.jpg": portrait(1), "Bao Raman.jpg": portrait(2)})
    page = new_page(has_touch=True)
    page.goto("/classes/students/1/")
    press(page, "Crop")
    expect(page.locator("canvas")).to_be_visible()
    box = page.locator("canvas").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    screen = page.context.new_cdp_session(page)
    for kind, reach in {"touchStart": 40, "touchMove": 80}.items():
        fingers = [{"x": x - reach, "y": y}, {"x": x + reach, "y": y}]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    expect(page.get_by_label("Zoom")).to_have_value("2")
