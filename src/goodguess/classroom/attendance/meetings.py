"""The reports of video meetings: Zoom's, Teams's and Google Meet's, old and new.

Each has a table with a row for every person, connection or event, and may have a summary above it.
"""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile

from goodguess.classroom import names
from goodguess.classroom.attendance import dates, people, signs
from goodguess.classroom.attendance.people import Rows
from goodguess.classroom.attendance.types import Person, Session, Sheet, Spelled, Visit
from goodguess.classroom.roster.tables import headers
from goodguess.classroom.roster.tables.cell_types import share

DAY = 24 * 60
# Searched for in a header without its spaces and accents. The first that fits is taken.
_HEADERS = {
    "waiting": "waitingroom|等候室",
    "minutes": "duration|timein(session|call|meeting)|^minutes|时长|持续时间|時長|dauer|duree|"
    "duracion|duracao|durata|продолжительность|длительность|所要時間|滞在時間",
    "end": "leave|exit|lastseen|^left|离开|退会|退出|離開|verlass|austritt|salida|saida|"
    "depart(?!e?ment)|sortie|uscita|выход",
    "start": "join|firstseen|加入|入会时间|参加時|beitritt|entrada|union|arrivee|ingresso|вход",
    "event": "^(user)?action$|^event$|用户操作|benutzeraktion|^accion|^atividade$",
    "time": "^time(stamp)?$|^date|时间戳|zeitstempel|marcadetiempo|horodatage|^data",
    "role": "^role?$|^rolle$|角色",
    "attended": "^attended$",
}
_LEFT = re.compile("left|leave|离开|verlass|abandon|quitte|saiu")
_HOST = re.compile(r"organi[sz]|\bhost\b|主持人|组织者")
_UNITS = {"h|小时|小時|時間|ч": 60.0, "m|分|мин": 1.0, "s|秒|с": 1 / 60}


def read(file: str, title: str, rows: Rows) -> Sheet | None:
    """None if this is no such report. Of its tables, the one that names the most people is read."""
    heads = [n for n, row in enumerate(rows) if _kinds(row) and people.is_header(row)][:20]
    found = []
    for head, end in zip(heads, [*heads[1:], len(rows)], strict=False):
        body = list(takewhile(lambda row: not _is_title(row), rows[head + 1 : end]))
        if sheet := _table(Sheet(file, [], [], "meeting", title), rows[:head], rows[head], body):
            found.append(sheet)
    return max(found, key=lambda x: len({one.name for one in x.people} - {""}), default=None)


def _is_title(row: list[str]) -> bool:
    return bool(re.match(r"\d\. \D", row[0])) and not any(row[1:])


@lru_cache(maxsize=4096)
def _kind(cell: str) -> str:
    if not 0 < len(cell) <= headers.LONGEST_HEADER or cell[0].isdigit() or "@" in cell:
        return ""
    plain = headers.compact(cell)
    return next((kind for kind, words in _HEADERS.items() if re.search(words, plain)), "")


def _kinds(header: list[str]) -> dict[str, int]:
    """By what it holds, the last such column, since the meeting's own may come first."""
    found = {kind: n for n, kind in enumerate(map(_kind, header)) if kind}
    timed = "minutes" in found or {"start", "end"} <= set(found) or {"event", "time"} <= set(found)
    # A register may have a column of minutes late.
    other = any(dates.spelled(x) or re.search(r"(?i)\blate\b|迟到", x) for x in header if timed)
    return found if timed and not other else {}


