import re
from datetime import date

from playwright.sync_api import expect

from goodguess.bulls.codes import codes_of
from goodguess.bulls.daily import secret_of
from goodguess.bulls.game import Turn
from goodguess.bulls.rules import Reply, Rules


def history(page):
    return page.locator("#turns").get_by_role("listitem")


def choose(page, name):
    page.locator(".variants summary").click()
    page.get_by_role("button", name=name).click()


def arrive(page, name):
    expect(page.locator(".variants summary")).to_contain_text(name)
    page.wait_for_load_state()
    expect(page.get_by_role("textbox")).to_be_focused()


def test_mastermind_and_rules_of_ones_own(page, server, audit):
    page.goto("/bulls/")
    choose(page, "Mastermind")
    arrive(page, "Mastermind")
    server.query("UPDATE bulls_match SET secret = '0025'")
    for name in "red circle", "blue square", "red circle", "red circle", "Guess":
        page.get_by_role("button", name=name, exact=True).click()
    expect(history(page)).to_have_text(["0100 1A1B"])
    expect(history(page).get_by_role("img", name="red circle")).to_have_count(3)
    audit(page)
    page.keyboard.type("0025\n")
    expect(page.locator("#revealed").get_by_role("img", name="orange star")).to_be_visible()
    page.reload()
    expect(page.get_by_text("You found 0025 in 2 guesses.")).to_be_visible()

    choose(page, "Other rules…")
    page.get_by_label("Places in the secret").select_option("6")
    page.get_by_label("Symbols to choose from").select_option("5")
    page.get_by_label("A symbol may repeat").uncheck()
    page.get_by_label("Coloured pegs").uncheck()
    page.get_by_role("button", name="Play by these rules").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("No secret fits")
    page.get_by_label("Symbols to choose from").select_option("8")
    page.get_by_role("button", name="Play by these rules").click()
    arrive(page, "Your own rules")
    server.query("UPDATE bulls_match SET secret = '765432' WHERE outcome = ''")
    page.keyboard.type("012345\n" * 11)
    expect(page.get_by_text("No chances left. The answer was 765432.")).to_be_visible()


def test_the_sly_frog_is_cornered_across_a_restart(page, server):
    page.goto("/bulls/")
    choose(page, "Sly frog")
    arrive(page, "Sly frog")
    codes, turns = codes_of(Rules()), []
    while not turns or turns[-1].reply.bulls < 4:
        fitting = codes.fitting(turns)
        guess = codes.text(fitting[0])
        page.keyboard.type(f"{guess}\n")
        # The first reply may have to wait for the compiler.
        expect(history(page)).to_have_count(len(turns) + 1, timeout=240_000)
        reply = history(page).last.locator(".reply").inner_text()
        turns.append(Turn(guess, Reply(*map(int, re.findall(r"\d", reply)))))
        if len(turns) == 2:
            server.restart()
            page.reload()
            arrive(page, "Sly frog")
    assert len(fitting) == 1
    expect(page.get_by_text(f"You found {guess} in {len(turns)} guesses.")).to_be_visible()


def test_the_daily_number_is_played_once_and_its_result_copied(new_page, server):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/bulls/daily/")
    [(day,)] = server.query("SELECT day FROM bulls_match")
    today = date.fromisoformat(day)
    expect(page.get_by_text(f"The number for {today.day} {today:%b %Y}")).to_be_visible()
    secret = secret_of(today)
    expect(page.get_by_role("textbox")).to_be_focused()
    page.keyboard.type(f"{secret[::-1]}\n{secret}\n")
    expect(history(page)).to_have_count(2)
    server.restart()
    page.reload()
    expect(page.get_by_role("textbox")).to_have_count(0)
    page.get_by_role("button", name="Copy the result").click()
    expect(page.get_by_text("The result is copied.")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.splitlines() == ["Goodguess · Bulls and Cows", f"{day} · 2/10", "◇◇◇◇", "●●●●"]
