from collections import Counter
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from goodguess.web.classroom.models import Enrolment, Familiarity, QuizGame, QuizQuestion, Student
from goodguess.web.classroom.names.services import quiz
from goodguess.web.classroom.students.services import photos
from tests.portraits import portrait, whose
from tests.web.classroom.stored import remember


class Teacher:
    """Plays through the actions, and knows a face as a person would: by looking at it."""

    def __init__(self, client, post, course):
        self.client, self.post, self.url = client, post, f"/classes/{course.pk}/quiz/"

    def send(self, move, **body):
        response = self.post(f"{self.url}{move}/", **body)
        assert response.status_code == 200
        return response.json()

    def reload(self):
        return self.client.get(self.url).context["state"]

    def faces(self, question):
        """The student numbers behind the photos."""
        return [f"{417 + whose(self.client.get(url).content):05}" for url in question["photos"]]

    def play(self, right):
        question = self.send("ask")["question"]
        slot = self.faces(question).index(question["number"]) + 1
        return self.send("answer", question=question["id"], slot=slot if right else slot % 3 + 1)


@pytest.fixture
def teach(client, post):
    return lambda course: Teacher(client, post, course)


@pytest.fixture
def teacher(teach, physics):
    return teach(physics)


def totals(state):
    return [
        sum(row[key] for row in state["log"]) for key in ("called", "right", "wrong", "answers")
    ]


def test_an_answer_is_stored_and_says_who_each_photo_is(teacher):
    state = teacher.play(right=False)
    question, verdict = state["question"], state["question"]["verdict"]
    faces = teacher.faces(question)
    assert [student["number"] for student in verdict["students"]] == faces
    assert faces[verdict["answer"] - 1] == question["number"]
    stored = QuizQuestion.objects.get()
    assert [choice.student.number for choice in stored.choices.all()] == faces
    assert (stored.picked, stored.right, stored.round) == (verdict["picked"], False, 1)
    assert stored.asked <= stored.answered
    assert [each.student for each in Familiarity.objects.filter(wrong=1)] == [stored.student]


def test_nothing_gives_the_answer_away(teacher, client):
    question = teacher.send("ask")["question"]
    assert set(question) == {
        "id",
        "name",
        "number",
        "photos",
        "passedOver",
        "startsRound",
        "verdict",
    }
    assert question["verdict"] is None
    assert question["photos"] == [f"{teacher.url}{question['id']}/{slot}.jpg" for slot in (1, 2, 3)]
    page = client.get(teacher.url).text
    assert not any(student.photo in page for student in Student.objects.all())
    for url in question["photos"]:
        headers = client.get(url).headers
        assert headers["Cache-Control"] == "no-store"
        assert not {"ETag", "Last-Modified", "Content-Disposition"} & set(headers)


@pytest.mark.sqlite
def test_served_questions_follow_the_chances(make_class):
    course, random = make_class("Art", 4, with_photos=3), Random(5)
    remember(Student.objects.filter(number="00417"), right=8)
    remember(Student.objects.filter(number="00418"), wrong=2)
    asked = Counter()
    for _ in range(200):
        game = course.quiz_games.create()
        quiz.ask(course, random)
        asked[game.questions.get().student.number] += 1
    assert asked == pytest.approx({"00417": 20, "00418": 80, "00419": 100}, abs=15)


def test_asking_or_reloading_does_not_dodge_a_question(teacher):
    state = teacher.send("ask")
    assert teacher.send("ask") == teacher.reload() == state
    assert totals(state) == [1, 0, 0, 0]


def test_a_resent_answer_counts_once_and_not_for_the_next_question(teacher):
    state = teacher.play(right=True)
    old = state["question"]["id"]
    assert all(teacher.send("answer", question=old, slot=slot) == state for slot in (1, 2, 3))
    state = teacher.send("ask")
    assert teacher.send("answer", question=old, slot=1) == state
    assert totals(state) == [2, 1, 0, 1]


@pytest.mark.parametrize(("right", "outcome"), [(True, "passed"), (False, "failed")])
def test_a_game_ends_at_ten_and_lists_the_misses(teacher, right, outcome):
    misses = Counter()
    for answer in [not right] * 2 + [right] * 10:
        state = teacher.play(answer)
        misses.update([] if answer else [state["question"]["number"]])
    assert state["outcome"] == outcome
    assert {face["number"]: face["times"] for face in state["missed"]} == misses
    assert teacher.send("ask") == teacher.reload() == state

    fresh = teacher.send("again", game=state["game"])
    assert (fresh["right"], fresh["wrong"], fresh["outcome"]) == (0, 0, None)
    assert totals(fresh) == totals(state)
    assert teacher.send("again", game=state["game"]) == fresh


