import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from goodguess.text import BadInput
from goodguess.web.shared.actions import Fields, action

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


@action
def double(request, fields):
    return {"twice": 2 * fields.integer("n", "Share")}


def answer(request):
    response = double(request)
    return response.status_code, json.loads(response.content)


@pytest.mark.parametrize(("sent", "read"), [(7, 7), (" 12 ", 12), ("-3", -3), ("３０", 30)])
def test_whole_numbers(sent, read):
    assert Fields({"n": sent}).integer("n") == read


@pytest.mark.parametrize("sent", [None, "", "-", "--1", "1.5", 1.5, True, "1_0", "ten", [1]])
def test_what_is_not_a_whole_number(sent):
    with pytest.raises(BadInput, match="Width must be a whole number"):
        Fields({"n": sent}).integer("n", "Width")


@pytest.mark.parametrize("sent", [2**53 + 1, -(2**63), "9" * 5000], ids=["high", "low", "long"])
def test_numbers_too_large_to_store(sent):
    with pytest.raises(BadInput, match="too large"):
        Fields({"n": sent}).integer("n")


def test_half_a_surrogate_pair_is_replaced():
    assert Fields({"name": "A\ud83d"}).text("name") == "A?"


def test_an_empty_field_counts_as_not_sent_but_zero_does_not():
    fields = Fields({"empty": "", "null": None, "zero": 0})
    assert [name for name in ("empty", "null", "zero", "other") if name in fields] == ["zero"]


def test_flags_from_forms_and_from_json():
    fields = Fields({"box": "on", "json": True, "off": False, "word": "false"})
    assert [name for name in ("box", "json", "off", "word") if fields.flag(name)] == ["box", "json"]


@given(JSON)
@pytest.mark.slow
def test_any_json_is_read_as_its_type_or_refused(value):
    fields = Fields({"x": value})
    readers = {str: fields.text, int: fields.integer, bool: fields.flag, list: fields.each}
    for kind, read in readers.items():
        with suppress(BadInput):
            assert type(read("x")) is kind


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
