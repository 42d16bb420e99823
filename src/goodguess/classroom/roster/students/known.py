"""What is known of one student, in the form in which two are compared."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from goodguess.classroom import names
from goodguess.classroom.roster.types import Entry


@dataclass(frozen=True)
class Known:
    """A stored student. A field that the teacher edited holds the school's value as well."""

    names: frozenset[str]
    numbers: frozenset[str] = frozenset()
    emails: frozenset[str] = frozenset()
    identifiers: frozenset[tuple[str, str]] = frozenset()
    sections: frozenset[str] = frozenset()
    photo: str = ""
    photo_is_numbered: bool = False  # Its file is named by a number, which may be last week's.
    current: bool = True  # Neither archived nor missing from the last list.

    @classmethod
    def of(cls, entry: Entry) -> "Known":
        return cls(
            frozenset({entry.name}),
            frozenset({entry.number} - {""}),
            frozenset({entry.email} - {""}),
            frozenset(entry.identifiers.items()),
            frozenset({entry.section, *entry.sections} - {""}),
            entry.photo.stem if entry.photo else "",
            bool(entry.picture and PurePosixPath(entry.picture.name).stem.isdecimal()),
        )

    @cached_property
    def name_keys(self) -> set[str]:
        return set(map(names.key, self.names))

    @cached_property
    def number_keys(self) -> set[str]:
        return set(map(number_key, self.numbers))

    @cached_property
    def accounts(self) -> set[Hashable]:
        """Emails, logins and the like."""
        return {*(email.casefold() for email in self.emails), *self.identifiers}

    def has_other_number(self, other: "Known") -> bool:
        return bool(self.numbers and other.numbers) and not self.number_keys & other.number_keys


def number_key(number: str) -> str:
    """A list that has been through a spreadsheet may have lost its leading zeros."""
    return number.casefold().lstrip("0")
