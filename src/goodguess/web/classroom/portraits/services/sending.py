"""A phone sends a portrait. It is told the same whether or not it named somebody on the list."""

from io import BytesIO

from goodguess.classroom import identifying, names, voices
from goodguess.classroom.identifying import Listed
from goodguess.classroom.roster import limits
from goodguess.text import BadInput
from goodguess.web.classroom.imports.services import reading
from goodguess.web.classroom.models import Course, Enrolment, Offer, Phone
from goodguess.web.shared.db import writing

LONGEST_TYPED = 254
SPARE_OFFERS = 50  # How many may wait, beyond two for each student.


def own_place(course: Course, phone: Phone) -> Enrolment | None:
    """Where the phone's student is in this class, if it is proved to be theirs."""
    student = phone.proven_student
    return course.members().filter(student=student).first() if student else None


def send(
    course: Course, phone: Phone, typed: str, preferred: str, picture: bytes, sound: bytes
) -> None:
    offer, preferred = _begin(course, phone, typed), names.tidy(preferred)
    if len(preferred) > limits.FIELD_LENGTH:
        raise BadInput("That name is too long.")
    if not (preferred or picture or sound):
        raise BadInput("Add a photo, a name or a recording first.")
    offer.preferred_name = preferred
    offer.wav = voices.prepare(sound) if sound else None
    offer.jpeg = _photo(picture) if picture else None
    _store(offer)


def decline(course: Course, phone: Phone, typed: str) -> None:
    offer = _begin(course, phone, typed)
    offer.declined = True
    _store(offer)


@writing()
def take_back(course: Course, phone: Phone) -> None:
    Offer.with_deleted.filter(course=course, key=phone.key).delete()


def _begin(course: Course, phone: Phone, typed: str) -> Offer:
    offer = Offer(course=course, key=phone.key, site=phone.site)
    if own := own_place(course, phone):
        offer.enrolment = own
        return offer
    offer.typed = names.tidy(typed)
    if not 0 < len(offer.typed) <= LONGEST_TYPED:
        raise BadInput("Type who you are, as the class list has it.")
    rows = list(course.members().values_list("pk", *(f"student__{x}" for x in Listed._fields)))
    index = identifying.identify(offer.typed, [Listed(*row[1:]) for row in rows])
    offer.enrolment_id = None if index is None else rows[index][0]
    return offer


def _photo(picture: bytes) -> bytes:
    """The page always sends a JPEG, so strangers reach no other decoder."""
    unreadable = BadInput("That photo could not be read. Choose another.")
    if not picture.startswith(b"\xff\xd8\xff"):
        raise unreadable
    try:
        return reading.photo(BytesIO(picture), "portrait.jpg")
    except BadInput:
        raise unreadable from None


@writing()
def _store(offer: Offer) -> None:
    course = Course.objects.select_for_update(of=["self"], no_key=True).get(pk=offer.course_id)
    waiting = Offer.with_deleted.filter(course=course)
    waiting.filter(key=offer.key).delete()
    if waiting.count() >= 2 * course.members().count() + SPARE_OFFERS:
        raise BadInput("Too much is waiting for your teacher. Tell them, and try again later.")
    offer.save()
