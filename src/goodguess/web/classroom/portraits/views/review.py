"""The teacher asks for portraits, accepts them, and hears names."""

import re
from http import HTTPStatus

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.views.decorators.http import require_safe

from goodguess.text import BadInput, tn
from goodguess.web.classroom import access
from goodguess.web.classroom.courses.services import labels
from goodguess.web.classroom.models import Offer
from goodguess.web.classroom.portraits.services import accepting, introductions, links
from goodguess.web.shared.actions import Answer, Fields, action
from goodguess.web.shared.db import writing
from goodguess.web.shared.reach import reach


@require_safe
def page(request: HttpRequest, course_id: int) -> HttpResponse:
    course = access.course(course_id)
    called, members = labels.of(course), list(course.members())
    declined = dict(introductions.of_class(course).values_list("student", "declined"))
    voices, sent = introductions.voice_urls(course), course.offers.values_list("enrolment")
    senders = {pk for (pk,) in sent}
    context = {
        "course": course,
        "tab": "students",
        "waiting": accepting.waiting(course),
        "total": len(sent),
        "members": [(each.pk, called[each.student_id]) for each in members],
        "voices": [
            (x.pk, called[x.student_id], voices[x.student_id])
            for x in members
            if x.student_id in voices
        ],
        "declined": [called[x.student_id] for x in members if declined.get(x.student_id)],
        "silent": [
            called[x.student_id]
            for x in members
            if x.student_id not in declined and x.pk not in senders
        ],
    }
    if link := links.open_now().filter(course=course).first():
        import segno

        route = reverse("student:introduce", args=[link.token])
        addresses = [origin + route for origin in reach().addresses(request)]
        context |= {
            "link": link,
            "addresses": addresses,
            "code": segno.make_qr(addresses[0]).svg_inline(omitsize=True, light="white"),
            "problem": reach().problem(),
            "advice": reach().advice(),
        }
    return render(request, "portraits/review.html", context)


@action
@writing()
def ask(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    links.start(access.course(course_id))
    return {}


@action
@writing()
def stop_asking(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    links.end(access.course(course_id))
    return {}


@action
@writing()
def answer(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    """Each offer's choice is under its key. One that has since been replaced is passed over."""
    course, sent, accepted = access.course(course_id), request.POST, 0
    members = {str(each.pk): each for each in course.members()}
    for pk in list(course.offers.values_list("pk", flat=True)):
        if sent.get(f"offer-{pk}") == "discard":
            course.offers.filter(pk=pk).delete()
        elif sent.get(f"offer-{pk}") == "accept":
            offer = course.offers.get(pk=pk)
            if not (whose := members.get(sent.get(f"whose-{pk}", str(offer.enrolment_id)))):
                raise BadInput("Choose who sent “{typed}”, or discard it.", typed=offer.typed)
            accepting.accept(offer, whose, confirm=f"confirm-{pk}" in sent)
            accepted += 1
    if accepted:
        messages.info(request, tn("{n} answer accepted.", "{n} answers accepted.", accepted))
    return {}


@require_safe
def offered_photo(request: HttpRequest, course_id: int, offer_id: int) -> HttpResponse:
    if not (jpeg := _offer(course_id, offer_id).jpeg):
        raise Http404
    return HttpResponse(bytes(jpeg), content_type="image/jpeg")


@require_safe
def offered_voice(request: HttpRequest, course_id: int, offer_id: int) -> HttpResponse:
    return _sound(request, bytes(_offer(course_id, offer_id).wav or b""))


@require_safe
def voice(request: HttpRequest, enrolment_id: int) -> HttpResponse:
    return _sound(request, introductions.voice(access.enrolment(enrolment_id).student_id))


@action
@writing()
def delete_voice(request: HttpRequest, fields: Fields, enrolment_id: int) -> Answer:
    introductions.delete_voice(access.enrolment(enrolment_id).student)
    return {}


def _offer(course_id: int, offer_id: int) -> Offer:
    if not (found := access.course(course_id).offers.filter(pk=offer_id).first()):
        raise Http404
    return found


def _sound(request: HttpRequest, wav: bytes | None) -> HttpResponse:
    """Safari plays only what it can ask for in ranges."""
    if not wav:
        raise Http404
    response = HttpResponse(wav, content_type="audio/wav", headers={"Accept-Ranges": "bytes"})
    asked = re.fullmatch(r"bytes=([0-9]{1,9})-([0-9]{0,9})", request.headers.get("Range", ""))
    if asked and (first := int(asked[1])) <= (last := min(int(asked[2] or len(wav)), len(wav) - 1)):
        response.content, response.status_code = wav[first : last + 1], HTTPStatus.PARTIAL_CONTENT
        response["Content-Range"] = f"bytes {first}-{last}/{len(wav)}"
    return response


urlpatterns = [
    path("<int:course_id>/portraits/", page, name="portraits"),
    path("<int:course_id>/portraits/ask/", ask, name="ask_for_portraits"),
    path("<int:course_id>/portraits/end/", stop_asking, name="end_portrait_link"),
    path("<int:course_id>/portraits/answer/", answer, name="answer_offers"),
    path("<int:course_id>/portraits/<int:offer_id>.jpg", offered_photo, name="offered_photo"),
    path("<int:course_id>/portraits/<int:offer_id>.wav", offered_voice, name="offered_voice"),
    path("students/<int:enrolment_id>/voice.wav", voice, name="voice"),
    path("students/<int:enrolment_id>/voice/delete/", delete_voice, name="delete_voice"),
]
