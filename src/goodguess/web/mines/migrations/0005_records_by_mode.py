from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("mines", "0004_puzzles"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="storedgame",
            name="mines_records",
        ),
        migrations.RemoveIndex(
            model_name="summary",
            name="mines_statistics",
        ),
        migrations.RemoveIndex(
            model_name="summary",
            name="mines_pending",
        ),
        migrations.AddIndex(
            model_name="storedgame",
            index=models.Index(
                condition=models.Q(("ranked", True)),
                fields=["mode", "width", "height", "mines", "ms"],
                name="mines_records",
            ),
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
    ]
