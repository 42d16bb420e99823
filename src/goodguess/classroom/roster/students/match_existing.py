"""Which of a list's students are already known."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass

from goodguess.classroom import names
from goodguess.classroom.roster.tables import cell_types
from goodguess.classroom.roster.types import Entry


@dataclass(frozen=True)
class Known:
    """A stored student. Each field holds its value now and, if that was edited, the list's."""

    names: frozenset[str]
    numbers: frozenset[str] = frozenset()
    emails: frozenset[str] = frozenset()
    section: str = ""
    photo: str = ""

    @classmethod
    def of(cls, entry: Entry) -> "Known":
        name, number, email = (
            frozenset({v} - {""}) for v in (entry.name, entry.number, entry.email)
        )
        return cls(name, number, email, entry.section, entry.photo.stem if entry.photo else "")


Keys = Callable[[Known], Iterable[Hashable]]


def in_class(entries: Sequence[Entry], members: Sequence[Known]) -> dict[int, int]:
    """Pairs indexes of entries with indexes of members: by number, then email, then name."""
    pairs = _Pairs(entries, members)
    # Numbers that count the rows shift whenever somebody joins, so they prove nothing alone.
    counted = cell_types.counts_rows([entry.number for entry in entries]) or cell_types.counts_rows(
        [number for member in members for number in member.numbers]
    )

    def may_be_one(one: Known, other: Known) -> bool:
        return counted or not _numbers_differ(one, other)

    pairs.by(_both(_numbers, _names))
    if not counted:
        pairs.by(lambda person: person.numbers)
    pairs.by(_both(_emails, _names))
    pairs.by(_emails, may_be_one, unique=True)
    # Namesakes with no numbers are told apart by whatever else there is, and last by their order.
    pairs.by(_both(_names, lambda person: {person.photo} - {""}), may_be_one)
    pairs.by(_both(_names, lambda person: {person.section} - {""}), may_be_one)
    pairs.by(lambda person: person.names, may_be_one)
    pairs.by(_names, may_be_one)
    if counted:
        pairs.by(_numbers, _names_are_close)
    return pairs.found


def across_classes(entries: Sequence[Entry], others: Sequence[Known]) -> dict[int, int]:
    """The same for students of other classes: the name must agree, and the number or email too."""
    pairs = _Pairs(entries, others)
    pairs.by(_both(_numbers, _names))
    pairs.by(_both(_emails, _names), lambda one, other: not _numbers_differ(one, other))
    return pairs.found


class _Pairs:
    def __init__(self, entries: Sequence[Entry], known: Sequence[Known]) -> None:
        self.listed = dict(enumerate(map(Known.of, entries)))
        self.known = dict(enumerate(known))
        self.found: dict[int, int] = {}

    def by(
        self,
        keys: Keys,
        allowed: Callable[[Known, Known], bool] = lambda *_: True,
        unique: bool = False,
    ) -> None:
        """Pair those who share a key. With `unique`, not by a key that siblings share."""
        holders = defaultdict(list)
        for index, person in self.known.items():
            for key in keys(person):
                holders[key].append(index)
        claims = Counter(key for person in self.listed.values() for key in keys(person))
        for index, person in list(self.listed.items()):
            candidates = (
                other
                for key in keys(person)
                if not unique or claims[key] == len(holders[key]) == 1
                for other in holders[key]
                if other in self.known and allowed(person, self.known[other])
            )
            if (other := next(candidates, None)) is not None:
                self.found[index] = other
                del self.listed[index], self.known[other]


def _names(person: Known) -> set[str]:
    return set(map(names.key, person.names))


def _numbers(person: Known) -> set[str]:
    return {number.casefold().lstrip("0") for number in person.numbers}


def _emails(person: Known) -> set[str]:
    return {email.casefold() for email in person.emails}


def _both(first: Keys, second: Keys) -> Keys:
    return lambda person: [(one, two) for one in first(person) for two in second(person)]


def _numbers_differ(one: Known, other: Known) -> bool:
    return bool(one.numbers and other.numbers) and not _numbers(one) & _numbers(other)


def _names_are_close(one: Known, other: Known) -> bool:
    """A corrected spelling or a new surname leaves a word of the name as it was."""
    mine, theirs = ({w for name in p.names for w in names.words(name)} for p in (one, other))
    return bool(mine & theirs)
