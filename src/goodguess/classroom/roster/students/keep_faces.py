"""Which of an import's photos may go to the student that its file points to.

Reading a file only says whom it is named or numbered for. What is already stored can show that to
be wrong: the picture may be a classmate's face, or a stand-in for a missing photo.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from goodguess.classroom.roster.students import file_names
from goodguess.classroom.roster.students.known import Known, number_key
from goodguess.classroom.roster.types import Entry


class Refusal(Enum):
    PLACEHOLDER = auto()  # An earlier import had it for several students.
    KNOWN_FACE = auto()  # It is another student's.
    OLD_ORDER = auto()  # It is numbered by the lines of a list that has changed since.


@dataclass(frozen=True)
class Offer:
    """An entry that has a photo, and who that entry is."""

    entry: Entry
    student: int | None  # Their key, or None for a new student.

    @property
    def digest(self) -> str:
        return self.entry.photo.stem if self.entry.photo else ""

    @property
    def file_name(self) -> str:
        return self.entry.picture.name if self.entry.picture else ""


def refusals(
    offers: Sequence[Offer],
    owners: Mapping[str, set[int]],
    earlier_owners: Mapping[str, set[int]],
    stand_ins: set[str],
    numbers_shift: bool,
) -> dict[int, Refusal]:
    """By the offers' indexes. The mappings say who has, or had, the photo with each digest."""
    refused = {n: Refusal.PLACEHOLDER for n, one in enumerate(offers) if one.digest in stand_ins}
    usable = {n: offer for n, offer in enumerate(offers) if n not in refused}
    by_line = {n for n, offer in usable.items() if _is_by_line(offer, numbers_shift)}
    whose = {
        n: owners.get(offer.digest) or (earlier_owners.get(offer.digest) if n in by_line else None)
        for n, offer in usable.items()
    }
    known = {n: students for n, students in whose.items() if students}
    moving = {n for n, students in known.items() if usable[n].student not in students}

    # The school may put right two photos that it had swapped, by naming the files correctly.
    corrected = {n for n in moving - by_line if _is_named_for_them(usable[n])}
    getting_another = {usable[n].student for n in (usable.keys() - known) | corrected}
    for n in moving:
        if n not in corrected or not known[n] <= getting_another:
            refused[n] = Refusal.KNOWN_FACE

    # One known face on the wrong line shows that the numbers do not follow this list.
    doubtful = by_line - known.keys() if moving & by_line else set()
    return refused | dict.fromkeys(doubtful, Refusal.OLD_ORDER)


def _is_by_line(offer: Offer, numbers_shift: bool) -> bool:
    """Whether nothing but a place in the list ties the file to the student."""
    stem, entry = file_names.stem(offer.file_name), offer.entry
    if entry.photo_name:
        return False
    if entry.number and number_key(stem) == number_key(entry.number):
        return numbers_shift
    return stem.isdecimal() and not _is_named_for_them(offer)


def _is_named_for_them(offer: Offer) -> bool:
    return bool(file_names.Index({0: Known.of(offer.entry)}).named_by(offer.file_name))
