"""From a timetable to the roll of a planned lesson."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.classroom.pages import press
from tests.classroom.test_timetable import calendar


def test_a_typed_pattern_and_a_calendar_lead_to_a_missed_roll(page, import_class, audit):
    import_class("7B", {"7b.csv": "Name\nAda Okafor\nBao Yilmaz\n"})
    past = datetime.now(UTC).date() - timedelta(days=20)
    page.goto("/classes/1/timetable/")
    page.get_by_label("First day of term").fill(str(past))
    page.get_by_label("Last day of term").fill(str(past + timedelta(days=13)))
    page.get_by_label("Starts at").fill("09:00")
    page.get_by_label("Ends at").fill("09:45")
    press(page, "Another lesson")
    press(page, "Save")
    expect(page.get_by_text("4 lessons are planned.")).to_be_visible()
    audit(page, "classroom:timetable")

    events = (f"SUMMARY:Maths 7{x} | DTSTART:{past:%Y%m%d}T100000 | DURATION:PT1H" for x in "AB")
    file = {"name": "term.ics", "mimeType": "text/calendar", "buffer": calendar(*events).encode()}
    page.get_by_label("Calendar file").set_input_files(file)
    expect(page.get_by_label("Maths 7B")).to_be_checked()
    press(page, "Use these lessons")
    expect(page.get_by_text("1 lesson is planned.")).to_be_visible()

    page.goto("/classes/")
    press(page, "Take the roll")
    press(page, "Finish: mark 2 students present")
    expect(page.get_by_text("The roll is taken")).to_be_visible()
    page.goto("/classes/")
    expect(page.get_by_text("Roll not taken")).to_have_count(0)
