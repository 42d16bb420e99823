"""A class with no list at all, from photos that are named after its students."""

import re

from goodguess.classroom import names
from goodguess.classroom.roster.photos import matching
from goodguess.classroom.roster.tables import cell_types, national_ids
from goodguess.classroom.roster.types import Entry, Source

_LETTERS = rf"[{names.CJK}]|[^\W\d]{{2}}"
# At spaces and underscores, and where a number meets a name.
_SEAM = re.compile(
    rf"[\s_+]+|(?<=\d)[-.、]?(?={_LETTERS})|(?:(?<=[^\W\d]{{2}})|(?<=[{names.CJK}]))-?(?=\d)"
)
_CAMERA = re.compile(r"(?i)(dsc[a-z]?|pxl|scan|screen ?shot|whatsapp|untitled|logo|微信图片)\b")


def students(photos: list[Source]) -> list[Entry]:
    """None, unless at least half of the photos have names."""
    found = [entry for photo in photos if (entry := _named_by(photo))]
    if len(found) < len(photos) / 2 or cell_types.variety([entry.name for entry in found]) < 0.5:
        return []
    # Two photos with the same number are of one student; with only the same name, of two.
    unique = {(entry.number or id(entry), entry.name): entry for entry in reversed(found)}
    entries = list(reversed(unique.values()))
    shared = cell_types.variety([entry.number for entry in entries]) < 1  # A date, say.
    national = national_ids.are_national([entry.number for entry in entries])
    for line, entry in enumerate(entries, 1):
        entry.line, entry.number = line, "" if shared or national else entry.number
    return entries


def _named_by(photo: Source) -> Entry | None:
    """The student of a file such as "00417_Ada_Okafor.jpg"."""
    stem = re.sub(r"[(（\[]([A-Z]{0,3}\d{3,})[\])）]", r" \1 ", matching.stem(photo))
    pieces = _SEAM.split(re.sub(r"\s*\(\d+\)$", "", stem))
    number = next(filter(cell_types.is_code, pieces), "")
    words = [word for word in pieces if matching.bare_name(word) and not re.search(r"\d", word)]
    if len(words) == 1:
        words = re.split(r"\.|(?<=[a-z]{3})(?=[A-Z][a-z])", words[0])
    name = names.spoken(" ".join(words))
    # Beside a number, a lone word is more likely a prefix, as in "scan0417".
    lone = number and " " not in name and not names.is_cjk(name)
    if _CAMERA.match(name) or lone or not cell_types.is_name(name):
        return None
    return Entry(name, number=number, picture=photo)
