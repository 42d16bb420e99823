"""All that the quiz page is told. Until the pick, none of it ties a name to a photo."""

from collections import Counter

from django.db.models import Count, Q
from django.urls import reverse

from goodguess.classroom.quiz import CHOICES, GOAL
from goodguess.text import t, tn
from goodguess.web.classroom.models import Course, QuizQuestion, Student
from goodguess.web.classroom.names.services.quiz import Standing

Document = dict[str, object]


def state(course: Course) -> Document:
    now = Standing(course)
    return {
        "game": now.game.pk if now.game else None,
        "goal": GOAL,
        "right": now.right,
        "wrong": now.wrong,
        "round": now.questions[-1].round if now.questions else 1,
        "outcome": now.outcome,
        "question": _question(course, now, now.question) if now.question else None,
        "withdrawn": bool(now.withdrawn),
        "missed": _missed(now) if now.outcome else [],
        "lacking": _lacking(now) if now.photos_needed else "",
        "log": _log(course, now),
    }


def _label(now: Standing, student: Student) -> Document:
    return {"name": now.labels.get(student.pk, student.name), "number": student.number}


def _question(course: Course, now: Standing, question: QuizQuestion) -> Document:
    offered = now.offered(question)
    answer = [choice.student_id for choice in question.choices.all()].index(question.student_id)
    passed_over = question.passed_over if question.passed_over_id in now.labels else None
    verdict = {
        "right": question.right,
        "picked": question.picked,
        "answer": answer + 1,
        "students": [_label(now, student) for student in offered],
    }
    return {
        "id": question.pk,
        **_label(now, offered[answer]),
        "photos": [
            reverse("classroom:quiz-photo", args=[course.pk, question.pk, slot])
            for slot in range(1, CHOICES + 1)
        ],
        "passedOver": _label(now, passed_over) if passed_over else None,
        "startsRound": len(now.questions) > 1 and now.questions[-2].round < question.round,
        "verdict": verdict if question.picked else None,
    }


def _missed(now: Standing) -> list[Document]:
    misses = Counter(question.student_id for question in now.answered if not question.right)
    students = [student for student in now.students if student.pk in misses]
    return [
        {
            **_label(now, student),
            "photo": student.photo_url if student.pk in now.pictured else "",
            "times": misses[student.pk],
        }
        for student in sorted(students, key=lambda student: -misses[student.pk])
    ]


def _lacking(now: Standing) -> str:
    needed = now.photos_needed
    if len(now.pictured) + needed > CHOICES:
        return t("Some students have the same picture. Give each a photo of their own.")
    if len(now.students) - len(now.pictured) >= needed:
        return tn("Add a photo for {n} more student.", "Add photos for {n} more students.", needed)
    if len(now.students) == len(now.pictured):
        return tn(
            "Add {n} more student with a photo.", "Add {n} more students with photos.", needed
        )
    return t("Add students and photos until three students have one.")


def _log(course: Course, now: Standing) -> list[Document]:
    questions = QuizQuestion.objects.filter(game__course=course, logged=True)
    if now.withdrawn:
        questions = questions.exclude(pk=now.withdrawn.pk)
    tallies = questions.values_list("student").annotate(
        Count("pk"),
        hits=Count("pk", filter=Q(right=True)),
        misses=Count("pk", filter=Q(right=False)),
    )
    counts = {student: tally for student, *tally in tallies}
    return [
        {
            **_label(now, student),
            **dict(
                zip(("called", "right", "wrong"), counts.get(student.pk, (0, 0, 0)), strict=True)
            ),
            "p": student.familiarity.p,
            "answers": student.familiarity.right + student.familiarity.wrong,
            "pictured": student.pk in now.pictured,
            "current": bool(now.question and now.question.student_id == student.pk),
        }
        for student in now.students
    ]
