import json

from playwright.sync_api import expect


def test_a_sitting_by_keyboard(page, server, audit):
    page.goto("/classes/")
    page.get_by_role("button", name="Try the demo class").click()
    page.get_by_role("link", name="Learn names").click()
    stage = page.locator("#practice")

    def press(key):
        with page.expect_response("**/practise/*/"):
            page.keyboard.press(key)
        expect(stage).not_to_have_attribute("aria-busy", "true")

    expect(stage).to_have_attribute("data-kind", "rest")
    press("Enter")
    seen = set()
    while (kind := stage.get_attribute("data-kind")) != "rest":
        ((pk, name, offered),) = server.query(
            "SELECT student_id, name, offered FROM classroom_practicestep AS step"
            " JOIN classroom_student AS s ON s.id = student_id ORDER BY step.id DESC LIMIT 1"
        )
        first = kind not in seen
        seen.add(kind)
        if kind in ("photo", "name"):
            offered = json.loads(offered)
            press(str((offered.index(pk) + (first and kind == "photo")) % len(offered) + 1))
        elif kind == "verdict":
            press("t")
            expect(page.get_by_role("button", name="Not twins")).to_be_visible()
            server.restart()
            page.reload()
            expect(page.locator(".practice-pair h3").first).to_have_text(name)
            press("Enter")
        elif kind == "recall":
            if first:
                assert name not in stage.inner_html()
                audit(page, "classroom:practice")
            else:
                page.keyboard.type(name.lower())
            press("Enter")
        else:
            press("2" if kind == "grade" else "Enter")

    assert seen == {"meet", "photo", "name", "recall", "grade", "verdict"}
    expect(stage).to_contain_text("Come back tomorrow for 6 faces.")
    page.get_by_text("Twins", exact=True).click()
    page.get_by_role("button", name="Not twins").click()
    expect(page.locator(".practice-twins")).to_have_count(0)
    page.get_by_role("link", name="Faces you know").click()
    expect(page.locator("#known")).to_have_text("6 of 24 known, 0 due today")
    expect(page.get_by_role("img", name="from 0 to 6 today")).to_be_visible()
    audit(page, "classroom:progress")
