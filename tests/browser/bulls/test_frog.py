import re

from playwright.sync_api import expect

from goodguess.bulls.rules import score

SECRET = "4071"


def test_the_frog_finds_a_secret_through_a_contradiction(page, server, audit):
    rows, speech = page.locator("#replies li"), page.locator("#speech")

    def reply(keys, guess=""):
        count = rows.count()
        if guess:
            page.keyboard.type(f"g{guess}\n")
        page.keyboard.type(f"{keys}\n")
        expect(rows).to_have_count(count + 1)
        expect(speech).not_to_have_text("Let me think…", timeout=120_000)

    page.goto("/bulls/frog/")
    expect(speech).to_have_text("Is it 0123?", timeout=120_000)
    page.keyboard.type("31\n")
    expect(page.locator("#refusal")).to_contain_text("3A1B is impossible")
    reply("02")
    page.keyboard.type("1")  # Half a reply must not be sent by the Enter that ends a guess.
    reply("04", guess="4567")
    expect(speech).to_contain_text("One of replies 1, 2 may be wrong")
    expect(page.get_by_text("May be wrong", exact=True)).to_have_count(2)

    server.restart()
    page.reload()
    page.get_by_label("tell me your secret").fill(SECRET, timeout=120_000)
    page.keyboard.press("Enter")
    expect(page.locator("#slips")).to_have_text(
        "Reply 2, to 4567, was 0A4B but should have been 1A1B."
    )
    audit(page, "bulls:frog")
    page.get_by_role("button", name="Correct reply 2").click()
    for group in ("A: right place", "B: wrong place"):
        page.get_by_role("radiogroup", name=group).get_by_label("1").check()
    page.get_by_role("button", name="Give this reply").click()
    expect(page.locator("#why")).to_contain_text("secrets that fit")

    while (guess := re.search(r"\d{4}", speech.inner_text())[0]) != SECRET:
        assert rows.count() < 8
        reply(str(score(SECRET, guess)))
    page.get_by_role("button", name="That’s it!").click()
    expect(speech).to_contain_text(f"It is {SECRET}!")
    page.get_by_role("button", name="Play again").click()
    expect(speech).to_have_text("Is it 0123?")
    expect(rows).to_have_count(0)
