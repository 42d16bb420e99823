"""Which of an import's photos may go to the student that its file points to.

Reading a file only says whom it is named or numbered for. What is already stored can show that to
be wrong: the picture may be a classmate's face, or a stand-in for a missing photo.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from goodguess.classroom.roster.students import file_names
from goodguess.classroom.roster.students.known import Known
from goodguess.classroom.roster.types import Entry


class Refusal(Enum):
    PLACEHOLDER = auto()
    KNOWN_FACE = auto()  # It is another student's.
    OLD_ORDER = auto()  # It is numbered by the lines of a list that has changed since.


@dataclass(frozen=True)
class Offer:
    """An entry that has a photo, and who that entry is."""

    entry: Entry
    student: int | None  # Their key, or None for a new student.
    has_photo: bool
    line_changed: bool

    @property
    def digest(self) -> str:
        return self.entry.photo.stem if self.entry.photo else ""

    @property
    def file_name(self) -> str:
        return self.entry.picture.name if self.entry.picture else ""


def placeholders(entries: Sequence[Entry]) -> set[str]:
    """The digests of pictures that came for more than one student."""
    times = Counter(entry.photo.stem for entry in entries if entry.photo)
    return {digest for digest, count in times.items() if count > 1}


def refusals(
    offers: Sequence[Offer],
    owners: Mapping[str, set[int]],
    stand_ins: set[str],
    numbers_shift: bool,
) -> dict[int, Refusal]:
    """By the offers' indexes. `owners` says whose each stored photo is, by its digest."""
    refused = {n: Refusal.PLACEHOLDER for n, one in enumerate(offers) if one.digest in stand_ins}
    usable = {n: offer for n, offer in enumerate(offers) if n not in refused}
    by_line = {n for n, offer in usable.items() if _is_by_line(offer, numbers_shift)}
    known = {n for n, offer in usable.items() if offer.digest in owners}
    moving = {n for n in known if usable[n].student not in owners[usable[n].digest]}

    # The school may put right two photos that it had swapped, by naming the files correctly.
    corrected = {n for n in moving - by_line if _is_named_for_them(usable[n])}
    getting_another = {usable[n].student for n in (usable.keys() - known) | corrected}
    for n in moving:
        if n not in corrected or not owners[usable[n].digest] <= getting_another:
            refused[n] = Refusal.KNOWN_FACE

    # Known faces show whether the numbers follow this list. Without any, a changed list is doubt.
    if known & by_line:
        stale = bool(moving & by_line)
    else:
        stale = any(usable[n].has_photo and usable[n].line_changed for n in by_line)
    return refused | dict.fromkeys(by_line - known if stale else (), Refusal.OLD_ORDER)


def _is_by_line(offer: Offer, numbers_shift: bool) -> bool:
    """Whether nothing but a place in the list ties the file to the student."""
    stem, entry = file_names.stem(offer.file_name), offer.entry
    if entry.photo_name or not stem.isdecimal():
        return False
    return numbers_shift or stem.lstrip("0") != entry.number.lstrip("0")


def _is_named_for_them(offer: Offer) -> bool:
    return bool(file_names.Index({0: Known.of(offer.entry)}).named_by(offer.file_name))
