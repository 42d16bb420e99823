"""Which phone a request came from, and whose it is.

One phone stands for one student, and one student has one phone, among the classes of one owner.

A laptop checks students in over plain HTTP, where anybody on the Wi-Fi can copy a cookie. So the
pages with photos and marks know a phone by a second cookie, which travels only over HTTPS. The
teacher sees that as a phone of its own, with its own tag to confirm.
"""

import re
import secrets
from hashlib import sha256

from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse

from goodguess.web.classroom.models import Arrival, Course, Phone, Proof
from goodguess.web.shared.db import writing
from goodguess.web.shared.reach import reach
from goodguess.web.shared.route_rules import rules_at

COOKIE = "goodguess_phone"
PRIVATE_COOKIE = "__Host-goodguess_phone"  # The prefix keeps plain HTTP from setting it.
COOKIE_SECONDS = 400 * 86400  # The longest that browsers allow.


def of(request: HttpRequest, owner_id: int) -> Phone:
    """The phone of this request, as the owner of a class knows it. A new one is not saved yet.

    Only its `proven_student` may be shown anything. Pass the answer through `remember`.
    """
    key = key_of(request)
    if not is_new(request):
        for known in Phone.of_any_owner.filter(key=key, owner=owner_id):
            return known
    return Phone(owner_id=owner_id, key=key, site=_site(request))


def key_of(request: HttpRequest) -> str:
    return sha256(_token(request).encode()).hexdigest()


def is_new(request: HttpRequest) -> bool:
    """Whether it came with no cookie."""
    return _token(request) != request.COOKIES.get(_cookie(request))


def remember(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    set_cookie(request, response, _cookie(request), _token(request), COOKIE_SECONDS)
    return response


def set_cookie(
    request: HttpRequest, response: HttpResponse, name: str, value: str, seconds: int
) -> None:
    secure = name == PRIVATE_COOKIE or reach().is_always_secure(request)
    response.set_cookie(name, value, seconds, secure=secure, httponly=True, samesite="Lax")


def offer_for_confirming(request: HttpRequest) -> None:
    """List this private cookie, unconfirmed, under each student whom the phone checks in."""
    if _cookie(request) != PRIVATE_COOKIE or COOKIE not in request.COOKIES:
        return
    plain = sha256(request.COOKIES[COOKIE].encode()).hexdigest()
    for known in Phone.of_any_owner.filter(key=plain).exclude(student=None):
        with writing():
            phone = of(request, known.owner_key)
            if known.student_id and not phone.student_id and not rivals(phone, known.student_id):
                phone.typed = known.typed
                give(phone, known.student_id, Proof.NONE)


def in_class(course: Course) -> QuerySet[Phone]:
    return Phone.of_any_owner.filter(student__in=course.members().values("student"))


def of_student(student_id: int) -> QuerySet[Phone]:
    return Phone.of_any_owner.filter(student=student_id)


def rivals(phone: Phone, student_id: int) -> QuerySet[Phone]:
    """The other phone that this student already has, if any."""
    return of_student(student_id).filter(site=phone.site).exclude(pk=phone.pk)


def give(phone: Phone, student_id: int, proof: Proof) -> None:
    """Make it this student's phone, in place of any that they had. Call it inside `writing()`."""
    rivals(phone, student_id).update(student=None, proof=Proof.NONE, disputed=False)
    phone.student_id, phone.proof, phone.disputed = student_id, proof, False
    phone.save()


def forget(phones: QuerySet[Phone]) -> None:
    """Each is asked again who it is, and its student's next phone needs no answer."""
    phones.update(student=None, proof=Proof.NONE, disputed=False, typed="")


def erase_traces(owner_id: int) -> None:
    """What a phone typed may name an erased student, unless it led to the phone's own student."""
    theirs = Phone.of_any_owner.filter(owner=owner_id)
    theirs.filter(student=None, arrivals=None).delete()
    theirs.filter(Q(student=None) | Q(disputed=True)).update(typed="")
    Arrival.of_any_class.filter(phone__owner=owner_id).exclude(typed="").update(typed="")


def hand_over(leaver_id: int, heir_id: int) -> None:
    """A phone that both know stays as the heir knows it."""
    everyones = Phone.of_any_owner
    known = everyones.filter(owner=heir_id).values("key")
    everyones.filter(owner=leaver_id, key__in=known).delete()
    everyones.filter(owner=leaver_id).update(owner=heir_id)


def _cookie(request: HttpRequest) -> str:
    private = request.is_secure() and rules_at(request.path_info).secure
    return PRIVATE_COOKIE if private and not reach().is_always_secure(request) else COOKIE


def _site(request: HttpRequest) -> str:
    return reach().site(request) + (Phone.PRIVATE if _cookie(request) == PRIVATE_COOKIE else "")


def _token(request: HttpRequest) -> str:
    if "goodguess.phone" not in request.META:
        sent = request.COOKIES.get(_cookie(request), "")
        is_ours = re.fullmatch("[0-9a-f]{32}", sent)
        request.META["goodguess.phone"] = sent if is_ours else secrets.token_hex(16)
    return str(request.META["goodguess.phone"])
