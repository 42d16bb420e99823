"""Who is who, from one list to the next. A person is written "number|name|email"."""

from dataclasses import replace

import pytest

from goodguess.classroom.roster.students import file_names, match_existing
from goodguess.classroom.roster.students.known import Known
from goodguess.classroom.roster.types import Entry


def entries(text):
    people = [[*person.split("|"), ""][:3] for person in text.split(", ")]
    return [Entry(name, number, email) for number, name, email in people]


def match(before, now, **options):
    return match_existing.in_class(entries(now), list(map(Known.of, entries(before))), **options)


STEADY = "70311|Uma Thapa, 70312|Vic Young"
SPARSE = "470823|Uma Thapa, 430511|Vic Young"


@pytest.mark.parametrize(
    ("before", "now", "same"),
    [
        pytest.param(
            "701|Ada Okafor, 702|Cleo Voss, 703|Dara Novak",
            "701|Ada Okafor, 702|Bao Voss, 703|Cleo Voss, 704|Dara Novak",
            {0: 0, 2: 1, 3: 2},
            id="a joiner shifts the numbers",
        ),
        pytest.param(
            "701|Ada Okafor, 702|Cleo Voss",
            "701|Ada Okafor, 702|Cleo Adams, 703|Cleo Voss",
            {0: 0, 2: 1},
            id="only the last is shifted",
        ),
        pytest.param(
            "701|Ada Okafor, 702|Bao Raman",
            "9954|Bao Raman, 8120|Ada Okafor",
            {0: 1, 1: 0},
            id="all numbers are new",
        ),
        pytest.param(
            "701|Vera Li, 702|Vera Li, 703|Wen Xu",
            "701|Ada Okafor, 702|Vera Li, 703|Vera Li, 704|Wen Xu",
            {1: 0, 2: 1, 3: 2},
            id="namesakes are shifted",
        ),
        pytest.param(
            "701|Vera Li, 702|Vera Li", "702|Vera Li, 701|Vera Li", {0: 1, 1: 0}, id="sorted anew"
        ),
        pytest.param("701|Vera Li, 702|Vera Li", "702|Vera Li", {0: 1}, id="a namesake leaves"),
        pytest.param("|Vera Li", "|Vera Li, |Vera Li", {0: 0}, id="a namesake joins"),
        pytest.param(
            f"70310|Ada Okafor, {STEADY}",
            f"70310|Ada Whitlock, {STEADY}",
            {0: 0, 1: 1, 2: 2},
            id="a new surname",
        ),
        pytest.param(
            f"406736|Robert Smith, {SPARSE}",
            f"406736|Bob Smith, {SPARSE}",
            {0: 0, 1: 1, 2: 2},
            id="a new first name",
        ),
        pytest.param("2601|王芳", "2601|王方", {0: 0}, id="another character, the same sound"),
        pytest.param("2601|王芳", "2601|Wang Fang", {0: 0}, id="in pinyin"),
        pytest.param("701|Ada Okafor|a@x.io", "701|Sam Reed|a@x.io", {0: 0}, id="number and email"),
        pytest.param("1|Ada Okafro", "1|Ada Okafor", {0: 0}, id="a slip, on the same line"),
    ],
)
def test_enough_evidence(before, now, same):
    found = match(before, now)
    assert (found.same, found.unsure) == (same, {})


@pytest.mark.parametrize(
    ("before", "now", "candidates"),
    [
        pytest.param("|Rita Moreno", "|Rita Moreno-Diaz", [0], id="a longer name"),
        pytest.param("|Jon Smith", "|John Smyth", [0], id="two slips"),
        pytest.param("|张晓明", "|张小明", [0], id="the same sound"),
        pytest.param(f"406736|Ada Okafor, {SPARSE}", f"406736|Sam Reed, {SPARSE}", [0], id="reuse"),
        pytest.param(
            f"70310|Ada Okafor, {STEADY}", f"70310|Ben Okafor, {STEADY}", [0], id="a brother"
        ),
        pytest.param("|Ada Okafor|mum@x.io", "|Ben Okafor|mum@x.io", [0], id="a parent’s email"),
        pytest.param(f"406736|Ada Okafor, {SPARSE}", f"9|Ada Okafor, {SPARSE}", [0], id="namesake"),
        pytest.param("|Vera Li, |Vera Li", "|Vera Li", [0, 1], id="which namesake left"),
    ],
)
def test_weak_evidence_is_a_question(before, now, candidates):
    found = match(before, now)
    assert 0 not in found.same
    assert found.unsure == {0: candidates}


def test_strangers_raise_no_question():
    assert match("|Ada Okafor", "|Bao Raman").unsure == {}
    assert match("406736|Ada Okafor", "470823|Ada Raman").unsure == {}
    assert match("1|Ada Okafor", "1|Bao Raman").unsure == {}


def test_a_class_that_was_renumbered_before_does_not_trust_a_number():
    lists = (f"70310|Ada Okafor, {STEADY}", f"70310|Ada Whitlock, {STEADY}")
    assert match(*lists, renumbered_before=True).unsure == {0: [0]}


def test_a_namesake_who_has_left_is_passed_over():
    (vera,) = map(Known.of, entries("|Vera Li"))
    members = [replace(vera, current=False), vera]
    assert match_existing.in_class(entries("|Vera Li"), members).same == {0: 1}


def test_a_seat_number_does_not_join_namesakes_of_two_classes():
    others = list(map(Known.of, entries("1|王芳, 2|李明")))
    assert match_existing.across_classes(entries("1|王芳, 2|张伟"), others) == {}
    assert match_existing.across_classes(entries("1|王芳, 2|李明"), others) == {0: 0, 1: 1}


@pytest.mark.parametrize(
    ("path", "named"),
    [
        ("Ada Okafor (2).jpg", {0}),
        ("okafor_ada - Copy.JPG", {0}),
        ("00417_2.jpg", {0}),
        ("aok (3).png", {0}),
        ("Ada Okafor/IMG_1.jpg", {0}),
        ("Vera Li.jpg", {1, 2}),
        ("00419 Vera Li (2).jpg", {2}),
        ("IMG_0417.jpg", set()),
        ("Mary Ada Okafor.jpg", set()),
    ],
)
def test_whom_a_file_is_named_after(path, named):
    people = entries("00417|Ada Okafor|aok@x.io, 00418|Vera Li, 00419|Vera Li")
    assert file_names.Index(dict(enumerate(map(Known.of, people)))).named_by(path) == named