def _table(sheet: Sheet, above: Rows, header: list[str], body: Rows) -> Sheet | None:
    at = _kinds(header)
    columns = people.columns(header, body, at.values())
    lengths = people.column(body, at["minutes"]) if "minutes" in at else []
    times = people.column(body, at.get("start", at.get("time", 0)))
    if share(lengths, _minutes) < 0.5 and share(times, dates.clock) < 0.5:
        return None
    # "32:14" is minutes and seconds, where "0:45" from a spreadsheet is hours and minutes.
    short = any(re.fullmatch(r"(1[3-9]|[2-9]\d):\d\d", cell) for cell in lengths)
    seconds = lengths and re.search("sec|秒", header[at["minutes"]].lower())
    summary = [cell for row in above for cell in row if cell]
    stated = next(filter(None, map(_whole_date, sorted(summary, key=_has_no_time))), None)
    known: dict[Person, int] = {}
    sessions: dict[Spelled | None, Session] = {}
    for row in body:
        cells, who = {kind: row[n] for kind, n in at.items()}, columns.person(row)
        is_footer = people.is_label(who.label) or not any(cells.values())
        if not who.label or is_footer or signs.usual(cells.get("attended", "")) == "A":
            continue
        person = known.setdefault(who, len(known))
        hosting = _HOST.search(names.fold(f"{cells.get('role', '')} {who.name}"))
        if hosting or set(who.emails) & set(summary):
            sheet.hosts.append(person)
        began = cells.get("start") or cells.get("time", "")
        when = _whole_date(began) or _whole_date(cells.get("time", "")) or stated
        day = sessions.setdefault(when and replace(when, text=""), Session(when))
        start, end = dates.clock(began), dates.clock(cells.get("end", ""))
        if _LEFT.search(names.fold(cells.get("event", ""))):
            _leave(day.visits, person, start)
            continue
        minutes = _minutes(cells.get("minutes", ""), short)
        if minutes and seconds:
            minutes /= 60
        if signs.usual(cells.get("waiting", "")) == "P":
            minutes, end = 0, start
        day.visits.append(_visit(person, start, end, minutes))
    sheet.people, sheet.sessions = list(known), list(sessions.values())
    return sheet if known else None


def _has_no_time(cell: str) -> bool:
    """A meeting's title may mention some other day."""
    return dates.clock(cell) is None


def _whole_date(cell: str) -> Spelled | None:
    """A spreadsheet may have left its own number for it, with the time after the point."""
    serial = re.fullmatch(r"(4\d{4})\.\d+", cell)
    found = dates.spelled(serial[1], bare=True) if serial else dates.spelled(cell)
    return found if found and found.year else None


def _visit(person: int, start: float | None, end: float | None, minutes: float | None) -> Visit:
    if start is None or end is None:
        return Visit(person, start, None, minutes)
    end += DAY * (end < start)
    return Visit(person, start, end, end - start if minutes is None else minutes)


def _leave(visits: list[Visit], person: int, time: float | None) -> None:
    """A log of events ends a visit. One that never ends lasted until the log was saved."""
    for n in reversed(range(len(visits))):
        if visits[n].person == person and visits[n].end is None:
            visits[n] = _visit(person, visits[n].start, time, None)
            return


def _minutes(text: str, short: bool = False) -> float | None:
    """
    >>> _minutes("1h 27m 30s"), _minutes("1 hr 5 min"), _minutes("58"), _minutes("00:45:00")
    (87.5, 65.0, 58.0, 45.0)
    """
    plain = names.fold(text).replace(",", ".")
    if found := re.fullmatch(r"(\d{1,3}):(\d\d)(?::(\d\d))?", plain):
        minutes = 60 * int(found[1]) + int(found[2]) + int(found[3] or 0) / 60
        return minutes / 60 if short and not found[3] else minutes
    if re.fullmatch(r"\d{1,6}(\.\d+)?", plain):
        return float(plain)
    parts = [
        float(number) * worth
        for unit, worth in _UNITS.items()
        for number in re.findall(rf"(\d{{1,6}}(?:\.\d+)?) ?(?!std)(?:{unit})", plain)
    ]
    parts += [60.0 * int(hours) for hours in re.findall(r"(\d\d?) ?std", plain)]
    return sum(parts) if parts else None


def attended(visits: list[Visit]) -> float | None:
    """One person's minutes, if known. Two devices at once count only once."""
    if any(visit.minutes is None for visit in visits):
        return None
    total, covered, until = sum(visit.minutes or 0 for visit in visits), 0.0, 0.0
    spans = [(x.start, x.end) for x in visits if x.start is not None and x.end is not None]
    if not 1 < len(spans) == len(visits):
        return total
    for start, end in sorted(spans):
        covered += max(0, end - max(start, until))
        until = max(until, end)
    return min(total, covered)
