"""Dates in any spelling, and times of day. Day and month are never told apart by a guess."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache

from goodguess.classroom import names
from goodguess.classroom.attendance.types import Spelled

ORDERS = ("dmy", "mdy")
EARLIEST_YEAR = 2000
# A grid may hold leave that was noted this far ahead.
AHEAD = timedelta(31)
_MONTHS = """
    january januar janvier enero janeiro gennaio januari января январь stycznia ocak jänner
    february februar février febrero fevereiro febbraio februari февраля февраль lutego şubat
    march märz mrz mars marzo março maart mrt марта marca mart
    april avril abril aprile апреля апрель kwietnia nisan
    may mai mayo maio maggio mei мая май maja mayıs
    june juni juin junio junho giugno июня июнь czerwca haziran
    july juli juillet julio julho luglio июля июль lipca temmuz
    august août agosto augustus августа sierpnia ağustos
    september septembre septiembre setembro settembre сентября сентябрь września eylül
    october oktober octobre octubre outubro ottobre октября октябрь października ekim
    november novembre noviembre novembro ноября ноябрь listopada kasım
    december dezember décembre diciembre dezembro dicembre декабря декабрь grudnia aralık
"""
_MONTH_OF = {
    word[:length]: month
    for month, line in enumerate(names.fold(_MONTHS).strip().splitlines(), 1)
    for word in line.split()
    for length in range(3, len(word) + 1)
    if word[:length] != "jui"
}
_WEEKDAYS = [
    re.compile(rf"\b{english}(?:day)?\b|(?:周|週|星期)[{chinese}]")
    for english, chinese in zip(
        ["mon", "tues?", "wed(?:nes)?", "thu(?:rs?)?", "fri", "sat(?:ur)?", "sun"],
        [*"一二三四五六", "日天"],
        strict=True,
    )
]
_HAN_DIGITS = "一二三四五六七八九"
_COUNT = re.compile(r"\b(?:week|wk|w|lesson|lecture|session|class|day) ?\d\d?\b(?![./-]\d)")
_YEAR_FIRST = re.compile(r"(?<!\d)(20\d\d) ?[-/._年년] ?(\d\d?) ?[-/._月월] ?(\d\d?)(?!\d)")
_EAST_ASIAN = re.compile(r"(?<!\d)(\d\d?) ?[月월] ?(\d\d?)(?!\d)")
_YEAR = r"(?:\.?[ ,./-]+(?:de )?(20\d\d|\d\d(?![:.]\d| ?[ap]m))(?!\d))?"
_WORD = r"([^\W\d_]{3,})"
_ORDINAL = r"(?:st|nd|rd|th|er)?"
_DAY_FIRST = re.compile(rf"(?<![\d:])(?=(\d\d?){_ORDINAL}[ ./-]*(?:de |of )?{_WORD}{_YEAR})")
_MONTH_FIRST = re.compile(rf"\b(?={_WORD}[ ./-]*(\d\d?)(?![\d:]){_ORDINAL}{_YEAR})")
_NUMBERS = re.compile(r"(?<![\d:.])(\d\d?)([-/.]) ?(\d\d?)(?:\2 ?(20\d\d|\d\d))?(?![\d:])")
_CLOCK = re.compile(r"(?<![\d:+])(\d\d?):(\d\d)(?::(\d\d))?")


@lru_cache(maxsize=4096)
def spelled(text: str, bare: bool = False) -> Spelled | None:
    """The date in a cell. With `bare`, 20260907 and a spreadsheet's 46272 are dates too.

    >>> [spelled(text).second for text in ("Mon 7 Sep", "2026年9月7日", "Sept. 7th, 2026")]
    [7, 7, 7]
    """
    plain = re.sub(f"[{_HAN_DIGITS}十]+(?=[月日号號])", _in_digits, names.fold(text[:150]))
    if not (parts := _parts(_COUNT.sub(" ", plain), bare)):
        return None
    first, second, year, sure = parts
    weekday = next((n for n, word in enumerate(_WEEKDAYS) if word.search(plain)), None)
    year += EARLIEST_YEAR if 0 < year < 100 else 0
    if not sure and (first > 12 or first == second):
        first, second, sure = second, first, True
    elif second > 12:
        sure = True
    found = Spelled(text, first, second, year, sure, weekday)
    return found if _day(found, "mdy", year or EARLIEST_YEAR) else None


def _parts(text: str, bare: bool) -> tuple[int, int, int, bool] | None:
    packed = bare and re.fullmatch(r"(20\d\d)(\d\d)(\d\d)", text)
    if found := packed or _YEAR_FIRST.search(text):
        return int(found[2]), int(found[3]), int(found[1]), True
    if bare and re.fullmatch(r"4\d{4}", text):
        day = date(1899, 12, 30) + timedelta(int(text))
        return day.month, day.day, day.year, True
    if found := _EAST_ASIAN.search(text):
        return int(found[1]), int(found[2]), 0, True
    worded = [(word, day, year) for day, word, year in _DAY_FIRST.findall(text)]
    for word, number, year in worded + _MONTH_FIRST.findall(text):
        if word in _MONTH_OF:
            return _MONTH_OF[word], int(number), int(year or 0), True
    if not (found := _NUMBERS.search(text)):
        return None
    return int(found[1]), int(found[3]), int(found[4] or 0), False


def _in_digits(found: re.Match[str]) -> str:
    tens, ten, units = found[0].rpartition("十")
    value = _HAN_DIGITS.find(units) + 1 if units else 0
    return str(value + (10 * (_HAN_DIGITS.find(tens) + 1) if ten else 0))


def in_name(file: str) -> Spelled | None:
    """The whole date in a file's name, which is where Google Meet puts it."""
    found = spelled(file.rpartition("/")[2].replace("_", " "))
    return found if found and found.year else None


