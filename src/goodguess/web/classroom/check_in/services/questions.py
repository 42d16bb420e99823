"""The teacher's answers to the arrivals that were left to her, and undoing them."""

from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import QuerySet

from goodguess.text import BadInput
from goodguess.web.classroom.check_in.services import arriving, phones
from goodguess.web.classroom.models import (
    QUESTIONS,
    Arrival,
    CheckIn,
    Outcome,
    Phone,
    Proof,
    Student,
)
from goodguess.web.shared.db import writing

ANSWERS = (Outcome.ACCEPTED, Outcome.IGNORED)


def waiting(check_in: CheckIn) -> QuerySet[Arrival]:
    return _of(check_in).filter(outcome__in=QUESTIONS)


def answered(check_in: CheckIn) -> QuerySet[Arrival]:
    return _of(check_in).filter(outcome__in=ANSWERS)


@writing()
def accept(check_in: CheckIn, arrival_id: int, place_id: int | None, proof: Proof) -> None:
    """The phone is this student's from now on, and checks them in. `check_in` is locked.

    `place_id` says who is meant, where what was typed matched nobody.
    """
    if not (arrival := waiting(check_in).filter(pk=arrival_id).first()):
        return
    place = arriving.places(check_in).filter(pk=arrival.place_id or place_id or 0).first()
    if not place:
        raise BadInput("Choose the student whose phone this is.")
    phone, student = arrival.phone, place.enrolment.student_id
    before: dict[str, Any] = {
        "outcome": arrival.outcome,
        "phones": [_state(each) for each in (phone, *phones.rivals(phone, student))],
    }
    # The phone was never the other student's, so their check-in goes, unless another phone made it.
    vouching = check_in.arrivals.filter(outcome__in=[Outcome.IN, Outcome.ACCEPTED])
    others = vouching.exclude(phone=phone).exclude(place=None).values("place")
    mistaken = vouching.filter(phone=phone).exclude(place=place).exclude(place__in=others)
    before["withdrawn"] = [each.pk for each in mistaken if arriving.take_mark_back(each)]
    phones.give(phone, student, proof)
    arrival.place, arrival.outcome = place, Outcome.ACCEPTED
    arrival.before = before | {"marked": arriving.give_mark(arrival)}
    arrival.save()


@writing()
def ignore(arrivals: QuerySet[Arrival]) -> None:
    """Each phone is asked again who it is, and stays its own student's, if it has one."""
    for arrival in arrivals:
        arrival.before, arrival.outcome = {"outcome": arrival.outcome}, Outcome.IGNORED
        arrival.save()
        Phone.of_any_owner.filter(pk=arrival.phone_id).update(typed="")


@writing()
def undo(check_in: CheckIn, arrival_id: int) -> None:
    if not (arrival := answered(check_in).filter(pk=arrival_id).first()):
        return
    before: dict[str, Any] = arrival.before or {}
    if arrival.outcome == Outcome.ACCEPTED:
        _restore(before["phones"])
        if before["marked"]:
            arriving.take_mark_back(arrival)
        for each in check_in.arrivals.filter(pk__in=before["withdrawn"]):
            arriving.give_mark(each)
    arrival.outcome, arrival.before = before["outcome"], None
    if arrival.outcome == Outcome.UNKNOWN:
        arrival.place = None
    arrival.save()


def _of(check_in: CheckIn) -> QuerySet[Arrival]:
    rows = check_in.arrivals.filter(place__enrolment__deletion=None)
    return rows.select_related("phone", "place__enrolment__student")


def _state(phone: Phone) -> list[object]:
    return [phone.pk, phone.student_id, phone.proof, phone.disputed]


def _restore(states: list[list[Any]]) -> None:
    """In order, so the accepted phone lets go of the student before the earlier one has them."""
    try:
        with transaction.atomic():
            for pk, student, proof, disputed in states:
                exists = Student._base_manager.filter(pk=student).exists()
                Phone.of_any_owner.filter(pk=pk).update(
                    student=student if exists else None,
                    proof=proof if exists else Proof.NONE,
                    disputed=disputed,
                )
    except IntegrityError:
        raise BadInput("That student has another phone by now. Undo that answer first.") from None
