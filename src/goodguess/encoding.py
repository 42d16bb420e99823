"""Turning bytes into text. Every file whose format does not fix its encoding comes through here."""

from collections.abc import Sequence
from dataclasses import dataclass

from goodguess.text import BadInput

# What a teacher can choose from, by the names that both Python and chardet know.
ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16": "Unicode (UTF-16)",
    "cp1252": "Western (Windows-1252)",
    "gb18030": "简体中文 (GB2312, GBK)",
    "big5hkscs": "繁體中文 (Big5)",
    "cp932": "日本語 (Shift-JIS)",
    "euc_jis_2004": "日本語 (EUC-JP)",
    "euc_kr": "한국어 (EUC-KR)",
    "cp1251": "Кириллица (Windows-1251)",
    "koi8-r": "Кириллица (KOI8-R)",
    "cp866": "Кириллица (DOS)",
    "cp1250": "Central European (Windows-1250)",
    "cp1254": "Türkçe (Windows-1254)",
    "cp1257": "Baltic (Windows-1257)",
    "cp1253": "Ελληνικά (Windows-1253)",
    "cp1255": "עברית (Windows-1255)",
    "cp1256": "العربية (Windows-1256)",
    "cp874": "ไทย (Windows-874)",
    "mac-roman": "Western (Mac)",
    "cp850": "Western (DOS)",
}
# A few names are little evidence, so chardet does better with only the likely encodings. Korean
# is EUC-KR and not its superset CP949, which would also fit Chinese lists with rare characters.
_CANDIDATES = [*ENCODINGS, "utf-8-sig", "utf-16-le", "utf-16-be", "utf-32"]
# Where chardet misjudged a short list of names, the right encoding scored over a third as well.
_CLOSE = 1 / 3


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str
    rivals: tuple[str, ...] = ()  # Encodings that fit nearly as well.


def decode(
    data: bytes, chosen: str = "", file: str = "", among: Sequence[str] = _CANDIDATES
) -> Decoded:
    """`chosen` is a person's own choice of encoding, and `file` the name to show if it fails.

    A caller that knows what kind of program wrote the bytes can narrow the encodings with `among`.
    """
    if chosen:
        return _as_chosen(data, chosen, file)
    # Loading chardet's models takes longer than reading a class, and ASCII needs none.
    if data.isascii() and b"\0" not in data:
        return Decoded(data.decode(), "utf-8")
    import chardet

    best, *others = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=len(data),
        compat_names=False,
        include_encodings=among,
    )
    encoding = (best["encoding"] or "utf-8").removesuffix("-sig")
    close = [x["encoding"] for x in others if x["confidence"] > _CLOSE * best["confidence"]]
    text = data.decode(encoding, "replace").lstrip("\ufeff")
    return Decoded(text, encoding, tuple(name for name in close if name in ENCODINGS))


def _as_chosen(data: bytes, encoding: str, file: str) -> Decoded:
    try:
        return Decoded(data.decode(encoding).lstrip("\ufeff"), encoding)
    except UnicodeError:
        raise BadInput(
            "{file} cannot be read as {encoding}. It is damaged, or in another encoding.",
            file=file,
            encoding=encoding,
        ) from None
    except LookupError:
        raise BadInput("There is no encoding called {encoding}.", encoding=encoding) from None
