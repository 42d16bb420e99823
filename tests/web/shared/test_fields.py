from contextlib import suppress

import pytest
from django import forms
from hypothesis import given
from hypothesis import strategies as st

from goodguess.text import BadInput, Message, speaking
from goodguess.web.shared.actions import Fields
from goodguess.web.shared.fields import ListOf, OneOf, Text, WholeNumber

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


class Row(forms.Form):
    row = WholeNumber()


def read(field, value):
    return Fields({"x": value}).cleaned_by(type("Form", (forms.Form,), {"x": field}))["x"]


@pytest.mark.parametrize(("sent", "number"), [(0, 0), (" 12 ", 12), ("-3", -3), ("３０", 30)])
def test_whole_numbers(sent, number):
    assert read(WholeNumber(), sent) == number


@pytest.mark.parametrize("sent", [None, "", "--1", "1.5", 1.5, True, False, "ten", [1]])
def test_what_is_not_a_whole_number(sent):
    with pytest.raises(BadInput, match="Width must be a whole number"):
        read(WholeNumber(Message("Width")), sent)


def test_a_number_that_is_too_large_is_called_by_its_name():
    with pytest.raises(BadInput, match="x is too large"):
        read(WholeNumber(), 2**53 + 1)


def test_an_error_is_in_the_language_of_whoever_asks():
    field = WholeNumber(Message("Width"))
    with speaking("zh-hans"), pytest.raises(BadInput, match=r"宽.*整数"):
        read(field, "wide")


def test_text_keeps_its_spaces_but_not_half_a_surrogate_pair():
    assert read(Text(), " A\ud83d") == " A?"


def test_each_object_of_a_list_is_cleaned():
    assert read(ListOf(Row), [{"row": "1"}, {"row": 2}]) == [{"row": 1}, {"row": 2}]
    with pytest.raises(BadInput, match="row must be a whole number"):
        read(ListOf(Row), [{"row": 1}, {}])


@pytest.mark.slow
@given(JSON)
def test_any_json_is_read_as_its_type_or_refused(value):
    choice = OneOf(["in", ""], Message("Choose one of the modes."))
    for kind, field in [(str, Text()), (str, choice), (int, WholeNumber()), (list, ListOf(Row))]:
        with suppress(BadInput):
            assert type(read(field, value)) is kind
