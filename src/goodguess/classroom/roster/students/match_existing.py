"""Which of a list's students are already known, and about which the teacher must be asked."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from goodguess.classroom.roster.students import resemblance
from goodguess.classroom.roster.students.known import Known
from goodguess.classroom.roster.students.pairs import (
    ACCOUNTS,
    NAMES,
    NUMBERS,
    SPELLINGS,
    Pairs,
    both,
    grouped,
)
from goodguess.classroom.roster.students.resemblance import Resemblance
from goodguess.classroom.roster.tables import cell_types
from goodguess.classroom.roster.types import Entry

# Among more leavers than this, some share a word with a joiner by mere chance.
FEW_LEAVERS = 6
MOST_CANDIDATES = 4


@dataclass
class Matches:
    """The keys are indexes of entries, and the values indexes of members."""

    same: dict[int, int] = field(default_factory=dict)
    # Those who may be a member under another name or number, with the likeliest member first.
    unsure: dict[int, list[int]] = field(default_factory=dict)
    # Whether numbers have passed from one student to another in this list.
    renumbered: bool = False
    # Whether most students have simply been given new ones.
    new_numbers: bool = False


def in_class(
    entries: Sequence[Entry], members: Sequence[Known], renumbered_before: bool = False
) -> Matches:
    """Pair entries with members wherever two things agree, or one does and nothing disagrees."""
    if not members:
        return Matches()
    pairs = Pairs(entries, members)
    listed, stored = (
        [number for person in side.values() for number in person.numbers]
        for side in (pairs.listed, pairs.known)
    )
    passed_on, replaced = _changes_of_number(pairs)
    counted = cell_types.counts_rows(listed) or cell_types.counts_rows(stored)
    shifting = passed_on or replaced or renumbered_before or counted
    # In an unbroken run of numbers, a joiner may simply have been given a leaver's.
    enough = Resemblance.GIVEN_NAME if _is_a_run(listed) else Resemblance.FAMILY_NAME

    def may_be_one(one: Known, other: Known) -> bool:
        return shifting or not one.has_other_number(other)

    def renamed(one: Known, other: Known) -> bool:
        return _resemblance(one, other) >= (Resemblance.CLOSE if shifting else enough)

    def same_account(one: Known, other: Known) -> bool:
        # Brothers and sisters often share a parent's email.
        return may_be_one(one, other) and _resemblance(one, other) >= Resemblance.GIVEN_NAME

    pairs.by(both(ACCOUNTS, NAMES), pairs.share_an_account)
    pairs.by_unchanged_numbers(shifting)
    if not (passed_on or replaced):
        pairs.by(NUMBERS, pairs.share_an_account)
    if not shifting:
        pairs.by(NUMBERS, renamed)
    pairs.by(ACCOUNTS, same_account)
    pairs.by_photos(may_be_one)
    for keys in (both(NAMES, lambda person: person.sections), SPELLINGS, NAMES):
        pairs.by(keys, may_be_one)
        pairs.in_order(keys, may_be_one, shifting)
    if not (passed_on or replaced):
        pairs.by(NUMBERS, renamed)
    return Matches(
        pairs.found, _likely_pairs(pairs, not (passed_on or counted)), passed_on, replaced
    )


def across_classes(entries: Sequence[Entry], others: Sequence[Known]) -> dict[int, int]:
    """The same for students of other classes: the name must agree, and the number or email too."""
    pairs = Pairs(entries, others)
    pairs.by(both(NUMBERS, NAMES), unique=False)
    # Two classes may each have a Wang Fang in seat 7, but not most of their students.
    if len(pairs.found) * 2 <= len(entries) and cell_types.counts_rows([e.number for e in entries]):
        pairs = Pairs(entries, others)
    emails = both(lambda person: {email.casefold() for email in person.emails}, NAMES)
    pairs.by(emails, lambda one, other: not one.has_other_number(other), unique=False)
    return pairs.found


def _changes_of_number(pairs: Pairs) -> tuple[bool, bool]:
    """Whether a number has passed to another name, and whether most numbers are simply new."""
    same_name = [
        (pairs.listed[claimants[0]], pairs.known[holders[0]])
        for claimants, holders in pairs.groups(NAMES)
        if len(claimants) == len(holders) == 1
    ]
    numbered = [(now, before) for now, before in same_name if now.numbers and before.numbers]
    changed = [(now, before) for now, before in numbered if now.has_other_number(before)]
    listed, stored = (grouped(side, NUMBERS).keys() for side in (pairs.listed, pairs.known))
    passed_on = any(
        now.number_keys & stored or before.number_keys & listed for now, before in changed
    )
    return passed_on, len(changed) > max(1, len(numbered) / 2)


def _likely_pairs(pairs: Pairs, numbers_count: bool) -> dict[int, list[int]]:
    """For each joiner, the leavers who have enough in common with them to be worth a question."""

    def clues(person: Known) -> set[Hashable]:
        words = {word for name in person.names for word in resemblance.words(name)}
        return {*words, *person.accounts, *(person.number_keys if numbers_count else ())}

    def likelihood(one: Known, other: Known) -> int:
        same_key = pairs.share_an_account(one, other) or (
            numbers_count and one.number_keys & other.number_keys
        )
        alike = _resemblance(one, other)
        # A word in common means little beside two different student numbers.
        hint = few and other.current and not (numbers_count and one.has_other_number(other))
        return bool(same_key) * Resemblance.CLOSE + alike * (hint or alike == Resemblance.CLOSE)

    if not (pairs.listed and pairs.known):
        return {}
    leavers = {index for index, person in pairs.known.items() if person.current}
    few = len(leavers) <= FEW_LEAVERS
    holders, namesakes = grouped(pairs.known, clues), grouped(pairs.known, NAMES)
    unsure = {}
    for index, person in pairs.listed.items():
        groups = [holders[clue] for clue in clues(person) if len(holders[clue]) <= FEW_LEAVERS]
        groups += [namesakes[key][:MOST_CANDIDATES] for key in person.name_keys]
        candidates = sorted((leavers if few else set()).union(*groups))
        scores = Counter({other: likelihood(person, pairs.known[other]) for other in candidates})
        if likely := [other for other, _ in (+scores).most_common(MOST_CANDIDATES)]:
            unsure[index] = likely
    return unsure


def _resemblance(one: Known, other: Known) -> Resemblance:
    return max(resemblance.between(mine, theirs) for mine in one.names for theirs in other.names)


def _is_a_run(numbers: list[str]) -> bool:
    """Whether nearly every number is one more than another."""
    endings = sorted(int(number[-3:]) for number in numbers if number[-3:].isdecimal())
    steps = sum(high - low == 1 for low, high in pairwise(endings))
    return steps >= 0.8 * (len(numbers) - 1)
