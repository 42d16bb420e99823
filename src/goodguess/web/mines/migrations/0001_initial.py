import uuid

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="StoredGame",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.UUIDField(default=uuid.uuid4, unique=True)),
                ("width", models.PositiveSmallIntegerField()),
                ("height", models.PositiveSmallIntegerField()),
                ("mines", models.PositiveSmallIntegerField()),
                ("layout", models.TextField(default="")),
                ("started", models.DateTimeField(null=True)),
                ("finished", models.DateTimeField(null=True)),
                ("paused_ms", models.PositiveBigIntegerField(default=0)),
                ("player", models.CharField(default="", max_length=40)),
                ("ranked", models.BooleanField(default=False)),
                ("mode", models.CharField(default="classic", max_length=20)),
                ("hinted", models.BooleanField(default=False)),
                ("undone", models.BooleanField(default=False)),
                ("replayed", models.BooleanField(default=False)),
                ("source", models.CharField(default="", max_length=255)),
                ("board", models.TextField()),
                ("state", models.CharField(default="ready", max_length=10)),
                ("played", models.PositiveIntegerField(default=0)),
                ("ms", models.PositiveBigIntegerField(default=0)),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("ranked", True)),
                        fields=["width", "height", "mines", "ms"],
                        name="mines_records",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="StoredMove",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("action", models.CharField(max_length=10)),
                ("row", models.PositiveSmallIntegerField()),
                ("column", models.PositiveSmallIntegerField()),
                ("ms", models.PositiveBigIntegerField()),
                ("changed", models.PositiveSmallIntegerField()),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="mines.storedgame",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("game", "number"), name="mines_move_once")
                ],
            },
        ),
    ]
