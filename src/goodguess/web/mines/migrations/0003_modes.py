from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("mines", "0002_summary"),
    ]

    operations = [
        migrations.AddField(
            model_name="storedgame",
            name="day",
            field=models.DateField(null=True),
        ),
        migrations.AddField(
            model_name="storedgame",
            name="grade",
            field=models.CharField(default="", max_length=20),
        ),
        migrations.AddField(
            model_name="storedgame",
            name="start_column",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="storedgame",
            name="start_row",
            field=models.PositiveSmallIntegerField(null=True),
        ),
    ]
