"""People's names: tidying them, joining their parts, and telling when two are the same."""

import re
import unicodedata
from collections.abc import Sequence

HAN = "\u3005\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af"
KANA = "\u3041-\u30ff\uff66-\uff9f"
HANGUL = "\uac00-\ud7a3"
CJK = HAN + KANA + HANGUL

_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|"  # A terminal's colour codes.
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)
_ALL_CJK = re.compile(f"[{CJK}][{CJK} ·•]*")
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv|ph\.?d|md)\.?", re.IGNORECASE)
_MARKS = re.compile("[\u0300-\u036f'’‘`´ʼʻ]")
_ASCII_WORD = re.compile("[a-z0-9]+")
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


def tidy(text: str) -> str:
    """Composed, without invisible characters, and with single spaces."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def is_cjk(text: str) -> bool:
    return bool(_ALL_CJK.fullmatch(text))


def spoken(name: str) -> str:
    """A list's name as one says it: "Okafor, Ada" is "Ada Okafor", and "王  明" is "王明"."""
    parts = [part for part in map(tidy, re.split("[,，]", name)) if part]
    suffixes = [part for part in parts[1:] if _SUFFIX.fullmatch(part)]
    parts = [part for part in parts if part not in suffixes]
    if len(parts) == 2:
        return " ".join([joined(given=parts[1:], family=parts[:1]), *suffixes])
    name = " ".join([", ".join(parts), *suffixes])
    padded = is_cjk(name) and all(len(word) == 1 for word in name.split())
    return name.replace(" ", "") if padded else name


def joined(given: Sequence[str], family: Sequence[str], patronymic: str = "") -> str:
    """A whole name from its parts, in the order of its language."""
    first, last = tidy(" ".join(given)), tidy(" ".join(family))
    if is_cjk(first) and is_cjk(last):
        # Only a longer surname, as most Japanese ones are, needs a space to show where it ends.
        return f"{last} {first}" if len(last) > 1 else last + first.replace(" ", "")
    return tidy(f"{last} {first} {patronymic}" if patronymic else f"{first} {last}")


def fold(text: str) -> str:
    """Without case, accents, apostrophes or full-width forms."""
    if text.isascii():
        return _MARKS.sub("", text).lower()
    bare = _MARKS.sub("", unicodedata.normalize("NFKD", _MARKS.sub("", text)).casefold())
    return unicodedata.normalize("NFC", bare).translate(_PLAIN_LETTERS)


def words(text: str) -> list[str]:
    """The folded words, split at anything that is not a letter, a mark or a digit."""
    folded = fold(text)
    if folded.isascii():
        return _ASCII_WORD.findall(folded)
    kept = (char if unicodedata.category(char)[0] in "LMN" else " " for char in folded)
    return "".join(kept).split()


def key(name: str) -> str:
    """Equal for two spellings of one name, whatever their case, accents and order of words."""
    parts = words(name)
    compact = "".join(parts)
    return (compact if is_cjk(compact) else " ".join(sorted(parts))) or name
