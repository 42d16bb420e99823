"""Judging a typed name: forgiving of how it is written, but never of whose it is."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

from goodguess.classroom import names, pinyin

_HAN = re.compile(f"[{names.HAN}]")
_TONE_NUMBER = re.compile("(?<=[a-z])[1-5]")
_TYPED_UMLAUT = re.compile("(?<=[ln])v")


class Person(NamedTuple):
    name: str
    preferred_name: str = ""
    pronunciation: str = ""


class Verdict(NamedTuple):
    """A name that fits a classmate just as well is "shared", and neither right nor wrong."""

    kind: Literal["right", "slip", "shared", "wrong"]
    mistaken_for: int | None = None


def judge(typed: str, asked: int, people: Mapping[int, Person]) -> Verdict:
    """
    >>> people = {1: Person("Zoë Marsh"), 2: Person("Zoe Walsh")}
    >>> [judge(typed, 1, people).kind for typed in ("zoe marsh", "zoe mrash", "zoe", "zoe walsh")]
    ['right', 'slip', 'shared', 'wrong']
    """
    attempt = _compact(typed) or typed
    if attempt in _whole(people[asked]):
        meant = (pk for pk in people if _only_accents_tell(typed, people[pk], people[asked]))
        other = next(meant, None)
        return Verdict("right" if other is None else "wrong", other)
    slips = {
        pk: min(found)
        for pk, person in people.items()
        if (found := {_slips(attempt, form) for form in _whole(person) | _short(person)} - {-1})
    }
    fewest = min(slips.values(), default=0)
    nearest = [pk for pk in slips if slips[pk] == fewest]
    if asked not in nearest:
        return Verdict("wrong", nearest[0] if len(nearest) == 1 else None)
    own = names.key(people[asked].name)
    if any(names.key(people[pk].name) != own for pk in nearest):
        return Verdict("shared")
    return Verdict("slip" if fewest else "right")


def _only_accents_tell(typed: str, named: Person, asked: Person) -> bool:
    """Whether this is a classmate's name to the letter, and the asked one's but for accents."""
    written = names.tidy(typed).casefold()
    theirs, own = (
        {
            names.tidy(form).casefold()
            for form in (one.name, one.pronunciation or pinyin.reading(one.name))
        }
        for one in (named, asked)
    )
    # Plain letters are how any Chinese name may be typed, so they tell nothing against one.
    return written in theirs - own and not (written.isascii() and _HAN.search(asked.name))


def _compact(text: str) -> str:
    bare = "".join(_TONE_NUMBER.sub("", word) for word in names.words(text.replace(":", "")))
    return _TYPED_UMLAUT.sub("u", bare)


def _whole(person: Person) -> set[str]:
    words = names.spoken(person.name).split() or [""]
    forms = {person.name, " ".join(words), " ".join([words[-1], *words[:-1]])}
    if _HAN.search(person.name):
        forms |= {*pinyin.spellings(person.name), person.pronunciation}
    return {_compact(form) or form for form in forms} - {""}


def _short(person: Person) -> set[str]:
    """What they may be called: the given or preferred name, alone or with the surname."""
    name = names.spoken(person.name)
    words = name.split() or [""]
    if names.is_cjk(name):
        long_surname = len(name) > 3 or len(pinyin.reading(name[:2]).split()) == 1
        forms = {words[-1] if len(words) > 1 else name[2 if long_surname else 1 :]}
    else:
        forms = {words[0], " ".join(words[:-1])}
        forms |= {f"{words[0]} {surname}" for surname in words[1:]}
    if _HAN.search(name):
        for reading in (pinyin.reading(name), person.pronunciation):
            surname, _, given = reading.partition(" ")
            forms |= {given, f"{given} {surname}"}
    if person.preferred_name:
        forms |= {person.preferred_name, f"{person.preferred_name} {words[-1]}"}
    if _HAN.search(person.preferred_name):
        forms |= pinyin.spellings(person.preferred_name)
    return {_compact(form) for form in forms} - {""}


def _slips(typed: str, form: str) -> int:
    """Letters added, dropped, changed or swapped; or -1 if too many for a name of this length."""
    if typed == form:
        return 0
    # One character of Chinese, or one letter of "Mark", makes another name.
    allowed = 0 if len(form) < 5 or names.is_cjk(form) else 1 if len(form) < 10 else 2
    if not allowed or abs(len(typed) - len(form)) > allowed:
        return -1
    earlier: list[int] = []
    above = list(range(len(form) + 1))
    for i, letter in enumerate(typed, 1):
        row = [i]
        for j, wanted in enumerate(form, 1):
            cost = min(above[j] + 1, row[-1] + 1, above[j - 1] + (letter != wanted))
            if i > 1 and j > 1 and letter == form[j - 2] and typed[i - 2] == wanted:
                cost = min(cost, earlier[j - 2] + 1)
            row.append(cost)
        if min(row) > allowed:
            return -1
        earlier, above = above, row
    return above[-1] if above[-1] <= allowed else -1
