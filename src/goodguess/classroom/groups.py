"""Dealing a class into groups whose sizes differ by one at most."""

from collections.abc import Sequence
from math import ceil
from random import Random


def count_for_size(students: int, size: int) -> int:
    """No group is larger than `size`, unless somebody would otherwise work alone.

    >>> count_for_size(10, 4), count_for_size(7, 2)
    (3, 3)
    """
    return max(1, min(ceil(students / size), students // min(size, 2)))


def deal(students: Sequence[int], count: int, random: Random) -> list[list[int]]:
    shuffled = random.sample(students, len(students))
    return [shuffled[first::count] for first in range(count)]