def month_in(text: str) -> int | None:
    """The month of a title such as "September 2026", which names no day but the first."""
    if day := spelled(text):
        return day.first if day.sure and day.second == 1 else None
    plain = re.sub(f"[{_HAN_DIGITS}十]+(?=月)", _in_digits, names.fold(text))
    if found := re.search(r"(?<!\d)(\d\d?) ?[月월]|\b20\d\d[-/.](\d\d?)\b", plain):
        return month if 1 <= (month := int(found[1] or found[2])) <= 12 else None
    return next((_MONTH_OF[word] for word in names.words(text) if word in _MONTH_OF), None)


def years_in(text: str) -> list[int]:
    """
    >>> years_in("7B, 2026/27")
    [2026, 2027]
    """
    found = re.findall(r"(?<!\d)(20\d\d)(?:[-/–](\d\d))?(?!\d)", text)
    years = {int(year) for year, _ in found}
    return sorted(years | {int(year) + 1 for year, end in found if end == str(int(year) + 1)[2:]})


def clock(text: str) -> float | None:
    """The time of day in a cell, in minutes."""
    if not (found := _CLOCK.search(text)):
        return None
    hour, plain = int(found[1]), names.fold(text)
    if re.search(r"(?<![a-z])p\.? ?m\b|下午|晚上|午後|오후", plain):
        hour = hour % 12 + 12
    elif re.search(r"(?<![a-z])a\.? ?m\b|上午|午前|오전", plain):
        hour %= 12
    return 60 * hour + int(found[2]) + int(found[3] or 0) / 60


def proven_order(written: Sequence[Spelled]) -> str:
    """The order that a date such as 25/09 shows, if all such dates agree."""
    found = set()
    for each in written:
        if (pair := _NUMBERS.search(each.text)) and each.sure and not _YEAR_FIRST.search(each.text):
            shown = int(pair[1]), int(pair[3])
            if shown[0] != shown[1] and sorted(shown) == sorted((each.first, each.second)):
                found.add("mdy" if shown[0] == each.first else "dmy")
    return found.pop() if len(found) == 1 else ""


def usual_order(written: Sequence[Spelled]) -> str:
    """Wherever dates are written as 7.9.2026, the day comes first."""
    dotted = (re.search(r"\d\. ?\d\d?\. ?\d\d", each.text) for each in written if not each.sure)
    return "dmy" if all(dotted) else ""


def in_order(
    written: Sequence[Spelled], order: str, years: Sequence[int], today: date
) -> list[date | None]:
    """The days, which follow one another. Those without a year get the latest that fits."""

    def starting(year: int) -> list[date | None]:
        days, month = [], 0
        for each in written:
            now = each.first if each.sure or order == "mdy" else each.second
            if not each.year and month:
                # A new year begins, whether the newest lesson is at the right or at the left.
                year += (month - now > 6) - (now - month > 8)
            year, month = each.year or year, now
            days.append(_day(each, order, year))
        return days

    known = [each.year for each in written if each.year]
    likely = [*known[:1], *(year - 1 for year in known[:1]), *sorted(years, reverse=True)]
    for year in [*likely, today.year, today.year - 1]:
        days = starting(year)
        guessed = [day for day, each in zip(days, written, strict=True) if day and not each.year]
        if not guessed or (min(guessed) <= today and max(guessed) <= today + AHEAD):
            break
    return days


def fit_weekdays(written: Sequence[Spelled], days: Sequence[date | None]) -> bool:
    pairs = zip(written, days, strict=True)
    return all(day and each.weekday in (None, day.weekday()) for each, day in pairs)


def _day(written: Spelled, order: str, year: int) -> date | None:
    pair = written.first, written.second
    month, day = pair if written.sure or order == "mdy" else pair[::-1]
    with suppress(ValueError):
        return date(year, month, day)
    return None
