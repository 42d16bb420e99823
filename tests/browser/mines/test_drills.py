from playwright.sync_api import expect

from goodguess.mines import Position
from tests.mines import plain


def test_a_round_by_mouse_and_keyboard(sit, server, audit):
    table = sit()
    page = table.page

    def cell(number, *, safe):
        expect(page.locator("#round")).to_have_text(f"{number} of 10", timeout=600_000)
        [dealt] = server.query("SELECT position, mines FROM mines_storeddrill WHERE ms IS NULL")
        odds = plain.exact_odds(Position.parse(*dealt))
        return table.cell(*next(c for c, p in odds.items() if (p == 0 if safe else 0 < p < 1)))

    page.goto("/mines/drills/?pattern=1-2-1")
    page.get_by_role("button", name="Start a round").dblclick()
    cell(1, safe=True).dblclick()
    cell(2, safe=False).press("Enter")
    expect(page.locator("#task")).to_have_text("Not certainly safe. Look for: 1-2-1")
    expect(page.locator(".cell[data-mark=numbers]")).to_have_count(3)
    audit(page, "mines:drills")
    page.keyboard.press("Enter")
    expect(page.locator("#round")).to_have_text("3 of 10")
    expect(table.cell(4, 4)).to_be_focused()
    page.get_by_role("button", name="End the round").click()
    expect(page.locator("#task")).to_have_text("1 of 2 right")
    drilled = page.get_by_role("table", name="How your drills have gone")
    expect(drilled.get_by_role("rowheader")).to_have_text(["1-2-1"])
