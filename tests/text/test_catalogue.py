from collections import Counter
from string import Formatter

import polib

from goodguess.text.catalogue import FOLDERS, phrases
from tools import catalogue


def blanks(phrase):
    return {name for _, name, _, _ in Formatter().parse(phrase) if name}


def test_the_chinese_catalogue_holds_exactly_the_phrases_in_use():
    assert phrases("zh-hans").keys() == catalogue.used().keys(), "run python -m tools.catalogue"


def test_translations_keep_their_blanks():
    for english, chinese in phrases("zh-hans").items():
        assert blanks(chinese) == blanks(english), english


def test_no_phrase_is_translated_twice():
    files = [polib.pofile(str(path)) for path in FOLDERS["zh-hans"].glob("*.po")]
    times = Counter(entry.msgid for file in files for entry in file)
    assert [phrase for phrase, count in times.items() if count > 1] == []
