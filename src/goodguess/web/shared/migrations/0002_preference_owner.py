from django.conf import settings
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

from goodguess.web.shared.models import account_id

BUILT_IN_ID = 1


def copy(apps: StateApps, editor: BaseDatabaseSchemaEditor) -> None:
    old, new = apps.get_model("shared", "Preference"), apps.get_model("shared", "OwnedPreference")
    alias = editor.connection.alias
    new.objects.using(alias).bulk_create(
        new(owner_id=BUILT_IN_ID, key=row.key, value=row.value) for row in old.objects.using(alias)
    )


class Migration(migrations.Migration):
    dependencies = [("shared", "0001_initial"), ("accounts", "0002_built_in_account")]

    operations = [
        # The primary key changes, so the rows move to a new table.
        migrations.CreateModel(
            name="OwnedPreference",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=100)),
                ("value", models.JSONField()),
                (
                    "owner",
                    models.ForeignKey(
                        settings.AUTH_USER_MODEL,
                        models.CASCADE,
                        default=account_id,
                        related_name="+",
                    ),
                ),
            ],
        ),
        migrations.RunPython(copy),
        migrations.DeleteModel("Preference"),
        migrations.RenameModel("OwnedPreference", "Preference"),
        migrations.AddConstraint(
            "Preference", models.UniqueConstraint(fields=("owner", "key"), name="one_preference")
        ),
    ]
