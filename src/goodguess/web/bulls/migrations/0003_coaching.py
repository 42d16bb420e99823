import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("bulls", "0002_modes"),
    ]

    operations = [
        migrations.CreateModel(
            name="Review",
            fields=[
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="review",
                        serialize=False,
                        to="bulls.match",
                    ),
                ),
                ("loss", models.FloatField()),
                ("luck", models.FloatField()),
                ("exact", models.BooleanField()),
                ("moves", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="PencilMark",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("place", models.PositiveSmallIntegerField()),
                ("digit", models.PositiveSmallIntegerField()),
                ("sure", models.BooleanField()),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="marks",
                        to="bulls.match",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("match", "place", "digit"), name="bulls_one_mark_a_cell"
                    )
                ],
            },
        ),
    ]
