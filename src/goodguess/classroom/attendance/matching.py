"""Who a file's people are: by number, then email, then name. A likeness is only ever offered."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cached_property

from goodguess.classroom import names
from goodguess.classroom.attendance.types import Person
from goodguess.classroom.roster.students import resemblance
from goodguess.classroom.roster.students.known import Known, number_key

# A number inside a name could be a phone's model, unless it is at least this long.
SURE_DIGITS = 5
_DIGITS = re.compile(r"(?<![A-Za-z\d])[A-Za-z]{0,3}\d[\dA-Za-z]*")
_DEVICES = re.compile(
    r"(?i)['’]s\b|的|iphone|ipad|macbook|galaxy|android|pixel|huawei|laptop|phone|tablet|手机|电脑"
)


def key(person: Person) -> str:
    """What an answer about this person is remembered by. It gives nothing of them away."""
    parts = [names.key(person.name), *person.emails, *person.numbers, *person.hints]
    return hashlib.sha256("\n".join(parts).casefold().encode()).hexdigest()


class Matcher:
    """`members` are a class's students, by whatever keys the caller has for them."""

    def __init__(self, members: Mapping[int, Known]) -> None:
        self._members = members
        self._numbers: dict[str, set[int]] = defaultdict(set)
        self._accounts: dict[str, set[int]] = defaultdict(set)
        self._names: dict[str, set[int]] = defaultdict(set)
        for member, known in members.items():
            for number in known.number_keys:
                self._numbers[number].add(member)
            for account in (*known.emails, *(value for _, value in known.identifiers)):
                self._accounts[account.casefold()].add(member)
            for name in known.name_keys:
                self._names[name].add(member)

    def match(self, people: list[Person]) -> list[int | None]:
        """Where the file has the school's numbers, a namesake with another one is not a match."""
        numbered = [self._by_number(person.numbers) for person in people]
        ours = 2 * sum(map(bool, numbered)) > len(people)
        found = []
        for person, by_number in zip(people, numbered, strict=True):
            by_name = self.named(person)
            if person.numbers and ours and not by_number:
                by_name = {member for member in by_name if not self._members[member].numbers}
            fitting: set[int] = set()
            for some in (by_number, self._by_account(person), by_name):
                fitting = fitting & some or fitting or some
            if len(fitting) > 1:
                fitting = fitting & self._by_number(person.hints)
            found.append(min(fitting) if len(fitting) == 1 else None)
        return found

    def named(self, person: Person) -> set[int]:
        """Those with this name, which may have a number, a remark or an earlier name with it."""
        if exact := self._names.get(names.key(person.name)):
            return set(exact)
        numbers = _DIGITS.findall(person.name)
        bare = _DIGITS.sub(" ", person.name)
        pieces = [
            bare,
            *re.split(r"[(（\[)）\]|]| [-–] ", bare),
            *filter(names.is_cjk, bare.split()),
        ]
        found = {
            member for x in pieces if x.strip() for member in self._names.get(names.key(x), ())
        }
        numbered, words = self._by_number(numbers), set(names.words(bare))
        if found:
            return found & numbered or found
        sure = self._by_number(number for number in numbers if len(number) >= SURE_DIGITS)
        return sure or {
            member
            for member in numbered
            for name in self._members[member].names
            if words and words <= set(names.words(name))
        }

    def likely(self, person: Person) -> list[int]:
        """Whom somebody who was not matched may be: those who share the most of their name."""
        if named := self.named(person):
            return sorted(named)
        text = " ".join([person.name, *(email.partition("@")[0] for email in person.emails)])
        text = _DEVICES.sub(" ", re.sub("(?<=[a-z])(?=[A-Z][a-z]{2})(?<!\\bi)", " ", text))
        points: Counter[int] = Counter()
        for word in set(names.words(re.sub(r"\d", " ", text[:200]))):
            if names.is_cjk(word):
                fits = [part for part in self._parts if names.is_cjk(part) and part in word]
                fits += [x for x in resemblance.words(word) if len(x) > 3 and x in self._parts]
            else:
                same = [part for part in self._parts if part[0] == word[0]]
                fits = [word] if word in self._parts else get_close_matches(word, same, cutoff=0.8)
                fits = fits or [x for x in self._parts if len(x) > 3 and x in word]
                fits = fits or [x for x in same if len(word) > 2 and x.startswith(word)]
            for part in fits:
                points.update(self._parts[part])
        best = max(points.values(), default=0)
        return sorted(member for member, n in points.items() if n == best)

    def _by_number(self, numbers: Iterable[str]) -> set[int]:
        found = (self._numbers.get(number_key(names.fold(number))) for number in numbers)
        return set(next(filter(None, found), ()))

    def _by_account(self, person: Person) -> set[int]:
        # A short number may be another system's key for somebody else.
        logins = [each for each in person.numbers if not each.isdigit() or len(each) >= SURE_DIGITS]
        found = (self._accounts.get(account.casefold()) for account in (*person.emails, *logins))
        local = [email.partition("@")[0] for email in person.emails]
        numbers = [part for part in local if len(part) >= SURE_DIGITS]
        return set(next(filter(None, found), ())) or self._by_number(numbers)

    @cached_property
    def _parts(self) -> dict[str, set[int]]:
        """The students by each word of their names. A Chinese name also has its pinyin."""
        found = defaultdict(set)
        for member, known in self._members.items():
            for name in known.names:
                compact = name.replace(" ", "")
                han = [compact, compact[1:]] if names.is_cjk(name) else []
                for part in (*resemblance.words(name), *han):
                    if len(part) > 1:
                        found[part].add(member)
        return dict(found)
