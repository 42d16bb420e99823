from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0002_in_class"),
    ]

    operations = [
        migrations.AddField(
            model_name="enrolment",
            name="joined_firm",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="lesson",
            name="full",
            field=models.BooleanField(default=False),
        ),
    ]
