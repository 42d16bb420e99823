from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("bulls", "0003_coaching"),
    ]

    operations = [
        migrations.CreateModel(
            name="FrogGame",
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
                ("pegs", models.BooleanField()),
                ("started", models.DateTimeField()),
                ("turns", models.JSONField(default=list)),
                ("revision", models.PositiveIntegerField(default=0)),
            ],
        ),
    ]
