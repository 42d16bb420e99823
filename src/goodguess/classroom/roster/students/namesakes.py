"""Whether two rows of one import that have the same name are the same student."""

import re
from collections import Counter, defaultdict

from goodguess.classroom import names
from goodguess.classroom.roster.types import Answer, Choices, Entry, Listing, Question, Role
from goodguess.text import Message

_TIME_OF_DAY = re.compile(r"(?<![\d:])(?!0?0:00)\d\d?:\d\d")
_MOST_COMPARED = 100  # So that a list of 5,000 equal names is still read quickly.
_LABELS = {True: Message("One student"), False: Message("Different students")}


class Namesakes:
    """They are different people unless an identifier, the kind of list or the teacher says not."""

    def __init__(self, choices: Choices) -> None:
        self._said = {names.key(name): one for name, one in choices.is_one_student.items()}
        self._people: dict[str, list[Entry]] = defaultdict(list)
        self._rows: dict[str, list[tuple[str, ...]]] = defaultdict(list)
        self._asked: dict[str, tuple[str, bool]] = {}

    def begin(self, listing: Listing) -> None:
        """Call this before the entries of each list."""
        times = Counter(names.key(entry.name) for entry in listing.entries)
        repeated = sum(count > 1 for count in times.values())
        shared = len(times.keys() & self._people.keys())
        self._table, self._exact = listing.table, listing.exact
        owners = Counter(
            v for v, _ in {(v, e.name) for e in listing.entries for v in e.identifiers.values()}
        )
        self._not_personal = {value for value, count in owners.items() if count > 1}
        self._in_other_lists = {key: list(people) for key, people in self._people.items()}
        # Two lists that share most of their names are of one class, as in two terms' sheets.
        self._same_class = shared > max(1, min(len(times), len(self._people)) / 2)
        # A log has a row for each time that somebody came or left, or for each day.
        timed = _has_times(listing)
        self._surely_a_log = repeated >= (2 if timed else max(3, 0.75 * len(times)))
        self._maybe_a_log = timed or self._surely_a_log
        if self._surely_a_log and not any(entry.number or entry.email for entry in listing.entries):
            listing.warnings.append(
                Message(
                    "{file} is a log, so each name in it was taken for one student.",
                    file=listing.table.label,
                )
            )

    def same_person(self, entry: Entry) -> Entry | None:
        """The earlier entry that this one repeats. If there is none, it counts as a new person."""
        key = names.key(entry.name)
        people = self._in_other_lists.get(key, []) if self._exact else self._people[key]
        others = people[-_MOST_COMPARED:]
        self._rows[key].append((entry.name, entry.section, self._table.label))
        found = next((other for other in others if self._identifiers_agree(entry, other)), None)
        undecided = [other for other in others if self._identifiers_agree(entry, other) is None]
        if undecided and not found:
            found = self._guess(key, entry, undecided)
        if not found:
            self._people[key].append(entry)
        return found

    def _guess(self, key: str, entry: Entry, undecided: list[Entry]) -> Entry | None:
        if key in self._said:
            return undecided[0] if self._said[key] else None
        earlier = self._in_other_lists.get(key, [])
        for index, other in enumerate(earlier):
            together = self._same_class or set(entry.sections) & set(other.sections)
            if together and self._identifiers_agree(entry, other) is None:
                return earlier.pop(index)
        here = [other for other in undecided if not any(other is each for each in earlier)]
        has_own_photo = entry.picture or entry.photo_name
        found = here[0] if here and self._maybe_a_log and not has_own_photo else None
        if not (found and self._surely_a_log):
            self._asked[key] = self._table.source, found is not None
        return found

    def _identifiers_agree(self, one: Entry, other: Entry) -> bool | None:
        """By the best identifier that both have, or None if they have none in common."""
        pairs = [
            (one.number, other.number),
            (one.national_id, other.national_id),
            (one.email, other.email),
        ]
        pairs += [
            (value, other.identifiers.get(name, ""))
            for name, value in one.identifiers.items()
            if value not in self._not_personal
        ]
        return next((a.casefold() == b.casefold() for a, b in pairs if a and b), None)

    def questions(self) -> list[Question]:
        return [
            Question(
                file,
                Message(
                    "{name} is listed {n} times. Is that one student, or different students?",
                    name=(name := self._rows[key][0][0]),
                    n=len(self._rows[key]),
                ),
                tuple(
                    Answer(_LABELS[one], Choices(is_one_student={name: one}))
                    for one in (joined, not joined)
                ),
                header=(),
                rows=tuple(self._rows[key][:5]),
            )
            for key, (file, joined) in self._asked.items()
        ]


def _has_times(listing: Listing) -> bool:
    return any(
        column.role == Role.IGNORE
        and column.samples
        and all(map(_TIME_OF_DAY.search, column.samples))
        for column in listing.columns
    )
