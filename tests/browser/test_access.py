import sys

import pytest
from playwright.sync_api import expect

from tools.server import Server

WORDS = "paper frog lantern"
# Linux gives loopback many addresses, and any but the usual one counts as the network's.
OTHER_ADDRESS = "127.0.0.2"


def test_the_file_that_a_start_opens_signs_a_browser_in(new_page, server, audit):
    page = new_page(signed_in=False)
    page.goto("/classes/")
    expect(page.get_by_text("Start Goodguess once more")).to_be_visible()
    audit(page)
    again = Server(server.home)
    again.environment |= {"BROWSER": "echo %s", "HOME": str(server.home.parent)}
    page.goto(again.run().stdout.split()[-1])
    expect(page.get_by_role("button", name="Quit Goodguess")).to_be_visible()


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_pairing_a_phone_over_https_and_signing_it_out(page, browser, server, audit):
    page.goto("/settings/access/")
    page.get_by_role("switch", name="Use it from a phone").click()
    code = page.locator("#code")
    expect(code).to_contain_text("-")
    audit(page, "desktop:page")

    size = {"width": 375, "height": 720}
    with browser.new_context(viewport=size, ignore_https_errors=True) as context:
        phone = context.new_page()
        phone.goto(f"http://{OTHER_ADDRESS}:{server.port}/sign-in/#pair={code.text_content()}")
        audit(phone)
        phone.get_by_role("link", name="Continue").click()
        expect(phone.get_by_label("Pairing code")).to_have_value(code.text_content())
        phone.get_by_role("button", name="Pair this device").click()
        expect(phone.get_by_role("heading", name="Make a good guess.")).to_be_visible()
        assert phone.url.startswith("https://")

        expect(page.locator(".devices li")).to_have_count(2)
        page.wait_for_load_state()
        page.get_by_role("button", name="Sign out", exact=True).click()
        page.get_by_role("alertdialog").get_by_role("button", name="Sign out").click()
        expect(page.locator(".devices li")).to_have_count(1)
        phone.reload()
        expect(phone.get_by_label("Pairing code")).to_be_empty()


def test_locking_every_tab_and_quitting(page, server, audit):
    page.goto("/settings/access/")
    page.get_by_role("button", name="Set a passphrase").click()
    page.get_by_label("New passphrase").fill(WORDS)
    page.get_by_label("The same again").fill(WORDS)
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("button", name="Change the passphrase")).to_be_visible()
    page.wait_for_load_state()
    other = page.context.new_page()
    other.goto("/classes/")

    page.get_by_role("button", name="Lock").click()
    for tab in (page, other):
        expect(tab.get_by_role("heading", name="Goodguess is locked")).to_be_visible()
    other.close()
    page.wait_for_load_state()
    audit(page, "desktop:sign_in")
    page.get_by_label("Passphrase").fill(WORDS)
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("heading", name="Settings")).to_be_visible()
    page.wait_for_load_state()

    page.get_by_role("button", name="Quit Goodguess").click()
    page.get_by_role("alertdialog").get_by_role("button", name="Quit Goodguess").click()
    expect(page.get_by_role("heading", name="Goodguess has stopped")).to_be_focused()
    assert server.process.wait(60) == 0
    assert not (server.home / "server.port").exists()
