from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0005_practice"),
    ]

    operations = [
        migrations.AddField(
            model_name="lesson",
            name="seated",
            field=models.BooleanField(default=False),
        ),
    ]
