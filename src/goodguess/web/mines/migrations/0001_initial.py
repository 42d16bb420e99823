import uuid

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Puzzle",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("position", models.TextField()),
                ("tried", models.DateTimeField(null=True)),
                ("solved", models.BooleanField(default=False)),
            ],
        ),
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
                ("grade", models.CharField(default="", max_length=20)),
                ("day", models.DateField(null=True)),
                ("start_row", models.PositiveSmallIntegerField(null=True)),
                ("start_column", models.PositiveSmallIntegerField(null=True)),
                ("hinted", models.BooleanField(default=False)),
                ("undone", models.BooleanField(default=False)),
                ("replayed", models.BooleanField(default=False)),
                ("source", models.CharField(default="", max_length=255)),
                ("board", models.TextField()),
                ("state", models.CharField(default="ready", max_length=10)),
                ("played", models.PositiveIntegerField(default=0)),
                ("ms", models.PositiveBigIntegerField(default=0)),
            ],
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
            ],
        ),
        migrations.CreateModel(
            name="Searched",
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
            ],
        ),
        migrations.CreateModel(
            name="Summary",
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
                ("width", models.PositiveSmallIntegerField()),
                ("height", models.PositiveSmallIntegerField()),
                ("mines", models.PositiveSmallIntegerField()),
                ("mode", models.CharField(max_length=20)),
                ("aided", models.BooleanField()),
                ("elsewhere", models.BooleanField()),
                ("flagless", models.BooleanField()),
                ("finished", models.DateTimeField()),
                ("won", models.BooleanField()),
                ("ms", models.PositiveBigIntegerField()),
                ("bbbv", models.PositiveSmallIntegerField()),
                ("clicks", models.PositiveIntegerField()),
                ("solved", models.PositiveSmallIntegerField(null=True)),
                ("left", models.PositiveIntegerField(null=True)),
                ("right", models.PositiveIntegerField(null=True)),
                ("chords", models.PositiveIntegerField(null=True)),
                ("zini", models.PositiveSmallIntegerField(null=True)),
                ("cause", models.CharField(default="", max_length=20)),
            ],
        ),
        migrations.AddIndex(
            model_name="storedgame",
            index=models.Index(
                condition=models.Q(("ranked", True)),
                fields=["mode", "width", "height", "mines", "ms"],
                name="mines_records",
            ),
        ),
        migrations.AddField(
            model_name="puzzle",
            name="game",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, to="mines.storedgame"
            ),
        ),
        migrations.AddField(
            model_name="storedmove",
            name="game",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="moves",
                to="mines.storedgame",
            ),
        ),
        migrations.AddIndex(
            model_name="summary",
            index=models.Index(fields=["finished", "game"], name="mines_history"),
        ),
        migrations.AddIndex(
            model_name="summary",
            index=models.Index(
                fields=[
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
                ],
                name="mines_statistics",
            ),
        ),
        migrations.AddIndex(
            model_name="summary",
            index=models.Index(
                condition=models.Q(("zini", None)),
                fields=["width", "height", "mines", "mode", "finished", "game"],
                name="mines_pending",
            ),
        ),
        migrations.AddConstraint(
            model_name="storedmove",
            constraint=models.UniqueConstraint(fields=("game", "number"), name="mines_move_once"),
        ),
    ]
