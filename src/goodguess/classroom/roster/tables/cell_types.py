"""What a cell's contents look like."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from decimal import Decimal

from goodguess.classroom import names
from goodguess.classroom.roster.tables import headers, vocabulary
from goodguess.classroom.roster.tables.surnames import begins_with_surname

EMAIL = re.compile(r"[^\s@<>(),;:\"]{1,64}@[^\s@<>(),;:\"]{1,180}\.\w{2,24}")
PHOTO_FILE = re.compile(r"\.(jpe?g|jfif|png|gif|webp|avif|bmp|tiff?|hei[cf])$", re.IGNORECASE)
_CODE = re.compile(r"(?=.*\d)[A-Za-z]{0,4}[-/]?\d[\dA-Za-z/.-]*")
_DATE = re.compile(r"(\d{1,4}([-/.])(\d\d?|[A-Za-z]{3})\2(\d\d?|\d{4}))([ T]\d\d?:\d\d.*)?")
_PACKED_DATE = re.compile(r"(19|20)\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])")
_PHONE = re.compile(r"1[3-9]\d{9}|\d{2,4}-\d{3,4}-\d{4}|555-\d{4}|0[67]\d{8,9}|\d{17}[\dXx]")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([,. '’])\d{3}(\1\d{3})*")
_SCIENTIFIC = re.compile(r"(\d)[.,](\d+)E\+?(\d\d?)", re.IGNORECASE)
_NO_VALUE = frozenset({"", "na", "none", "null", "nan", "tbd", "tba", "unknown", "pending", "无"})
# What a spreadsheet shows where a formula failed, in any language, or where a column is too narrow.
_ERROR = re.compile(r"#\S{2,14}[!?]|#\w[/.]\w{1,2}|#(NV|NA|NB|YOK|SAKNAS|PUUTTUU)|#{3,}|Err:\d{3}")
_QUOTED = re.compile(r'"+([^"]*)"+|[“«]([^“”«»]*)[”»]')
_HAN_CLASS = re.compile(f"[{names.HAN}].班$")
# After a surname, these are given names.
_HAN_NAME = re.compile(r".([大中小]学|[^一二三四五六七八九十甲乙丙丁\d]班)")
_DUTCH_PARTICLE = re.compile(r" in (['’]t|het|de[nr]?) ")
_NAME_PUNCTUATION = frozenset(" '’‘`´ʻ-‐–.,，·•・()（）\"“”*\u200c\u200d")


def share(cells: Sequence[str], test: Callable[[str], object]) -> float:
    """The share of the filled cells that pass."""
    filled = [cell for cell in cells if cell]
    return sum(bool(test(cell)) for cell in filled) / len(filled) if filled else 0.0


def variety(cells: Sequence[str]) -> float:
    """1 where all filled cells differ, near 0 where they are all alike."""
    filled = [cell for cell in cells if cell]
    return len(set(filled)) / len(filled) if filled else 0.0


def cleaned(cell: str) -> str:
    """A tidy cell, without a formula's error or the quotes of a file that was quoted twice."""
    text = names.tidy(cell)
    if text.startswith(("#", "Err:")) and _ERROR.fullmatch(text):
        return ""
    quoted = _QUOTED.fullmatch(text) if text.startswith(('"', "“", "«")) else None
    return (quoted[1] or quoted[2] or "").strip() if quoted else text


def number(cell: str) -> str:
    """A student number, without what spreadsheets put around it to keep it text."""
    text = unicodedata.normalize("NFKC", cell).strip()
    text = re.sub(r'^="(.*)"$', r"\1", text).lstrip("#'").strip()
    if (found := _SCIENTIFIC.fullmatch(text)) and len(found[2]) == int(found[3]):
        return str(int(Decimal(text.replace(",", "."))))
    text = re.sub(r"^(\d+)[.,]00?$", r"\1", text)
    return "" if headers.compact(text) in _NO_VALUE or EMAIL.fullmatch(text) else text


def student_number(cell: str) -> str:
    """The same for a cell that is known to be one, so that "20,260,117" is no amount."""
    text = number(cell)
    return re.sub(r"\D", "", text) if _THOUSANDS.fullmatch(text) else text


def lost_digits(cell: str) -> bool:
    """Whether a spreadsheet has rounded this number, as in 2.0261E+11."""
    return bool(_SCIENTIFIC.fullmatch(number(cell)))


