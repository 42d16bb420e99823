"""Players' names, which older programs wrote in the computer's own code page.

A name is too short for statistics alone, so each usual code page is first asked whether the bytes
make a well-formed name in it.
"""

import re
from contextlib import suppress

_LONGEST = 200
_HAN = "\u4e00-\u9fff"
_ASCII = " -~"
_PUNCTUATION = "\u00b7\u3000-\u303f\u30fb\uff01-\uff5e"
_LATIN = "À-ÖØ-öø-ž"
_CHINESE = f"[{_ASCII}{_HAN}{_PUNCTUATION}]+"
# Accented letters come in ones and twos, and each word with one has plain letters too.
_EUROPEAN = (
    f"(?!.*[{_LATIN}]{{4}})(?!.*[a-z][À-Þ])(?!.*(?<!\\w)[{_LATIN}]{{2,}}(?!\\w))"
    f"(?=.*[A-Za-z]{{2}})[{_ASCII}{_LATIN}]+"
)
_SHAPES = (
    ("cp1252", _EUROPEAN),
    ("cp1250", _EUROPEAN),
    ("cp1251", f"(?=.*[а-я]{{3}})(?:[{_ASCII}]|(?<!\\w)[А-ЯЁ]|[а-яё])+"),
    ("euc_kr", "[김이박최정강조윤장임한오서신권황안송] ?[가-힣]{2}"),
    ("gb2312", _CHINESE),
    ("big5", _CHINESE),
    ("shift_jis", f"[{_ASCII}{_HAN}{_PUNCTUATION}\u3041-\u30ff]+"),
    ("gbk", _CHINESE),
)


def decode(raw: bytes) -> str:
    text = _guess(raw[:_LONGEST].strip())
    return "".join(filter(str.isprintable, " ".join(text.split())))


def _guess(raw: bytes) -> str:
    try:
        return raw.decode()
    except UnicodeDecodeError as error:
        if len(raw) == _LONGEST and error.start >= _LONGEST - 3:
            return raw[: error.start].decode()
    for encoding, shape in _SHAPES:
        with suppress(UnicodeError):
            if re.fullmatch(shape, text := raw.decode(encoding)):
                return text
    import chardet

    with suppress(LookupError, UnicodeError):
        return raw.decode(chardet.detect(raw)["encoding"] or "cp1252")
    return raw.decode("cp1252", "replace")