def test_everyone_has_three_calls_before_a_new_round(teach, make_class):
    teacher = teach(make_class("Art", 5, with_photos=3))
    calls = Counter()
    for turn in range(9):
        question = teacher.play(right=turn % 2)["question"]
        assert not question["startsRound"]
        calls[question["number"]] += 1
    assert calls == {"00417": 3, "00418": 3, "00419": 3}
    teacher.send("reset-log")
    state = teacher.play(right=True)
    assert state["question"]["startsRound"]
    assert (state["round"], state["right"], state["wrong"]) == (2, 5, 5)
    assert not teacher.send("ask")["question"]["startsRound"]
    teacher.send("again", game=state["game"])
    assert teacher.send("ask")["round"] == 1


def test_a_draw_that_lands_on_a_capped_student_is_told_even_after_a_reload(teacher, physics):
    class FirstOnTheList(Random):
        def random(self):
            return 0.0

    asked = []
    for _ in range(4):
        quiz.ask(physics, FirstOnTheList())
        question = teacher.reload()["question"]
        asked.append((question["name"], question["passedOver"]))
        teacher.play(right=True)
    ada = {"name": "Ada Okafor", "number": "00417"}
    assert asked == [("Ada Okafor", None)] * 3 + [("Bao Yilmaz", ada)]


def test_resetting_the_log_keeps_p_the_score_and_the_open_call(teacher):
    teacher.play(right=True)
    before = teacher.send("ask")
    state = teacher.send("reset-log")
    assert totals(state) == [1, 0, 0, 1]
    assert [row["p"] for row in state["log"]] == [row["p"] for row in before["log"]]
    assert (state["right"], state["question"]) == (1, before["question"])


def test_p_goes_with_the_student_and_is_forgotten_for_one_class(teacher, teach, make_class):
    art = make_class("Art", 1)
    remember(Student.objects.all(), wrong=3)
    teacher.play(right=True)
    Enrolment.objects.create(course=art, student=QuizQuestion.objects.get().student, position=1)
    assert [(row["called"], row["p"]) for row in teach(art).reload()["log"]] == [(0, 0), (0, 0.25)]
    assert totals(teacher.send("forget")) == [1, 1, 0, 0]
    assert [row["p"] for row in teach(art).reload()["log"]] == [0, None]


@pytest.mark.parametrize("asked", [True, False])
@pytest.mark.parametrize(
    "change",
    [
        lambda students: students.delete(),
        lambda students: students.update(photo=""),
        lambda students: students.get().enrolments.update(left="2026-01-01"),
    ],
    ids=["deleted", "no photo", "left"],
)
def test_a_question_is_withdrawn_when_one_of_its_faces_goes(teacher, change, asked):
    teacher.play(right=True)
    question = teacher.send("ask")["question"]
    gone = next(face for face in teacher.faces(question) if (face == question["number"]) == asked)
    change(Student.objects.filter(number=gone))
    state = teacher.send("answer", question=question["id"], slot=1)
    assert (state["withdrawn"], state["question"]) == (True, None)
    assert (state["right"], state["wrong"]) == (1, 0)
    state = teacher.play(right=True)
    assert gone not in teacher.faces(state["question"])
    assert (state["withdrawn"], state["right"]) == (False, 2)


@pytest.mark.parametrize(
    ("size", "with_photos", "advice"),
    [
        (0, 0, "Add 3 more students with photos."),
        (2, 2, "Add 1 more student with a photo."),
        (6, 1, "Add photos for 2 more students."),
        (2, 0, "Add students and photos until three students have one."),
    ],
)
def test_too_few_photos_says_what_to_add(teach, make_class, size, with_photos, advice):
    assert teach(make_class("Art", size, with_photos)).send("ask")["lacking"] == advice
    assert not QuizGame.objects.exists()


def test_one_picture_for_everyone_is_not_enough(teacher):
    Student.objects.update(photo=photos.store(portrait(0)))
    assert "same picture" in teacher.send("ask")["lacking"]


@pytest.mark.parametrize("slot", [0, 4, -1, "x", None, [1], 10**30])
def test_a_bad_pick_is_refused_and_stores_nothing(teacher, post, slot):
    state = teacher.send("ask")
    response = post(f"{teacher.url}answer/", question=state["question"]["id"], slot=slot)
    assert response.status_code == 400
    assert teacher.reload() == state


def test_what_does_not_exist_is_not_found(teacher, client, post, make_class):
    question = teacher.send("ask")["question"]["id"]
    assert post(f"{teacher.url}cheat/").status_code == 404
    for url in (
        f"{teacher.url}{question}/4.jpg",
        f"{teacher.url}{10**30}/{10**30}.jpg",
        f"/classes/{make_class('Art', 0).pk}/quiz/{question}/1.jpg",
    ):
        assert client.get(url).status_code == 404


def test_a_move_takes_no_more_queries_in_a_large_class(teach, make_class):
    def queries(size):
        teacher = teach(make_class(f"Of {size}", size))
        teacher.play(right=True)
        with CaptureQueriesContext(connection) as made:
            teacher.send("ask")
        return len(made)

    assert queries(6) == queries(60)
