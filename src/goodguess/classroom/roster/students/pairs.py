"""Pairing a list's entries with known students, by one kind of evidence after another."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from operator import attrgetter

from goodguess.classroom.roster.students.known import Known
from goodguess.classroom.roster.types import Entry

Keys = Callable[[Known], Iterable[Hashable]]
SPELLINGS: Keys = attrgetter("names")
NAMES: Keys = attrgetter("name_keys")
NUMBERS: Keys = attrgetter("number_keys")
ACCOUNTS: Keys = attrgetter("accounts")


class Pairs:
    """Those who are paired so far, and on each side those who are not."""

    def __init__(self, entries: Sequence[Entry], known: Sequence[Known]) -> None:
        self.listed = dict(enumerate(map(Known.of, entries)))
        self.known = dict(enumerate(known))
        self.found: dict[int, int] = {}
        self.faces = {"", *(person.photo for person in known)}
        # A value that several students have, such as their year, identifies none of them.
        self.shared_accounts = {
            account
            for side in (self.listed, self.known)
            for account, holders in grouped(side, ACCOUNTS).items()
            if len(holders) > 1
        }

    def groups(self, keys: Keys) -> list[tuple[list[int], list[int]]]:
        """The unpaired entries and members who share each key."""
        holders = grouped(self.known, keys)
        return [
            (claimants, holders[key])
            for key, claimants in grouped(self.listed, keys).items()
            if key in holders and key not in self.shared_accounts
        ]

    def by(
        self,
        keys: Keys,
        allowed: Callable[[Known, Known], bool] = lambda *_: True,
        unique: bool = True,
    ) -> None:
        """Pair those who share a key. If it must be `unique`, only where they have no rival."""
        for claimants, holders in self.groups(keys):
            fitting = [
                (one, other)
                for one in claimants
                for other in holders
                if self._are_free(one, other) and allowed(self.listed[one], self.known[other])
            ]
            ones, others = Counter(one for one, _ in fitting), Counter(o for _, o in fitting)
            for one, other in fitting:
                if not unique or ones[one] == others[other] == 1:
                    self._pair(one, other)

    def by_unchanged_numbers(self, shifting: bool) -> None:
        """Pair by number and name. Shifting numbers can land on a namesake, so they count only
        where all who have the name still have the same numbers between them."""
        shifted = set[Known]()
        for claimants, holders in self.groups(NAMES) if shifting else ():
            before = {key for other in holders for key in self.known[other].number_keys}
            if before != {key for one in claimants for key in self.listed[one].number_keys}:
                shifted.update(self.listed[one] for one in claimants)
        self.by(both(NUMBERS, NAMES), lambda one, _: one not in shifted, unique=False)

    def by_photos(self, allowed: Callable[[Known, Known], bool]) -> None:
        """Pair namesakes by their faces. A numbered photo cannot say which of them has left."""
        fewer = {
            self.listed[one]
            for claimants, holders in self.groups(NAMES)
            if len(claimants) < len(holders)
            for one in claimants
        }
        self.by(
            both(NAMES, lambda person: {person.photo} - {""}),
            lambda one, other: allowed(one, other) and not (one.photo_is_numbered and one in fewer),
        )

    def share_an_account(self, one: Known, other: Known) -> bool:
        return bool((one.accounts & other.accounts) - self.shared_accounts)

    def in_order(self, keys: Keys, allowed: Callable[[Known, Known], bool], shifting: bool) -> None:
        """Pair namesakes by their order, unless that would be a guess at which of them left."""
        for claimants, holders in self.groups(keys):
            people = [self.listed[one] for one in claimants if one in self.listed]
            if len(holders) != len(claimants):
                holders = [o for o in holders if o in self.known and self.known[o].current]
            # Where the list says nothing new but the name, any of its entries will do for a member.
            blank = not any(
                p.accounts or p.photo not in self.faces or (p.numbers and not shifting)
                for p in people
            )
            if len(holders) == len(claimants) or (blank and len(holders) < len(claimants)):
                for one, other in zip(claimants, holders, strict=False):
                    if self._are_free(one, other) and allowed(self.listed[one], self.known[other]):
                        self._pair(one, other)

    def _are_free(self, one: int, other: int) -> bool:
        return one in self.listed and other in self.known

    def _pair(self, one: int, other: int) -> None:
        if self._are_free(one, other):
            self.found[one] = other
            del self.listed[one], self.known[other]


def grouped(people: dict[int, Known], keys: Keys) -> defaultdict[Hashable, list[int]]:
    groups = defaultdict(list)
    for index, person in people.items():
        for key in keys(person):
            groups[key].append(index)
    return groups


def both(first: Keys, second: Keys) -> Keys:
    return lambda person: [(one, two) for one in first(person) for two in second(person)]
