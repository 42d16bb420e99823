from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("bulls", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="day",
            field=models.DateField(null=True, unique=True),
        ),
        migrations.AddField(
            model_name="match",
            name="hinted",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="match",
            name="mode",
            field=models.TextField(default="random"),
        ),
        migrations.AddField(
            model_name="match",
            name="pegs",
            field=models.BooleanField(default=False),
        ),
    ]
