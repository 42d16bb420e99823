import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import goodguess.web.classroom.models.check_in
import goodguess.web.shared.models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0008_timetables"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Arrival",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("typed", models.CharField(blank=True, max_length=254)),
                ("time", models.DateTimeField()),
                ("outcome", models.CharField(max_length=16)),
                ("before", models.JSONField(null=True)),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="CheckIn",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("section", models.CharField(blank=True, max_length=200)),
                (
                    "secret",
                    models.CharField(
                        default=goodguess.web.classroom.models.check_in.new_secret, max_length=32
                    ),
                ),
                ("started", models.DateTimeField(default=django.utils.timezone.now)),
                ("ends", models.DateTimeField(db_index=True)),
                ("late_minutes", models.PositiveSmallIntegerField(null=True)),
                ("asks_number", models.BooleanField(default=True)),
                ("asks_name", models.BooleanField(default=False)),
                ("strays", models.PositiveIntegerField(default=0)),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Phone",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=64)),
                ("site", models.CharField(blank=True, max_length=64)),
                ("typed", models.CharField(blank=True, max_length=254)),
                ("proof", models.CharField(blank=True, max_length=8)),
                ("disputed", models.BooleanField(default=False)),
                (
                    "owner",
                    models.ForeignKey(
                        default=goodguess.web.shared.models.account_id,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.RemoveConstraint(
            model_name="mark",
            name="given_in_known_way",
        ),
        migrations.AddField(
            model_name="attendance",
            name="checked_in",
            field=models.CharField(blank=True, max_length=1),
        ),
        migrations.AddField(
            model_name="attendance",
            name="spot_turn",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AlterField(
            model_name="mark",
            name="given_by",
            field=models.ForeignKey(
                db_index=False,
                default=goodguess.web.shared.models.account_id,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddConstraint(
            model_name="mark",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    (
                        "how__in",
                        [
                            "",
                            "called",
                            "chosen",
                            "rest",
                            "register",
                            "check-in",
                            "no phone",
                            "no check-in",
                            "spot check",
                        ],
                    )
                ),
                name="given_in_known_way",
            ),
        ),
        migrations.AddField(
            model_name="arrival",
            name="place",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="arrivals",
                to="classroom.attendance",
            ),
        ),
        migrations.AddField(
            model_name="checkin",
            name="lesson",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="check_ins",
                to="classroom.lesson",
            ),
        ),
        migrations.AddField(
            model_name="arrival",
            name="check_in",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="arrivals",
                to="classroom.checkin",
            ),
        ),
        migrations.AddField(
            model_name="phone",
            name="student",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="phones",
                to="classroom.student",
            ),
        ),
        migrations.AddField(
            model_name="arrival",
            name="phone",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="arrivals",
                to="classroom.phone",
            ),
        ),
        migrations.AddConstraint(
            model_name="checkin",
            constraint=models.UniqueConstraint(fields=("lesson", "section"), name="one_check_in"),
        ),
        migrations.AddConstraint(
            model_name="phone",
            constraint=models.UniqueConstraint(fields=("key", "owner"), name="phone_known_once"),
        ),
        migrations.AddConstraint(
            model_name="phone",
            constraint=models.UniqueConstraint(
                fields=("student", "site"), name="one_phone_a_student"
            ),
        ),
        migrations.AddConstraint(
            model_name="phone",
            constraint=models.CheckConstraint(
                condition=models.Q(("proof__in", ["", "teacher", "sign-in"])), name="known_proof"
            ),
        ),
        migrations.AddConstraint(
            model_name="arrival",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    (
                        "outcome__in",
                        [
                            "in",
                            "unknown",
                            "second phone",
                            "second student",
                            "held",
                            "replaced",
                            "accepted",
                            "ignored",
                        ],
                    )
                ),
                name="known_outcome",
            ),
        ),
    ]
