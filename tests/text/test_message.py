import pickle

import pytest

from goodguess.text import BadInput, Message, counted, language, speaking, t, tn


def test_a_message_is_worded_when_it_is_shown():
    message = Message("Minesweeper")
    with speaking("zh-hans"):
        assert str(message) == "扫雷"
    assert str(message) == "Minesweeper"


def test_a_phrase_without_a_translation_stays_english():
    with speaking("zh-hans"):
        assert t("Ahoy, {name}", name="Ada") == "Ahoy, Ada"


def test_braces_in_a_value_are_not_blanks():
    assert t("Ahoy, {name}", name="{name} {0} {") == "Ahoy, {name} {0} {"


@pytest.mark.parametrize(("n", "words"), [(0, "0 owls"), (1, "1 owl"), (2, "2 owls")])
def test_counting(n, words):
    assert tn("{n} owl", "{n} owls", n) == words


def test_lists_and_inner_messages_follow_the_language():
    message = Message("{games}", games=[Message("Minesweeper"), 7])
    assert str(message) == "Minesweeper, 7"
    with speaking("zh-hans"):
        assert str(message) == "扫雷、7"


def test_messages_are_equal_by_kind_and_values():
    assert Message("{a}", a=[1]) in {Message("{a}", a=[1])}
    assert Message("{a}", a=1) != Message("{a}", a=2)


def test_bad_input_survives_the_trip_from_a_worker():
    error = pickle.loads(pickle.dumps(BadInput(counted("{n} owl", "{n} owls", 1))))
    assert isinstance(error, ValueError)
    assert (str(error), error.message.values) == ("1 owl", {"n": 1})


@pytest.mark.parametrize(
    ("environment", "code"),
    [
        ({"LANG": "zh_CN.UTF-8"}, "zh-hans"),
        ({"LANG": "fr_FR.UTF-8"}, "en"),
        ({"LANG": ""}, "en"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": "en_GB.UTF-8"}, "en"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": "C.UTF-8"}, "zh-hans"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "zh_CN:en"}, "zh-hans"),
    ],
)
def test_the_environment_chooses_the_language(monkeypatch, environment, code):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert language() == code
