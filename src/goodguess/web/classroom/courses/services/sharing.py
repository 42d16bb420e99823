"""Who else works in a class, and passing classes to a new owner."""

import zoneinfo

from django.contrib.auth import get_user_model

from goodguess.classroom import names
from goodguess.text import BadInput
from goodguess.web.accounts import log
from goodguess.web.accounts.current import acting_for
from goodguess.web.accounts.models import User
from goodguess.web.classroom.check_in.services import phones
from goodguess.web.classroom.courses.services import courses
from goodguess.web.classroom.models import Course, Import, Role, Split, Staff, Student
from goodguess.web.shared.db import writing
from goodguess.web.shared.models import for_everybody


def sections(course: Course) -> list[str]:
    listed = course.members().values_list("section", flat=True)
    return sorted({part for each in listed for part in (each, *each.split(", ")) if part})


@writing()
def share(course: Course, email: str, role: Role, section: str = "") -> Staff:
    """Give somebody a role in the class, in place of any that they had."""
    people = get_user_model().objects.filter(is_active=True).exclude(email="")
    if not (account := people.filter(email__iexact=email.strip()).first()):
        raise BadInput(
            "Nobody here has the email {email}. The administrator can invite them.", email=email
        )
    if account.pk == course.owner_id:
        raise BadInput("{email} owns this class.", email=email)
    if section := names.tidy(section):
        if role != Role.ASSISTANT:
            raise BadInput("Only an assistant can be kept to one section.")
        if not (known := sections(course)):
            raise BadInput("The list has no sections or periods.")
        if section not in known:
            raise BadInput(
                "There is no section called {name}. There are: {known}.", name=section, known=known
            )
    staff, _ = course.staff.update_or_create(
        account=account, defaults={"role": role, "section": section}
    )
    log.record(log.Kind.SHARED, f"{course.name}: {account.email} ({role.name.lower()})")
    return staff


@writing()
def stop_sharing(course: Course, account_id: int) -> None:
    for staff in course.staff.filter(account=account_id).exclude(role=Role.OWNER):
        staff.delete()
        log.record(log.Kind.UNSHARED, f"{course.name}: {staff.account.email}")


@writing()
def set_time_zone(course: Course, zone: str) -> None:
    """An empty one follows the computer that runs Goodguess."""
    if zone and zone not in zoneinfo.available_timezones():
        raise BadInput("There is no time zone called {name}.", name=zone)
    course.time_zone = zone
    course.save(update_fields=["time_zone"])


@writing()
def hand_over(leaver: User, heir: User) -> int:
    """Give `heir` every class that `leaver` owns, with its students. Says how many.

    They go together, since a student may be in several and has one owner.
    """
    if leaver == heir:
        raise BadInput("Choose somebody else to take the classes.")
    with for_everybody():
        classes = list(Course.with_deleted.filter(owner=leaver).select_for_update())
        Staff.objects.filter(course__in=classes, account=heir).delete()
        Staff.objects.filter(course__in=classes, account=leaver).update(account=heir)
        for rows in (Student.with_deleted, Split.objects):
            rows.filter(owner=leaver).update(owner=heir)
        Import.objects.filter(owner=leaver, courses__in=classes).update(owner=heir)
        phones.hand_over(leaver.pk, heir.pk)
    with acting_for(heir):
        for course in classes:
            course.name = course.name if course.deletion_id else courses.free_name(course.name)
            course.owner = heir
            course.save(update_fields=["name", "owner"])
    log.record(log.Kind.HANDED_OVER, f"{leaver.email} → {heir.email} ({len(classes)})")
    return len(classes)
