from collections import Counter
from string import Formatter

import pytest

from goodguess.text import speaking, t, tn
from goodguess.text.catalogue import FOLDERS, plural_rule
from goodguess.web.shared import phrase_book
from tools import catalogue

POLISH_RULE = "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"
POLISH = rf"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural={POLISH_RULE};\n"

msgid "{{n}} owl"
msgid_plural "{{n}} owls"
msgstr[0] "{{n}} sowa"
msgstr[1] "{{n}} sowy"
msgstr[2] "{{n}} sów"
"""


@pytest.fixture(scope="module")
def entries():
    return catalogue.entries()


def blanks(phrase):
    return {name for _, name, _, _ in Formatter().parse(phrase) if name}


def test_the_chinese_catalogue_holds_exactly_the_phrases_in_use(entries):
    translated = set(map(catalogue.english, entries))
    assert translated == catalogue.used().keys(), "run python -m tools.catalogue"


def test_translations_keep_their_blanks(entries):
    for entry in entries:
        (chinese,) = entry.msgstr_plural.values() or [entry.msgstr]
        assert blanks(chinese) == blanks(entry.msgid_plural or entry.msgid), entry.msgid


def test_no_phrase_is_translated_twice(entries):
    times = Counter(entry.msgid for entry in entries)
    assert [phrase for phrase, count in times.items() if count > 1] == []


def test_scripts_are_sent_exactly_the_phrases_that_they_say():
    assert phrase_book.said_by_scripts() == {phrase for phrase, *_ in catalogue.used("*.js")}


def test_a_languages_own_rule_chooses_the_plural(tmp_path, monkeypatch):
    (tmp_path / "birds.po").write_text(POLISH, "utf-8")
    monkeypatch.setitem(FOLDERS, "pl", tmp_path)
    with speaking("pl"):
        counted = [tn("{n} owl", "{n} owls", n) for n in (1, 2, 5, 12, 22)]
    assert counted == ["1 sowa", "2 sowy", "5 sów", "12 sów", "22 sowy"]
    assert plural_rule("pl") == POLISH_RULE


def test_chinese_has_one_form_and_an_empty_phrase_stays_empty():
    with speaking("zh-hans"):
        one, five = (tn("{n} student", "{n} students", n) for n in (1, 5))
        assert (one.isascii(), one.replace("1", "5"), t("")) == (False, five, "")