def email(cell: str) -> str:
    found = EMAIL.search(cell) if "@" in cell else None
    return found[0] if found else ""


def counter(cell: str) -> int | None:
    """The number in "7", "07", "7." or "(7)"."""
    found = re.fullmatch(r"[(#]?(\d{1,5})(?:[.)、]|\.0)?", unicodedata.normalize("NFKC", cell))
    return int(found[1]) if found else None


def counts_rows(cells: Sequence[str]) -> bool:
    """Whether these are the small numbers that count rows or seats."""
    counts = [count for count in map(counter, cells) if count is not None]
    filled = sum(map(bool, cells))
    return bool(counts) and len(counts) >= 0.7 * filled and max(counts) <= max(99, 2 * len(counts))


def is_code(cell: str) -> bool:
    """Whether this could be a student number where no header says so."""
    text = number(cell)
    plain = _CODE.fullmatch(text) and not re.fullmatch(r"\d+\.\d\d?", text)
    return bool(plain) and sum(map(str.isdigit, text)) >= 3 and len(text) >= 4 and not is_date(text)


def are_numbers(cells: Sequence[str]) -> bool:
    """Whether a column holds student numbers, and not counts, birthdays, phones or usernames."""
    if share(cells, is_code) < 0.8 or variety(cells) < 0.3 or counts_rows(cells):
        return False
    # 20260314 is as good a student number as a birthday, but birthdays spread over the months.
    birthdays = share(cells, _PACKED_DATE.fullmatch) == 1 and len({c[4:6] for c in cells if c}) > 3
    # One school's numbers mostly begin with the same digits, and phone numbers do not.
    filled = [cell for cell in cells if cell]
    scattered = len({cell[:3] for cell in filled}) >= min(3, len(filled))
    phones = share(cells, _PHONE.fullmatch) > 0.8 and (scattered or share(cells, str.isdigit) < 0.5)
    usernames = share(cells, lambda cell: re.match("[a-z]{2}", cell)) > 0.5
    return not (birthdays or phones or usernames or share(cells, lambda c: len(c) >= 18) > 0.5)


def is_date(cell: str) -> bool:
    return bool(_DATE.fullmatch(cell))


def is_name(cell: str) -> bool:
    """Whether this could be a name, or part of one, where no header says so."""
    if not 0 < len(cell) <= 70 or is_wordy(cell) or not any(map(str.isalpha, cell)):
        return False
    if any(unicodedata.category(c)[0] not in "LM" and c not in _NAME_PUNCTUATION for c in cell):
        return False
    if re.fullmatch(f"[{names.HAN} ]+", cell):
        return len(cell.replace(" ", "")) <= 6 and not is_title(cell)
    return (sum(map(str.isalpha, cell)) > 1 or names.is_cjk(cell)) and not is_title(cell)


def is_whole_name(cell: str) -> bool:
    if names.is_cjk(cell):
        return begins_with_surname(cell) and len(cell) > 1
    return len(cell.split()) > 1 and is_name(cell)


def is_wordy(cell: str) -> bool:
    """Whether there are more words than in a name, not counting such as "de la" and "y"."""
    return sum(len(word) > 3 or not word.islower() for word in cell.split()) > 7


def is_title(cell: str) -> bool:
    """Whether the words are those of a heading, a footer or a sentence."""
    if headers.compact(cell) in vocabulary.LABEL:
        return True
    if _HAN_NAME.fullmatch(cell) and begins_with_surname(cell):
        return False
    words = _DUTCH_PARTICLE.sub(" ", cell).split()
    prose = not cell.islower() and any(word in vocabulary.PROSE for word in words)
    if prose or _HAN_CLASS.search(cell):
        return True
    return headers.mentions(cell, vocabulary.TITLE) and not _has_keyword_for_a_name(cell)


def _has_keyword_for_a_name(cell: str) -> bool:
    """True of "Anna List", but not of "Class List", "Class 7C" or "Ms Okafor's Class"."""
    words = names.words(cell)
    keywords = [word for word in words if word in vocabulary.TITLE or word in vocabulary.STUDENT]
    if len(keywords) != 1 or not headers.may_be_a_name(keywords[0]):
        return False
    others = [word for word in words if word != keywords[0]]
    described = any(len(word) < 2 or word in vocabulary.NOT_NAMES for word in others)
    return 0 < len(others) <= 3 and not described and not re.search(r"[\d:：]|['’]s\b", cell)
