"""The teacher looks at what phones have sent, and accepts it."""

from dataclasses import dataclass

from django.db.models import Count, Q
from django.utils import timezone

from goodguess.classroom import check_in_codes
from goodguess.text import BadInput
from goodguess.web.classroom.check_in.services import phones
from goodguess.web.classroom.models import (
    Course,
    Enrolment,
    Introduction,
    Offer,
    Phone,
    Proof,
    Student,
)
from goodguess.web.classroom.students.services import students, tray
from goodguess.web.shared.db import writing

AT_ONCE = 60


@dataclass(frozen=True)
class Waiting:
    offer: Offer
    tag: str
    confirmed: bool
    replaces: bool  # What the student chose earlier, which only a confirmed phone may do.
    rivalled: bool  # Another phone has sent something as the same student.

    @property
    def is_plain(self) -> bool:
        """Whether it may be ticked for her."""
        enrolment = self.offer.enrolment
        if not enrolment or (self.offer.jpeg and enrolment.student.photo_hidden):
            return False
        return self.confirmed or not (self.replaces or self.rivalled)


def waiting(course: Course) -> list[Waiting]:
    """The first of them. Those that match nobody come last, so that junk holds nothing up."""
    rows = course.offers.select_related("enrolment__student")
    ordered = rows.alias(stray=Q(enrolment=None)).order_by("stray", "pk")
    senders = dict(course.offers.order_by().values_list("enrolment").annotate(Count("pk")))
    found = []
    for offer in ordered[:AT_ONCE]:
        student = offer.enrolment.student if offer.enrolment else None
        found.append(
            Waiting(
                offer,
                check_in_codes.tag(offer.key),
                confirmed=bool(student and _is_confirmed(offer, student)),
                replaces=bool(student and _replaces(offer, student)),
                rivalled=bool(student) and senders.get(offer.enrolment_id, 0) > 1,
            )
        )
    return found


@writing()
def accept(offer: Offer, enrolment: Enrolment, confirm: bool) -> None:
    """`confirm` is her word that she has seen the phone in this student's hand."""
    student = enrolment.student
    student.refresh_from_db()
    if confirm:
        known = Phone.of_any_owner.filter(key=offer.key, owner=student.owner_id).first()
        phone = known or Phone(key=offer.key, owner_id=student.owner_id, site=offer.site)
        phone.typed = student.number or student.email or student.name
        phones.give(phone, student.pk, Proof.TEACHER)
    if _replaces(offer, student) and not _is_confirmed(offer, student):
        raise BadInput(
            "Only a confirmed phone can replace what {name} chose earlier. Nothing was accepted.",
            name=student.name,
        )
    if offer.jpeg:
        Student.objects.filter(pk=student.pk).update(photo_hidden=False)
        tray.give_new(enrolment, bytes(offer.jpeg))
    if offer.preferred_name:
        details = (student.name, student.number, student.email, offer.preferred_name)
        students.edit(student, students.Details(*details))
    if offer.declined:
        Introduction.objects.get_or_create(student=student, defaults={"declined": True})
    else:
        values: dict[str, object] = {"declined": False}
        values |= {"wav": offer.wav, "time": timezone.now()} if offer.wav else {}
        Introduction.objects.update_or_create(values, student=student)
    offer.delete()


def _is_confirmed(offer: Offer, student: Student) -> bool:
    return phones.of_student(student.pk).filter(key=offer.key).exclude(proof="").exists()


def _replaces(offer: Offer, student: Student) -> bool:
    if offer.jpeg and student.photo_hidden:
        return True
    earlier = Introduction.objects.filter(student=student, declined=False)
    renames = student.preferred_name and offer.preferred_name not in ("", student.preferred_name)
    if renames or (offer.jpeg and student.photo):
        return earlier.exists()
    return bool(offer.wav) and earlier.exclude(wav=None).exists()
