"""Erasing for good what was deleted, when the teacher asks or after 30 days."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import TypeVar

from django.db import OperationalError, transaction
from django.db.models import Model, Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone

from goodguess import home
from goodguess.text import BadInput, Message
from goodguess.web.accounts import log
from goodguess.web.accounts.current import acting_for
from goodguess.web.accounts.models import User
from goodguess.web.classroom.attendance.services import deleted_lessons, history
from goodguess.web.classroom.check_in.services import phones
from goodguess.web.classroom.imports.services import draft_store, import_undo
from goodguess.web.classroom.models import (
    KEPT,
    Course,
    Deletion,
    Draft,
    Enrolment,
    Erasure,
    Import,
    PracticeStep,
    Sitting,
    Split,
    Student,
)
from goodguess.web.classroom.portraits.services import introductions
from goodguess.web.classroom.students.services import photos, tray
from goodguess.web.classroom.trash.services import deleting
from goodguess.web.shared import copies
from goodguess.web.shared.db import writing
from goodguess.web.shared.models import NotFound, account_id, for_everybody

M = TypeVar("M", bound=Model)


class ToErase:
    """The rows that erasing these deletions takes. `everywhere` adds a student's other classes."""

    def __init__(self, deletions: Iterable[int], everywhere: bool = False) -> None:
        deletions, everyone = list(deletions), Enrolment.with_deleted
        self.courses = _keys(Course.with_deleted.filter(deletion__in=deletions))
        chosen = Q(deletion__in=deletions)
        if everywhere:
            chosen = Q(student__in=everyone.filter(chosen).values("student"))
        going = everyone.filter(chosen | Q(course__in=self.courses))
        theirs = everyone.filter(student__in=going.values("student"))
        self.enrolments = _keys(going)
        self.deletions = {
            *deletions,
            *going.exclude(deletion=None).values_list("deletion", flat=True),
        }
        self.staying = theirs.exclude(pk__in=self.enrolments).select_related("course")
        self.touched = Student.with_deleted.filter(pk__in=going.values("student"))
        self.people = list(self.touched.exclude(pk__in=self.staying.values("student")))

    def backups(self) -> list[str]:
        people = [(person.pk, person.name, person.number) for person in self.people]
        return copies.backups_holding(self.courses, self.enrolments, people)


def erase(deletions: list[int], everywhere: bool = False) -> None:
    """Only those of the account's own classes are erased."""
    own = Q(course__owner=account_id()) | Q(enrolment__course__owner=account_id())
    deletions = _keys(Deletion.objects.filter(own, pk__in=deletions))
    # Opening every backup is slow, so it is done before other writes are made to wait.
    backups = ToErase(deletions, everywhere).backups()
    with writing():
        going = ToErase(deletions, everywhere)
        if not (going.courses or going.enrolments):
            raise NotFound(Message("That is no longer in Recently deleted. Reload the page."))
        classes, students = len(going.courses), going.touched.count()
        Erasure.objects.create(classes=classes, students=students, backups=backups)
        log.record(log.Kind.ERASED, f"classes: {classes}, students: {students}")
        _remove(going)
        transaction.on_commit(_scrub)
    home.clear_scratch(home.folder())  # An import that was killed leaves its files there.


def erase_expired() -> None:
    """Erase what has waited its 30 days, and finish whatever a crash or a full disk cut short.

    It writes nothing unless there is work. Work that cannot be done now is left for the next call.
    """
    with suppress(BadInput, OperationalError, OSError):
        deleted_lessons.erase_expired()
        draft_store.delete_closed()
        import_undo.forget_expired()
        due = Deletion.objects.filter(time__lte=timezone.now() - KEPT)
        owner = Coalesce("course__owner", "enrolment__course__owner")
        for account in User.objects.filter(pk__in=list(due.values_list(owner, flat=True))):
            with acting_for(account):
                erase(_keys(due.all()))
        _scrub()


def erase_past_terms(older_than: date) -> None:
    """Everybody's terms that ended before that day."""
    with for_everybody():
        ended = list(Course.with_deleted.filter(archived__lt=older_than).select_related("owner"))
    for course in ended:
        with acting_for(course.owner):
            erase([course.deletion_id or deleting.delete_class(course).pk])


def _remove(going: ToErase) -> None:
    people = [person.pk for person in going.people]
    tray.erase_photos_of(going.people)
    introductions.erase_strays(going.enrolments)
    mine = Q(owner=account_id()) | Q(course__owner=account_id())
    with for_everybody():  # Colleagues may have drafts and practice of their own.
        Draft.objects.filter(mine).delete()  # They are encrypted, so they may name anybody.
        PracticeStep.objects.filter(mistaken_for__in=people).update(typed="")
    history.keep_after_erasing(going.enrolments)
    for course in Course.with_deleted.filter(pk__in=going.courses):
        course.refresh_from_db()
        Course.with_deleted.filter(next_term=course).update(next_term=course.next_term_id)
    Enrolment.with_deleted.filter(pk__in=going.enrolments).delete()
    Course.with_deleted.filter(pk__in=going.courses).delete()
    Student.with_deleted.filter(pk__in=people).delete()
    phones.erase_traces(account_id())
    Sitting.objects.filter(course=None, steps=None).delete()
    Deletion._base_manager.filter(pk__in=going.deletions).delete()
    Import.objects.filter(courses=None).delete()
    Split.objects.filter(parts=None).delete()
    photos.release_unused()


def _scrub() -> None:
    waiting = _keys(Erasure.objects.filter(scrubbed=False))
    if waiting and copies.scrub():
        with writing():
            Erasure.objects.filter(pk__in=waiting).update(scrubbed=True)


def _keys(rows: QuerySet[M]) -> list[int]:
    return list(rows.values_list("pk", flat=True))
