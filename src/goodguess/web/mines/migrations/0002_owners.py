from django.db import migrations, models

from goodguess.web.accounts.migration_steps import add_owner


class Migration(migrations.Migration):
    dependencies = [
        ("mines", "0001_initial"),
        ("accounts", "0002_built_in_account"),
    ]

    operations = [
        migrations.RemoveIndex("storedgame", "mines_records"),
        migrations.RemoveIndex("summary", "mines_history"),
        migrations.RemoveIndex("summary", "mines_statistics"),
        migrations.RemoveIndex("summary", "mines_pending"),
        add_owner("storedgame"),
        add_owner("summary"),
        migrations.AddIndex(
            model_name="storedgame",
            index=models.Index(
                condition=models.Q(("ranked", True)),
                fields=["owner", "mode", "width", "height", "mines", "ms"],
                name="mines_records",
            ),
        ),
        migrations.AddIndex(
            model_name="summary",
            index=models.Index(fields=["owner", "finished", "game"], name="mines_history"),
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
                ],
                name="mines_statistics",
            ),
        ),
        migrations.AddIndex(
            model_name="summary",
            index=models.Index(
                condition=models.Q(("zini", None)),
                fields=["owner", "width", "height", "mines", "mode", "finished", "game"],
                name="mines_pending",
            ),
        ),
    ]
