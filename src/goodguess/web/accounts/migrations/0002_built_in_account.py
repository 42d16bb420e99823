from django.core.management.color import no_style
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

from goodguess.web.accounts.models import BUILT_IN_ID


def make_account(apps: StateApps, editor: BaseDatabaseSchemaEditor) -> None:
    user = apps.get_model("accounts", "User")
    user.objects.using(editor.connection.alias).create(pk=BUILT_IN_ID, email="", password="!")
    # PostgreSQL would otherwise give the same key to the next account.
    for statement in editor.connection.ops.sequence_reset_sql(no_style(), [user]):
        editor.execute(statement)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]

    operations = [migrations.RunPython(make_account)]
