import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import goodguess.web.shared.models


class Migration(migrations.Migration):
    dependencies = [
        ("mines", "0002_owners"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="PatternCost",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("pattern", models.CharField(max_length=20)),
                ("moves", models.PositiveIntegerField()),
                ("ms", models.PositiveBigIntegerField()),
                ("mistakes", models.PositiveIntegerField()),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="mines.storedgame",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="StoredDrill",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("pattern", models.CharField(max_length=20)),
                ("position", models.TextField()),
                ("mines", models.PositiveSmallIntegerField()),
                ("dealt", models.DateTimeField()),
                ("ms", models.PositiveIntegerField(null=True)),
                ("right", models.BooleanField(null=True)),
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
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="StoredPointer",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="mines.storedgame",
                    ),
                ),
                ("points", models.BinaryField()),
                ("cells", models.FloatField()),
            ],
        ),
        migrations.RemoveIndex(
            model_name="summary",
            name="mines_statistics",
        ),
        migrations.AddField(
            model_name="summary",
            name="patterns_named",
            field=models.BooleanField(default=False),
        ),
        migrations.AddIndex(
            model_name="summary",
            index=models.Index(
                fields=[
                    "owner",
                    "width",
                    "height",
                    "mines",
                    "mode",
                    "finished",
                    "game",
                    "aided",
                    "elsewhere",
                    "won",
                    "flagless",
                    "ms",
                    "bbbv",
                    "clicks",
                    "cause",
                    "solved",
                ],
                name="mines_statistics",
            ),
        ),
        migrations.AddConstraint(
            model_name="patterncost",
            constraint=models.UniqueConstraint(
                fields=("game", "pattern"), name="mines_pattern_once"
            ),
        ),
    ]
