"""Turns each enrolment's two dates into periods, which give it the same lessons."""

from datetime import date, timedelta
from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

Span = tuple[date | None, date | None, int | None]  # Joined, left, and where they moved from.


def make_periods(apps: Any, _: object) -> None:
    period = apps.get_model("classroom", "Period")
    for course in apps.get_model("classroom", "Course").objects.all():
        members = list(course.enrolments.all())
        days = sorted(set(course.lessons.values_list("date", flat=True)))
        # Unless it was firm, 0.1.0 moved a joining date back to the class's earliest lesson.
        made = min((each.joined for each in members if not each.joined_firm), default=None)
        for member in members:
            places = list(member.attendance.values_list("lesson__date", "status"))
            listed = {day for day, _ in places}
            first: date | None = member.joined
            if not member.joined_firm:
                founder = member.joined == made and listed.issuperset(days[:1])
                first = None if founder else min([member.joined, *listed])
            marked = {day for day, status in places if status != "-"}
            until = member.deletion and django.utils.timezone.localdate(member.deletion.time)
            open_days = [day for day in days if not until or day < until]
            spans = [
                part
                for span in _around_a_move(member, first, marked)
                for part in _around_gaps(span, open_days, listed)
            ]
            period.objects.bulk_create(
                period(
                    enrolment=member,
                    joined=joined,
                    left=left and max(left, joined or left),
                    entered=member.joined,
                    moved_from_id=source,
                )
                for joined, left, source in spans
            )
            # Somebody added during a day's roll had no place on it.
            for lesson in course.lessons.exclude(roll__enrolment=member):
                if any((a or date.min) <= lesson.date < (b or date.max) for a, b, _ in spans):
                    lesson.roll.create(enrolment=member, chance=0)


def _around_a_move(member: Any, first: date | None, marked: set[date]) -> list[Span]:
    """A student who moved away and back kept their first joining date, and so hid the gap."""
    if not (source := member.moved_from):
        return [(first, member.left, None)]
    back = min(max(source.left or member.joined, member.joined), member.left or date.max)
    if first == back:
        return [(first, member.left, source.pk)]
    away, earlier, seen = back, source, {member.pk}
    while earlier and earlier.pk not in seen:
        seen.add(earlier.pk)
        if earlier.joined_firm and earlier.joined >= member.joined:
            away = min(away, earlier.joined)
        earlier = earlier.moved_from
    away = max([away, *(day for day in marked if day < back)])
    return [(first, away, None), (back, member.left, source.pk)]


def _around_gaps(span: Span, days: list[date], listed: set[date]) -> list[Span]:
    """A student who was archived for a while has no place in the lessons of those days."""
    joined, left, source = span
    after, before = joined or date.min, left or django.utils.timezone.localdate()
    spans, away = [], False
    for day in (day for day in days if after < day < before):
        if day not in listed:
            if not away:
                spans.append((joined, day, source))
            joined, source = day + timedelta(1), None
        away = day not in listed
    return [*spans, (joined, left, source)]


def name_canvas_identifiers(apps: Any, _: object) -> None:
    """0.1.0 kept Canvas's ID under the header "ID", which any later list could overwrite."""
    for member in apps.get_model("classroom", "Enrolment").objects.select_related("student"):
        headers = {"".join(filter(str.isalnum, each.lower())): each for each in member.identifiers}
        if "id" in headers and headers.keys() & {"sisloginid", "integrationid"}:
            member.identifiers.setdefault("Canvas ID", member.identifiers.pop(headers["id"]))
        if "Canvas ID" in member.identifiers or "canvasid" in headers:
            if member.student.number:
                member.identifiers.setdefault("SIS User ID", member.student.number)
            member.save(update_fields=["identifiers"])


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0003_photos_in_the_database"),
    ]

    operations = [
        migrations.CreateModel(
            name="Period",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("joined", models.DateField(null=True)),
                ("left", models.DateField(null=True)),
                ("entered", models.DateField(default=django.utils.timezone.localdate)),
                ("copied_lessons", models.JSONField(default=list)),
            ],
            options={
                "ordering": [models.OrderBy(models.F("joined"), nulls_first=True), "pk"],
            },
        ),
        migrations.AddField(
            model_name="course",
            name="canvas_points",
            field=models.DecimalField(decimal_places=2, default=100, max_digits=6),
        ),
        migrations.AddField(
            model_name="course",
            name="free_absences",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="lesson",
            name="deleted",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="lesson",
            name="roll_version",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="mark",
            name="how",
            field=models.CharField(blank=True, max_length=12),
        ),
        migrations.AddField(
            model_name="mark",
            name="step",
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.AddField(
            model_name="mark",
            name="undo",
            field=models.BooleanField(default=False),
        ),
        migrations.AddConstraint(
            model_name="attendance",
            constraint=models.CheckConstraint(
                condition=models.Q(("status__in", ["P", "L", "E", "A", "-"])),
                name="place_has_known_status",
            ),
        ),
        migrations.AddConstraint(
            model_name="attendance",
            constraint=models.CheckConstraint(
                condition=models.Q(("chance__gte", 0)), name="chance_not_negative"
            ),
        ),
        migrations.AddConstraint(
            model_name="lesson",
            constraint=models.CheckConstraint(
                condition=models.Q(("share__range", (0, 100))), name="share_is_a_percentage"
            ),
        ),
        migrations.AddConstraint(
            model_name="mark",
            constraint=models.CheckConstraint(
                condition=models.Q(("status__in", ["P", "L", "E", "A", "-"])),
                name="mark_has_known_status",
            ),
        ),
        migrations.AddConstraint(
            model_name="mark",
            constraint=models.CheckConstraint(
                condition=models.Q(("how__in", ["", "called", "chosen", "rest", "register"])),
                name="given_in_known_way",
            ),
        ),
        migrations.AddField(
            model_name="period",
            name="enrolment",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="periods",
                to="classroom.enrolment",
            ),
        ),
        migrations.AddField(
            model_name="period",
            name="moved_from",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="classroom.enrolment",
            ),
        ),
        migrations.AddConstraint(
            model_name="period",
            constraint=models.CheckConstraint(
                condition=models.Q(("left__gte", models.F("joined"))), name="left_after_joining"
            ),
        ),
        migrations.AddConstraint(
            model_name="period",
            constraint=models.UniqueConstraint(
                condition=models.Q(("left", None)), fields=("enrolment",), name="one_open_period"
            ),
        ),
        migrations.RunPython(make_periods),
        migrations.RunPython(name_canvas_identifiers),
        migrations.RemoveField(
            model_name="enrolment",
            name="joined",
        ),
        migrations.RemoveField(
            model_name="enrolment",
            name="joined_firm",
        ),
        migrations.RemoveField(
            model_name="enrolment",
            name="moved_from",
        ),
    ]
