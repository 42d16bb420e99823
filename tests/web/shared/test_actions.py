import json
from contextlib import suppress

import pytest
from django import forms
from hypothesis import given
from hypothesis import strategies as st

from goodguess.text import BadInput, Message
from goodguess.web.shared.actions import Fields, action
from goodguess.web.shared.fields import Flag, ListOf, Text, WholeNumber

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


class ShareForm(forms.Form):
    n = WholeNumber(Message("Share"))


@action
def double(request, fields):
    return {"twice": 2 * fields.cleaned_by(ShareForm)["n"]}


def read(field, sent):
    return Fields({"x": sent}).cleaned_by(type("Form", (forms.Form,), {"x": field}))["x"]


def answer(request):
    response = double(request)
    return response.status_code, json.loads(response.content)


@pytest.mark.parametrize(("sent", "number"), [(7, 7), (" 12 ", 12), ("-3", -3), ("３０", 30)])
def test_whole_numbers(sent, number):
    assert read(WholeNumber(), sent) == number


@pytest.mark.parametrize("sent", [None, "", "-", "--1", "1.5", 1.5, True, "1_0", "ten", [1]])
def test_what_is_not_a_whole_number(sent):
    with pytest.raises(BadInput, match="Width must be a whole number"):
        read(WholeNumber(Message("Width")), sent)


@pytest.mark.parametrize("sent", [2**53 + 1, -(2**63), "9" * 4000], ids=["high", "low", "long"])
def test_numbers_too_large_to_store(sent):
    with pytest.raises(BadInput, match="too large"):
        read(WholeNumber(), sent)


def test_half_a_surrogate_pair_is_replaced():
    assert read(Text(), "A\ud83d") == "A?"


def test_an_empty_field_counts_as_not_sent_but_zero_does_not():
    assert [read(WholeNumber(required=False), sent) for sent in ("", None, 0)] == [None, None, 0]


def test_flags_from_forms_and_from_json():
    assert [read(Flag(), sent) for sent in ("on", True, False, "false")] == [
        True,
        True,
        False,
        False,
    ]


@given(JSON)
@pytest.mark.slow
def test_any_json_is_read_as_its_type_or_refused(value):
    fields = {str: Text(), int: WholeNumber(), bool: Flag(), list: ListOf(forms.Form)}
    for kind, field in fields.items():
        with suppress(BadInput):
            assert type(read(field, value)) is kind


def test_an_action_takes_a_form_or_json(rf):
    assert answer(rf.post("/", {"n": "4"})) == (200, {"twice": 8})
    assert answer(rf.post("/", {"n": 4}, "application/json")) == (200, {"twice": 8})


def test_bad_input_is_answered_in_words(rf):
    assert answer(rf.post("/", {"n": "x"})) == (400, {"error": "Share must be a whole number."})


@pytest.mark.parametrize(
    "body", [b"{", b"[]", b"null", b"\xff", pytest.param(b"[" * 99_999, id="deep")]
)
def test_unreadable_json_is_refused(rf, body):
    status, document = answer(rf.post("/", body, "application/json"))
    assert status == 400
    assert "could not be read" in document["error"]


def test_a_link_cannot_set_off_an_action(rf):
    assert double(rf.get("/", {"n": 4})).status_code == 405
