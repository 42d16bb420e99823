"""A phone checks in. No account is asking, so nothing here may be shown to it but what it typed."""

from datetime import datetime
from uuid import uuid4

from django.db.models import F, Q, QuerySet
from django.dispatch import receiver
from django.utils import timezone

from goodguess.classroom import check_in_codes, identifying
from goodguess.classroom.identifying import Listed
from goodguess.classroom.sampling import Status
from goodguess.web.classroom.check_in.services import phone_queries, phones
from goodguess.web.classroom.check_in.services.phone_queries import Place
from goodguess.web.classroom.models import (
    QUESTIONS,
    Arrival,
    Attendance,
    CheckedIn,
    CheckIn,
    How,
    Mark,
    Outcome,
    Phone,
    in_section,
)
from goodguess.web.classroom.models.deleted import is_unset
from goodguess.web.shared import reach

MOST_TRIES = 6  # How many things one phone may type at one check-in.
# After this many that match nobody, somebody is guessing. Refusing would shut out the room, so
# first phones then wait for the teacher's word instead.
MOST_STRAYS = 250


class TooManyTries(Exception):
    pass


def open_now() -> QuerySet[CheckIn]:
    return CheckIn.of_any_class.filter(
        ends__gt=timezone.now(),
        lesson__deleted=None,
        lesson__course__deletion=None,
        lesson__course__archived=None,
    )


@receiver(reach.needed)
def _any_is_open(**_: object) -> bool:
    return open_now().exists()


def with_typed_code(code: str) -> int | None:
    now = timezone.now().timestamp()
    for pk, secret in open_now().values_list("pk", "secret"):
        if check_in_codes.is_fresh(secret, now, code, typed=True):
            return pk
    return None


def has_arrived(check_in: CheckIn, phone: Phone) -> bool:
    return bool(phone.pk and phone.typed) and _arrivals(check_in, phone).exists()


def arrive(check_in: CheckIn, phone: Phone, scanned: datetime, typed: str) -> None:
    """Store that the phone is here, once for each thing that it types. `check_in` is locked."""
    earlier = _arrivals(check_in, phone).count() if phone.pk else 0
    changed = typed != phone.typed
    if earlier and not changed:
        return
    if earlier >= MOST_TRIES:
        raise TooManyTries
    if earlier:
        _arrivals(check_in, phone).filter(outcome__in=QUESTIONS).update(outcome=Outcome.REPLACED)
    before = (phone.typed, phone.student_id, phone.disputed)
    own = phone_queries.place_of(check_in, phone.student_id) if phone.student_id else None
    if phone.student_id and not (changed or phone.disputed):
        place = own or _match(check_in, typed) or _match(check_in, _listed(phone).name)
    else:
        place = _match(check_in, typed)
    outcome = _judge(check_in, phone, place, own)
    if place and outcome == Outcome.IN:
        phone.student_id, phone.disputed = phone.student_id or place.student_id, False
    elif changed:
        phone.disputed = bool(phone.student_id)
    phone.typed = typed
    if before != (phone.typed, phone.student_id, phone.disputed):
        phone.save()
    arrival = Arrival(check_in=check_in, phone=phone, time=scanned, outcome=outcome)
    arrival.place_id, arrival.typed = (place.pk, "") if place else (None, typed)
    arrival.save()
    if outcome == Outcome.IN:
        give_mark(arrival)
    elif not place:
        CheckIn.of_any_class.filter(pk=check_in.pk).update(strays=F("strays") + 1)


def give_mark(arrival: Arrival) -> bool:
    """Present or late, unless the student has a mark already. Says whether it was given."""
    late_after = arrival.check_in.late_after
    status = Status.LATE if late_after and arrival.time > late_after else Status.PRESENT
    unmarked = Attendance.of_any_class.filter(pk=_place_of(arrival), status=Status.NOT_CHECKED)
    if given := bool(unmarked.update(status=status, checked_in=CheckedIn.UNCHECKED)):
        _record(arrival, status, arrival.time)
    return given


def take_mark_back(arrival: Arrival) -> bool:
    """Unless the teacher has marked the student since. Says whether it was taken back."""
    standing = Attendance.of_any_class.filter(pk=_place_of(arrival), checked_in=CheckedIn.UNCHECKED)
    if taken := bool(standing.update(status=Status.NOT_CHECKED, checked_in=CheckedIn.NO)):
        _record(arrival, Status.NOT_CHECKED, timezone.now())
    return taken


def places(check_in: CheckIn) -> QuerySet[Attendance]:
    """Those of the students who may check in."""
    return Attendance.of_any_class.filter(
        is_unset("enrolment__deletion"),
        Q(enrolment__left=None) | Q(enrolment__left__gt=check_in.lesson.date),
        in_section(check_in.section, "enrolment__"),
        lesson=check_in.lesson_id,
    )


def _judge(check_in: CheckIn, phone: Phone, place: Place | None, own: Place | None) -> Outcome:
    if not place:
        return Outcome.UNKNOWN
    if place.student_id == phone.student_id:
        return Outcome.IN
    if own or (
        phone.student_id and not identifying.may_be_one_person(_listed(phone), place.listed)
    ):
        return Outcome.SECOND_STUDENT
    if phones.rivals(phone, place.student_id).exists():
        return Outcome.SECOND_PHONE
    return Outcome.HELD if check_in.strays >= MOST_STRAYS else Outcome.IN


def _match(check_in: CheckIn, typed: str) -> Place | None:
    found = phone_queries.likely_places(check_in, typed)
    index = identifying.identify(typed, [place.listed for place in found])
    return None if index is None else found[index]


def _listed(phone: Phone) -> Listed:
    assert phone.student
    return Listed(phone.student.name, phone.student.number, phone.student.email)


def _arrivals(check_in: CheckIn, phone: Phone) -> QuerySet[Arrival]:
    return Arrival.of_any_class.filter(check_in=check_in, phone=phone)


def _place_of(arrival: Arrival) -> int:
    assert arrival.place_id
    return arrival.place_id


def _record(arrival: Arrival, status: Status, time: datetime) -> None:
    """It has no step, so the teacher's Undo passes over it."""
    Mark(
        attendance_id=_place_of(arrival),
        status=status,
        time=time,
        key=uuid4().hex,
        given_by_id=None,
        how=How.CHECK_IN,
        undo=status == Status.NOT_CHECKED,
    ).save()
