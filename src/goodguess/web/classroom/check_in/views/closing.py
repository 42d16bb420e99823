"""After a check-in: the phones that were left to the teacher, and those who did not check in."""

from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.views.decorators.http import require_safe

from goodguess.classroom.sampling import Status
from goodguess.text import Message
from goodguess.web.classroom import access
from goodguess.web.classroom.attendance.services import marking
from goodguess.web.classroom.attendance.views import lesson
from goodguess.web.classroom.check_in.forms import AnswerForm, NewestForm
from goodguess.web.classroom.check_in.services import arriving, questions, running, spot_check
from goodguess.web.classroom.courses.services import labels
from goodguess.web.classroom.models import Arrival, CheckedIn, CheckIn, How, Mark, Outcome, Proof
from goodguess.web.shared.actions import Answer, Fields, action
from goodguess.web.shared.db import writing
from goodguess.web.shared.snapshot import snapshot

MOST_QUESTIONS = 40  # On the page at once.
REASONS: dict[str, Message] = {
    Outcome.UNKNOWN: Message("This fits nobody on the list, or more than one."),
    Outcome.SECOND_PHONE: Message("Another phone is already this student’s."),
    Outcome.SECOND_STUDENT: Message("This phone is already another student’s."),
    Outcome.HELD: Message("Held back, because somebody seemed to be guessing numbers."),
    Outcome.ACCEPTED: Message("Accepted"),
    Outcome.IGNORED: Message("Ignored"),
}


@require_safe
@snapshot()
def page(request: HttpRequest, check_in_id: int) -> HttpResponse:
    check_in = access.check_in(check_in_id)
    course, waiting = check_in.lesson.course, questions.waiting(check_in)
    names, missing = labels.of(course), arriving.places(check_in).filter(checked_in=CheckedIn.NO)
    state = lesson.page_state(check_in.lesson, {})
    state["url"] = reverse("classroom:mark_missing", args=[check_in.pk])
    # Undo must not change a face that is not on the page.
    marks = Mark.objects.filter(attendance__in=missing)
    state["steps"] = lesson.steps(marks)
    state["closing"] = {
        "missing": list(missing.values_list("pk", flat=True)),
        "asking": list(waiting.exclude(place=None).values_list("place", flat=True)),
    }
    first = waiting.order_by(F("place").asc(nulls_last=True), "pk")[:MOST_QUESTIONS]
    unmatched = missing if any(each.place_id is None for each in first) else missing.none()
    choices = unmatched.values_list("pk", "enrolment__student")
    context = {
        "course": course,
        "tab": "roll",
        "check_in": check_in,
        "lesson": check_in.lesson,
        "state": state,
        "counts": running.counts(check_in),
        "questions": [_row(each, names) for each in first],
        "newest": waiting.values_list("pk", flat=True).last(),
        "answered": [
            _row(each, names) for each in questions.answered(check_in).reverse()[:MOST_QUESTIONS]
        ],
        "choices": sorted((names[student], place) for place, student in choices),
        "overruled": _overruled(check_in, names),
        "spot": _spot_check(check_in),
    }
    return render(request, "check_in/closing.html", context)


@action
@writing()
def mark(request: HttpRequest, fields: Fields, check_in_id: int) -> Answer:
    found = access.check_in(check_in_id).lesson
    presses, sent = lesson.read_presses(fields)
    since, started = sent["since"] or 0, sent["started"]
    news = marking.mark(found.pk, presses, since, started, How.NO_PHONE, How.NO_CHECK_IN)
    return lesson.told(news, found.pk, sent["version"])


@action
@writing()
def accept(request: HttpRequest, fields: Fields, check_in_id: int, arrival_id: int) -> Answer:
    check_in = access.check_in(check_in_id)
    # A confirmed phone may see its student's marks, which an assistant may not.
    proof = Proof.TEACHER if check_in.lesson.course.is_taught else Proof.NONE
    questions.accept(check_in, arrival_id, fields.cleaned_by(AnswerForm)["place"], proof)
    return {}


@action
@writing()
def ignore(request: HttpRequest, fields: Fields, check_in_id: int, arrival_id: int) -> Answer:
    questions.ignore(questions.waiting(access.check_in(check_in_id)).filter(pk=arrival_id))
    return {}


@action
@writing()
def ignore_unknown(request: HttpRequest, fields: Fields, check_in_id: int) -> Answer:
    waiting = questions.waiting(access.check_in(check_in_id))
    questions.ignore(waiting.filter(place=None, pk__lte=fields.cleaned_by(NewestForm)["newest"]))
    return {}


@action
@writing()
def undo(request: HttpRequest, fields: Fields, check_in_id: int, arrival_id: int) -> Answer:
    questions.undo(access.check_in(check_in_id), arrival_id)
    return {}


def _row(arrival: Arrival, names: dict[int, str]) -> dict[str, object]:
    student = arrival.place and arrival.place.enrolment.student
    second = arrival.outcome == Outcome.SECOND_STUDENT and arrival.phone.student_id
    return {
        "arrival": arrival,
        "name": student and names[student.pk],
        "photo": student and student.photo_url,
        "reason": REASONS[arrival.outcome],
        "holder": second and names.get(second),
    }


def _overruled(check_in: CheckIn, names: dict[int, str]) -> list[str]:
    """Those who checked in after the teacher had marked them away. Her mark stands."""
    came = check_in.arrivals.filter(outcome__in=[Outcome.IN, Outcome.ACCEPTED])
    absent = arriving.places(check_in).filter(
        status__in=[Status.ABSENT, Status.EXCUSED], checked_in=CheckedIn.NO
    )
    both = absent.filter(pk__in=came.values("place"))
    return [names[student] for student in both.values_list("enrolment__student", flat=True)]


def _spot_check(check_in: CheckIn) -> dict[str, int]:
    left = spot_check.callable_now(check_in).count()
    drawn = spot_check.drawn(check_in).count()
    return {"left": left, "drawn": drawn, "calls": spot_check.usual_calls(left)}


urlpatterns = [
    path("check-ins/<int:check_in_id>/closing/", page, name="check_in_closing"),
    path("check-ins/<int:check_in_id>/mark/", mark, name="mark_missing"),
    path("check-ins/<int:check_in_id>/ignore/", ignore_unknown, name="ignore_unknown_phones"),
    path("check-ins/<int:check_in_id>/<int:arrival_id>/accept/", accept, name="accept_phone"),
    path("check-ins/<int:check_in_id>/<int:arrival_id>/ignore/", ignore, name="ignore_phone"),
    path("check-ins/<int:check_in_id>/<int:arrival_id>/undo/", undo, name="undo_phone_answer"),
]
