"""A class as it may be shown to itself: names and faces, and nothing else."""

from collections import Counter
from typing import TypedDict

from goodguess.classroom import names
from goodguess.web.classroom.courses.services import labels
from goodguess.web.classroom.models import Course
from goodguess.web.classroom.portraits.services import introductions


class Person(TypedDict):
    id: int  # The enrolment's.
    name: str
    full_name: str
    photo: str
    voice: str


def of(course: Course) -> dict[int, Person]:
    """By enrolment, in list order. A preferred name is used unless another student shares it."""
    members, full = list(course.members()), labels.of(course)
    wished = [member.student.preferred_name or full[member.student_id] for member in members]
    uses = Counter(map(names.key, wished))
    voices = introductions.voice_urls(course)
    return {
        member.pk: Person(
            id=member.pk,
            name=name if uses[names.key(name)] == 1 else full[member.student_id],
            full_name=full[member.student_id],
            photo=member.student.photo_url,
            voice=voices.get(member.student_id, ""),
        )
        for member, name in zip(members, wished, strict=True)
    }
