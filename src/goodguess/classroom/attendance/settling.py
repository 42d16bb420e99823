"""From what was read to each lesson's marks, with whatever the teacher has still to be asked."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta

from goodguess.classroom.attendance import dates, matching, meetings, signs
from goodguess.classroom.attendance.types import Choices, Person, Session, Sheet, Spelled, Visit
from goodguess.classroom.roster.students.known import Known
from goodguess.classroom.sampling import Status
from goodguess.text import Message

FEW_MINUTES = 10
SMALL_HOURS = 3 * 60
Who = list[int | None]  # For each of a sheet's people, the student.


@dataclass
class Taken:
    """One lesson. Students are given by their keys."""

    marks: dict[int, str] = field(default_factory=dict)
    notes: dict[int, str] = field(default_factory=dict)
    visits: list[tuple[int | None, Visit]] = field(default_factory=list)
    # Those who may have come, so that they are not marked with the rest.
    unsure: set[int] = field(default_factory=set)
    brief: dict[int, int] = field(default_factory=dict)  # Minutes, of those who only looked in.
    disputed: set[int] = field(default_factory=set)  # The files give them two different marks.
    is_listed: bool = False  # From a list or a meeting, which has no place among the day's lessons.
    is_kept: bool = False  # From our export, which keeps a lesson that has no marks.


@dataclass
class Stranger:
    """Somebody whom the files alone do not match."""

    person: Person
    likely: list[int]
    answer: int | None  # The student, or 0 for somebody who is not one.
    is_namesake: bool


@dataclass
class Settled:
    lessons: dict[tuple[date, int], Taken] = field(default_factory=dict)  # By day and turn.
    strangers: dict[str, Stranger] = field(default_factory=dict)  # By `matching.key`.
    meanings: dict[str, str | None] = field(default_factory=dict)  # Of every sign that was met.
    # From our export: the days of each student's own lessons, and of their leaving.
    own_days: dict[int, set[date]] = field(default_factory=dict)
    left: dict[int, date] = field(default_factory=dict)
    # A date that could be either day, with the day in each of `dates.ORDERS`.
    either: tuple[str, date, date] | None = None
    undated: str = ""  # A file that has no date of its own.
    problem: Message | None = None  # Nothing can be stored while there is one.
    lacking: str = ""  # The one of the `Choices` that would settle the problem.
    warnings: list[Message] = field(default_factory=list)


def settle(
    sheets: Sequence[Sheet],
    members: Mapping[int, Known],
    own_statuses: Sequence[str],
    choices: Choices,
    today: date,
) -> Settled:
    found, matcher = Settled(), matching.Matcher(members)
    matched = [matcher.match(sheet.people) for sheet in sheets]
    fits = [2 * who.count(None) <= len(who) for who in matched]
    with_the_class = {sheet.file for sheet, fit in zip(sheets, fits, strict=True) if fit}
    for sheet, who, fit in zip(sheets, matched, fits, strict=True):
        if not fit and sheet.title and sheet.file in with_the_class:
            found.warnings.append(
                Message(
                    "The sheet {sheet} was left out, since most of it is not this class.",
                    sheet=sheet.title,
                )
            )
            continue
        found.warnings += sheet.warnings
        unsure = _ask_about_strangers(found, sheet, who, matcher, members, choices)
        alike = [
            x.when for each in sheets if each.kind == sheet.kind for x in each.sessions if x.when
        ]
        days = _days(found, sheet, dates.proven_order(alike), choices, today)
        _take(found, sheet, who, unsure, days, own_statuses, choices)
        _note_leaving(found, sheet, who)
    for (day, turn), lesson in sorted(found.lessons.items()):
        _count_minutes(lesson, choices.minutes)
        if day > today or not (lesson.marks or lesson.is_kept):
            del found.lessons[day, turn]
            if day > today and lesson.marks:
                found.warnings.append(
                    Message(
                        "{date} is later than today, so its marks were left out.", date=str(day)
                    )
                )
    found.lessons = dict(sorted(found.lessons.items()))
    return found


def _ask_about_strangers(
    found: Settled,
    sheet: Sheet,
    who: Who,
    matcher: matching.Matcher,
    members: Mapping[int, Known],
    choices: Choices,
) -> dict[int, list[int]]:
    """Fills in `who` from the teacher's answers. Gives the likely students for the others."""
    present = {x for session in sheet.sessions for x in session.signs}
    present |= {visit.person for session in sheet.sessions for visit in session.visits}
    unsure = {}
    for n in sorted(n for n in present if who[n] is None):
        person = sheet.people[n]
        if (key := matching.key(person)) not in found.strangers:
            answer = choices.people.get(key)
            found.strangers[key] = Stranger(
                person,
                [] if n in sheet.hosts else matcher.likely(person),
                answer if answer == 0 or answer in members else None,
                len(matcher.named(person)) > 1 and not (person.emails or person.numbers),
            )
        stranger = found.strangers[key]
        who[n] = stranger.answer or None
        if stranger.answer is None:
            unsure[n] = stranger.likely
    return unsure


