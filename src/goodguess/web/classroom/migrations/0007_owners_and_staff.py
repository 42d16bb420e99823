from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import goodguess.web.classroom.models.courses
import goodguess.web.shared.models
from goodguess.web.accounts.migration_steps import add_owner
from goodguess.web.accounts.models import BUILT_IN_ID

OWNER = 3


def give_to_the_built_in_account(apps: Any, _: object) -> None:
    staff, familiarity = (apps.get_model("classroom", name) for name in ("Staff", "Familiarity"))
    classes = apps.get_model("classroom", "Course").objects.values_list("pk", flat=True)
    staff.objects.bulk_create(
        staff(course_id=pk, account_id=BUILT_IN_ID, role=OWNER) for pk in classes
    )
    known = apps.get_model("classroom", "Student").objects.exclude(hook="", right=0, wrong=0)
    familiarity.objects.bulk_create(
        familiarity(
            owner_id=BUILT_IN_ID, student=one, hook=one.hook, right=one.right, wrong=one.wrong
        )
        for one in known
    )


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_built_in_account"),
        ("classroom", "0006_classes_that_were_split"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Familiarity",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("hook", models.CharField(blank=True, max_length=200)),
                ("right", models.PositiveIntegerField(default=0)),
                ("wrong", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Staff",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("role", models.PositiveSmallIntegerField()),
                ("section", models.CharField(blank=True, max_length=200)),
            ],
        ),
        migrations.RemoveConstraint(
            model_name="course",
            name="named_once",
        ),
        migrations.RemoveConstraint(
            model_name="review",
            name="rated_once_a_day",
        ),
        migrations.RemoveConstraint(
            model_name="twins",
            name="twins_once",
        ),
        add_owner("course"),
        migrations.AddField(
            model_name="course",
            name="time_zone",
            field=models.CharField(
                blank=True,
                default=goodguess.web.classroom.models.courses.new_time_zone,
                max_length=64,
            ),
        ),
        add_owner("draft"),
        add_owner("erasure"),
        add_owner("import"),
        migrations.AddField(
            model_name="mark",
            name="given_by",
            field=models.ForeignKey(
                db_index=False,
                default=BUILT_IN_ID,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        add_owner("quizgame"),
        add_owner("review"),
        add_owner("sitting"),
        add_owner("split"),
        add_owner("student"),
        add_owner("twins"),
        migrations.AddConstraint(
            model_name="course",
            constraint=models.UniqueConstraint(
                condition=models.Q(("deletion", None)), fields=("owner", "name"), name="named_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="review",
            constraint=models.UniqueConstraint(
                fields=("owner", "student", "day"), name="rated_once_a_day"
            ),
        ),
        migrations.AddConstraint(
            model_name="twins",
            constraint=models.UniqueConstraint(fields=("owner", "one", "other"), name="twins_once"),
        ),
        add_owner("familiarity"),
        migrations.AddField(
            model_name="familiarity",
            name="student",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="classroom.student",
            ),
        ),
        migrations.AddField(
            model_name="staff",
            name="account",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="staff",
            name="course",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="staff",
                to="classroom.course",
            ),
        ),
        migrations.AddConstraint(
            model_name="familiarity",
            constraint=models.UniqueConstraint(fields=("owner", "student"), name="remembered_once"),
        ),
        migrations.AddConstraint(
            model_name="staff",
            constraint=models.UniqueConstraint(
                fields=("course", "account"), name="one_role_a_class"
            ),
        ),
        migrations.AddConstraint(
            model_name="staff",
            constraint=models.CheckConstraint(
                condition=models.Q(("role__in", [1, 2, 3])), name="known_role"
            ),
        ),
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(
                    "mark",
                    "given_by",
                    models.ForeignKey(
                        db_index=False,
                        default=goodguess.web.shared.models.account_id,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                )
            ]
        ),
        migrations.RunPython(give_to_the_built_in_account),
        migrations.RemoveField(
            model_name="student",
            name="hook",
        ),
        migrations.RemoveField(
            model_name="student",
            name="right",
        ),
        migrations.RemoveField(
            model_name="student",
            name="wrong",
        ),
    ]
