"""Telling namesakes apart on a screen that the whole class may see."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from goodguess.classroom import names


def distinct(students: Sequence[tuple[str, Sequence[str]]]) -> list[str]:
    """A label for each (name, hints). A namesake gets their first hint that is theirs alone.

    Failing that, it is their place among the namesakes, which a newcomer does not change.

    >>> distinct([("Vera", ["Vee", "Lab A"]), ("Vera", ["", "Lab A"]), ("Bao", ["Bo", ""])])
    ['Vera (Vee)', 'Vera (2)', 'Bao']
    """
    labels = [name for name, _ in students]
    alike = defaultdict(list)
    for index, name in enumerate(labels):
        alike[names.key(name)].append(index)
    for name, group in alike.items():
        if len(group) > 1:
            marks = _marks(name, [students[index][1] for index in group])
            for index, mark in zip(group, marks, strict=True):
                labels[index] += f" ({mark})"
    return labels


def _marks(name: str, group: list[Sequence[str]]) -> list[str]:
    holders = Counter(key for hints in group for key in set(map(names.key, hints)))
    telling = {key for key, count in holders.items() if count == 1} - {"", name}
    marks = [next((hint for hint in hints if names.key(hint) in telling), "") for hints in group]
    for index in (index for index, mark in enumerate(marks) if not mark):
        place = index + 1
        while str(place) in marks:
            place += 1
        marks[index] = str(place)
    return marks