def _days(
    found: Settled, sheet: Sheet, others: str, choices: Choices, today: date
) -> list[date | None]:
    """Each session's day. `others` is the order of day and month in files of this kind."""
    given = date.fromisoformat(choices.day) if choices.day else None
    named = dates.in_name(sheet.file)
    undated = any(not session.when for session in sheet.sessions)
    if undated and (given or not named):
        found.undated = sheet.file
        named = Spelled(choices.day, given.month, given.day, given.year) if given else None
        if not named:
            found.problem = Message("{file} does not say which day it is for.", file=sheet.file)
            found.lacking = "day"
            return [None] * len(sheet.sessions)
    written = [when for session in sheet.sessions if (when := session.when or named)]
    years = sheet.years or dates.years_in(sheet.file)
    readings = {order: dates.in_order(written, order, years, today) for order in dates.ORDERS}
    order = dates.proven_order(written) or _order(written, readings, [given], named)
    order = order or others or dates.usual_order(written)
    if not order and readings["dmy"] != readings["mdy"]:
        pairs = zip(written, readings["dmy"], readings["mdy"], strict=True)
        either = [(x.text, one, other) for x, one, other in pairs if one and other and not x.sure]
        found.either = found.either or either[0]
        if not choices.order:
            found.lacking = "order"
            found.problem = Message(
                "In {file}, “{text}” could be {one} or {other}.",
                file=sheet.file,
                text=either[0][0],
                one=str(either[0][1]),
                other=str(either[0][2]),
            )
            return [None] * len(written)
    days = readings[dates.proven_order(written) or choices.order or order or "dmy"]
    for when, day in zip(written, days, strict=True):
        if not day:
            found.warnings.append(
                Message(
                    "“{text}” in {file} is not a real date, so its marks were left out.",
                    text=when.text,
                    file=sheet.file,
                )
            )
    return days


def _order(
    written: list[Spelled],
    readings: dict[str, list[date | None]],
    known: list[date | None],
    named: Spelled | None,
) -> str:
    """The only order that fits the weekdays, or else the day that the teacher or the name gave."""
    if named and named.sure:
        known = [*known, date(named.year, named.first, named.second)]
    by_weekday = [order for order, days in readings.items() if dates.fit_weekdays(written, days)]
    by_day = [order for order, days in readings.items() if set(days) <= set(known) - {None}]
    return next((fitting[0] for fitting in (by_weekday, by_day) if len(fitting) == 1), "")


def _take(
    found: Settled,
    sheet: Sheet,
    who: Who,
    unsure: dict[int, list[int]],
    days: list[date | None],
    own_statuses: Sequence[str],
    choices: Choices,
) -> None:
    used = Counter(sign for x in sheet.sessions for n, sign in x.signs.items() if who[n])
    meanings = signs.meanings(sorted(used), sheet.legend | choices.signs, own_statuses)
    found.meanings |= meanings
    unclear = [sign for sign, status in meanings.items() if not status]
    # A sheet of grades has A and E in it too.
    if 2 * sum(used[sign] for sign in unclear) > used.total() and not found.problem:
        found.lacking = "signs"
        found.problem = Message(
            "It is not clear what these mean in {file}: {signs}.",
            file=sheet.file,
            signs=unclear[:8],
        )
    turns: Counter[date] = Counter()
    for session, day in zip(sheet.sessions, days, strict=True):
        if not day:
            continue
        if day - timedelta(1) in days and _is_after_midnight(session):
            day -= timedelta(1)
        lesson = found.lessons.setdefault((day, turns[day]), Taken())
        lesson.is_listed = sheet.kind in ("list", "meeting")
        lesson.is_kept = sheet.kind == "export" and any(who)
        turns[day] += not lesson.is_listed
        lesson.visits += [(who[visit.person], visit) for visit in session.visits]
        for n in (*session.signs, *(visit.person for visit in session.visits)):
            lesson.unsure.update(unsure.get(n, ()))
        for n, sign in session.signs.items():
            if not (student := who[n]):
                continue
            if lesson.is_kept:
                found.own_days.setdefault(student, set()).add(day)
            if (status := meanings[sign]) in (None, Status.NOT_CHECKED):
                lesson.unsure.update(() if status else [student])
            elif lesson.marks.setdefault(student, str(status)) != status:
                lesson.disputed.add(student)
        lesson.notes |= {who[n] or 0: note for n, note in session.notes.items() if who[n]}


def _note_leaving(found: Settled, sheet: Sheet, who: Who) -> None:
    for n, text in sheet.left.items():
        left = dates.spelled(text)
        if (student := who[n]) and left and left.sure and left.year:
            found.left[student] = date(left.year, left.first, left.second)


def _is_after_midnight(session: Session) -> bool:
    """Whether these are only people who reconnected to a meeting of the evening before."""
    starts = [visit.start for visit in session.visits]
    return bool(starts) and all(start is not None and start < SMALL_HOURS for start in starts)


def _count_minutes(lesson: Taken, least: float | None) -> None:
    theirs = defaultdict(list)
    for student, visit in lesson.visits:
        theirs[student].append(visit)
    stayed = {student: meetings.attended(visits) for student, visits in theirs.items() if student}
    if least is None:
        lengths = [*stayed.values(), *(visit.minutes for _, visit in lesson.visits)]
        longest = None if None in lengths else max(filter(None, lengths), default=0)
        least = FEW_MINUTES if longest is None else min(FEW_MINUTES, longest / 2)
    for student, minutes in stayed.items():
        if minutes is None or minutes >= least:
            lesson.marks.setdefault(student, Status.PRESENT.value)
        elif student not in lesson.marks:
            lesson.brief[student] = int(minutes)
    for student in lesson.disputed:
        del lesson.marks[student]
    lesson.unsure |= lesson.disputed
