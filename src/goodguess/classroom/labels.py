"""Telling namesakes apart on a screen that the whole class may see."""

from collections import defaultdict
from collections.abc import Sequence

from goodguess.classroom import names


def distinct(students: Sequence[tuple[str, Sequence[str]]]) -> list[str]:
    """A label for each (name, hints). Namesakes get the first hint in which they all differ.

    >>> distinct([("Vera", ["Vee", "Lab A"]), ("Vera", ["", "Lab B"]), ("Bao", ["", ""])])
    ['Vera (Lab A)', 'Vera (Lab B)', 'Bao']
    """
    labels = [name for name, _ in students]
    alike = defaultdict(list)
    for index, name in enumerate(labels):
        alike[names.key(name)].append(index)
    for group in (group for group in alike.values() if len(group) > 1):
        kinds = zip(*(students[index][1] for index in group), strict=True)
        telling = (hints for hints in kinds if all(hints) and len(set(hints)) == len(group))
        for index, hint in zip(group, next(telling, range(1, len(group) + 1)), strict=True):
            labels[index] += f" ({hint})"
    return labels
