from django.db import migrations, models

import goodguess.web.desktop.models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Access",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "secret_key",
                    models.CharField(
                        default=goodguess.web.desktop.models.new_secret_key, max_length=100
                    ),
                ),
                ("lan", models.BooleanField(default=False)),
                ("passphrase_hash", models.CharField(blank=True, max_length=200)),
                ("code_hash", models.CharField(blank=True, max_length=64)),
                ("code_expires", models.DateTimeField(null=True)),
            ],
        ),
    ]
