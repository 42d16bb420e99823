"""Which student is meant by what somebody typed on a phone."""

from collections.abc import Sequence
from typing import NamedTuple

from goodguess.classroom import names


class Listed(NamedTuple):
    name: str
    number: str
    email: str


def plain_number(text: str) -> str:
    """Without case, spaces, punctuation or full-width forms."""
    return "".join(names.words(text))


def identify(typed: str, people: Sequence[Listed]) -> int | None:
    """The index of the only one who fits. A name counts only for one with no number or email.

    >>> people = [Listed("Ada Okafor", "00417", ""), Listed("王芳", "", "")]
    >>> identify("417", people), identify("王 芳", people), identify("Ada Okafor", people)
    (0, 1, None)
    """
    number, email, name = plain_number(typed), names.fold(typed).strip(), names.key(typed)
    if not number:
        return None
    exact, without_zeros = [], []
    for index, person in enumerate(people):
        theirs = plain_number(person.number) if person.number else ""
        by_name = not (person.number or person.email) and names.key(person.name) == name
        if by_name or theirs == number or names.fold(person.email) == email:
            exact.append(index)
        elif theirs and theirs.lstrip("0") == number.lstrip("0"):
            without_zeros.append(index)
    found = exact or without_zeros
    return found[0] if len(found) == 1 else None


def may_be_one_person(one: Listed, other: Listed) -> bool:
    """Two lists that share no number or email give one person two records."""
    numbers = {plain_number(each.number) for each in (one, other) if each.number}
    return names.key(one.name) == names.key(other.name) and len(numbers) < 2
