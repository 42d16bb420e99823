"""How alike two names are, for telling a changed name from another person's."""

from difflib import SequenceMatcher
from enum import IntEnum
from functools import lru_cache

from goodguess.classroom import names, pinyin

# One slip in a word of five letters leaves this share of it.
SAME_WORD = 0.8


class Resemblance(IntEnum):
    NONE = 0
    FAMILY_NAME = 1  # "Robert Smith" and "Bob Smith", but also a brother and a sister.
    GIVEN_NAME = 2  # "Ada Okafor" and "Ada Whitlock".
    CLOSE = 3  # A corrected spelling, or a word more or less.


def between(one: str, other: str) -> Resemblance:
    """
    >>> between("Rita Moreno", "Rita Moreno-Diaz").name, between("王芳", "王明").name
    ('CLOSE', 'FAMILY_NAME')
    """
    short, long = sorted((words(one), words(other)), key=len)
    shared = [word for word in short if any(_is_same_word(word, each) for each in long)]
    if not shared:
        return Resemblance.NONE
    if len(shared) == len(short):
        return Resemblance.CLOSE
    return Resemblance.GIVEN_NAME if short[0] in shared else Resemblance.FAMILY_NAME


@lru_cache(maxsize=1024)
def words(name: str) -> tuple[str, ...]:
    """The given name first. A Chinese name is read as pinyin, since slips keep the sound."""
    if not names.is_cjk(name):
        return tuple(names.words(name))
    family, *given = names.words(pinyin.reading(name)) or (name[0], name[1:].strip())
    return (*given, family)


def _is_same_word(one: str, other: str) -> bool:
    # One slip cannot change both ends, and that is far quicker to check.
    close = one[:1] == other[:1] or one[-1:] == other[-1:]
    return one == other or (close and SequenceMatcher(None, one, other).ratio() >= SAME_WORD)
