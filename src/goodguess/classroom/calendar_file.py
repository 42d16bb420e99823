"""The lessons in a calendar file (iCalendar, RFC 5545), which may hold several classes.

A rule can be written that takes for ever to expand, so call `read` in a worker.
"""

import re
import unicodedata
from collections.abc import Collection, Sequence
from datetime import UTC, date, datetime, time, timedelta
from typing import Any, NamedTuple

from goodguess import encoding
from goodguess.classroom import names
from goodguess.classroom.timetable import Meeting
from goodguess.text import BadInput

LARGEST_FILE = 5 * 2**20
MOST_LESSONS = 2000
YEAR = timedelta(days=366)
_WORD = re.compile(rf"[{names.CJK}]+|[^\W_{names.CJK}]+")


class Reading(NamedTuple):
    titles: list[str]  # Of all the events that could be lessons.
    chosen: list[str]
    meetings: list[Meeting]


def read(
    data: bytes, today: date, classes: Sequence[str], titles: Collection[str] | None = None
) -> Reading:
    """The events with these titles, or else those that seem to be of the first of `classes`."""
    # They take a fifth of a second to load.
    import icalendar
    import recurring_ical_events

    if len(data) > LARGEST_FILE:
        raise BadInput("A calendar can be at most {n} MB.", n=LARGEST_FILE // 2**20)
    # Some programs fold a long line in the middle of a character.
    text = encoding.decode(re.sub(rb"\r?\n[ \t]", b"", data)).text
    try:
        parts: list[Any] = icalendar.Calendar.from_ical(text.encode(), multiple=True)
        calendars = [part for part in parts if part.name == "VCALENDAR"]
        series = [_by_title(calendar) for calendar in calendars]
        known = sorted({title for each in series for title in each})
        chosen = _of_class(known, classes) if titles is None else [x for x in known if x in titles]
        found = set()
        for calendar, by_title in zip(calendars, series, strict=True):
            events = [event for title in chosen for event in by_title.get(title, ())]
            calendar.subcomponents = [*calendar.walk("VTIMEZONE"), *events]
            for event in events:
                _check_rules(event)
            days = [_day(event["DTSTART"].dt) for event in events] or [today]
            # An endless rule is cut off here.
            span = min(days) - YEAR, max(today, *days) + YEAR
            for event in recurring_ical_events.of(calendar).between(*span):
                if _is_timed(event) and str(event.get("STATUS")).upper() != "CANCELLED":
                    found.add(Meeting(event["DTSTART"].dt, event["DTEND"].dt))
    except BadInput:
        raise
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError):
        calendars = []
    if not calendars:
        raise BadInput("That file is not a calendar (.ics), or it is damaged.")
    if not known:
        raise BadInput("That calendar has no events with a time of day.")
    if len(found) > MOST_LESSONS:
        found = {each for each in found if each.start.date() >= today - YEAR}
    return Reading(known, chosen, sorted(found, key=lambda each: each.start.replace(tzinfo=None)))


def _by_title(calendar: Any) -> dict[str, list[Any]]:
    """A lesson that was moved or cancelled stays with its series, whatever it is now called."""
    events = calendar.walk("VEVENT")
    series = {
        str(event["UID"]): names.tidy(str(event.get("SUMMARY", "")))
        for event in events
        if "UID" in event and "RECURRENCE-ID" not in event and _is_timed(event)
    }
    found: dict[str, list[Any]] = {}
    for index, event in enumerate(events):
        title = names.tidy(str(event.get("SUMMARY", "")))
        if "RECURRENCE-ID" in event and str(event.get("UID")) in series:
            title = series[str(event["UID"])]
            event.setdefault("DTSTART", event["RECURRENCE-ID"])
        elif not _is_timed(event):
            continue
        event.setdefault("UID", f"event {index}")
        found.setdefault(title, []).append(event)
    return found


def _of_class(titles: list[str], classes: Sequence[str]) -> list[str]:
    """A calendar that names none of the teacher's classes is taken to be all this one's."""
    ours, *others = classes
    fuller = [other for other in others if _mentions(other, ours) and not _mentions(ours, other)]
    named = [x for x in titles if _mentions(x, ours) and not any(_mentions(x, c) for c in fuller)]
    if named or any(_mentions(title, other) for title in titles for other in others):
        return named
    return titles


def _mentions(title: str, name: str) -> bool:
    """Chinese has no spaces, so there a word of the name may be a part of one in the title."""
    have, wanted = (
        _WORD.findall(unicodedata.normalize("NFKC", text).casefold()) for text in (title, name)
    )
    return bool(wanted) and all(
        word in have or (names.is_cjk(word) and any(word in each for each in have))
        for word in wanted
    )


def _check_rules(event: Any) -> None:
    rules = event.get("RRULE", [])
    for rule in rules if isinstance(rules, list) else [rules]:
        if {"SECONDLY", "MINUTELY", "HOURLY"} & set(rule.get("FREQ", ())):
            raise BadInput(
                "“{title}” repeats too often to be a lesson.", title=str(event.get("SUMMARY"))
            )
        # An end that has no time of day is meant to include that day's lesson.
        for until in rule.get("UNTIL", ()):
            if _is_timed(event) and not isinstance(until, datetime):
                end = datetime.combine(until, time(23, 59, 59), event["DTSTART"].dt.tzinfo)
                rule["UNTIL"] = [end.astimezone(UTC) if end.tzinfo else end]


def _is_timed(event: Any) -> bool:
    """An event that lasts all day is a holiday or a deadline."""
    return "DTSTART" in event and isinstance(event["DTSTART"].dt, datetime)


def _day(moment: date) -> date:
    return moment.date() if isinstance(moment, datetime) else moment
