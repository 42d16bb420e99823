"""A portrait and a spoken name, from a phone to the cold call, and withdrawn again."""

import io
import wave
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.portraits import portrait


def button(page, name):
    return page.get_by_role("button", name=name)


def test_from_the_link_to_hearing_the_name(page, new_page, server, import_class, audit):
    import_class("Physics", {"list.csv": "ID,Name\n00417,Ada Okafor\n"})
    page.goto("/classes/1/portraits/")
    button(page, "Make a link").click()
    ada = new_page(signed_in=False, viewport={"width": 360, "height": 720})
    ada.goto(urlsplit(page.locator(".address").first.inner_text()).path)
    ada.get_by_label("Your student number").fill("417")
    ada.get_by_label("like to be called").fill("Addy")
    file = {"name": "me.jpg", "mimeType": "image/jpeg", "buffer": portrait(3)}
    ada.locator("#file").set_input_files(file)
    button(ada, "Record up to").click()
    expect(button(ada, "No recording")).to_be_visible()
    audit(ada, "student:introduce")
    button(ada, "Send to my teacher").click()
    expect(ada.get_by_text("Sent to your teacher")).to_be_visible()

    page.reload()
    audit(page, "classroom:portraits")
    page.get_by_label("I have seen the tag").check()
    button(page, "Apply these choices").click()
    expect(page.get_by_text("1 spoken name")).to_be_visible()
    [(stored,)] = server.query("SELECT wav FROM classroom_introduction")
    with wave.open(io.BytesIO(stored)) as heard:
        assert max(map(abs, memoryview(heard.readframes(10**6)).cast("h"))) > 29_000

    page.goto("/classes/1/cold-call/")
    button(page, "Start").click()
    button(page, "Stop").click()
    with page.expect_response("**/voice.wav") as played:
        button(page, "Hear the name").click()
    assert played.value.ok
    page.goto("/classes/1/practise/")
    button(page, "Meet new faces").click()
    expect(button(page, "Hear the name")).to_be_visible()

    ada.get_by_role("link", name="Your marks, photo and voice").click()
    expect(ada.get_by_text("Goes by Addy")).to_be_visible()
    audit(ada, "student:own_page")
    ada.get_by_text("Withdraw my voice").click()
    button(ada, "Delete my voice").click()
    expect(ada.locator("audio")).to_have_count(0)
