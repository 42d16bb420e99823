"""Weekly patterns and calendar files."""

from datetime import UTC, date, time

import pytest

from goodguess.classroom import calendar_file
from goodguess.classroom.timetable import Slot, Weeks, weekly
from goodguess.text import BadInput

TODAY = date(2026, 10, 1)


def calendar(*events):
    blocks = ("BEGIN:VEVENT\n" + event.replace(" | ", "\n") + "\nEND:VEVENT\n" for event in events)
    return f"BEGIN:VCALENDAR\nVERSION:2.0\n{''.join(blocks)}END:VCALENDAR\n".replace("\n", "\r\n")


def read(text, *classes, encoding="utf-8"):
    return calendar_file.read(text.encode(encoding), TODAY, classes or ["7B"])


def once(title, day=7):
    return f"SUMMARY:{title} | DTSTART:202609{day:02}T090000 | DURATION:PT45M"


def test_week_one_is_that_of_the_first_day_even_if_its_monday_has_passed():
    slots = [Slot(0, time(8), time(9), Weeks.ODD), Slot(3, time(10), time(11), Weeks.EVEN)]
    found = weekly(date(2026, 9, 2), date(2026, 9, 28), slots)
    assert [f"{x.start:%d %H}" for x in found] == ["10 10", "14 08", "24 10", "28 08"]


def test_repeats_follow_summer_time_and_their_exceptions():
    london = "TZID=Europe/London:2026"
    text = calendar(
        f"UID:a | SUMMARY:7B | DTSTART;{london}1005T090000 | DTEND;{london}1005T103000"
        f" | RRULE:FREQ=WEEKLY;COUNT=6 | EXDATE;{london}1012T090000",
        f"UID:a | SUMMARY:Moved | RECURRENCE-ID;{london}1019T090000"
        f" | DTSTART;{london}1020T140000 | DTEND;{london}1020T150000",
        f"UID:a | RECURRENCE-ID;{london}1102T090000 | STATUS:CANCELLED",
        "UID:b | SUMMARY:7B holiday | DTSTART;VALUE=DATE:20261027",
    )
    starts = [f"{x.start.astimezone(UTC):%m-%d %H}" for x in read(text).meetings]
    assert starts == ["10-05 08", "10-20 13", "10-26 09", "11-09 09"]


@pytest.mark.parametrize(
    ("classes", "titles", "chosen"),
    [
        (["7B"], ["Maths 7B", "Maths 17B", "Staff meeting"], ["Maths 7B"]),
        (["Physics", "Physics 2"], ["Physics 2 lab", "Physics lab"], ["Physics lab"]),
        (
            ["高一1班"],
            ["数学高一（1）班", "数学高一（11）班", "数学高二（1）班"],
            ["数学高一（1）班"],
        ),
        (["Art", "7B"], ["Lab", "Lecture"], ["Lab", "Lecture"]),
        (["Art", "7B"], ["Maths 7B", "Lecture"], []),
    ],
)
def test_a_calendar_of_all_her_classes_gives_each_its_own(classes, titles, chosen):
    reading = read(calendar(*(once(x, day) for day, x in enumerate(titles, 1))), *classes)
    assert (reading.chosen, len(reading.meetings)) == (chosen, len(chosen))


@pytest.mark.parametrize("zone", ["", ";TZID=Asia/Shanghai", ";TZID=America/Los_Angeles"])
def test_a_rule_that_ends_on_a_day_includes_it_and_an_extra_date_may_come_first(zone):
    event = f"SUMMARY:7B | DTSTART{zone}:20260907T190000 | DURATION:PT1H"
    text = calendar(f"{event} | RRULE:FREQ=WEEKLY;UNTIL=20260914 | RDATE{zone}:20260902T190000")
    assert [each.start.day for each in read(text).meetings] == [2, 7, 14]


def test_an_endless_rule_stops_a_year_from_today():
    meetings = read(calendar(once("7B") + " | RRULE:FREQ=WEEKLY")).meetings
    assert (len(meetings), meetings[-1].start.date()) == (56, date(2027, 9, 27))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name,number\nAda,1\n", "not a calendar"),
        (calendar(once("7B"))[:-30], "not a calendar"),
        (calendar("SUMMARY:7B | DTSTART:soon"), "not a calendar"),
        (calendar(), "no events"),
        (calendar(once("7B") + " | RRULE:FREQ=SECONDLY"), "too often"),
        (" " * (calendar_file.LARGEST_FILE + 1), "at most 5 MB"),
    ],
    ids=range(6),
)
def test_what_is_no_timetable_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read(text)
