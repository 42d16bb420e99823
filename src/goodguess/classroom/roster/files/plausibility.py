"""How much a decoded text looks like a class list rather than mojibake.

A dozen names are too few for a general detector, but names follow tight rules: they keep to one
script and one alphabet, start with a capital, and in East Asia start with a common surname.
"""

import re
import unicodedata
from itertools import groupby

from goodguess.classroom import names
from goodguess.classroom.roster.tables import headers
from goodguess.classroom.roster.tables.surnames import begins_with_surname

_TOKEN = re.compile(r"[^\W\d_]+|[^\x00-\x7f]")
_SIGN_IN_A_WORD = re.compile("(?<=[A-Za-z])[№°•«»…“”](?=[A-Za-z])")
_PUNCTUATION = frozenset("’‘“”–—…·•°º№«»\xa0\u3000，、。：；（）．・－／０１２３４５６７８９")
# The letters beyond a to z of Western, then of Central European, Turkish and Baltic languages.
_ALPHABETS = (
    *("àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíñóúüº", "áâãàçéêíóôõúº", "àèéìòù", "åæøéäö", "áðéíóúýþæö"),
    *("ąćęłńóśźż", "áčďéěíňóřšťúůýžäľĺôŕ", "áéíóöőúüű", "čćđšž", "ăâîşţ", "çğıi̇öşüâ"),
    *("ąčęėįšųūž", "āčēģīķļņšūž"),
)
_EVERYDAY_LATIN = frozenset("áàâäãåçéèêëíîïñóôöõøúüßšž")
_CYRILLIC = re.compile("[а-яёіїєґ]+")
# The lead bytes of each standard's everyday characters.
_EVERYDAY_LEADS = {
    "gb18030": ("gb2312", range(0xB0, 0xD8)),
    "cp950": ("big5", range(0xA4, 0xC7)),
    "cp932": ("shift_jis", range(0x82, 0x99)),
    "euc_jp": ("euc_jp", range(0xA4, 0xD0)),
    "cp949": ("euc_kr", range(0xB0, 0xC9)),
}


def plausibility(text: str, encoding: str) -> float:
    """From about -1 for mojibake to 1 and more for a list of names."""
    # Such signs are usual in a list, but "M№ller" is "Müller" misread.
    text = _SIGN_IN_A_WORD.sub("\ufffd", text)
    tokens = [token for token in _TOKEN.findall(text) if not token.isascii()]
    if not tokens:
        return 0.0
    sizes = [sum(not char.isascii() for char in token) for token in tokens]
    scores = (_token(token, encoding) + bool(headers.meaning(token)) for token in tokens)
    mean = sum(score * size for score, size in zip(scores, sizes, strict=True)) / sum(sizes)
    letters = {char for char in "".join(tokens).lower() if char.isalpha() and not char.isascii()}
    one_language = letters and any(letters <= set(alphabet) for alphabet in _ALPHABETS)
    return mean + (0.25 if one_language else 0)


def _token(token: str, encoding: str) -> float:
    if not token.isalpha():
        return 0.5 if token in _PUNCTUATION else -1.0
    if names.is_cjk(token):
        return _east_asian(token, encoding)
    scripts = {script for script, _ in groupby(unicodedata.name(char, "?")[:5] for char in token)}
    if len(scripts - {"MASCU"}) > 1 or (re.search("[A-Za-z][^\0-~]", token) and not _cased(token)):
        return -0.5
    if scripts <= {"LATIN", "MASCU"}:
        return _latin(token)
    if scripts == {"CYRIL"} and not _CYRILLIC.fullmatch(token.lower()):
        return -0.2
    if token.istitle() and len(token) > 2:
        return 0.9 if scripts == {"CYRIL"} else 0.8
    return 0.4 if token.isupper() or token == token.lower() else -0.5


def _cased(word: str) -> bool:
    """Whether the capitals fall as in "ÉLISE", "Élise" or "McAllister", and not as in "ÃlisÉ"."""
    return word.isupper() or not any(char.isupper() and not char.isascii() for char in word[1:])


def _latin(word: str) -> float:
    accented = [char for char in word.lower() if not char.isascii()]
    if len(accented) > max(1, 0.67 * len(word)) or not _cased(word):
        return -0.5
    if word[0].islower() and not word[0].isascii() and not word.islower():
        return -0.5
    # These are Turkish or Baltic letters read as Western far more often than they are Icelandic.
    if set(accented) & set("ðþý") and not re.search("[áéíóú]", word):
        return 0.3
    return 0.6 + 0.1 * sum(char in _EVERYDAY_LATIN for char in accented) / max(1, len(accented))


def _east_asian(word: str, encoding: str) -> float:
    standard, leads = _EVERYDAY_LEADS.get(encoding, ("utf-8", range(256)))
    codes = [char.encode(standard, "ignore") for char in word]
    everyday = sum(0.6 if code[0] in leads else 0.1 for code in codes if len(code) in (2, 3))
    return everyday / len(word) + (0.6 if begins_with_surname(word) else 0)
