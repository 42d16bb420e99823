import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import goodguess.web.classroom.models.portraits


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0011_statuses_leave_and_imported_marks"),
    ]

    operations = [
        migrations.CreateModel(
            name="Introduction",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("wav", models.BinaryField(null=True)),
                ("declined", models.BooleanField(default=False)),
                ("time", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "student",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="classroom.student",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PortraitLink",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "token",
                    models.CharField(
                        default=goodguess.web.classroom.models.portraits.new_link_token,
                        max_length=24,
                        unique=True,
                    ),
                ),
                ("ends", models.DateTimeField()),
                (
                    "course",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="classroom.course",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Offer",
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
                ("preferred_name", models.CharField(blank=True, max_length=200)),
                ("jpeg", models.BinaryField(null=True)),
                ("wav", models.BinaryField(null=True)),
                ("declined", models.BooleanField(default=False)),
                (
                    "course",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="offers",
                        to="classroom.course",
                    ),
                ),
                (
                    "enrolment",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="classroom.enrolment",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "constraints": [
                    models.UniqueConstraint(fields=("course", "key"), name="one_offer_a_phone")
                ],
            },
        ),
    ]
