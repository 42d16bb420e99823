"""From bytes to text, in whatever encoding the school's computer chose."""

import codecs
from contextlib import suppress

from goodguess.classroom.roster.files.plausibility import plausibility
from goodguess.text import BadInput

# Offered to the teacher, and tried in this order: the earlier wins a tie.
ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16": "Unicode (UTF-16)",
    "cp1252": "Western (Windows-1252)",
    "gb18030": "简体中文 (GB2312, GBK)",
    "cp950": "繁體中文 (Big5)",
    "cp932": "日本語 (Shift-JIS)",
    "euc_jp": "日本語 (EUC-JP)",
    "cp949": "한국어 (EUC-KR)",
    "cp1251": "Кириллица (Windows-1251)",
    "koi8-r": "Кириллица (KOI8-R)",
    "cp866": "Кириллица (DOS)",
    "cp1250": "Central European (Windows-1250)",
    "cp1254": "Türkçe (Windows-1254)",
    "cp1257": "Baltic (Windows-1257)",
    "cp1253": "Ελληνικά (Windows-1253)",
    "mac-roman": "Western (Mac)",
    "cp850": "Western (DOS)",
}
_LEGACY = [encoding for encoding in ENCODINGS if not encoding.startswith("utf")]
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 4000


def decode(data: bytes, name: str, chosen: str = "") -> tuple[str, str]:
    """The text and its encoding. `name` is the file's, for the error."""
    encoding = chosen or wide_encoding(data)
    if not encoding:
        return _detect(data)
    try:
        return data.decode(encoding).lstrip("\ufeff"), encoding
    except UnicodeError:
        raise BadInput(
            "{file} cannot be read as {encoding}. It is damaged, or in another encoding.",
            file=name,
            encoding=encoding,
        ) from None
    except LookupError:
        raise BadInput("There is no encoding called {encoding}.", encoding=encoding) from None


def wide_encoding(data: bytes) -> str:
    """UTF-16 or UTF-32, told by the byte-order mark or by where the zero bytes fall; else ""."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # A few Chinese characters have a zero low byte, so only ASCII's high bytes are counted.
    pairs = list(zip(data[0:_SAMPLE:2], data[1:_SAMPLE:2], strict=False))
    little = sum(high == 0 and 9 <= low < 65 for low, high in pairs)
    big = sum(high == 0 and 9 <= low < 65 for high, low in pairs)
    if (0, 0) in pairs or max(little, big) <= max(1, len(pairs) // 50):
        return ""
    return "utf-16-le" if little > big else "utf-16-be"


def likeliest_encoding(data: bytes) -> str:
    """The legacy encoding in which these bytes read most like names."""
    import chardet

    sample = b"\n".join(line for line in data.splitlines() if not line.isascii())[:_SAMPLE]
    opinion = chardet.detect(sample)["encoding"] or "cp1252"
    scores: dict[str, float] = {}
    for rank, encoding in enumerate([*_LEGACY, opinion]):
        with suppress(UnicodeError, LookupError):
            # Not final, since the sample may end in mid-character.
            text = codecs.getincrementaldecoder(encoding)().decode(sample)
            agrees = text == sample.decode(opinion, "ignore")
            score = plausibility(text, encoding) + 0.04 * agrees + 0.05 * (rank == 0)
            scores.setdefault(encoding, score - rank / 1000)
    return max(scores, key=scores.__getitem__)


def _detect(data: bytes) -> tuple[str, str]:
    data = data.removeprefix(codecs.BOM_UTF8)
    with suppress(UnicodeError):
        return _undo_double_encoding(data.decode()), "utf-8"
    lines = data.splitlines(keepends=True)
    foreign = {line for line in lines if not is_utf8(line)}
    encoding = likeliest_encoding(b"".join(line for line in lines if line in foreign))
    # Lines added to a UTF-8 file by another program are in another encoding than the rest.
    mixed = sum(not line.isascii() and line not in foreign for line in lines) > len(foreign)
    decoded = (
        line.decode("utf-8" if mixed and line not in foreign else encoding, "replace")
        for line in lines
    )
    return "".join(decoded), "utf-8" if mixed else encoding


def is_utf8(data: bytes) -> bool:
    return data.decode(errors="ignore").encode() == data


def _undo_double_encoding(text: str) -> str:
    """Excel opens UTF-8 as Windows-1252, and then saves "Peña" as "PeÃ±a"."""
    with suppress(UnicodeError):
        return text.encode("cp1252").decode().lstrip("\ufeff")
    return text
