"""From the printed lines of a caption to one line for each thing that it says.

This only undoes the wrapping. `card_lines` then tells what each line means.
"""

import re
from collections import Counter

from goodguess.classroom.roster.formats.pdf.shapes import Line, in_lines, text_of, unwrapped
from goodguess.classroom.roster.tables import cell_types, headers
from goodguess.classroom.roster.tables.cell_types import is_name
from goodguess.classroom.roster.types import NAMING

_COUNT = re.compile(r"^\d{1,3}([.)、] ?| )(?=[^\W\d])")
_JOINERS = " ()（）[]#|·/–—-"


def has_name(caption: Line) -> bool:
    return any(_is_name(part) for piece in caption for part in _parts(piece.text))


def has_number(caption: Line) -> bool:
    return any(cell_types.is_code(word) for p in caption for word in re.split(r"[\s:：()]", p.text))


def fields(captions: list[Line]) -> list[list[str]]:
    """A name's lines are joined, but not with a subject or a class that every caption has."""
    split = [[x for line in in_lines(c) for x in _parts(text_of(line))] for c in captions]
    times = Counter(part for parts in split for part in set(parts))
    counts = [sum(not re.search(r"[\d@]", part) for part in parts) for parts in split]
    # The shortest captions show how many lines there are when a name does not wrap.
    usual = max(1, sorted(counts)[len(counts) // 10])
    common = {part for part, count in times.items() if count > max(2, len(split) / 2)}
    return [_rejoined(parts, n - usual, common) for parts, n in zip(split, counts, strict=True)]


def _rejoined(parts: list[str], spare: int, common: set[str]) -> list[str]:
    found: list[str] = []
    for part in parts:
        last = found[-1] if found else ""
        cut = last.endswith((",", "-")) or (
            " " not in last and not re.search(r"[^\0-\u2e7f]", last)
        )
        if _is_name(last) and is_name(part) and part not in common and (spare > 0 or cut):
            found[-1], spare = unwrapped(last, part), spare - 1
        else:
            found.append(part)
    return found


def _parts(line: str) -> list[str]:
    """Take a number out of a line such as "Ada Okafor (00417)" or "ID 00417"."""
    line = _COUNT.sub("", line)
    label, *value = re.split("[:：]", line, maxsplit=1)
    if value and headers.meaning(label.strip()):
        return [line]
    words = re.findall(r"[A-Za-z]{0,4}\d[\dA-Za-z/.-]*", line)
    number = next(filter(cell_types.is_code, words), "")
    if not number or "@" in line:
        return [line]
    rest = [part.strip(_JOINERS + ":：") for part in line.split(number, 1)]
    if rest[0] and headers.meaning(rest[0]):
        return [f"{rest[0]}: {number}", *filter(None, rest[1:])]
    before = re.sub(r"(?i)\W+(id|no\.?)$", "", rest[0]).rstrip(",")
    return list(filter(None, [before, number, rest[1]]))


def _is_name(part: str) -> bool:
    label, *value = re.split("[:：]", part, maxsplit=1)
    if value:
        meaning = headers.meaning(label.strip())
        return bool(meaning and meaning.role in NAMING and value[0].strip())
    initials = re.fullmatch("[A-Z]{1,2}", part)
    return is_name(part) and not initials and not headers.strength([part])
