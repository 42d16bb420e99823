"""A student's own pages. A phone with no proof is shown only what it typed."""

from base64 import b64encode
from http import HTTPStatus

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from goodguess.text import t
from goodguess.web.accounts import rate_limits
from goodguess.web.accounts.current import acting_for
from goodguess.web.accounts.rate_limits import Limit
from goodguess.web.classroom.attendance.services import register
from goodguess.web.classroom.attendance.views.register import LOOKS, figures
from goodguess.web.classroom.check_in.services import phones
from goodguess.web.classroom.models import Course, Enrolment, Offer, Phone, Student
from goodguess.web.classroom.portraits.services import introductions, links, sending
from goodguess.web.classroom.portraits.views.phone_page import POLICY, private, refuse, show
from goodguess.web.classroom.students.services import photos
from goodguess.web.shared.db import writing
from goodguess.web.shared.reach import reach
from goodguess.web.shared.route_rules import uploads

UPLOAD_BYTES = 2**20
SENDS_OF_A_PHONE = Limit(burst=10, seconds=60)
SENDS_OF_AN_ADDRESS = Limit(burst=600, seconds=2)  # A whole room may share one.


@uploads(UPLOAD_BYTES)
@private
@require_http_methods(["GET", "POST"])
def introduce(request: HttpRequest, token: str) -> HttpResponse:
    if not (link := links.open_now().select_related("course__owner").filter(token=token).first()):
        words = t("This link has ended, or is mistyped. Ask your teacher for a new one.")
        return refuse(request, words, HTTPStatus.GONE)
    course, phone = link.course, phones.of(request, link.course.owner.pk)
    with acting_for(course.owner):
        if request.method == "POST":
            _take(request, course, phone)
            return redirect("student:introduce", token)
        return show(
            request,
            "portraits/student_introduce.html",
            course=course,
            own=sending.own_place(course, phone),
            offer=Offer.with_deleted.filter(course=course, key=phone.key).first(),
            typed=phone.typed,
        )


@private
@require_GET
def own_page(request: HttpRequest) -> HttpResponse:
    """Each teacher knows a phone apart, so it may stand for a record with each of several."""
    phones.offer_for_confirming(request)
    records = []
    for phone in _proven(request):
        with acting_for(phone.owner):
            if student := Student.objects.filter(pk=phone.student_id or 0).first():
                records.append(_record(phone, student))
    sign_in = reach().sign_in_address()
    response = show(request, "portraits/student_own.html", records=records, sign_in=sign_in)
    if sign_in:  # Browsers hold a form's redirects to this rule.
        response["Content-Security-Policy"] = POLICY.replace("form-action 'self'; ", "")
    return response


@private
@require_POST
def withdraw(request: HttpRequest, phone_id: int) -> HttpResponse:
    if not (phone := _proven(request).filter(pk=phone_id).first()):
        return refuse(request, t("This phone is not confirmed yet"), HTTPStatus.FORBIDDEN)
    with acting_for(phone.owner), writing():
        for student in Student.objects.filter(pk=phone.student_id or 0):
            if "photo" in request.POST:
                introductions.withdraw_photo(student)
            if "voice" in request.POST:
                introductions.withdraw_voice(student)
    return redirect("student:own_page")


@private
@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    """For a borrowed phone. It stays its student's for checking in, or that would be a way out."""
    with writing():
        _proven(request).update(proof="")
    return redirect("student:own_page")


def _proven(request: HttpRequest) -> QuerySet[Phone]:
    mine = Phone.of_any_owner.filter(key=phones.key_of(request))
    return mine.exclude(proof="").select_related("owner").order_by("pk")


def _take(request: HttpRequest, course: Course, phone: Phone) -> None:
    if "take_back" in request.POST:
        return sending.take_back(course, phone)
    address = request.META["REMOTE_ADDR"]
    rate_limits.spend(
        {f"send {phone.key}": SENDS_OF_A_PHONE, f"send {address}": SENDS_OF_AN_ADDRESS}
    )
    typed, preferred = (request.POST.get(x, "").replace("\0", "") for x in ("who", "preferred"))
    if "decline" in request.POST:
        return sending.decline(course, phone, typed)
    picture, sound = (
        file.read() if (file := request.FILES.get(name)) else b"" for name in ("photo", "voice")
    )
    return sending.send(course, phone, typed, preferred, picture, sound)


def _record(phone: Phone, student: Student) -> dict[str, object]:
    places = Enrolment.objects.filter(student=student).select_related("course").order_by("-pk")
    return {
        "phone": phone.pk,
        "name": student.name,
        "preferred": student.preferred_name,
        "photo": _inline("image/jpeg", photos.read(student.shown_photo)),
        "voice": _inline("audio/wav", introductions.voice(student.pk)),
        "classes": [_class(place) for place in places],
    }


def _class(place: Enrolment) -> dict[str, object]:
    """Field by field, since a line also holds notes, flags and false check-ins."""
    line = register.line(place)
    link = None if place.left else links.open_now().filter(course=place.course_id).first()
    return {
        "name": place.course.name,
        "token": link and link.token,
        "score": figures(line)["score"],
        "working": line.score.working(),
        "marks": [(x.date, LOOKS[x.status][0]) for x in reversed(line.entries) if x.taken],
    }


def _inline(kind: str, content: bytes | None) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}" if content else ""


urlpatterns = [
    path("me/", own_page, name="own_page"),
    path("me/<int:phone_id>/withdraw/", withdraw, name="withdraw"),
    path("me/sign-out/", sign_out, name="sign_out"),
    path("hello/<slug:token>/", introduce, name="introduce"),
]
