"""The school's own sign-in proves whose a phone is. It makes no account."""

from collections import defaultdict

from django.http import HttpRequest

from goodguess.classroom import identifying
from goodguess.classroom.identifying import Listed
from goodguess.web.classroom.check_in.services import phones
from goodguess.web.classroom.models import Phone, Proof, Student
from goodguess.web.shared.db import writing
from goodguess.web.shared.models import for_everybody


@writing()
def by_email(request: HttpRequest, verified: str) -> bool:
    """Make the phone that student's, with every teacher who lists them. Says whether any does."""
    # Whoever signed in on this browser before is signed out.
    earlier = Phone.of_any_owner.filter(key=phones.key_of(request), proof=Proof.SIGN_IN)
    earlier.update(proof=Proof.NONE)
    proved = False
    for owner, records in _listed_as(verified).items():
        listed = [Listed(each.name, each.number, each.email) for each in records]
        # Brothers and sisters may be listed under one parent's email.
        if all(identifying.may_be_one_person(a, b) for a in listed for b in listed):
            phone, proved = phones.of(request, owner), True
            phone.typed = records[-1].email
            phones.give(phone, records[-1].pk, Proof.SIGN_IN)
    return proved


@for_everybody()
def _listed_as(email: str) -> dict[int, list[Student]]:
    """By owner, oldest first."""
    found = defaultdict(list)
    for student in Student.objects.filter(email__iexact=email).exclude(email="").order_by("pk"):
        if student.email.lower() == email.lower():  # A database may take "ı" for "i".
            found[student.owner.pk].append(student)
    return found
