import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("mines", "0001_initial"),
    ]

    operations = [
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
            options={
                "indexes": [
                    models.Index(fields=["finished", "game"], name="mines_history"),
                    models.Index(
                        fields=["width", "height", "mines", "mode", "finished", "game"],
                        name="mines_statistics",
                    ),
                    models.Index(
                        condition=models.Q(("zini", None)),
                        fields=["finished"],
                        name="mines_pending",
                    ),
                ],
            },
        ),
    ]
