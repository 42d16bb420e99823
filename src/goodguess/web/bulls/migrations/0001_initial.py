import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("length", models.PositiveSmallIntegerField()),
                ("symbols", models.PositiveSmallIntegerField()),
                ("repeats", models.BooleanField()),
                ("chances", models.PositiveSmallIntegerField()),
                ("secret", models.TextField()),
                ("started", models.DateTimeField()),
                ("guess_count", models.PositiveSmallIntegerField(default=0)),
                ("outcome", models.TextField(default="")),
                ("finished", models.DateTimeField(null=True)),
            ],
            options={
                "indexes": [models.Index(fields=["outcome", "finished"], name="bulls_results")],
            },
        ),
        migrations.CreateModel(
            name="Guess",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("code", models.TextField()),
                ("bulls", models.PositiveSmallIntegerField()),
                ("cows", models.PositiveSmallIntegerField()),
                ("made", models.DateTimeField()),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="guesses",
                        to="bulls.match",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("match", "number"), name="bulls_one_a_turn")
                ],
            },
        ),
    ]
